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
final class Shortcuts {
  private static final double LONGEST_STRAIGHT = 128;

  /** A walk stops this far inside its range, which rounding its end can't undo. */
  private static final double INSIDE = 0.05;

  /**
   * A detour also backs off by this share of its length, to clear a wall that is met at an angle.
   */
  private static final double BACK_OFF = 0.5;

  private final Space space;
  private final SocialField social;
  private final Pose end = new Pose();

  Shortcuts(Space space) {
    this.space = space;
    social = new SocialField(space);
  }

  /**
   * Returns where a straight walk over the cheapest ground arrives, or none if it needs a search.
   */
  long straightLeg(Context agent, @Nullable Router router, Pose at, Trip trip) {
    double dx = Places.x(trip.goal) - at.x;
    double dz = Places.z(trip.goal) - at.z;
    double distance = Space.length(dx, dz);
    double share = distance == 0 ? 0 : Math.max(0, 1 - Math.max(0, trip.range - INSIDE) / distance);
    double y = at.y + (Places.y(trip.goal) - at.y) * share;
    long stop = share == 1 ? trip.goal : Places.of(at.x + dx * share, y, at.z + dz * share);
    if (router == null) {
      return Math.abs(Places.y(trip.goal) - y) > 1 ? trip.goal : stop;
    }
    if (distance > LONGEST_STRAIGHT) {
      return Key.NONE;
    }
    long leg = arrival(agent, router, at, stop, trip);
    if (leg == Key.NONE && stop != trip.goal) {
      leg = arrival(agent, router, at, trip.goal, trip);
    }
    return leg != Key.NONE && isCheap(agent, router, at, leg) ? leg : Key.NONE;
  }

  /** A route runs between the centres of cells, so a body that is off centre may go there first. */
  static long firstLeg(Context agent, @Nullable Router router, Pose at) {
    if (router != null && Waypoints.nextMove(agent) == Move.WALK) {
      long next = Waypoints.nextPlace(agent);
      if (router.canWalkStraight(
          at.x, at.level(), at.z, Places.x(next), Places.y(next), Places.z(next))) {
        return Waypoints.pop(agent);
      }
    }
    return Places.centreOf(Cells.at(at.x, at.level(), at.z));
  }

  /**
   * Steps aside from a wall that only the host knows: always to the same side, and further each
   * time.
   */
  static void detour(Context agent, @Nullable Router router, Pose at, Trip trip) {
    double dx = Places.x(trip.leg) - at.x;
    double dz = Places.z(trip.leg) - at.z;
    double scale = (2 + trip.setbacks) / Math.max(Space.TOLERANCE, Space.length(dx, dz));
    if (trip.setbacks++ == 0) {
      trip.keepsLeft = agent.random() < 0.5;
    }
    trip.detoured = true;
    for (int tries = 0; tries < 2; tries++) {
      double side = trip.keepsLeft ? scale : -scale;
      long aside =
          Spots.beside(
              agent,
              at.place(),
              side * dz - BACK_OFF * scale * dx,
              -side * dx - BACK_OFF * scale * dz);
      if (aside != Key.NONE && (router == null || Spots.isStraight(router, at.place(), aside))) {
        Waypoints.push(agent, trip.leg);
        trip.leg = aside;
        return;
      }
      trip.keepsLeft = !trip.keepsLeft;
    }
  }

  private long arrival(Context agent, Router router, Pose at, long stop, Trip trip) {
    int level = router.levelAfterWalk(at.x, at.level(), at.z, Places.x(stop), Places.z(stop));
    if (level == Router.NO_LEVEL) {
      return Key.NONE;
    }
    end.set(Places.x(stop), level, Places.z(stop), 0, 0);
    return space.reaches(end, Body.of(agent), trip.goal, Math.max(0, trip.range - INSIDE))
        ? end.place()
        : Key.NONE;
  }

  /** Samples the cells between the two ends. What those cost, no route can avoid. */
  private boolean isCheap(Context agent, Router router, Pose at, long leg) {
    double dx = Places.x(leg) - at.x;
    double dz = Places.z(leg) - at.z;
    int samples = (int) Math.ceil(Space.length(dx, dz));
    if (samples <= 2) {
      return true;
    }
    Terrain terrain = requireNonNull(space.map).terrain();
    boolean priced = social.gather(agent, at.place(), leg, 0);
    int level = at.level();
    for (int i = 1; i < samples; i++) {
      double x = at.x + dx * i / samples;
      double z = at.z + dz * i / samples;
      if (!space.flat) {
        level = router.levelAfterWalk(x - dx / samples, level, z - dz / samples, x, z);
      }
      if (level == Router.NO_LEVEL
          || terrain.cell(Space.floor(x), space.flat ? 0 : level, Space.floor(z)) > Terrain.OPEN
          || (priced && social.at(Space.floor(x), level, Space.floor(z)) > 0)) {
        return false;
      }
    }
    return true;
  }
}
