package dev.bestir.bench.scale;

import dev.bestir.tree.Detail;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The sections that JMH measures. A smoke run shortens them, and keeps their populations. */
final class Micro {
  private Micro() {}

  static Findings tree(Lab lab) throws IOException {
    Findings findings = new Findings();
    findings.table("ns for a step", "Bestir", "gdx-ai");
    for (String collector : Lab.COLLECTORS) {
      double ours = score(options(lab, collector, "TreeBenchmark.bestir"));
      double theirs = score(options(lab, collector, "TreeBenchmark.gdx"));
      findings.row(collector, ours, theirs);
      Peers.judgeSpeed(
          findings,
          "a step of the same 12-node tree, 100,000 agents, against gdx-ai, " + collector,
          theirs / ours,
          5);
    }
    return findings;
  }

  static Findings villagers(Lab lab) throws IOException {
    Findings findings = new Findings();
    findings.table("ns for an agent in a tick, over a day, host included", "FULL", "BACKGROUND");
    for (String population : List.of("villagers", "creatures")) {
      findings.row(
          population, day(lab, population, Detail.FULL), day(lab, population, Detail.BACKGROUND));
    }
    return findings;
  }

  private static double day(Lab lab, String population, Detail detail) throws IOException {
    return score(
        options(lab, Lab.G1, "VillagerBenchmark")
            .param("population", population)
            .param("detail", detail.name())
            .warmupIterations(lab.scale() < 1 ? 0 : 2)
            .measurementIterations(lab.scale() < 1 ? 1 : 2));
  }

  private static ChainedOptionsBuilder options(Lab lab, String collector, String benchmark) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("\\." + benchmark + "\\b")
            .forks(lab.forks() ? 1 : 0)
            .jvmArgsAppend(Lab.flag(collector))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    return lab.scale() < 1
        ? options
            .warmupIterations(0)
            .measurementIterations(1)
            .measurementTime(TimeValue.milliseconds(100))
        : options;
  }

  private static double score(ChainedOptionsBuilder options) throws IOException {
    try {
      RunResult result = new Runner(options.build()).runSingle();
      return result.getPrimaryResult().getScore();
    } catch (RunnerException e) {
      throw new IOException("JMH failed on " + options.build().getIncludes(), e);
    }
  }
}
