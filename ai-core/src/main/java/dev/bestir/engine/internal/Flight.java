package dev.bestir.engine.internal;

import dev.bestir.engine.Stats;
import dev.bestir.plan.Planner;
import org.jspecify.annotations.Nullable;

/**
 * Marks slow ticks and searches in a Flight Recorder recording. Only {@link FlightEvents} names the
 * jdk.jfr module, and it isn't loaded on a runtime that lacks it.
 */
final class Flight {
  private static final boolean HAS_RECORDER =
      ModuleLayer.boot()
          .findModule("jdk.jfr")
          .filter(Flight.class.getModule()::canRead)
          .isPresent();

  private @Nullable FlightEvents events;

  void beginTick(Stats stats) {
    if (events == null && HAS_RECORDER) {
      events = FlightEvents.onceRecorderStarts();
    }
    if (events != null) {
      events.beginTick(stats);
    }
  }

  void endTick(Stats stats) {
    if (events != null) {
      events.endTick(stats);
    }
  }

  void beginSearch() {
    if (events != null) {
      events.beginSearch();
    }
  }

  void endSearch(Mind mind, Goal goal, Planner.Outcome outcome, int steps) {
    if (events != null) {
      events.endSearch(mind, goal, outcome, steps);
    }
  }
}
