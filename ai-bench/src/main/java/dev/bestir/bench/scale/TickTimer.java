package dev.bestir.bench.scale;

import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** Times ticks of 50 ms. */
final class TickTimer {
  static final int PER_SECOND = 20;
  static final long NANOS = 50_000_000;
  static final double MILLIS = 50;

  private final Histogram nanos = new Histogram(TimeUnit.HOURS.toNanos(1), 3);

  static void play(Runnable tick, int seconds) {
    for (int i = 0; i < seconds * PER_SECOND; i++) {
      tick.run();
    }
  }

  void time(Runnable tick) {
    long began = System.nanoTime();
    tick.run();
    nanos.recordValue(System.nanoTime() - began);
  }

  /** Returns the mean, the median, the p99 and the longest, in milliseconds. */
  TrialFigures figures() {
    return new TrialFigures()
        .put("mean", nanos.getMean() / 1e6)
        .put("median", (double) nanos.getValueAtPercentile(50) / 1e6)
        .put("p99", (double) nanos.getValueAtPercentile(99) / 1e6)
        .put("max", (double) nanos.getMaxValue() / 1e6);
  }
}
