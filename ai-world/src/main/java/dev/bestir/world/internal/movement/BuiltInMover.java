package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;
import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Walk;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.Flotation;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.path.DirectPath;
import dev.bestir.world.internal.path.PathCorridor;
import dev.bestir.world.internal.path.PathRequestQueue;
import dev.bestir.world.internal.path.WalkState;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.RouteStatus;
import org.jspecify.annotations.Nullable;

/**
 * The built-in navigator. It goes straight where it can, and otherwise asks {@link
 * PathRequestQueue} for a route. {@link PathStepper} walks the segments. This class deals with the
 * rest: waiting for the route, links (jumps, drops and portals), falls, detours and being stuck.
 *
 * <p>Every turn starts from where the host says that the body is, and every segment is tested
 * against the terrain as it is walked. So a step of seconds is as safe as a step of one tick, and a
 * body that was pushed, held or walled in is noticed. Time that can't be spent yet is carried over
 * in {@link WalkState#owedMillis}.
 */
public final class BuiltInMover implements MoveBackend {
  private static final int STUCK_MILLIS = 3_000;
  private static final int DETOUR_MILLIS = 1_000;

  /** How long the host may take to apply a move. One turn never counts as a longer stall. */
  private static final int LATE_WRITE_MILLIS = 500;

  /** A fall may take so many times as long as another stall. */
  private static final int FALL_PATIENCE = 5;

  private static final int MOST_RETRIES = 12;

  private static final long ASK_AGAIN_MILLIS = 2_000;

  /** At FULL detail a body makes up for lost time by walking a quarter faster. */
  private static final int CATCH_UP = 4;

  /** How near the end of its segment a body is when it gets on or off a ladder or the water. */
  private static final double GETTING_ON_OR_OFF = 2;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final PathRequestQueue requests;
  private final RescueMover rescue;
  private final PathStepper stepper;
  private final DirectPath directPath;

