package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.world.route.Router;
import org.jspecify.annotations.Nullable;

/**
 * Steers a watched body round its neighbours. Every way that it tries still gains ground, and where
 * none is free the body squeezes through, so a crowd can slow a walk and never stop it. A body with
 * nobody near looks only four times a second.
 */
final class LocalAvoidance implements Bodies.Visitor {
  private static final int MOST_NEIGHBOURS = 12;
  private static final long SCAN_MILLIS = 250;

  /** Turns to try, in compass points: to the right first, so that two who meet pass each other. */
  private static final int[] TURNS = {0, 20, 40, -20, 60, -40, -60};

  private final WorldGeometry geometry;
  private final double[] xs = new double[MOST_NEIGHBOURS];
  private final double[] zs = new double[MOST_NEIGHBOURS];
  private final Pose self = new Pose();
  private int count;
  private long entity;
  private double radius;

  LocalAvoidance(WorldGeometry geometry) {
    this.geometry = geometry;
  }

  /** Takes a step other than the one given and returns true, or leaves that step to the caller. */
  boolean sidestep(
      Context clock,
      long walker,
      WalkController journey,
      BodySpec body,
      @Nullable Router router,
      double dx,
      double dz) {
    WalkState state = journey.state;
    Pose at = journey.at;
    entity = walker;
    long phase = Math.floorMod(clock.now() + entity * 50, SCAN_MILLIS);
    if (!state.crowded && phase >= clock.elapsedMillis()) {
      return false;
    }
    count = 0;
    radius = body.spacing() + 2 * journey.speed * SCAN_MILLIS / 1000;
    self.set(at.x, at.y, at.z, 0, 0);
    geometry.bodies.near(at.x, at.y, at.z, radius, this);
    state.crowded = count > 0;
    double legX = Places.x(state.segmentEnd);
    double legZ = Places.z(state.segmentEnd);
    if (count == 0
        || WorldGeometry.length(legX - at.x, legZ - at.z)
            < body.spacing() + 4 * WorldGeometry.length(dx, dz)) {
      return false;
    }
    for (int turn : TURNS) {
      double x = at.x + dx * AngleTable.cos(turn) - dz * AngleTable.sin(turn);
      double z = at.z + dx * AngleTable.sin(turn) + dz * AngleTable.cos(turn);
      if (!isFree(x, z, body.spacing())) {
        continue;
      }
      if (turn == 0) {
        return false;
      }
      if (router == null || canStillReach(router, at, x, z, state.segmentEnd)) {
        at.x = x;
        at.z = z;
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean visit(long other, double x, double y, double z) {
    if (other != entity && geometry.distance(self, x, y, z) <= radius) {
      xs[count] = x;
      zs[count++] = z;
    }
    return count < MOST_NEIGHBOURS;
  }

  /** A body that is too close already may move away. */
  private boolean isFree(double x, double z, double spacing) {
    for (int i = 0; i < count; i++) {
      double after = WorldGeometry.length(xs[i] - x, zs[i] - z);
      if (after < spacing && after < WorldGeometry.length(xs[i] - self.x, zs[i] - self.z)) {
        return false;
      }
    }
    return true;
  }

  private static boolean canStillReach(Router router, Pose at, double x, double z, long leg) {
    return router.canWalkStraight(at.x, at.level(), at.z, x, at.level(), z)
        && router.canWalkStraight(x, at.level(), z, Places.x(leg), Places.y(leg), Places.z(leg));
  }
}
