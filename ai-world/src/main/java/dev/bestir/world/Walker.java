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
final class Walker implements Pilot {
  private static final int STUCK_MILLIS = 3_000;
  private static final int DETOUR_MILLIS = 1_000;

  /** How long a write may take to show. No turn counts as a longer stall, however coarse it is. */
  private static final int LATE_WRITE_MILLIS = 500;

  private static final int MOST_SETBACKS = 12;
  private static final int DEEPEST_FALL = 256;
  private static final long REDUCED_STEP_MILLIS = 1_000;
  private static final long BACKGROUND_STEP_MILLIS = 8_000;
  private static final long ASK_AGAIN_MILLIS = 2_000;

  /** A watched body makes up for lost time by walking a quarter faster. */
  private static final int CATCH_UP = 4;

  private final Space space;
  private final Stride stride;
  private final Shortcuts shortcuts;
  private final PortalCosts portals = new PortalCosts();

  Walker(Space space) {
    this.space = space;
    stride = new Stride(space);
    shortcuts = new Shortcuts(space);
  }

  @Override
  public void start(Context agent, Journey journey) {
    Trip trip = journey.trip;
    Body body = Body.of(agent);
    Router router = space.router(body);
    Waypoints.TABLE.clear(agent);
    trip.leg = shortcuts.straightLeg(agent, router, journey.at, trip);
    if (trip.leg != Key.NONE) {
      trip.stage = Trip.Stage.WALKING;
    } else if (space.isAirborne(router, journey.at)) {
      trip.leg = trip.goal;
      trip.stage = Trip.Stage.LANDING;
    } else {
      trip.stage = Trip.Stage.AWAITING_ROUTE;
      space.desk.request(agent);
    }
  }

  @Override
  public void stop(Context agent) {
    Waypoints.TABLE.clear(agent);
  }

  @Override
  public @Nullable Reason advance(Context agent, Journey journey, long millis) {
    Trip trip = journey.trip;
    Body body = Body.of(agent);
    Router router = space.router(body);
    if (trip.noteHeadway(journey.at)) {
      agent.keepAlive();
    }
    if (trip.stage == Trip.Stage.AWAITING_ROUTE) {
      return await(agent, journey);
    }
    if (trip.stage == Trip.Stage.ANSWERED) {
      RouteStatus answer = Trip.ANSWER.get(agent);
      if (answer != RouteStatus.FOUND) {
        return Walk.reasonFor(answer);
      }
      trip.stage = Trip.Stage.WALKING;
      trip.leg = Shortcuts.firstLeg(agent, router, journey.at);
      trip.coarse = false;
      return walk(agent, journey, body, router, 0);
    }
    if (trip.stalled >= STUCK_MILLIS) {
      return Walk.STUCK;
    }
    if (trip.stalled >= DETOUR_MILLIS && !trip.detoured && trip.stage == Trip.Stage.WALKING) {
      if (trip.setbacks == MOST_SETBACKS) {
        return Walk.STUCK;
      }
      Shortcuts.detour(agent, router, journey.at, trip);
    }
    return walk(agent, journey, body, router, millis);
  }

  private @Nullable Reason await(Context agent, Journey journey) {
    // The desk doesn't know an agent that came from another engine.
    if (!space.desk.knows(agent)) {
      if (space.map == null) {
        start(agent, journey);
        return null;
      }
      space.desk.request(agent);
    }
    agent.keepAlive();
    journey.wakeAt = agent.now() + ASK_AGAIN_MILLIS;
    return null;
  }

  private @Nullable Reason walk(
      Context agent, Journey journey, Body body, @Nullable Router router, long millis) {
    Trip trip = journey.trip;
    Pose at = journey.at;
    double time = timeToSpend(agent, trip, millis);
    int stall =
        (int) Math.ceil((double) Math.min(millis, LATE_WRITE_MILLIS) * Math.min(1, journey.speed));
    journey.moving = true;
    while (time >= 0) {
      if (router != null
          && (trip.stage == Trip.Stage.LANDING || space.isAirborne(router, at))
          && !hasLanded(router, at, trip)) {
        trip.stalled += stall;
        return comeDown(agent, journey, router);
      }
      trip.stage = Trip.Stage.WALKING;
      Stride.End end =
          stride.take(agent, journey, body, router, time * journey.speed / 1000, millis);
      time = stride.reachLeft * 1000 / journey.speed;
      if (end == Stride.End.OUT_OF_TIME) {
        planNextTurn(agent, journey);
        journey.mayGlide = !trip.coarse && trip.owed == 0 && trip.stalled < Glides.LAG_MILLIS;
        trip.stalled += stall;
        return null;
      }
      if (!stride.hasShown(agent, at)) {
        trip.stalled += stall;
        trip.owe(Math.min(time, LATE_WRITE_MILLIS));
        return null;
      }
      if (end == Stride.End.LEAP) {
        time -= leap(agent, journey);
      } else if (end == Stride.End.ROUTE_OVER && space.reaches(at, body, trip.goal, trip.range)) {
        journey.timeLeft = (long) time;
        return Reason.DONE;
      } else {
        Reason failure = setOutAgain(agent, journey);
        if (failure != null || trip.stage != Trip.Stage.WALKING) {
          return failure;
        }
      }
    }
    trip.owe(Math.floor(time));
    journey.wakeAt = trip.coarse ? agent.now() - trip.owed : Key.NONE;
    return null;
  }

