package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.world.route.Router;
import org.jspecify.annotations.Nullable;

/**
 * Steers a watched body round its neighbours. Every way that it tries still gains ground, and where
 * none is free the body squeezes through, so a crowd can slow a walk and never stop it. A body with
 * nobody near looks only four times a second.
 */
final class Elbows implements Bodies.Visitor {
  private static final int MOST_NEIGHBOURS = 12;
  private static final long GLANCE_MILLIS = 250;

  /** Turns to try, in compass points: to the right first, so that two who meet pass each other. */
  private static final int[] TURNS = {0, 20, 40, -20, 60, -40, -60};

  private final Space space;
  private final double[] xs = new double[MOST_NEIGHBOURS];
  private final double[] zs = new double[MOST_NEIGHBOURS];
  private final Pose self = new Pose();
  private int count;
  private long entity;
  private double radius;

  Elbows(Space space) {
    this.space = space;
  }

  /** Takes a step other than the one given and returns true, or leaves that step to the caller. */
  boolean sidestep(
      Context clock,
      long walker,
      Journey journey,
      Body body,
      @Nullable Router router,
      double dx,
      double dz) {
    Trip trip = journey.trip;
    Pose at = journey.at;
    entity = walker;
    long phase = Math.floorMod(clock.now() + entity * 50, GLANCE_MILLIS);
    if (!trip.crowded && phase >= clock.elapsedMillis()) {
      return false;
    }
    count = 0;
    radius = body.spacing() + 2 * journey.speed * GLANCE_MILLIS / 1000;
    self.set(at.x, at.y, at.z, 0, 0);
    space.bodies.near(at.x, at.y, at.z, radius, this);
    trip.crowded = count > 0;
    double legX = Places.x(trip.leg);
    double legZ = Places.z(trip.leg);
    if (count == 0
        || Space.length(legX - at.x, legZ - at.z) < body.spacing() + 4 * Space.length(dx, dz)) {
      return false;
    }
    for (int turn : TURNS) {
      double x = at.x + dx * Compass.x(turn) - dz * Compass.z(turn);
      double z = at.z + dx * Compass.z(turn) + dz * Compass.x(turn);
      if (!isFree(x, z, body.spacing())) {
        continue;
      }
      if (turn == 0) {
        return false;
      }
      if (router == null || keepsTheWay(router, at, x, z, trip.leg)) {
        at.x = x;
        at.z = z;
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean visit(long other, double x, double y, double z) {
    if (other != entity && space.gap(self, x, y, z) <= radius) {
      xs[count] = x;
      zs[count++] = z;
    }
    return count < MOST_NEIGHBOURS;
  }

  /** A body that is too close already may move away. */
  private boolean isFree(double x, double z, double spacing) {
    for (int i = 0; i < count; i++) {
      double after = Space.length(xs[i] - x, zs[i] - z);
      if (after < spacing && after < Space.length(xs[i] - self.x, zs[i] - self.z)) {
        return false;
      }
    }
    return true;
  }

  private static boolean keepsTheWay(Router router, Pose at, double x, double z, long leg) {
    return router.canWalkStraight(at.x, at.level(), at.z, x, at.level(), z)
        && router.canWalkStraight(x, at.level(), z, Places.x(leg), Places.y(leg), Places.z(leg));
  }
}
