package dev.bestir.engine.internal.monitor;

import dev.bestir.plan.Planner;

/** The running totals behind an engine's stats. */
public final class EngineCounters {
  public long ticks;
  public long turns;
  public long faults;
  public long frozenSteps;
  public long searches;
  public long searchSteps;
  public long milliStepsGranted;
  public long maxSearchStepsInTick;
  public long searchesWithNoPlan;
  public long searchesAtLimit;
  private long stepsBeforeTick;

  public void beginTick() {
    stepsBeforeTick = searchSteps;
  }

  public void endTick() {
    ticks++;
    maxSearchStepsInTick = Math.max(maxSearchStepsInTick, searchSteps - stepsBeforeTick);
  }

  public void searched(Planner.Outcome outcome, int steps) {
    searches++;
    searchSteps += steps;
    searchesWithNoPlan += outcome == Planner.Outcome.NO_PLAN ? 1 : 0;
    searchesAtLimit += outcome == Planner.Outcome.LIMIT ? 1 : 0;
  }
}
