package dev.bestir.engine.internal.monitor;

import dev.bestir.engine.Stats;

/** Times the phases of a tick. Reading the clock is slow, so agents' visits are only sampled. */
public final class PhaseTimer {
  private static final int ONE_VISIT_IN = 61;

  private final long[] nanos = new long[Stats.Phase.values().length];
  private long tickNanos;
  private long tickBegan;
  private long lapBegan;
  private int untilTimedVisit;

  /** How many laps the present one stands for, or 0 if it isn't timed. */
  private int weight;

  public void beginTick() {
    tickBegan = System.nanoTime();
    lapBegan = tickBegan;
    weight = 1;
  }

  public void beginVisit() {
    weight = 0;
    if (--untilTimedVisit < 0) {
      untilTimedVisit = ONE_VISIT_IN - 1;
      weight = ONE_VISIT_IN;
      lapBegan = System.nanoTime();
    }
  }

  /** Counts the time since the last lap towards the phase. */
  public void lap(Stats.Phase phase) {
    if (weight > 0) {
      long time = System.nanoTime();
      nanos[phase.ordinal()] += (time - lapBegan) * weight;
      lapBegan = time;
    }
  }

  public void endTick() {
    tickNanos += System.nanoTime() - tickBegan;
    weight = 0;
  }

  public long tickNanos() {
    return tickNanos;
  }

  public long nanos(Stats.Phase phase) {
    return nanos[phase.ordinal()];
  }
}
