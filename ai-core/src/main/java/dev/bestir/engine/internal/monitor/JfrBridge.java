package dev.bestir.engine.internal.monitor;

import dev.bestir.engine.Stats;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.plan.Planner;
import org.jspecify.annotations.Nullable;

/**
 * Marks slow ticks and searches in a Flight Recorder recording. Only {@link JfrEvents} names the
 * jdk.jfr module, and it isn't loaded on a runtime that lacks it.
 */
public final class JfrBridge {
  private static final boolean HAS_RECORDER =
      ModuleLayer.boot()
          .findModule("jdk.jfr")
          .filter(JfrBridge.class.getModule()::canRead)
          .isPresent();

  private @Nullable JfrEvents events;

  public void beginTick(Stats stats) {
    if (events == null && HAS_RECORDER) {
      events = JfrEvents.onceRecorderStarts();
    }
    if (events != null) {
      events.beginTick(stats);
    }
  }

  public void endTick(Stats stats) {
    if (events != null) {
      events.endTick(stats);
    }
  }

  public void beginSearch() {
    if (events != null) {
      events.beginSearch();
    }
  }

  public void endSearch(AgentState agent, CompiledGoal goal, Planner.Outcome outcome, int steps) {
    if (events != null) {
      events.endSearch(agent, goal, outcome, steps);
    }
  }
}