  /** Returns the milliseconds to walk now, which are below 0 while a leap is being paid for. */
  private static double timeToSpend(Context agent, Trip trip, long millis) {
    boolean watched = agent.detail() == Detail.FULL;
    long time = millis;
    if (watched && trip.coarse) {
      trip.owe((double) millis);
      time = 0;
    }
    trip.coarse = !watched;
    long repaid = watched ? Math.min(trip.owed, (time + CATCH_UP - 1) / CATCH_UP) : trip.owed;
    trip.owed -= (int) repaid;
    return (double) (time + repaid);
  }

  /** An unwatched body is next seen to when its route ends or its step is up. */
  private static void planNextTurn(Context agent, Journey journey) {
    Trip trip = journey.trip;
    if (trip.coarse && trip.stalled == 0) {
      long step = agent.detail() == Detail.REDUCED ? REDUCED_STEP_MILLIS : BACKGROUND_STEP_MILLIS;
      double toLeg =
          Space.length(Places.x(trip.leg) - journey.at.x, Places.z(trip.leg) - journey.at.z);
      double left =
          toLeg + Waypoints.lengthFrom(agent, trip.leg, journey.speed * (double) step / 1000);
      journey.wakeAt = agent.now() + Math.min(step, (long) Math.ceil(left * 1000 / journey.speed));
    }
  }

  private @Nullable Reason setOutAgain(Context agent, Journey journey) {
    if (journey.trip.setbacks == MOST_SETBACKS) {
      return Walk.STUCK;
    }
    journey.trip.setbacks++;
    start(agent, journey);
    return journey.trip.stage == Trip.Stage.AWAITING_ROUTE ? await(agent, journey) : null;
  }

  /**
   * Sends the body to the far end of a jump, a drop or a portal, and returns the time that costs.
   */
  private double leap(Context agent, Journey journey) {
    Trip trip = journey.trip;
    Pose at = journey.at;
    Move how = requireNonNull(Waypoints.nextMove(agent));
    double cost =
        how == Move.PORTAL ? portals.of(requireNonNull(space.map), Waypoints.nextPortal(agent)) : 0;
    long from = trip.leg;
    trip.leg = Waypoints.pop(agent);
    trip.stage = Trip.Stage.LANDING;
    trip.stalled = 0;
    if (Double.isNaN(cost) || !Spots.canStand(agent, trip.leg)) {
      // It has gone since the route was found. The body stays, and so sets out again.
      trip.stalled = LATE_WRITE_MILLIS;
      return 0;
    }
    at.set(
        Places.x(trip.leg),
        space.flat ? at.y : Places.y(trip.leg),
        Places.z(trip.leg),
        at.facingX,
        at.facingZ);
    space.bodies.move(agent.entity(), at, how);
    space.bodies.locate(agent.entity(), at);
    return (how == Move.PORTAL ? cost : Places.distance(from, trip.leg)) * 1000 / journey.speed;
  }

  private boolean hasLanded(Router router, Pose at, Trip trip) {
    return trip.stage == Trip.Stage.LANDING
        && Space.floor(at.x) == Space.floor(Places.x(trip.leg))
        && Space.floor(at.z) == Space.floor(Places.z(trip.leg))
        && (space.flat || at.level() == Space.floor(Places.y(trip.leg)))
        && !space.isAirborne(router, at);
  }

  /** Waits for a body that is in the air or not where it leapt to, and then starts from there. */
  private @Nullable Reason comeDown(Context agent, Journey journey, Router router) {
    Trip trip = journey.trip;
    Pose at = journey.at;
    trip.stage = Trip.Stage.LANDING;
    if (trip.stalled < LATE_WRITE_MILLIS) {
      return null;
    }
    if (!space.isAirborne(router, at)) {
      return setOutAgain(agent, journey);
    }
    int level = router.landing(Space.floor(at.x), at.level(), Space.floor(at.z), DEEPEST_FALL);
    if (level == Router.NO_LEVEL) {
      Terrain terrain = requireNonNull(space.map).terrain();
      boolean unloaded =
          terrain.cell(Space.floor(at.x), at.level(), Space.floor(at.z)) == Terrain.UNLOADED;
      return unloaded ? Walk.UNLOADED : Walk.START_BLOCKED;
    }
    at.y = level;
    space.bodies.move(agent.entity(), at, Move.DROP);
    return null;
  }
}
