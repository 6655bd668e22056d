package dev.bestir.sandbox.run;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** Measures the time and the memory that a scenario's steps take. */
final class StepMeter {
  private static final long LONGEST_NANOS = TimeUnit.HOURS.toNanos(1);

  private final Histogram nanos = new Histogram(LONGEST_NANOS, 3);
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private long allocated;

  void step(Scenario scenario, long stepNanos) {
    long bytes = threads.getCurrentThreadAllocatedBytes();
    long began = System.nanoTime();
    scenario.step(stepNanos);
    nanos.recordValue(Math.min(System.nanoTime() - began, LONGEST_NANOS));
    allocated += threads.getCurrentThreadAllocatedBytes() - bytes;
  }

  long steps() {
    return nanos.getTotalCount();
  }

  double millisAt(double percentile) {
    return (double) nanos.getValueAtPercentile(percentile) / 1e6;
  }

  long bytesPerStep() {
    return Math.round((double) allocated / (double) Math.max(1, nanos.getTotalCount()));
  }
}
