package dev.bestir.bench;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Engine;
import dev.bestir.sandbox.run.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Exports and imports all 20,000 creatures of a zone, singly and in batches. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class ExportBenchmark {
  private static final int AGENTS = 20_000;
  private static final int BATCH_BYTES = 250_000;

  @Param({"false", "true"})
  public boolean batched;

  private final List<Long> entities = new ArrayList<>();
  private Engine engine;
  private List<byte[]> exported;

  @Setup
  public void live() {
    Scenario zone = new TwinZones(1, AGENTS).get(0);
    for (int tick = 0; tick < 1200; tick++) {
      zone.step(TwinZones.TICK_NANOS);
    }
    engine = zone.engine();
    engine.forEachAgent(entities::add);
    exported = exportAll();
    System.out.printf(
        "%d bytes an agent%n",
        exported.stream().mapToLong(bytes -> bytes.length).sum() / entities.size());
  }

  /** The agents leave before an import, and their bodies stay. */
  @Setup(Level.Iteration)
  public void makeRoom(BenchmarkParams running) {
    if (running.getBenchmark().endsWith("importAll")) {
      entities.forEach(entity -> requireNonNull(engine.agent(entity)).detach());
    }
  }

  @Benchmark
  public List<byte[]> exportAll() {
    if (!batched) {
      return entities.stream()
          .map(entity -> requireNonNull(engine.agent(entity)).export())
          .toList();
    }
    List<byte[]> batches = new ArrayList<>();
    for (int done = 0; done < entities.size(); ) {
      Engine.ExportedBatch batch =
          engine.exportAgents(entities.subList(done, entities.size()), BATCH_BYTES);
      batches.add(batch.bytes());
      done += batch.entities().size();
    }
    return batches;
  }

  @Benchmark
  public void importAll() {
    for (byte[] bytes : exported) {
      if (batched) {
        engine.importAgents(bytes);
      } else {
        engine.importAgent(bytes);
      }
    }
  }
}
