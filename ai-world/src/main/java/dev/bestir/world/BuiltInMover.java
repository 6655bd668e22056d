package dev.bestir.world;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The built-in navigator. It goes straight where it can, and otherwise asks the route desk.
 *
 * <p>Every turn starts from where the host says that the body is, and every stretch is tested
 * against the terrain as it is walked. So a step of seconds is as safe as one of a tick, and a body
 * that was pushed, held or walled in is found out. Time that can't be spent yet is carried in the
 * trip.
 */
final class BuiltInMover implements MoveBackend {
  private static final int STUCK_MILLIS = 3_000;
  private static final int DETOUR_MILLIS = 1_000;

  /** How long a write may take to show. No turn counts as a longer stall, however coarse it is. */
  private static final int LATE_WRITE_MILLIS = 500;

  private static final int MOST_RETRIES = 12;
  private static final int DEEPEST_FALL = 256;
  private static final long REDUCED_STEP_MILLIS = 1_000;
  private static final long BACKGROUND_STEP_MILLIS = 8_000;
  private static final long ASK_AGAIN_MILLIS = 2_000;

  /** A watched body makes up for lost time by walking a quarter faster. */
  private static final int CATCH_UP = 4;

  private final WorldGeometry geometry;
  private final PathStepper stepper;
  private final DirectPath directPath;
  private final PortalCosts portalCosts = new PortalCosts();

  BuiltInMover(WorldGeometry geometry) {
    this.geometry = geometry;
    stepper = new PathStepper(geometry);
    directPath = new DirectPath(geometry);
  }

  @Override
  public void start(Context agent, WalkController journey) {
    WalkState state = journey.state;
    BodySpec body = BodySpec.of(agent);
    Router router = geometry.router(body);
    PathCorridor.TABLE.clear(agent);
    state.segmentEnd = directPath.straightSegment(agent, router, journey.at, state);
    if (state.segmentEnd != Key.NONE) {
      state.stage = WalkState.Stage.WALKING;
    } else if (geometry.isAirborne(router, journey.at)) {
      state.segmentEnd = state.goal;
      state.stage = WalkState.Stage.LANDING;
    } else {
      state.stage = WalkState.Stage.AWAITING_ROUTE;
      geometry.desk.request(agent);
    }
  }

  @Override
  public void stop(Context agent) {
    PathCorridor.TABLE.clear(agent);
  }

  @Override
  public @Nullable Reason advance(Context agent, WalkController journey, long millis) {
    WalkState state = journey.state;
    BodySpec body = BodySpec.of(agent);
    Router router = geometry.router(body);
    if (state.checkProgress(journey.at)) {
      agent.keepAlive();
    }
    if (state.stage == WalkState.Stage.AWAITING_ROUTE) {
      return awaitPath(agent, journey);
    }
    if (state.stage == WalkState.Stage.ANSWERED) {
      RouteStatus answer = WalkState.PATH_STATUS.get(agent);
      if (answer != RouteStatus.FOUND) {
        return Walk.reasonFor(answer);
      }
      state.stage = WalkState.Stage.WALKING;
      state.segmentEnd = DirectPath.firstSegment(agent, router, journey.at);
      state.coarse = false;
      return walk(agent, journey, body, router, 0);
    }
    if (state.stalledMillis >= STUCK_MILLIS) {
      return Walk.STUCK;
    }
    if (state.stalledMillis >= DETOUR_MILLIS
        && !state.detoured
        && state.stage == WalkState.Stage.WALKING) {
      if (state.retries == MOST_RETRIES) {
        return Walk.STUCK;
      }
      DirectPath.detour(agent, router, journey.at, state);
    }
    return walk(agent, journey, body, router, millis);
  }

  private @Nullable Reason awaitPath(Context agent, WalkController journey) {
    // The desk doesn't know an agent that came from another engine.
    if (!geometry.desk.contains(agent)) {
      if (geometry.map == null) {
        start(agent, journey);
        return null;
      }
      geometry.desk.request(agent);
    }
    agent.keepAlive();
    journey.wakeAt = agent.now() + ASK_AGAIN_MILLIS;
    return null;
  }

  private @Nullable Reason walk(
      Context agent, WalkController journey, BodySpec body, @Nullable Router router, long millis) {
    WalkState state = journey.state;
    Pose at = journey.at;
    double time = timeToSpend(agent, state, millis);
    int stall =
        (int) Math.ceil((double) Math.min(millis, LATE_WRITE_MILLIS) * Math.min(1, journey.speed));
    journey.moving = true;
    while (time >= 0) {
      if (router != null
          && (state.stage == WalkState.Stage.LANDING || geometry.isAirborne(router, at))
          && !hasLanded(router, at, state)) {
        state.stalledMillis += stall;
        return awaitLanding(agent, journey, router);
      }
      state.stage = WalkState.Stage.WALKING;
      PathStepper.Stop end =
          stepper.advance(agent, journey, body, router, time * journey.speed / 1000, millis);
      time = stepper.distanceLeft * 1000 / journey.speed;
      if (end == PathStepper.Stop.OUT_OF_TIME) {
        planNextTurn(agent, journey);
        journey.mayBatch =
            !state.coarse && state.owedMillis == 0 && state.stalledMillis < BatchMover.LAG_MILLIS;
        state.stalledMillis += stall;
        return null;
      }
      if (!stepper.hasTakenEffect(agent, at)) {
        state.stalledMillis += stall;
        state.addOwed(Math.min(time, LATE_WRITE_MILLIS));
        return null;
      }
      if (end == PathStepper.Stop.AT_LINK) {
        time -= traverseLink(agent, journey);
      } else if (end == PathStepper.Stop.ROUTE_OVER
          && geometry.reaches(at, body, state.goal, state.range)) {
        journey.timeLeft = (long) time;
        return Reason.DONE;
      } else {
        Reason failure = retry(agent, journey);
        if (failure != null || state.stage != WalkState.Stage.WALKING) {
          return failure;
        }
      }
    }
    state.addOwed(Math.floor(time));
    journey.wakeAt = state.coarse ? agent.now() - state.owedMillis : Key.NONE;
    return null;
  }

