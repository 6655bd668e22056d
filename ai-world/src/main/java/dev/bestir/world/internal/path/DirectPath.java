package dev.bestir.world.internal.path;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Spots;
import dev.bestir.world.internal.body.Flotation;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.route.Move;
import org.jspecify.annotations.Nullable;

/** Chooses segments that need no search: straight to the goal, on to a route, or round a wall. */
public final class DirectPath {
  private static final double LONGEST_STRAIGHT = 128;

  /** A voxel sweep isn't cached or charged for, so it is kept short. */
  private static final double LONGEST_SWEEP = 32;

  /** A walk stops this far inside its range, so that rounding its end leaves it in range. */
  private static final double INSIDE = 0.05;

  /**
   * A detour also backs off by this share of its length, to clear a wall that is met at an angle.
   */
  private static final double BACK_OFF = 0.5;

  private final WorldGeometry geometry;
  private final SocialField social;
  private final Pose end = new Pose();

  public DirectPath(Bodies bodies, WorldGeometry geometry) {
    this.geometry = geometry;
    social = new SocialField(bodies, geometry.isFlat());
  }

  /**
   * Sets a segment that arrives in a straight line at the lowest cost, or returns false if the walk
   * needs a search.
   */
  public boolean goStraight(Context agent, @Nullable Footing footing, Pose at, WalkState state) {
    double dx = Places.x(state.goal) - at.x();
    double dz = Places.z(state.goal) - at.z();
    double distance = length(dx, dz);
    double share =
        distance == 0 ? 0 : Math.max(0, 1 - Math.max(0, state.range - INSIDE) / distance);
    double y = at.y() + (Places.y(state.goal) - at.y()) * share;
    long stop = share == 1 ? state.goal : Places.of(at.x() + dx * share, y, at.z() + dz * share);
    state.floating = false;
    if (footing == null) {
      state.segmentEnd = Math.abs(Places.y(state.goal) - y) > 1 ? state.goal : stop;
      return true;
    }
    state.segmentEnd = Key.NONE;
    return distance <= (footing.tiled ? LONGEST_STRAIGHT : LONGEST_SWEEP)
        && (arrives(agent, footing, at, stop, state)
            || (stop != state.goal && arrives(agent, footing, at, state.goal, state)));
  }

  /**
   * For when no route was found, since a box may pass where it can't from one cell's place to the
   * next.
   */
  public boolean goStraightAtAnyCost(Context agent, Footing footing, Pose at, WalkState state) {
    double x = Places.x(state.goal);
    double z = Places.z(state.goal);
    if (footing.tiled || length(x - at.x(), z - at.z()) > LONGEST_SWEEP) {
      return false;
    }
    double y = footing.walk(at.x(), at.y(), at.z(), x, z);
    state.floating = false;
    return !Double.isNaN(y) && endsInRange(agent, at, state.goal, footing.flat ? 0 : y, state);
  }

  /** A route runs between places in cells, so a body that is off its own may go there first. */
  public static void joinRoute(Context agent, Footing footing, Pose at, WalkState state) {
    state.floating = false;
    if (PathCorridor.nextMove(agent) == Move.WALK
        && footing.canWalkTo(at, PathCorridor.nextPlace(agent))) {
      state.segmentEnd = PathCorridor.pop(agent);
      return;
    }
    state.segmentEnd = footing.placeIn(footing.startCell(at));
    state.floating = footing.flotation() != null && !footing.canWalkTo(at, state.segmentEnd);
  }

  /**
   * Steps aside from a wall that only the host knows: always to the same side, and further each
   * time.
   */
  public static void detour(Context agent, Pose at, WalkState state) {
    double dx = Places.x(state.segmentEnd) - at.x();
    double dz = Places.z(state.segmentEnd) - at.z();
    double scale = (2 + state.retries) / Math.max(WorldGeometry.TOLERANCE, length(dx, dz));
    if (state.retries++ == 0) {
      state.keepsLeft = agent.random() < 0.5;
    }
    state.detoured = true;
    for (int tries = 0; tries < 2; tries++) {
      double side = state.keepsLeft ? scale : -scale;
      long aside =
          Spots.beside(
              agent,
              Poses.place(at),
              side * dz - BACK_OFF * scale * dx,
              -side * dx - BACK_OFF * scale * dz);
      if (Spots.canGoStraight(agent, SpotFinder.of(agent).departure(agent), aside)) {
        PathCorridor.push(agent, state.segmentEnd, state.floating ? Move.FLY : Move.WALK);
        state.segmentEnd = aside;
        return;
      }
      state.keepsLeft = !state.keepsLeft;
    }
  }

  private boolean arrives(Context agent, Footing footing, Pose at, long stop, WalkState state) {
    double y = footing.walkCheaply(at, Places.x(stop), Places.z(stop));
    if (!Double.isNaN(y) && endsInRange(agent, at, stop, footing.flat ? 0 : y, state)) {
      return true;
    }
    Flotation flotation = footing.flotation();
    state.floating =
        flotation != null
            && flotation.canGoCheaplyTo(at, stop)
            && endsInRange(agent, at, stop, flotation.heightAt(stop), state);
    return state.floating;
  }

  private boolean endsInRange(Context agent, Pose at, long stop, double y, WalkState state) {
    end.set(Places.x(stop), y, Places.z(stop), 0, 0);
    if (!geometry.reaches(agent, end, state.goal, Math.max(0, state.range - INSIDE))
        || social.liesAcross(agent, at, end)) {
      return false;
    }
    state.segmentEnd = Poses.place(end);
    return true;
  }
}
