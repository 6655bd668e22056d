package dev.bestir.bench.peer;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.sched.Schedulable;
import dev.bestir.fact.Key;
import java.util.List;

/** One creature of the peer zone: the blackboard of its tree, in plain fields. */
final class Beast implements Schedulable {
  final PeerZone zone;
  final Species species;
  final List<Beast> pack;
  final double homeX;
  final double homeZ;
  final long[] blowReadyAt;
  final BehaviorTree<Beast> tree;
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

  /** Who was hit, if it is provoked. A grudge on behalf of a pack mate ends when that one dies. */
  long wronged;

  double targetX;
  double targetZ;

  long noiseUntil;
  double noiseX;
  double noiseZ;

  /** Its place among those that are walking, or -1. */
  int walking = -1;

  /** The corners of its way as x and z, the last first, and how many numbers of them are left. */
  double[] way = new double[2];

  int wayLeft;
  double stride;
  double stopsWithin;
  boolean crowded;

  Beast(
      PeerZone zone,
      Species species,
      List<Beast> pack,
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
    blowReadyAt = new long[species.blows.size()];
    tree = Behaviour.of(this);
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

  void provoke(Beast attacker, Beast victim) {
    if (provoked && wronged == entity && victim.entity != entity) {
      return;
    }
    wronged = victim.entity;
    target = attacker.entity;
    targetX = attacker.x;
    targetZ = attacker.z;
    targetUntil = zone.now + species.grudgeMillis;
    provoked = true;
  }

  void forgetTarget() {
    target = Key.NONE;
    provoked = false;
  }
}
