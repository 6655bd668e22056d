package dev.bestir.bench.peer;

import dev.bestir.world.Bodies;

/** Delivers a noise to the peer creatures that hear it. */
final class PeerNoises implements Bodies.Visitor {
  private static final long REMEMBERED_MILLIS = 20_000;
  private static final double AT_THE_NOISE = 2;

  private final Bodies bodies;
  private final PeerScheduler scheduler;
  private long maker;
  private double noiseX;
  private double noiseZ;
  private double carries;

  PeerNoises(Bodies bodies, PeerScheduler scheduler) {
    this.bodies = bodies;
    this.scheduler = scheduler;
  }

  /** Has a creature forget a noise once it is there. */
  void update(PeerCreature creature) {
    if (scheduler.now < creature.noiseUntil
        && scheduler.now > creature.noiseFrom + PeerZone.TICK_MILLIS
        && creature.distanceTo(creature.noiseX, creature.noiseZ) <= AT_THE_NOISE) {
      creature.noiseUntil = 0;
    }
  }

  void make(long maker, double x, double z, double carries) {
    this.maker = maker;
    noiseX = x;
    noiseZ = z;
    this.carries = carries;
    bodies.near(x, 0, z, carries, this);
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    double dx = x - noiseX;
    double dz = z - noiseZ;
    boolean hears = entity != maker && dx * dx + dz * dz <= carries * carries;
    PeerCreature hearer = hears ? scheduler.find(entity) : null;
    if (hearer != null) {
      hearer.noiseFrom = scheduler.now + hearer.reactionMillis;
      hearer.noiseUntil = hearer.noiseFrom + REMEMBERED_MILLIS;
      hearer.noiseX = noiseX;
      hearer.noiseZ = noiseZ;
      scheduler.wakeAt(hearer, hearer.noiseFrom);
    }
    return true;
  }
}
