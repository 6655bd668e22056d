package dev.bestir.engine.internal;

import dev.bestir.plan.Planner;

/** The running totals behind an engine's stats. */
final class EngineCounters {
  long ticks;
  long turns;
  long faults;
  long frozenSteps;
  long searches;
  long searchSteps;
  long milliStepsGranted;
  long maxSearchStepsInTick;
  long searchesWithNoPlan;
  long searchesAtLimit;
  private long stepsBeforeTick;

  void beginTick() {
    stepsBeforeTick = searchSteps;
  }

  void endTick() {
    ticks++;
    maxSearchStepsInTick = Math.max(maxSearchStepsInTick, searchSteps - stepsBeforeTick);
  }

  void searched(Planner.Outcome outcome, int steps) {
    searches++;
    searchSteps += steps;
    searchesWithNoPlan += outcome == Planner.Outcome.NO_PLAN ? 1 : 0;
    searchesAtLimit += outcome == Planner.Outcome.LIMIT ? 1 : 0;
  }
}
