package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.BodyTurner;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.path.PathCorridor;
import dev.bestir.world.internal.path.WalkState;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Router;
import org.jspecify.annotations.Nullable;

/**
 * Moves a body along its route for a given distance, with one write to the host. At FULL detail it
 * first offers each step to {@link LocalAvoidance}.
 */
final class PathStepper {
  /** Why the body stopped. */
  enum Stop {
    OUT_OF_TIME,
    ROUTE_OVER,
    AT_LINK,
    BLOCKED
  }

  /** How near counts as being at a waypoint. */
  private static final double WAYPOINT_RADIUS = 0.02;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final LocalAvoidance avoidance;
  private double distanceLeft;
  private boolean moved;

  PathStepper(Bodies bodies, WorldGeometry geometry) {
    this.bodies = bodies;
    this.geometry = geometry;
    avoidance = new LocalAvoidance(bodies, geometry);
  }

  /** Walks up to {@code reach} cells, and leaves the turn's pose where the body was sent. */
  Stop advance(
      Context agent,
      WalkTurn turn,
      BodySpec body,
      @Nullable Router router,
      double reach,
      long millis) {
    Pose at = turn.pose;
    WalkState state = turn.state;
    double headingX = 0;
    double headingZ = 0;
    distanceLeft = reach;
    Stop stop = null;
    while (stop == null) {
      double dx = Places.x(state.segmentEnd) - at.x();
      double dz = Places.z(state.segmentEnd) - at.z();
      double distance = length(dx, dz);
      if (distance <= WAYPOINT_RADIUS) {
        stop = nextSegment(agent, state);
      } else if (distanceLeft <= 0) {
        stop = Stop.OUT_OF_TIME;
      } else {
        double share = Math.min(1, distanceLeft / distance);
        boolean steers = share < 1 && !state.coarse && body.spacing() > 0;
        boolean stepped =
            (steers
                    && avoidance.sidestep(
                        agent, agent.entity(), turn, body, router, dx * share, dz * share))
                || step(
                    router, at, state.segmentEnd, at.x() + dx * share, at.z() + dz * share, share);
        if (stepped) {
          distanceLeft = share < 1 ? 0 : distanceLeft - distance;
          headingX = dx;
          headingZ = dz;
        } else {
          stop = Stop.BLOCKED;
        }
      }
    }
    moved = headingX != 0 || headingZ != 0;
    if (moved) {
      BodyTurner.turn(!state.coarse, at, headingX, headingZ, millis);
      bodies.move(agent.entity(), at, Move.WALK);
    }
    return stop;
  }

  /**
   * Takes one tick's step for {@link BatchMover}. It does nothing and returns false if the segment
   * ends within the step, or if the ground has changed.
   */
  boolean stepInBatch(Context zone, long entity, WalkTurn turn, BodySpec body) {
    Pose at = turn.pose;
    long segmentEnd = turn.state.segmentEnd;
    double dx = Places.x(segmentEnd) - at.x();
    double dz = Places.z(segmentEnd) - at.z();
    double distance = length(dx, dz);
    double reach = (double) zone.elapsedMillis() * turn.speed / 1000;
    Router router = geometry.router(body);
    if (distance <= reach + WAYPOINT_RADIUS || geometry.isAirborne(router, at)) {
      return false;
    }
    double share = reach / distance;
    boolean stepped =
        (body.spacing() > 0
                && avoidance.sidestep(zone, entity, turn, body, router, dx * share, dz * share))
            || step(router, at, segmentEnd, at.x() + dx * share, at.z() + dz * share, share);
    if (stepped) {
      BodyTurner.turn(true, at, dx, dz, zone.elapsedMillis());
      bodies.move(entity, at, Move.WALK);
    }
    return stepped;
  }

  /** Returns the distance that the last {@link #advance} didn't use. */
  double distanceLeft() {
    return distanceLeft;
  }

  /** Reads the pose back, and returns whether the host has applied the last {@link #advance}. */
  boolean hasTakenEffect(Context agent, Pose at) {
    double x = at.x();
    double z = at.z();
    return !moved
        || (bodies.locate(agent.entity(), at) && length(at.x() - x, at.z() - z) <= WAYPOINT_RADIUS);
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
      @Nullable Router router, Pose at, long segmentEnd, double x, double z, double share) {
    // The end of a segment is taken as it is, since a rounding error could put it in the next cell.
    double toX = share < 1 ? x : Places.x(segmentEnd);
    double toZ = share < 1 ? z : Places.z(segmentEnd);
    double toY = at.y();
    if (router == null) {
      toY += (Places.y(segmentEnd) - at.y()) * share;
    } else if (floor(toX) != floor(at.x()) || floor(toZ) != floor(at.z())) {
      int level = router.levelAfterWalk(at.x(), Poses.level(at), at.z(), toX, toZ);
      if (level == Router.NO_LEVEL) {
        return false;
      }
      toY = geometry.isFlat() ? toY : level;
    }
    Poses.setPosition(at, toX, toY, toZ);
    return true;
  }
}
