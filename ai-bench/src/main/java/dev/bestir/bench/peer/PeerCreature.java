package dev.bestir.bench.peer;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import dev.bestir.tree.Detail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One creature of the peer zone: the blackboard of its tree, in plain fields. */
final class PeerCreature {
  /** A time so long ago that nothing is recent. */
  static final long NEVER = -1_000_000;

  /** The branches of a tree. */
  enum Goal {
    FLEE,
    EVADE,
    FIGHT,
    EAT,
    SLEEP,
    RETURN_HOME,
    INVESTIGATE,
    WANDER
  }

  /** Its place in the zone's list, which its young inherits. */
  final int index;

  final PeerSpecies species;
  final List<PeerCreature> pack;
  final double homeX;
  final double homeZ;
  final BehaviorTree<PeerCreature> tree = new BehaviorTree<>();
  long entity;
  boolean curious;
  long reactionMillis;
  Detail detail = Detail.BACKGROUND;
  long engagedUntil;
  long detailDueAt;
  @Nullable Goal goal;

  double health = 100;
  double hunger;
  double tiredness;
  double restlessness;
  boolean asleep;
  boolean sleepy;
  long sensedAt;
  long satedUntil;
  long busyUntil;

  boolean knowsPasture;
  double pastureX;
  double pastureZ;

  long noiseFrom;
  long noiseUntil;
  double noiseX;
  double noiseZ;

  final List<PeerFoe> foes = new ArrayList<>();
  final long[] attackReadyAt;

  /** Whether it has foes, or has had lately. It saves a calm creature a look at the list. */
  boolean alerted;

  @Nullable PeerFoe target;
  boolean threatened;
  boolean evading;

  /** It has yet to reach its target, and closes only until its longest attack would. */
  boolean approaching;

  long glimpsed;
  long reactsAt;
  boolean steady;
  boolean mustCall;
  long callsAt;
  long quietUntil;
  long givesUpAt;

  /** The centre of its leash, which a fight or a flight fixes until {@link #anchoredUntil}. */
  double anchorX;

  double anchorZ;
  long anchoredUntil;

  /** Where it was at {@link #movedAt}. It has gone on along its heading since, if it is walking. */
  double x;

  double z;
  long movedAt;
  double headingX = 1;
  double headingZ;
  double speed;
  double legLeft;
  boolean walking;
  boolean onSegment;
  long movesAt;
  long routedAt;
  double stopsWithin;
  @Nullable PeerFoe quarry;

  /** The corners of its path as x and z, the last first, and how many numbers of them are left. */
  double[] path = new double[2];

  int pathLeft;

  PeerCreature(
      int index, PeerSpecies species, List<PeerCreature> pack, double homeX, double homeZ) {
    this.index = index;
    this.species = species;
    this.pack = pack;
    this.homeX = homeX;
    this.homeZ = homeZ;
    x = homeX;
    z = homeZ;
    attackReadyAt = new long[species.attacks.size()];
  }

  /** Brings its position up to date. */
  void advance(long now) {
    if (walking) {
      double length = Math.min(legLeft, speed * (double) (now - movedAt) / 1000);
      x += headingX * length;
      z += headingZ * length;
      legLeft -= length;
    }
    movedAt = now;
  }

  double distanceTo(double toX, double toZ) {
    return Math.sqrt((toX - x) * (toX - x) + (toZ - z) * (toZ - z));
  }

  double distanceFromAnchor(double toX, double toZ) {
    return Math.sqrt((toX - anchorX) * (toX - anchorX) + (toZ - anchorZ) * (toZ - anchorZ));
  }

  boolean isAfraid() {
    return species.fleesAt > 0 && health <= species.fleesAt;
  }

  boolean isHunting(long now) {
    return species.hunts && now >= satedUntil;
  }

  /** Makes this a young creature at home, which knows nothing. */
  void beReborn(long young, long now) {
    entity = young;
    x = homeX;
    z = homeZ;
    headingX = 1;
    headingZ = 0;
    health = 100;
    sensedAt = now;
    satedUntil = 0;
    noiseUntil = 0;
    anchoredUntil = 0;
    knowsPasture = false;
    threatened = false;
    evading = false;
    mustCall = false;
    target = null;
    foes.clear();
  }
}
