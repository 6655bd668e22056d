package dev.bestir.bench;

import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.village.Village;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Detail;
import java.util.OptionalInt;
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
 * What one villager and one creature cost in a tick, host included. Each measurement is a whole
 * day, since a night is much cheaper than a morning. The villages have no wildlife here.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4)
@Measurement(iterations = 4)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class VillagerBenchmark {
  private static final int AGENTS = 300;
  private static final int TICKS = (int) Clock.DAY_SECONDS * 20;
  private static final long TICK_NANOS = 50_000_000;

  @Param({"villagers", "creatures"})
  public String population;

  @Param({"FULL", "BACKGROUND"})
  public Detail detail;

  private Scenario scenario;

  /** Starts the scenario. */
  @org.openjdk.jmh.annotations.Setup
  public void start() {
    scenario =
        population.equals("creatures")
            ? Meadow.small(Setup.of(1, AGENTS, 0, detail))
            : Village.start(
                new Setup(
                    1,
                    OptionalInt.of(AGENTS),
                    OptionalInt.of(0),
                    detail,
                    Townsfolk.profiles(),
                    null));
  }

  /** Runs a day. */
  @Benchmark
  @OperationsPerInvocation(AGENTS * TICKS)
  public void agentTick() {
    for (int i = 0; i < TICKS; i++) {
      scenario.step(TICK_NANOS);
    }
  }
}
