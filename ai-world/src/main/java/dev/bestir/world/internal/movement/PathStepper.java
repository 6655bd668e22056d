package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.length;
import static java.util.Objects.requireNonNull;

import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.BodyTurner;
import dev.bestir.world.internal.body.Flotation;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.path.PathCorridor;
import dev.bestir.world.internal.path.WalkState;
import dev.bestir.world.route.Move;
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

  /** A host that swept a longer stride round a corner could be stopped by that corner. */
  private static final double LONGEST_BENT_STRIDE = 0.75;

  /** Less than this is climbed at once, or a body a hair too low would be stopped by a bank. */
  private static final double LEVEL_STRIDE = 0.02;

  /** Doors are looked for a cell at a time. */
  private static final double DOOR_STRIDE = 1;

  /** The last stretch to a goal, on which a body may squeeze up to a wall. */
  private static final double LAST_STRETCH = 1.5;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final DoorKeeper doors;
  private final LocalAvoidance avoidance;

  private double distanceLeft;
  private boolean moved;

  PathStepper(Bodies bodies, WorldGeometry geometry, DoorKeeper doors) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.doors = doors;
    avoidance = new LocalAvoidance(bodies, geometry);
  }

  /** Moves up to {@code reach} cells, and leaves the turn's pose where the body was sent. */
  Stop advance(
      Context agent,
      WalkTurn turn,
      BodySpec body,
      @Nullable Footing footing,
      double reach,
      long millis) {
    Pose at = turn.pose;
    WalkState state = turn.state;
    boolean opensDoors = doors.serves(footing);
    double headingX = 0;
    double headingZ = 0;
    Move how = Move.WALK;
    boolean bent = false;
    moved = false;
    distanceLeft = reach;
    Stop stop = null;
    while (stop == null) {
      Flotation flotation = state.floating && footing != null ? footing.flotation() : null;
      double dx = Places.x(state.segmentEnd) - at.x();
      double dy = flotation == null ? 0 : flotation.heightAt(state.segmentEnd) - at.y();
      double dz = Places.z(state.segmentEnd) - at.z();
      double distance = Math.sqrt(dx * dx + dz * dz + dy * dy);
      double stride = opensDoors ? Math.min(distanceLeft, DOOR_STRIDE) : distanceLeft;
      double share = Math.min(1, stride / distance);
      // A box is put on the very waypoint before it goes on, which takes a stride.
      boolean mayPass =
          distanceLeft > 0 || distance == 0 || footing == null || footing.halfWidth() == 0;
      if (distance <= WAYPOINT_RADIUS && mayPass) {
        stop = nextSegment(agent, turn, footing, dy);
        bent |= moved && stop == null;
      } else if (distanceLeft <= 0
          || (opensDoors && !opens(agent, turn, footing, dx * share, dz * share))) {
        stop = Stop.OUT_OF_TIME;
      } else if (flotation == null
          ? walk(agent, turn, body, footing, dx, dz, share, distance)
          : glide(
              flotation,
              at,
              dx * share,
              Math.abs(dy) < LEVEL_STRIDE ? dy : dy * share,
              dz * share)) {
        distanceLeft -= share < 1 ? stride : distance;
        headingX = dx;
        headingZ = dz;
        how = flotation == null ? Move.WALK : flotation.moveAt(at);
        moved = true;
      } else {
        stop = Stop.BLOCKED;
      }
    }
    if (moved) {
      BodyTurner.turn(!state.coarse, at, headingX, headingZ, millis);
      boolean teleports = state.coarse || (bent && reach - distanceLeft > LONGEST_BENT_STRIDE);
      if (teleports && footing != null) {
        footing.clearOfWalls(at);
      }
      bodies.move(agent.entity(), at, teleports ? Move.TELEPORT : how);
    }
    return stop;
  }

  /**
   * Takes one tick's step for {@link BatchMover}. It does nothing and returns false if the segment
   * ends within the step, if the ground has changed, or at a door.
   */
  boolean stepInBatch(Context zone, long entity, WalkTurn turn, BodySpec body) {
    Pose at = turn.pose;
    long segmentEnd = turn.state.segmentEnd;
    double dx = Places.x(segmentEnd) - at.x();
    double dz = Places.z(segmentEnd) - at.z();
    double distance = length(dx, dz);
    double reach = (double) zone.elapsedMillis() * turn.speed / 1000;
    Footing footing = geometry.footing(entity, body);
    if (distance <= reach + WAYPOINT_RADIUS
        || (footing != null && footing.needsSettlingToStride() && !footing.settle(at))) {
      return false;
    }
    double share = reach / distance;
    double x = at.x() + dx * share;
    double z = at.z() + dz * share;
    if (footing != null && doors.serves(footing) && doors.isDoorAhead(footing, at, x, z)) {
      return false;
    }
    boolean stepped =
        (body.spacing() > 0
                && avoidance.sidestep(zone, entity, turn, body, footing, dx * share, dz * share))
            || step(footing, at, segmentEnd, x, z, share, false);
    if (stepped) {
      BodyTurner.turn(true, at, dx, dz, zone.elapsedMillis());
      bodies.move(entity, at, Move.WALK);
    }
    return stepped;
  }

  /** Returns whether a body that isn't being stepped finds neighbours, if a scan is due. */
  boolean hasNeighbours(Context zone, long entity, WalkTurn turn, BodySpec body) {
    return body.spacing() > 0 && avoidance.scan(zone, entity, turn, body);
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

  private static @Nullable Stop nextSegment(
      Context agent, WalkTurn turn, @Nullable Footing footing, double dy) {
    WalkState state = turn.state;
    Move next = PathCorridor.nextMove(agent);
    if (next == null || !next.isStride()) {
      return next == null ? Stop.ROUTE_OVER : Stop.AT_LINK;
    }
    if (footing != null && footing.halfWidth() > 0) {
      // The next segment was planned from the very waypoint, and a box may have no room to spare.
      Poses.setPosition(
          turn.pose, Places.x(state.segmentEnd), turn.pose.y() + dy, Places.z(state.segmentEnd));
    }
    state.segmentEnd = PathCorridor.pop(agent);
    state.floating = next != Move.WALK;
    return null;
  }

  private boolean opens(
      Context agent, WalkTurn turn, @Nullable Footing footing, double dx, double dz) {
    Pose at = turn.pose;
    boolean stalled = turn.state.stalledMillis >= BatchMover.LAG_MILLIS;
    return doors.open(agent, requireNonNull(footing), at, at.x() + dx, at.z() + dz, stalled);
  }

  private boolean walk(
      Context agent,
      WalkTurn turn,
      BodySpec body,
      @Nullable Footing footing,
      double dx,
      double dz,
      double share,
      double distance) {
    Pose at = turn.pose;
    WalkState state = turn.state;
    boolean steers = share < 1 && !state.coarse && body.spacing() > 0;
    boolean last = distance < LAST_STRETCH && state.segmentEnd == state.goal;
    return (steers
            && avoidance.sidestep(
                agent, agent.entity(), turn, body, footing, dx * share, dz * share))
        || step(
            footing, at, state.segmentEnd, at.x() + dx * share, at.z() + dz * share, share, last);
  }

  private static boolean glide(Flotation flotation, Pose at, double dx, double dy, double dz) {
    boolean clear = flotation.canStride(at, at.x() + dx, at.y() + dy, at.z() + dz);
    if (clear) {
      Poses.setPosition(at, at.x() + dx, at.y() + dy, at.z() + dz);
    }
    return clear;
  }

  private static boolean step(
      @Nullable Footing footing,
      Pose at,
      long segmentEnd,
      double x,
      double z,
      double share,
      boolean last) {
    // The end of a segment is taken as it is, since a rounding error could put it in the next cell.
    double toX = share < 1 ? x : Places.x(segmentEnd);
    double toZ = share < 1 ? z : Places.z(segmentEnd);
    double toY =
        footing == null
            ? at.y() + (Places.y(segmentEnd) - at.y()) * share
            : footing.stride(at, toX, toZ, last);
    if (!Double.isNaN(toY)) {
      Poses.setPosition(at, toX, toY, toZ);
    }
    return !Double.isNaN(toY);
  }
}
