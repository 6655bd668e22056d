package dev.bestir.bench.peer;

import dev.bestir.world.Bodies;
import dev.bestir.world.route.Router;

/** Steers a peer creature round its neighbours. */
final class PeerAvoidance implements Bodies.Visitor {
  /** How often a walker with nobody near looks for neighbours. */
  static final long SCAN_MILLIS = 250;

  private static final double SPACING = 0.7;

  /** The cosine and sine of each way round a neighbour, straight on first. */
  private static final double[] SWERVES = {1, 0, 0.87, 0.5, 0.5, 0.87, 0.87, -0.5, 0.5, -0.87};

  private final Bodies bodies;
  private final Router router;
  private final double[] neighbours = new double[24];
  private int found;
  private long walker;
  private double walkerX;
  private double walkerZ;
  private double radius;

  PeerAvoidance(Bodies bodies, Router router) {
    this.bodies = bodies;
    this.router = router;
  }

  /**
   * Turns a walker's heading aside if someone is in the way, and returns whether anyone is near.
   */
  boolean steer(PeerCreature creature) {
    found = 0;
    walker = creature.entity;
    walkerX = creature.x;
    walkerZ = creature.z;
    radius = SPACING + 2 * creature.speed * SCAN_MILLIS / 1000;
    bodies.near(walkerX, 0, walkerZ, radius, this);
    double stride = creature.speed * PeerZone.TICK_MILLIS / 1000;
    if (found > 0 && creature.legLeft >= SPACING + 4 * stride) {
      swerve(creature, stride);
    }
    return found > 0;
  }

  private void swerve(PeerCreature creature, double stride) {
    for (int i = 0; i < SWERVES.length; i += 2) {
      double x = creature.headingX * SWERVES[i] - creature.headingZ * SWERVES[i + 1];
      double z = creature.headingX * SWERVES[i + 1] + creature.headingZ * SWERVES[i];
      if (!collides(x * stride, z * stride) && (i == 0 || isOpen(x * stride, z * stride))) {
        creature.headingX = x;
        creature.headingZ = z;
        return;
      }
    }
  }

  private boolean isOpen(double dx, double dz) {
    return router.canWalkStraight(walkerX, 0, walkerZ, walkerX + dx, 0, walkerZ + dz);
  }

  private boolean collides(double dx, double dz) {
    for (int i = 0; i < found; i += 2) {
      double x = neighbours[i] - dx;
      double z = neighbours[i + 1] - dz;
      if (x * x + z * z < SPACING * SPACING && x * dx + z * dz > 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    double dx = x - walkerX;
    double dz = z - walkerZ;
    if (entity != walker && dx * dx + dz * dz <= radius * radius) {
      neighbours[found++] = dx;
      neighbours[found++] = dz;
    }
    return found < neighbours.length;
  }
}
