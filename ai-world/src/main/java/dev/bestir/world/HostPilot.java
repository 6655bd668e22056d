package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/** Walks by a host's navigator, and trusts the body's position more than the navigator's word. */
final class HostPilot implements Pilot {
  /** Long enough for a host to find a route in its own time. */
  private static final int STUCK_MILLIS = 10_000;

  private static final int LATE_WRITE_MILLIS = 1_000;

  /** No host is expected to stop on the very point. */
  private static final double LEAST_RANGE = 0.5;

  private final Space space;
  private final Navigator navigator;

  HostPilot(Space space, Navigator navigator) {
    this.space = space;
    this.navigator = navigator;
  }

  @Override
  public void start(Context agent, Journey journey) {
    Trip trip = journey.trip;
    trip.stage = Trip.Stage.WITH_HOST;
    navigator.startWalk(
        agent.entity(),
        Places.x(trip.goal),
        Places.y(trip.goal),
        Places.z(trip.goal),
        trip.range,
        journey.speed);
  }

  @Override
  public @Nullable Reason advance(Context agent, Journey journey, long millis) {
    Trip trip = journey.trip;
    if (trip.noteHeadway(journey.at)) {
      agent.keepAlive();
    } else {
      trip.stalled += (int) Math.min(millis, LATE_WRITE_MILLIS);
    }
    if (trip.stage == Trip.Stage.WITH_HOST) {
      Reason answer = navigator.walkOutcome(agent.entity());
      if (Navigator.NOT_STARTED.equals(answer)) {
        start(agent, journey);
      } else if (Reason.DONE.equals(answer)) {
        trip.stage = Trip.Stage.ARRIVING;
        trip.stalled = 0;
        space.bodies.locate(agent.entity(), journey.at);
      } else if (answer != null) {
        return answer;
      }
    }
    if (trip.stage == Trip.Stage.WITH_HOST) {
      journey.moving = true;
      return trip.stalled >= STUCK_MILLIS ? Walk.STUCK : null;
    }
    if (space.reaches(journey.at, Body.of(agent), trip.goal, Math.max(trip.range, LEAST_RANGE))) {
      return Reason.DONE;
    }
    return trip.stalled >= LATE_WRITE_MILLIS ? Walk.FELL_SHORT : null;
  }

  @Override
  public void stop(Context agent) {
    navigator.cancelWalk(agent.entity());
  }
}
