package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Router;
import org.jspecify.annotations.Nullable;

/** Walks a body along its legs for a distance, with one write to the host. */
final class PathStepper {
  /** Why a stride ended. */
  enum Stop {
    OUT_OF_TIME,
    ROUTE_OVER,
    AT_LINK,
    BLOCKED
  }

  /** How near counts as being at a waypoint. */
  private static final double WAYPOINT_RADIUS = 0.02;

  /** The distance that the last stride didn't use. */
  double distanceLeft;

  private final WorldGeometry geometry;
  private final LocalAvoidance avoidance;
  private boolean moved;

  PathStepper(WorldGeometry geometry) {
    this.geometry = geometry;
    avoidance = new LocalAvoidance(geometry);
  }

  /** Leaves the journey's pose where the body was sent. */
  Stop advance(
      Context agent,
      WalkController journey,
      BodySpec body,
      @Nullable Router router,
      double reach,
      long millis) {
    Pose at = journey.at;
    WalkState state = journey.state;
    double headingX = 0;
    double headingZ = 0;
    distanceLeft = reach;
    Stop end = null;
    while (end == null) {
      double dx = Places.x(state.segmentEnd) - at.x;
      double dz = Places.z(state.segmentEnd) - at.z;
      double distance = WorldGeometry.length(dx, dz);
      if (distance <= WAYPOINT_RADIUS) {
        end = nextSegment(agent, state);
      } else if (distanceLeft <= 0) {
        end = Stop.OUT_OF_TIME;
      } else {
        double share = Math.min(1, distanceLeft / distance);
        boolean steers = share < 1 && !state.coarse && body.spacing() > 0;
        boolean stepped =
            (steers
                    && avoidance.sidestep(
                        agent, agent.entity(), journey, body, router, dx * share, dz * share))
                || step(router, at, state.segmentEnd, at.x + dx * share, at.z + dz * share, share);
        if (stepped) {
          distanceLeft = share < 1 ? 0 : distanceLeft - distance;
          headingX = dx;
          headingZ = dz;
        } else {
          end = Stop.BLOCKED;
        }
      }
    }
    moved = headingX != 0 || headingZ != 0;
    if (moved) {
      BodyTurner.turn(!state.coarse, at, headingX, headingZ, millis);
      geometry.bodies.move(agent.entity(), at, Move.WALK);
    }
    return end;
  }

  /**
   * Takes a watched body's step for the zone's tick, or returns false with nothing done if its leg
   * ends within that, or the ground isn't as it was.
   */
  boolean stepInBatch(Context zone, long entity, WalkController journey, BodySpec body) {
    Pose at = journey.at;
    long leg = journey.state.segmentEnd;
    double dx = Places.x(leg) - at.x;
    double dz = Places.z(leg) - at.z;
    double distance = WorldGeometry.length(dx, dz);
    double reach = (double) zone.elapsedMillis() * journey.speed / 1000;
    Router router = geometry.router(body);
    if (distance <= reach + WAYPOINT_RADIUS || geometry.isAirborne(router, at)) {
      return false;
    }
    double share = reach / distance;
    boolean stepped =
        (body.spacing() > 0
                && avoidance.sidestep(zone, entity, journey, body, router, dx * share, dz * share))
            || step(router, at, leg, at.x + dx * share, at.z + dz * share, share);
    if (stepped) {
      BodyTurner.turn(true, at, dx, dz, zone.elapsedMillis());
      geometry.bodies.move(entity, at, Move.WALK);
    }
    return stepped;
  }

  /** Reads the pose back, and returns whether the last stride has taken effect. */
  boolean hasTakenEffect(Context agent, Pose at) {
    double x = at.x;
    double z = at.z;
    return !moved
        || (geometry.bodies.locate(agent.entity(), at)
            && WorldGeometry.length(at.x - x, at.z - z) <= WAYPOINT_RADIUS);
  }

  private static @Nullable Stop nextSegment(Context agent, WalkState state) {
    Move next = PathCorridor.nextMove(agent);
    if (next != Move.WALK) {
      return next == null ? Stop.ROUTE_OVER : Stop.AT_LINK;
    }
    state.segmentEnd = PathCorridor.pop(agent);
    return null;
  }

  private boolean step(
      @Nullable Router router, Pose at, long leg, double x, double z, double share) {
    // The end of a leg is taken as it is, since a rounding error could put it in the next cell.
    double toX = share < 1 ? x : Places.x(leg);
    double toZ = share < 1 ? z : Places.z(leg);
    if (router == null) {
      at.y += (Places.y(leg) - at.y) * share;
    } else if (WorldGeometry.floor(toX) != WorldGeometry.floor(at.x)
        || WorldGeometry.floor(toZ) != WorldGeometry.floor(at.z)) {
      int level = router.levelAfterWalk(at.x, at.level(), at.z, toX, toZ);
      if (level == Router.NO_LEVEL) {
        return false;
      }
      at.y = geometry.flat ? at.y : level;
    }
    at.x = toX;
    at.z = toZ;
    return true;
  }
}
