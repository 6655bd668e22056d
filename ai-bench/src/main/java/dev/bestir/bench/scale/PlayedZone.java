package dev.bestir.bench.scale;

import dev.bestir.engine.Stats;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A zone that is played a few seconds at a time, with or without timing its ticks. */
final class PlayedZone {
  private final Runnable tick;
  private final Runnable eachSecond;
  private final Consumer<TrialFigures> counts;
  private final @Nullable Stats stats;
  private TickTimer ticks = new TickTimer();
  private long timedTicks;
  private long turns;
  private final long[] phases = new long[Stats.Phase.values().length];

  /**
   * Takes a zone's parts.
   *
   * @param eachSecond runs between ticks, and isn't timed
   * @param counts adds what has happened in the zone to a report
   * @param stats the engine's, or null for a zone on gdx-ai
   */
  PlayedZone(
      Runnable tick, Runnable eachSecond, Consumer<TrialFigures> counts, @Nullable Stats stats) {
    this.tick = tick;
    this.eachSecond = eachSecond;
    this.counts = counts;
    this.stats = stats;
  }

  void play(int seconds) {
    for (int second = 0; second < seconds; second++) {
      TickTimer.play(tick, 1);
      eachSecond.run();
    }
  }

  void time(int seconds) {
    addCounters(-1);
    for (int second = 0; second < seconds; second++) {
      for (int i = 0; i < TickTimer.PER_SECOND; i++) {
        ticks.time(tick);
      }
      eachSecond.run();
    }
    addCounters(1);
    timedTicks += (long) seconds * TickTimer.PER_SECOND;
  }

  /** Returns the ticks that were timed since the last report, and the counts since the start. */
  TrialFigures report() {
    TrialFigures figures = ticks.figures();
    double count = (double) Math.max(1, timedTicks);
    figures.put("turns", (double) turns / count);
    for (Stats.Phase phase : Stats.Phase.values()) {
      figures.put(phase.name(), (double) phases[phase.ordinal()] / 1e6 / count);
    }
    counts.accept(figures);
    ticks = new TickTimer();
    timedTicks = 0;
    turns = 0;
    Arrays.fill(phases, 0);
    return figures;
  }

  private void addCounters(int sign) {
    if (stats != null) {
      turns += sign * stats.turns();
      for (Stats.Phase phase : Stats.Phase.values()) {
        phases[phase.ordinal()] += sign * stats.nanos(phase);
      }
    }
  }
}
