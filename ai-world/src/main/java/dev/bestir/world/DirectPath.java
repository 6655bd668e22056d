package dev.bestir.world;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.Terrain;
import org.jspecify.annotations.Nullable;

/** The ways to choose a leg that need no search. */
final class DirectPath {
  private static final double LONGEST_STRAIGHT = 128;

  /** A walk stops this far inside its range, which rounding its end can't undo. */
  private static final double INSIDE = 0.05;

  /**
   * A detour also backs off by this share of its length, to clear a wall that is met at an angle.
   */
  private static final double BACK_OFF = 0.5;

  private final WorldGeometry geometry;
  private final SocialField social;
  private final Pose end = new Pose();

  DirectPath(WorldGeometry geometry) {
    this.geometry = geometry;
    social = new SocialField(geometry);
  }

  /**
   * Returns where a straight walk over the cheapest ground arrives, or none if it needs a search.
   */
  long straightSegment(Context agent, @Nullable Router router, Pose at, WalkState state) {
    double dx = Places.x(state.goal) - at.x;
    double dz = Places.z(state.goal) - at.z;
    double distance = WorldGeometry.length(dx, dz);
    double share =
        distance == 0 ? 0 : Math.max(0, 1 - Math.max(0, state.range - INSIDE) / distance);
    double y = at.y + (Places.y(state.goal) - at.y) * share;
    long stop = share == 1 ? state.goal : Places.of(at.x + dx * share, y, at.z + dz * share);
    if (router == null) {
      return Math.abs(Places.y(state.goal) - y) > 1 ? state.goal : stop;
    }
    if (distance > LONGEST_STRAIGHT) {
      return Key.NONE;
    }
    long leg = arrival(agent, router, at, stop, state);
    if (leg == Key.NONE && stop != state.goal) {
      leg = arrival(agent, router, at, state.goal, state);
    }
    return leg != Key.NONE && isCheap(agent, router, at, leg) ? leg : Key.NONE;
  }

  /** A route runs between the centres of cells, so a body that is off centre may go there first. */
  static long firstSegment(Context agent, @Nullable Router router, Pose at) {
    if (router != null && PathCorridor.nextMove(agent) == Move.WALK) {
      long next = PathCorridor.nextPlace(agent);
      if (router.canWalkStraight(
          at.x, at.level(), at.z, Places.x(next), Places.y(next), Places.z(next))) {
        return PathCorridor.pop(agent);
      }
    }
    return Places.centreOf(Cells.at(at.x, at.level(), at.z));
  }

  /**
   * Steps aside from a wall that only the host knows: always to the same side, and further each
   * time.
   */
  static void detour(Context agent, @Nullable Router router, Pose at, WalkState state) {
    double dx = Places.x(state.segmentEnd) - at.x;
    double dz = Places.z(state.segmentEnd) - at.z;
    double scale =
        (2 + state.retries) / Math.max(WorldGeometry.TOLERANCE, WorldGeometry.length(dx, dz));
    if (state.retries++ == 0) {
      state.keepsLeft = agent.random() < 0.5;
    }
    state.detoured = true;
    for (int tries = 0; tries < 2; tries++) {
      double side = state.keepsLeft ? scale : -scale;
      long aside =
          Spots.beside(
              agent,
              at.place(),
              side * dz - BACK_OFF * scale * dx,
              -side * dx - BACK_OFF * scale * dz);
      if (aside != Key.NONE && (router == null || Spots.isStraight(router, at.place(), aside))) {
        PathCorridor.push(agent, state.segmentEnd);
        state.segmentEnd = aside;
        return;
      }
      state.keepsLeft = !state.keepsLeft;
    }
  }

  private long arrival(Context agent, Router router, Pose at, long stop, WalkState state) {
    int level = router.levelAfterWalk(at.x, at.level(), at.z, Places.x(stop), Places.z(stop));
    if (level == Router.NO_LEVEL) {
      return Key.NONE;
    }
    end.set(Places.x(stop), level, Places.z(stop), 0, 0);
    return geometry.reaches(end, BodySpec.of(agent), state.goal, Math.max(0, state.range - INSIDE))
        ? end.place()
        : Key.NONE;
  }

  /** Samples the cells between the two ends. What those cost, no route can avoid. */
  private boolean isCheap(Context agent, Router router, Pose at, long leg) {
    double dx = Places.x(leg) - at.x;
    double dz = Places.z(leg) - at.z;
    int samples = (int) Math.ceil(WorldGeometry.length(dx, dz));
    if (samples <= 2) {
      return true;
    }
    Terrain terrain = requireNonNull(geometry.map).terrain();
    boolean priced = social.gather(agent, at.place(), leg, 0);
    int level = at.level();
    for (int i = 1; i < samples; i++) {
      double x = at.x + dx * i / samples;
      double z = at.z + dz * i / samples;
      if (!geometry.flat) {
        level = router.levelAfterWalk(x - dx / samples, level, z - dz / samples, x, z);
      }
      if (level == Router.NO_LEVEL
          || terrain.cell(WorldGeometry.floor(x), geometry.flat ? 0 : level, WorldGeometry.floor(z))
              > Terrain.OPEN
          || (priced && social.at(WorldGeometry.floor(x), level, WorldGeometry.floor(z)) > 0)) {
        return false;
      }
    }
    return true;
  }
}
