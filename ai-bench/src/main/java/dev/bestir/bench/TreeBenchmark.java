package dev.bestir.bench;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One step of the same reactive tree for each of 100,000 agents, here and in gdx-ai. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(SentryWorkload.AGENTS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+UseG1GC"})
public class TreeBenchmark {
  /** Bestir's agents. */
  @State(Scope.Thread)
  public static class Ours {
    private final BestirSentries sentries = new BestirSentries(SentryWorkload.AGENTS);

    @Setup
    public void requireTheSameWorkOnBothSides() {
      BestirSentries ours = new BestirSentries(100);
      GdxSentries theirs = new GdxSentries(100);
      for (int step = 0; step < 200; step++) {
        ours.stepAll();
        theirs.stepAll();
      }
      if (!Arrays.equals(ours.sentry.work, theirs.sentry.work)) {
        throw new IllegalStateException("The two trees tick different leaves");
      }
    }
  }

  /** The peer's agents. */
  @State(Scope.Thread)
  public static class Theirs {
    private final GdxSentries sentries = new GdxSentries(SentryWorkload.AGENTS);
  }

  @Benchmark
  public void bestir(Ours ours) {
    ours.sentries.stepAll();
  }

  @Benchmark
  public void gdx(Theirs theirs) {
    theirs.sentries.stepAll();
  }
}
