package dev.bestir.bench;

import dev.bestir.engine.Recording;
import java.util.Arrays;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What the flight recorder adds to a tick. Read the counters, as ratios to {@code offMillis}.
 *
 * <p>Three zones of one seed, which do the very same work, are ticked side by side in changing
 * order. Two have the recorder off, and the difference between those is the noise.
 */
@State(Scope.Benchmark)
@Fork(
    value = 1,
    jvmArgs = {"-Xms2g", "-Xmx2g"})
@Warmup(iterations = 1, time = 15)
@Measurement(iterations = 4, time = 10)
public class RecorderBenchmark {
  private static final long FIVE_MINUTES = 300_000;

  @Param("100000")
  int agents;

  private TwinZones zones = new TwinZones(0, 0);

  /** The time spent in each zone's ticks. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Spent {
    private final long[] nanos = new long[3];

    public long ticks;

    @Setup(Level.Iteration)
    public void clear() {
      Arrays.fill(nanos, 0);
      ticks = 0;
    }

    /** With the recorder off. */
    public double offMillis() {
      return (double) nanos[0] / 1e6;
    }

    /** With the recorder on, at its default size. */
    public double onMillis() {
      return (double) nanos[1] / 1e6;
    }

    /** With the recorder off, in another zone. */
    public double alsoOffMillis() {
      return (double) nanos[2] / 1e6;
    }
  }

  @Setup
  public void start() {
    zones = new TwinZones(3, agents);
    zones.get(1).engine().recorder().start();
    // Every zone starts from a compacted heap.
    System.gc();
  }

  @Benchmark
  public void tick(Spent spent) {
    zones.tick(spent.nanos);
    spent.ticks++;
  }

  @TearDown
  public void requireFiveMinutes() {
    Recording recording = zones.get(1).engine().recorder().recording();
    long since = Math.max(recording.from(), recording.calendar().get(0).time());
    if (recording.positions().isEmpty()
        || recording.to() - since < Math.min(FIVE_MINUTES, recording.to())) {
      throw new IllegalStateException("The recorder kept only " + (recording.to() - since) + " ms");
    }
  }
}
