package dev.bestir.bench;

import static java.util.Objects.requireNonNull;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Engine;
import dev.bestir.engine.LoadReport;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Saves, loads and reloads the engine of the sandbox's zone, whose creatures have lived for a
 * minute and so have memories, plans and routes.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class SnapshotBenchmark {
  private static final int TICKS_LIVED = 1200;
  private static final long TICK_NANOS = 50_000_000;

  @Param({"10000", "100000"})
  public int agents;

  private Engine engine;
  private byte[] snapshot;

  @Setup
  public void live() {
    Scenario zone = Meadow.zone(dev.bestir.sandbox.run.Setup.of(1, agents, agents / 1000, null));
    for (int tick = 0; tick < TICKS_LIVED; tick++) {
      zone.step(TICK_NANOS);
    }
    engine = zone.engine();
    snapshot = engine.save();
    long[] exported = {0};
    engine.forEachAgent(
        entity ->
            exported[0] +=
                entity % 100 == 0 ? requireNonNull(engine.agent(entity)).export().length : 0);
    System.out.printf(
        "%d bytes an agent, and about %d exported alone%n",
        snapshot.length / agents, exported[0] * 100 / agents);
  }

  @Benchmark
  public byte[] save() {
    return engine.save();
  }

  @Benchmark
  public LoadReport load() {
    return engine.load(snapshot);
  }

  @Benchmark
  public void reload() {
    engine.reload(Creatures.profiles());
  }
}
