package dev.bestir.world.internal.path;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;
import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Spots;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.Coordinates;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.Terrain;
import org.jspecify.annotations.Nullable;

/** Chooses segments that need no search: straight to the goal, on to a route, or round a wall. */
public final class DirectPath {
  private static final double LONGEST_STRAIGHT = 128;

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
   * Returns where a straight walk over the cheapest ground arrives, or none if it needs a search.
   */
  public long straightSegment(Context agent, @Nullable Router router, Pose at, WalkState state) {
    double dx = Places.x(state.goal) - at.x();
    double dz = Places.z(state.goal) - at.z();
    double distance = length(dx, dz);
    double share =
        distance == 0 ? 0 : Math.max(0, 1 - Math.max(0, state.range - INSIDE) / distance);
    double y = at.y() + (Places.y(state.goal) - at.y()) * share;
    long stop = share == 1 ? state.goal : Places.of(at.x() + dx * share, y, at.z() + dz * share);
    if (router == null) {
      return Math.abs(Places.y(state.goal) - y) > 1 ? state.goal : stop;
    }
    if (distance > LONGEST_STRAIGHT) {
      return Key.NONE;
    }
    long segmentEnd = arrival(agent, router, at, stop, state);
    if (segmentEnd == Key.NONE && stop != state.goal) {
      segmentEnd = arrival(agent, router, at, state.goal, state);
    }
    return segmentEnd != Key.NONE && isCheap(agent, router, at, segmentEnd) ? segmentEnd : Key.NONE;
  }

  /** A route runs between the centres of cells, so a body that is off centre may go there first. */
  public static long firstSegment(Context agent, @Nullable Router router, Pose at) {
    if (router != null && PathCorridor.nextMove(agent) == Move.WALK) {
      long next = PathCorridor.nextPlace(agent);
      if (router.canWalkStraight(
          at.x(), Poses.level(at), at.z(), Places.x(next), Places.y(next), Places.z(next))) {
        return PathCorridor.pop(agent);
      }
    }
    return Coordinates.centreOf(Cells.at(at.x(), Poses.level(at), at.z()));
  }

  /**
   * Steps aside from a wall that only the host knows: always to the same side, and further each
   * time.
   */
  public static void detour(Context agent, @Nullable Router router, Pose at, WalkState state) {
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
      if (aside != Key.NONE
          && (router == null || WorldGeometry.canWalkStraight(router, Poses.place(at), aside))) {
        PathCorridor.push(agent, state.segmentEnd);
        state.segmentEnd = aside;
        return;
      }
      state.keepsLeft = !state.keepsLeft;
    }
  }

  private long arrival(Context agent, Router router, Pose at, long stop, WalkState state) {
    int level =
        router.levelAfterWalk(at.x(), Poses.level(at), at.z(), Places.x(stop), Places.z(stop));
    if (level == Router.NO_LEVEL) {
      return Key.NONE;
    }
    end.set(Places.x(stop), level, Places.z(stop), 0, 0);
    return geometry.reaches(end, BodySpec.of(agent), state.goal, Math.max(0, state.range - INSIDE))
        ? Poses.place(end)
        : Key.NONE;
  }

  /** Samples the cells between the two ends. The ends are left out, as no route avoids them. */
  private boolean isCheap(Context agent, Router router, Pose at, long segmentEnd) {
    double dx = Places.x(segmentEnd) - at.x();
    double dz = Places.z(segmentEnd) - at.z();
    int samples = (int) Math.ceil(length(dx, dz));
    if (samples <= 2) {
      return true;
    }
    Terrain terrain = requireNonNull(geometry.map()).terrain();
    boolean priced = social.gather(agent, Poses.place(at), segmentEnd, 0);
    int level = Poses.level(at);
    for (int i = 1; i < samples; i++) {
      double x = at.x() + dx * i / samples;
      double z = at.z() + dz * i / samples;
      if (!geometry.isFlat()) {
        level = router.levelAfterWalk(x - dx / samples, level, z - dz / samples, x, z);
      }
      if (level == Router.NO_LEVEL
          || terrain.cell(floor(x), geometry.isFlat() ? 0 : level, floor(z)) > Terrain.OPEN
          || (priced && social.at(floor(x), level, floor(z)) > 0)) {
        return false;
      }
    }
    return true;
  }
}
