package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Router;
import org.jspecify.annotations.Nullable;

/** Walks a body along its legs for a distance, with one write to the host. */
final class Stride {
  /** Why a stride ended. */
  enum End {
    OUT_OF_TIME,
    ROUTE_OVER,
    LEAP,
    BLOCKED
  }

  /** How near counts as being at a waypoint. */
  private static final double THERE = 0.02;

  /** The distance that the last stride didn't use. */
  double reachLeft;

  private final Space space;
  private final Elbows elbows;
  private boolean moved;

  Stride(Space space) {
    this.space = space;
    elbows = new Elbows(space);
  }

  /** Leaves the journey's pose where the body was sent. */
  End take(
      Context agent,
      Journey journey,
      Body body,
      @Nullable Router router,
      double reach,
      long millis) {
    Pose at = journey.at;
    Trip trip = journey.trip;
    double headingX = 0;
    double headingZ = 0;
    reachLeft = reach;
    End end = null;
    while (end == null) {
      double dx = Places.x(trip.leg) - at.x;
      double dz = Places.z(trip.leg) - at.z;
      double distance = Space.length(dx, dz);
      if (distance <= THERE) {
        end = nextLeg(agent, trip);
      } else if (reachLeft <= 0) {
        end = End.OUT_OF_TIME;
      } else {
        double share = Math.min(1, reachLeft / distance);
        boolean steers = share < 1 && !trip.coarse && body.spacing() > 0;
        boolean stepped =
            (steers
                    && elbows.sidestep(
                        agent, agent.entity(), journey, body, router, dx * share, dz * share))
                || step(router, at, trip.leg, at.x + dx * share, at.z + dz * share, share);
        if (stepped) {
          reachLeft = share < 1 ? 0 : reachLeft - distance;
          headingX = dx;
          headingZ = dz;
        } else {
          end = End.BLOCKED;
        }
      }
    }
    moved = headingX != 0 || headingZ != 0;
    if (moved) {
      Facing.turn(!trip.coarse, at, headingX, headingZ, millis);
      space.bodies.move(agent.entity(), at, Move.WALK);
    }
    return end;
  }

  /**
   * Takes a watched body's step for the zone's tick, or returns false with nothing done if its leg
   * ends within that, or the ground isn't as it was.
   */
  boolean glide(Context zone, long entity, Journey journey, Body body) {
    Pose at = journey.at;
    long leg = journey.trip.leg;
    double dx = Places.x(leg) - at.x;
    double dz = Places.z(leg) - at.z;
    double distance = Space.length(dx, dz);
    double reach = (double) zone.elapsedMillis() * journey.speed / 1000;
    Router router = space.router(body);
    if (distance <= reach + THERE || space.isAirborne(router, at)) {
      return false;
    }
    double share = reach / distance;
    boolean stepped =
        (body.spacing() > 0
                && elbows.sidestep(zone, entity, journey, body, router, dx * share, dz * share))
            || step(router, at, leg, at.x + dx * share, at.z + dz * share, share);
    if (stepped) {
      Facing.turn(true, at, dx, dz, zone.elapsedMillis());
      space.bodies.move(entity, at, Move.WALK);
    }
    return stepped;
  }

  /** Reads the pose back, and returns whether the last stride has taken effect. */
  boolean hasShown(Context agent, Pose at) {
    double x = at.x;
    double z = at.z;
    return !moved
        || (space.bodies.locate(agent.entity(), at) && Space.length(at.x - x, at.z - z) <= THERE);
  }

  private static @Nullable End nextLeg(Context agent, Trip trip) {
    Move next = Waypoints.nextMove(agent);
    if (next != Move.WALK) {
      return next == null ? End.ROUTE_OVER : End.LEAP;
    }
    trip.leg = Waypoints.pop(agent);
    return null;
  }

  private boolean step(
      @Nullable Router router, Pose at, long leg, double x, double z, double share) {
    // The end of a leg is taken as it is, since a rounding error could put it in the next cell.
    double toX = share < 1 ? x : Places.x(leg);
    double toZ = share < 1 ? z : Places.z(leg);
    if (router == null) {
      at.y += (Places.y(leg) - at.y) * share;
    } else if (Space.floor(toX) != Space.floor(at.x) || Space.floor(toZ) != Space.floor(at.z)) {
      int level = router.levelAfterWalk(at.x, at.level(), at.z, toX, toZ);
      if (level == Router.NO_LEVEL) {
        return false;
      }
      at.y = space.flat ? at.y : level;
    }
    at.x = toX;
    at.z = toZ;
    return true;
  }
}
