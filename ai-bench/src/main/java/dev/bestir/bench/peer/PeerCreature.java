package dev.bestir.bench.peer;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.sched.Schedulable;
import dev.bestir.fact.Key;
import java.util.List;

/** One creature of the peer zone: the blackboard of its tree, in plain fields. */
final class PeerCreature implements Schedulable {
  final PeerZone zone;
  final PeerSpecies species;
  final List<PeerCreature> pack;
  final double homeX;
  final double homeZ;
  final long[] attackReadyAt;
  final BehaviorTree<PeerCreature> tree;
  long entity;
  double x;
  double z;
  double health = 100;
  double hunger;
  double tiredness;
  double restlessness;
  final boolean curious;
  boolean asleep;
  boolean sleepy;
  boolean strayed;
  long sensedAt;
  long satedUntil;
  long busyUntil;

  boolean knowsPasture;
  double pastureX;
  double pastureZ;

  long target = Key.NONE;
  long targetUntil;
  boolean provoked;

  /** Who was hit, if it is provoked. If that was a pack mate, its death ends the fight. */
  long provokedVictim;

  double targetX;
  double targetZ;

  long noiseUntil;
  double noiseX;
  double noiseZ;

  /** Its index in the list of walking creatures, or -1. */
  int walkerIndex = -1;

  /** The corners of its path as x and z, the last first, and how many numbers of them are left. */
  double[] path = new double[2];

  int pathLeft;
  double stride;
  double stopsWithin;
  boolean crowded;

  PeerCreature(
      PeerZone zone,
      PeerSpecies species,
      List<PeerCreature> pack,
      double homeX,
      double homeZ,
      boolean curious) {
    this.curious = curious;
    this.zone = zone;
    this.species = species;
    this.pack = pack;
    this.homeX = homeX;
    this.homeZ = homeZ;
    x = homeX;
    z = homeZ;
    attackReadyAt = new long[species.attacks.size()];
    tree = PeerTrees.of(this);
  }

  @Override
  public void run(long nanosToRun) {
    zone.senses.update(this);
    tree.step();
  }

  double distanceTo(double toX, double toZ) {
    return Math.sqrt((toX - x) * (toX - x) + (toZ - z) * (toZ - z));
  }

  boolean isAfraid() {
    return species.fleesAt > 0 && health <= species.fleesAt;
  }

  void provoke(PeerCreature attacker, PeerCreature victim) {
    if (provoked && provokedVictim == entity && victim.entity != entity) {
      return;
    }
    provokedVictim = victim.entity;
    target = attacker.entity;
    targetX = attacker.x;
    targetZ = attacker.z;
    targetUntil = zone.now + species.aggroMillis;
    provoked = true;
  }

  void forgetTarget() {
    target = Key.NONE;
    provoked = false;
  }
}
