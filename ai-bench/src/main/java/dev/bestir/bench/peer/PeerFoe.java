package dev.bestir.bench.peer;

/** What a peer creature knows of one enemy. */
final class PeerFoe {
  /** The threat of a foe that was only seen, and the least of one that has provoked. */
  static final double SEEN = 0.001;

  static final double PROVOKING = 0.01;

  final PeerCreature creature;
  final long entity;
  double threat = SEEN;

  /** Where it was last sensed. */
  double x;

  double z;
  long sensedAt;
  long provokedAt = PeerCreature.NEVER;
  long hitAt = PeerCreature.NEVER;
  boolean inSight;

  /** The creature has been where it last sensed the foe, and saw nothing. */
  boolean lost;

  PeerFoe(PeerCreature creature) {
    this.creature = creature;
    entity = creature.entity;
  }

  boolean isAlive() {
    return creature.entity == entity && creature.health > 0;
  }

  boolean isProvoking() {
    return threat >= PROVOKING;
  }

  /** Notes where the foe is now. */
  void locate(long now) {
    creature.advance(now);
    x = creature.x;
    z = creature.z;
    sensedAt = now;
    lost = false;
  }
}
