package dev.bestir.bench.scale;

import static java.util.Objects.requireNonNull;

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
final class JmhSections {
  private JmhSections() {}

  static SectionFindings tree(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    findings.table("ns for a step", "Bestir", "gdx-ai");
    for (String collector : TrialRunner.COLLECTORS) {
      double ours = score(options(runner, collector, "TreeBenchmark.bestir"));
      double theirs = score(options(runner, collector, "TreeBenchmark.gdx"));
      findings.row(collector, ours, theirs);
      findings.judgeSpeed(
          "a step of the same 12-node tree, 100,000 agents, against gdx-ai, " + collector,
          theirs / ours,
          5);
    }
    return findings;
  }

  static SectionFindings villagers(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    findings.table(
        "ns for an agent in a tick, over a day, host included",
        "resident",
        "unloaded resident",
        "fixed village's villager",
        "creature");
    for (Detail detail : List.of(Detail.FULL, Detail.BACKGROUND)) {
      RunResult days =
          run(options(runner, TrialRunner.G1, "VillagerBenchmark").param("detail", detail.name()));
      double villager = counted(days, "villagerNanos") / counted(days, "agentTicks");
      double creature = counted(days, "creatureNanos") / counted(days, "agentTicks");
      double resident = counted(days, "residentNanos") / counted(days, "agentTicks");
      double unloaded = counted(days, "unloadedNanos") / counted(days, "agentTicks");
      findings.row(detail.name(), resident, unloaded, villager, creature);
      judge(findings, "a resident's tick against a creature's, " + detail, resident / creature, 3);
      judge(
          findings,
          "a fixed village's villager against a creature, " + detail,
          villager / creature,
          3);
      if (detail == Detail.BACKGROUND) {
        judge(
            findings,
            "an unloaded resident's tick against a BACKGROUND one's",
            unloaded / resident,
            0.5);
      }
    }
    return findings;
  }

  private static void judge(SectionFindings findings, String measure, double ratio, double most) {
    findings.judge(
        measure,
        SectionFindings.text("%s× the time", ratio),
        SectionFindings.text("at most %s×", most),
        ratio <= most);
  }

  private static double counted(RunResult result, String counter) {
    return requireNonNull(result.getSecondaryResults().get(counter)).getScore();
  }

  private static ChainedOptionsBuilder options(
      TrialRunner runner, String collector, String benchmark) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("\\." + benchmark + "\\b")
            .forks(runner.forks() ? 1 : 0)
            .jvmArgs("-Xms1g", "-Xmx1g", TrialRunner.flag(collector))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    return runner.scale() < 1
        ? options
            .warmupIterations(0)
            .measurementIterations(1)
            .measurementTime(TimeValue.milliseconds(100))
        : options;
  }

  private static double score(ChainedOptionsBuilder options) throws IOException {
    return run(options).getPrimaryResult().getScore();
  }

  private static RunResult run(ChainedOptionsBuilder options) throws IOException {
    try {
      return new Runner(options.build()).runSingle();
    } catch (RunnerException e) {
      throw new IOException("JMH failed on " + options.build().getIncludes(), e);
    }
  }
}