  public BuiltInMover(
      Bodies bodies,
      WorldGeometry geometry,
      PathRequestQueue requests,
      DoorKeeper doors,
      RescueMover rescue) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.requests = requests;
    this.rescue = rescue;
    stepper = new PathStepper(bodies, geometry, doors);
    directPath = new DirectPath(bodies, geometry);
  }

  @Override
  public void start(Context agent, WalkTurn turn) {
    WalkState state = turn.state;
    Footing footing = geometry.footing(agent);
    PathCorridor.TABLE.clear(agent);
    if (WalkState.PATH_STATUS.get(agent) == RouteStatus.NEAREST) {
      WalkState.PATH_STATUS.set(agent, RouteStatus.IDLE);
    }
    boolean held = footing == null || footing.settle(turn.pose);
    if (held && directPath.goStraight(agent, footing, turn.pose, state)) {
      state.stage = WalkState.Stage.WALKING;
    } else if (!held || requireNonNull(footing).hazardAt(turn.pose) != Footing.Hazard.NONE) {
      state.segmentEnd = state.goal;
      state.floating = false;
      state.stage = WalkState.Stage.LANDING;
    } else {
      state.stage = WalkState.Stage.AWAITING_ROUTE;
      requests.request(agent);
    }
  }

  @Override
  public void stop(Context agent) {
    PathCorridor.TABLE.clear(agent);
  }

  @Override
  public @Nullable Reason advance(Context agent, WalkTurn turn, long millis) {
    WalkState state = turn.state;
    BodySpec body = BodySpec.of(agent);
    Footing footing = geometry.footing(agent.entity(), body);
    if (state.checkProgress(turn.pose)) {
      agent.keepAlive();
    }
    if (state.stage == WalkState.Stage.AWAITING_ROUTE) {
      return awaitPath(agent, turn);
    }
    if (state.stage == WalkState.Stage.ANSWERED) {
      return footing == null ? retry(agent, turn) : takeAnswer(agent, turn, body, footing);
    }
    if (state.stalledMillis >= STUCK_MILLIS) {
      return Walk.STUCK;
    }
    if (state.stalledMillis >= DETOUR_MILLIS
        && !state.detoured
        && state.stage == WalkState.Stage.WALKING) {
      return getRound(agent, turn, body, footing, millis);
    }
    return walk(agent, turn, body, footing, millis);
  }

  private @Nullable Reason takeAnswer(
      Context agent, WalkTurn turn, BodySpec body, Footing footing) {
    WalkState state = turn.state;
    RouteStatus answer = WalkState.PATH_STATUS.get(agent);
    if (answer == RouteStatus.FOUND || answer == RouteStatus.NEAREST) {
      state.stage = WalkState.Stage.WALKING;
      footing.settle(turn.pose);
      DirectPath.joinRoute(agent, footing, turn.pose, state);
      state.coarse = false;
      return walk(agent, turn, body, footing, 0);
    }
    if (answer == RouteStatus.START_BLOCKED) {
      // The body may have been pushed off its feet while it waited.
      boolean mayStart = !footing.settle(turn.pose) || rescue.unwedge(agent, footing);
      bodies.locate(agent.entity(), turn.pose);
      return mayStart && state.retries < MOST_RETRIES ? retry(agent, turn) : Walk.START_BLOCKED;
    }
    if (answer == RouteStatus.UNREACHABLE
        && state.retries < MOST_RETRIES
        && footing.settle(turn.pose)
        && directPath.goStraightAtAnyCost(agent, footing, turn.pose, state)) {
      state.retries++;
      state.stage = WalkState.Stage.WALKING;
      return walk(agent, turn, body, footing, 0);
    }
    if (turn.orNearest && answer != RouteStatus.IDLE && state.retries < MOST_RETRIES) {
      state.retries++;
      WalkState.PATH_STATUS.set(agent, RouteStatus.NEAREST);
      state.stage = WalkState.Stage.AWAITING_ROUTE;
      requests.request(agent);
      return awaitPath(agent, turn);
    }
    return reasonFor(answer);
  }

  /**
   * Deals with a body that the host has held back. The terrain may show why, and else it detours.
   */
  private @Nullable Reason getRound(
      Context agent, WalkTurn turn, BodySpec body, @Nullable Footing footing, long millis) {
    WalkState state = turn.state;
    if (footing != null && footing.settle(turn.pose)) {
      if (state.segmentEnd == state.goal && isBeside(agent, footing, turn.pose, state.goal)) {
        return Reason.DONE;
      }
      if (!PathCorridor.isClearAhead(agent, footing, turn.pose, state)) {
        state.detoured = true;
        return retry(agent, turn);
      }
    }
    if (state.retries == MOST_RETRIES) {
      return Walk.STUCK;
    }
    DirectPath.detour(agent, turn.pose, state);
    return walk(agent, turn, body, footing, millis);
  }

  private @Nullable Reason awaitPath(Context agent, WalkTurn turn) {
    // The queue doesn't know an agent that came from another engine.
    if (!requests.contains(agent)) {
      if (geometry.map() == null) {
        start(agent, turn);
        return null;
      }
      requests.request(agent);
    }
    agent.keepAlive();
    turn.wakeAt = agent.now() + ASK_AGAIN_MILLIS;
    return null;
  }

  private @Nullable Reason walk(
      Context agent, WalkTurn turn, BodySpec body, @Nullable Footing footing, long millis) {
    WalkState state = turn.state;
    Pose at = turn.pose;
    double time = timeToSpend(agent, state, millis);
    int stall =
        (int) Math.ceil((double) Math.min(millis, LATE_WRITE_MILLIS) * Math.min(1, turn.speed));
    turn.moving = true;
    while (time >= 0) {
      if (footing != null && !isUnderWay(footing, at, state)) {
        // Once the host has been told to drop it, a body may be falling a long way.
        boolean falling = state.stalledMillis >= LATE_WRITE_MILLIS && footing.isInTheAir(at);
        state.stalledMillis += falling ? (stall + FALL_PATIENCE - 1) / FALL_PATIENCE : stall;
        return awaitLanding(agent, turn, footing);
      }
      state.stage = WalkState.Stage.WALKING;
      PathStepper.Stop end =
          stepper.advance(agent, turn, body, footing, time * turn.speed / 1000, millis);
      time = stepper.distanceLeft() * 1000 / turn.speed;
      if (end == PathStepper.Stop.OUT_OF_TIME) {
        planNextTurn(agent, turn);
        turn.mayBatch =
            !state.coarse
                && state.owedMillis == 0
                && state.stalledMillis < BatchMover.LAG_MILLIS
                && !state.floating
                && DoorKeeper.TABLE.size(agent) == 0;
        state.stalledMillis += stall;
        return null;
      }
      if (!stepper.hasTakenEffect(agent, at)) {
        state.stalledMillis += stall;
        state.addOwed(Math.min(time, LATE_WRITE_MILLIS));
        return null;
      }
      if (end == PathStepper.Stop.AT_LINK) {
        time -= traverseLink(agent, turn, requireNonNull(footing));
      } else if (end == PathStepper.Stop.ROUTE_OVER
          && geometry.reaches(agent, at, state.goal, state.range)) {
        turn.timeLeft = (long) time;
        return Reason.DONE;
      } else if (end == PathStepper.Stop.ROUTE_OVER
          && WalkState.PATH_STATUS.get(agent) == RouteStatus.NEAREST) {
        return Walk.AS_NEAR_AS_POSSIBLE;
      } else if (footing != null && isBeside(agent, footing, at, state.goal)) {
        if (state.segmentEnd == state.goal) {
          turn.timeLeft = (long) time;
          return Reason.DONE;
        }
        // It goes on until it is there, or its box is stopped.
        PathCorridor.TABLE.clear(agent);
        state.segmentEnd = state.goal;
      } else {
        Reason failure = retry(agent, turn);
        if (failure != null || state.stage != WalkState.Stage.WALKING) {
          return failure;
        }
      }
    }
    state.addOwed(Math.floor(time));
    turn.wakeAt = state.coarse ? agent.now() - state.owedMillis : Key.NONE;
    return null;
  }

  /**
   * Returns the milliseconds to walk now, which are below 0 until the time of a link has passed.
   */
  private static double timeToSpend(Context agent, WalkState state, long millis) {
    boolean fullDetail = agent.detail() == Detail.FULL;
    long time = millis;
    if (fullDetail && state.coarse) {
      state.addOwed((double) millis);
      time = 0;
    }
    state.coarse = !fullDetail;
    long repaid =
        fullDetail
            ? Math.min(state.owedMillis, (time + CATCH_UP - 1) / CATCH_UP)
            : state.owedMillis;
    state.owedMillis -= (int) repaid;
    return (double) (time + repaid);
  }

  /** Below FULL detail, the next turn comes when the route ends or after one long step. */
  private static void planNextTurn(Context agent, WalkTurn turn) {
    WalkState state = turn.state;
    if (state.coarse && state.stalledMillis == 0) {
      long step = turn.coarseStepMillis;
      double toSegmentEnd =
          length(
              Places.x(state.segmentEnd) - turn.pose.x(),
              Places.z(state.segmentEnd) - turn.pose.z());
      double left =
          toSegmentEnd
              + PathCorridor.lengthFrom(agent, state.segmentEnd, turn.speed * (double) step / 1000);
      turn.wakeAt = agent.now() + Math.min(step, (long) Math.ceil(left * 1000 / turn.speed));
    }
  }

  private @Nullable Reason retry(Context agent, WalkTurn turn) {
    if (turn.state.retries == MOST_RETRIES) {
      return Walk.STUCK;
    }
    turn.state.retries++;
    start(agent, turn);
    return turn.state.stage == WalkState.Stage.AWAITING_ROUTE ? awaitPath(agent, turn) : null;
  }

  /**
   * Sends the body to the far end of a jump, a drop or a portal, and returns the time that costs.
   */
  private double traverseLink(Context agent, WalkTurn turn, Footing footing) {
    WalkState state = turn.state;
    Pose at = turn.pose;
    Move how = requireNonNull(PathCorridor.nextMove(agent));
    Portal portal =
        how == Move.PORTAL
            ? requireNonNull(geometry.map()).portal(PathCorridor.nextPortal(agent))
            : null;
    long from = state.segmentEnd;
    state.segmentEnd = PathCorridor.pop(agent);
    state.stage = WalkState.Stage.LANDING;
    state.floating = false;
    state.stalledMillis = 0;
    if ((how == Move.PORTAL && portal == null) || footing.goalCell(state.segmentEnd) == Key.NONE) {
      // The link has gone since the route was found. The body stays, and the walk retries.
      state.stalledMillis = LATE_WRITE_MILLIS;
      return 0;
    }
    Poses.setPosition(
        at,
        Places.x(state.segmentEnd),
        footing.heightOf(state.segmentEnd, at),
        Places.z(state.segmentEnd));
    bodies.move(agent.entity(), at, state.coarse && portal == null ? Move.TELEPORT : how);
    bodies.locate(agent.entity(), at);
    return (portal != null ? portal.cost() : Places.distance(from, state.segmentEnd))
        * 1000
        / turn.speed;
  }

  /** Whether the body is as near its goal as its box allows, and not behind a fence or a pane. */
  private boolean isBeside(Context agent, Footing footing, Pose at, long goal) {
    return footing.isBeside(at, goal) && geometry.reaches(agent, at, goal, WalkSpec.MAX_RANGE);
  }

  /** Whether something holds the body up, and it isn't on its way through a link. */
  private static boolean isUnderWay(Footing footing, Pose at, WalkState state) {
    if (state.stage == WalkState.Stage.LANDING) {
      return footing.isAt(at, state.segmentEnd)
          && footing.settle(at)
          && footing.hasLandedAt(at, state.segmentEnd)
          && (state.segmentEnd != state.goal || footing.hazardAt(at) == Footing.Hazard.NONE);
    }
    Flotation flotation = state.floating ? footing.flotation() : null;
    return flotation == null
        ? footing.settle(at)
        : flotation.holds(at)
            || Places.distance(Poses.place(at), state.segmentEnd) < GETTING_ON_OR_OFF
            || footing.settle(at);
  }

  /**
   * Waits for a body that is in the air, being rescued or not yet at the end of its link, and then
   * starts from there.
   */
  private @Nullable Reason awaitLanding(Context agent, WalkTurn turn, Footing footing) {
    WalkState state = turn.state;
    Pose at = turn.pose;
    state.stage = WalkState.Stage.LANDING;
    state.floating = false;
    if (state.stalledMillis < LATE_WRITE_MILLIS) {
      return null;
    }
    if (RescueMover.isMoving(agent)) {
      // Rising through water doesn't count as progress, and a rescue has a deadline of its own.
      state.stalledMillis = LATE_WRITE_MILLIS;
      return null;
    }
    if (footing.hazardAt(at) != Footing.Hazard.NONE) {
      return rescue.check(agent) ? null : Walk.START_BLOCKED;
    }
    if (footing.settle(at)) {
      return retry(agent, turn);
    }
    double landing = footing.landing(at, Footing.DEEPEST_FALL);
    if (Double.isNaN(landing)) {
      boolean loaded = footing.voxel(floor(at.x()), Poses.level(at), floor(at.z())).isLoaded();
      return loaded ? Walk.START_BLOCKED : Walk.UNLOADED;
    }
    Poses.setPosition(at, at.x(), landing, at.z());
    bodies.move(agent.entity(), at, Move.DROP);
    return null;
  }

  private static Reason reasonFor(RouteStatus answer) {
    return switch (answer) {
      case GOAL_BLOCKED -> Walk.GOAL_BLOCKED;
      case UNLOADED -> Walk.UNLOADED;
      case LIMIT -> Walk.ROUTE_LIMIT;
      case IDLE -> Reason.FAULT; // A port threw, and the search was cancelled.
      default -> Walk.NO_ROUTE;
    };
  }
}
