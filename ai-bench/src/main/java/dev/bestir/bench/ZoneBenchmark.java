package dev.bestir.bench;

import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.tree.Detail;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One 50 ms tick of the zone that {@code run zone} plays, host included. Each iteration covers a
 * fixed stretch of the morning, so that a faster tick isn't also measured at night.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3)
@Measurement(iterations = 5)
@Fork(value = 1, jvmArgsAppend = "-Xmx2g")
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class ZoneBenchmark {
  private static final int TICKS = 400;
  private static final long TICK_NANOS = 50_000_000;

  @Param({"10000", "100000"})
  public int agents;

  /** Tiers by distance to one player for each 1,000 agents, or one tier for all. */
  @Param({"auto", "FULL"})
  public String detail;

  private Scenario zone;

  @org.openjdk.jmh.annotations.Setup
  public void populate() {
    zone =
        Meadow.zone(
            Setup.of(
                1, agents, agents / 1000, detail.equals("auto") ? null : Detail.valueOf(detail)));
  }

  @Benchmark
  @OperationsPerInvocation(TICKS)
  public long tick() {
    for (int i = 0; i < TICKS; i++) {
      zone.step(TICK_NANOS);
    }
    return zone.engine().stats().turns();
  }
}
