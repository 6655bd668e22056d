package dev.bestir.engine.internal;

import dev.bestir.engine.Stats;
import dev.bestir.plan.Planner;
import dev.bestir.tree.Detail;

/**
 * The implementation of the engine's stats. Reading the clock is slow, so only some visits are
 * timed.
 */
final class EngineCounters implements Stats {
  private static final int ONE_VISIT_IN = 61;

  long ticks;
  long turns;
  long faults;
  long frozenSteps;
  long milliStepsGranted;

  final JfrBridge flight = new JfrBridge();

  private final ZoneState zone;
  private final long[] nanos = new long[Phase.values().length];
  private long searches;
  private long searchSteps;
  private long stepsBeforeTick;
  private long maxStepsInTick;
  private long noPlan;
  private long atLimit;
  private long tickNanos;
  private long tickBegan;
  private long lapBegan;
  private int untilTimedVisit;

  /** How many the present lap stands for, or 0 if it isn't timed. */
  private int weight;

  EngineCounters(ZoneState zone) {
    this.zone = zone;
  }

  void beginTick() {
    flight.beginTick(this);
    stepsBeforeTick = searchSteps;
    tickBegan = System.nanoTime();
    lapBegan = tickBegan;
    weight = 1;
  }

  void beginVisit() {
    weight = 0;
    if (--untilTimedVisit < 0) {
      untilTimedVisit = ONE_VISIT_IN - 1;
      weight = ONE_VISIT_IN;
      lapBegan = System.nanoTime();
    }
  }

  /** Counts the time since the last lap towards the phase. */
  void lap(Phase phase) {
    if (weight > 0) {
      long time = System.nanoTime();
      nanos[phase.ordinal()] += (time - lapBegan) * weight;
      lapBegan = time;
    }
  }

  void endTick() {
    ticks++;
    maxStepsInTick = Math.max(maxStepsInTick, searchSteps - stepsBeforeTick);
    tickNanos += System.nanoTime() - tickBegan;
    weight = 0;
    flight.endTick(this);
  }

  void searched(Planner.Outcome outcome, int steps) {
    searches++;
    searchSteps += steps;
    noPlan += outcome == Planner.Outcome.NO_PLAN ? 1 : 0;
    atLimit += outcome == Planner.Outcome.LIMIT ? 1 : 0;
  }

  @Override
  public long ticks() {
    return ticks;
  }

  @Override
  public int agents() {
    return zone.registry.size();
  }

  @Override
  public int agents(Detail detail) {
    return zone.tiers.count(detail);
  }

  @Override
  public long turns() {
    return turns;
  }

  @Override
  public int backlog() {
    return zone.scheduler.backlog();
  }

  @Override
  public long backlogMillis() {
    return zone.dispatcher.longestWait();
  }

  @Override
  public long searches() {
    return searches;
  }

  @Override
  public long searchSteps() {
    return searchSteps;
  }

  @Override
  public long searchStepsGranted() {
    return milliStepsGranted / 1000;
  }

  @Override
  public long maxSearchStepsInTick() {
    return maxStepsInTick;
  }

  @Override
  public long searchesWithNoPlan() {
    return noPlan;
  }

  @Override
  public long searchesAtLimit() {
    return atLimit;
  }

  @Override
  public long faults() {
    return faults;
  }

  @Override
  public long frozenSteps() {
    return frozenSteps;
  }

  @Override
  public long tickNanos() {
    return tickNanos;
  }

  @Override
  public long nanos(Phase phase) {
    return nanos[phase.ordinal()];
  }
}