  /** Returns the milliseconds to walk now, which are below 0 while a leap is being paid for. */
  private static double timeToSpend(Context agent, WalkState state, long millis) {
    boolean watched = agent.detail() == Detail.FULL;
    long time = millis;
    if (watched && state.coarse) {
      state.addOwed((double) millis);
      time = 0;
    }
    state.coarse = !watched;
    long repaid =
        watched ? Math.min(state.owedMillis, (time + CATCH_UP - 1) / CATCH_UP) : state.owedMillis;
    state.owedMillis -= (int) repaid;
    return (double) (time + repaid);
  }

  /** An unwatched body is next seen to when its route ends or its step is up. */
  private static void planNextTurn(Context agent, WalkController journey) {
    WalkState state = journey.state;
    if (state.coarse && state.stalledMillis == 0) {
      long step = agent.detail() == Detail.REDUCED ? REDUCED_STEP_MILLIS : BACKGROUND_STEP_MILLIS;
      double toLeg =
          WorldGeometry.length(
              Places.x(state.segmentEnd) - journey.at.x, Places.z(state.segmentEnd) - journey.at.z);
      double left =
          toLeg
              + PathCorridor.lengthFrom(
                  agent, state.segmentEnd, journey.speed * (double) step / 1000);
      journey.wakeAt = agent.now() + Math.min(step, (long) Math.ceil(left * 1000 / journey.speed));
    }
  }

  private @Nullable Reason retry(Context agent, WalkController journey) {
    if (journey.state.retries == MOST_RETRIES) {
      return Walk.STUCK;
    }
    journey.state.retries++;
    start(agent, journey);
    return journey.state.stage == WalkState.Stage.AWAITING_ROUTE ? awaitPath(agent, journey) : null;
  }

  /**
   * Sends the body to the far end of a jump, a drop or a portal, and returns the time that costs.
   */
  private double traverseLink(Context agent, WalkController journey) {
    WalkState state = journey.state;
    Pose at = journey.at;
    Move how = requireNonNull(PathCorridor.nextMove(agent));
    double cost =
        how == Move.PORTAL
            ? portalCosts.of(requireNonNull(geometry.map), PathCorridor.nextPortal(agent))
            : 0;
    long from = state.segmentEnd;
    state.segmentEnd = PathCorridor.pop(agent);
    state.stage = WalkState.Stage.LANDING;
    state.stalledMillis = 0;
    if (Double.isNaN(cost) || !Spots.canStand(agent, state.segmentEnd)) {
      // It has gone since the route was found. The body stays, and so sets out again.
      state.stalledMillis = LATE_WRITE_MILLIS;
      return 0;
    }
    at.set(
        Places.x(state.segmentEnd),
        geometry.flat ? at.y : Places.y(state.segmentEnd),
        Places.z(state.segmentEnd),
        at.facingX,
        at.facingZ);
    geometry.bodies.move(agent.entity(), at, how);
    geometry.bodies.locate(agent.entity(), at);
    return (how == Move.PORTAL ? cost : Places.distance(from, state.segmentEnd))
        * 1000
        / journey.speed;
  }

  private boolean hasLanded(Router router, Pose at, WalkState state) {
    return state.stage == WalkState.Stage.LANDING
        && WorldGeometry.floor(at.x) == WorldGeometry.floor(Places.x(state.segmentEnd))
        && WorldGeometry.floor(at.z) == WorldGeometry.floor(Places.z(state.segmentEnd))
        && (geometry.flat || at.level() == WorldGeometry.floor(Places.y(state.segmentEnd)))
        && !geometry.isAirborne(router, at);
  }

  /** Waits for a body that is in the air or not where it leapt to, and then starts from there. */
  private @Nullable Reason awaitLanding(Context agent, WalkController journey, Router router) {
    WalkState state = journey.state;
    Pose at = journey.at;
    state.stage = WalkState.Stage.LANDING;
    if (state.stalledMillis < LATE_WRITE_MILLIS) {
      return null;
    }
    if (!geometry.isAirborne(router, at)) {
      return retry(agent, journey);
    }
    int level =
        router.landing(
            WorldGeometry.floor(at.x), at.level(), WorldGeometry.floor(at.z), DEEPEST_FALL);
    if (level == Router.NO_LEVEL) {
      Terrain terrain = requireNonNull(geometry.map).terrain();
      boolean unloaded =
          terrain.cell(WorldGeometry.floor(at.x), at.level(), WorldGeometry.floor(at.z))
              == Terrain.UNLOADED;
      return unloaded ? Walk.UNLOADED : Walk.START_BLOCKED;
    }
    at.y = level;
    geometry.bodies.move(agent.entity(), at, Move.DROP);
    return null;
  }
}
