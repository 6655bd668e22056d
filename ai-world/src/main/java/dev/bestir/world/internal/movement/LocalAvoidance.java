package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.AngleTable;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.path.WalkState;
import org.jspecify.annotations.Nullable;

/**
 * Steers a body round its neighbours, at FULL detail only. It tries the planned step turned by a
 * few angles, and takes the first that keeps the body's spacing from all of them.
 *
 * <p>Every angle that it tries still gains ground, and where none is free the body squeezes
 * through, so a crowd can slow a walk and never stop it. A body with nobody near looks only four
 * times a second.
 */
final class LocalAvoidance implements Bodies.Visitor {
  private static final int MOST_NEIGHBOURS = 12;
  private static final long SCAN_MILLIS = 250;
  private static final double SAME_FLOOR = 0.06;

  /**
   * Angles to try, in 256ths of a turn. Right comes first, so that two who meet pass each other.
   */
  private static final int[] ANGLES = {0, 20, 40, -20, 60, -40, -60};

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final double[] xs = new double[MOST_NEIGHBOURS];
  private final double[] zs = new double[MOST_NEIGHBOURS];
  private final Pose self = new Pose();
  private final Pose aside = new Pose();
  private int count;
  private long entity;
  private double radius;

  LocalAvoidance(Bodies bodies, WorldGeometry geometry) {
    this.bodies = bodies;
    this.geometry = geometry;
  }

  /**
   * Considers the planned step (dx, dz). If a neighbour is in the way, it moves the turn's pose by
   * another step and returns true. Otherwise it leaves the planned step to the caller.
   */
  boolean sidestep(
      Context clock,
      long walker,
      WalkTurn turn,
      BodySpec body,
      @Nullable Footing footing,
      double dx,
      double dz) {
    WalkState state = turn.state;
    Pose at = turn.pose;
    if (!scan(clock, walker, turn, body)) {
      return false;
    }
    double endX = Places.x(state.segmentEnd);
    double endZ = Places.z(state.segmentEnd);
    if (length(endX - at.x(), endZ - at.z()) < body.spacing() + 4 * length(dx, dz)) {
      return false;
    }
    for (int angle : ANGLES) {
      double x = at.x() + dx * AngleTable.cos(angle) - dz * AngleTable.sin(angle);
      double z = at.z() + dx * AngleTable.sin(angle) + dz * AngleTable.cos(angle);
      if (!isFree(x, z, body.spacing())) {
        continue;
      }
      if (angle == 0) {
        return false;
      }
      if (footing == null || canStillReach(footing, at, x, z, state.segmentEnd)) {
        Poses.setPosition(at, x, at.y(), z);
        return true;
      }
    }
    return false;
  }

  static boolean isScanDue(Context clock, long walker) {
    return Math.floorMod(clock.now() + walker * 50, SCAN_MILLIS) < clock.elapsedMillis();
  }

  /**
   * Looks for neighbours, unless there were none and no scan is due. Returns whether any is near.
   */
  boolean scan(Context clock, long walker, WalkTurn turn, BodySpec body) {
    if (!turn.state.crowded && !isScanDue(clock, walker)) {
      return false;
    }
    Pose at = turn.pose;
    entity = walker;
    count = 0;
    radius = body.spacing() + 2 * turn.speed * SCAN_MILLIS / 1000;
    self.set(at.x(), at.y(), at.z(), 0, 0);
    bodies.near(at.x(), at.y(), at.z(), radius, this);
    turn.state.crowded = count > 0;
    return count > 0;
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
      double after = length(xs[i] - x, zs[i] - z);
      if (after < spacing && after < length(xs[i] - self.x(), zs[i] - self.z())) {
        return false;
      }
    }
    return true;
  }

  private boolean canStillReach(Footing footing, Pose at, double x, double z, long segmentEnd) {
    aside.set(x, at.y(), z, 0, 0);
    return Math.abs(footing.walk(at.x(), at.y(), at.z(), x, z) - at.y()) < SAME_FLOOR
        && footing.canWalkTo(aside, segmentEnd);
  }
}
