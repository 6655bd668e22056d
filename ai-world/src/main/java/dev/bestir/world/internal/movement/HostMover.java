package dev.bestir.world.internal.movement;

import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.Bodies;
import dev.bestir.world.Navigator;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.path.WalkState;
import org.jspecify.annotations.Nullable;

/** Walks by a host's navigator, and trusts the body's position more than the navigator's answer. */
public final class HostMover implements MoveBackend {
  /** Long enough for a host to find a route in its own time. */
  private static final int STUCK_MILLIS = 10_000;

  private static final int LATE_WRITE_MILLIS = 1_000;

  /** No host is expected to stop on the very point. */
  private static final double LEAST_RANGE = 0.5;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final Navigator navigator;

  public HostMover(Bodies bodies, WorldGeometry geometry, Navigator navigator) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.navigator = navigator;
  }

  @Override
  public void start(Context agent, WalkTurn turn) {
    WalkState state = turn.state;
    state.stage = WalkState.Stage.WITH_HOST;
    navigator.startWalk(
        agent.entity(),
        Places.x(state.goal),
        Places.y(state.goal),
        Places.z(state.goal),
        state.range,
        turn.speed);
  }

  @Override
  public @Nullable Reason advance(Context agent, WalkTurn turn, long millis) {
    WalkState state = turn.state;
    if (state.checkProgress(turn.pose)) {
      agent.keepAlive();
    } else {
      state.stalledMillis += (int) Math.min(millis, LATE_WRITE_MILLIS);
    }
    if (state.stage == WalkState.Stage.WITH_HOST) {
      Reason answer = navigator.walkOutcome(agent.entity());
      if (Navigator.NOT_STARTED.equals(answer)) {
        start(agent, turn);
      } else if (Reason.DONE.equals(answer)) {
        state.stage = WalkState.Stage.ARRIVING;
        state.stalledMillis = 0;
        bodies.locate(agent.entity(), turn.pose);
      } else if (answer != null) {
        return answer;
      }
    }
    if (state.stage == WalkState.Stage.WITH_HOST) {
      turn.moving = true;
      return state.stalledMillis >= STUCK_MILLIS ? Walk.STUCK : null;
    }
    if (geometry.reaches(agent, turn.pose, state.goal, Math.max(state.range, LEAST_RANGE))) {
      return Reason.DONE;
    }
    return state.stalledMillis >= LATE_WRITE_MILLIS ? Walk.FELL_SHORT : null;
  }

  /** Starts the walk again at the turn's speed, or stops it if that is 0. */
  void changeSpeed(Context agent, WalkTurn turn) {
    if (turn.speed == 0) {
      stop(agent);
    } else {
      start(agent, turn);
    }
  }

  @Override
  public void beginTick(Context zone) {
    navigator.advanceWalks(zone.elapsedMillis());
  }

  @Override
  public void stop(Context agent) {
    navigator.cancelWalk(agent.entity());
  }
}
