package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.Comparison.RELEASE;
import static dev.bestir.bench.scale.SectionFindings.text;
import static dev.bestir.bench.scale.ZoneWorker.BESTIR;
import static dev.bestir.bench.scale.ZoneWorker.TIERS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The zone at three populations of the same density, and the largest on an earlier release. */
final class GrowthSection {
  private static final int SECONDS = 30;
  private static final int LARGEST = 1_000_000;

  private GrowthSection() {}

  static SectionFindings measure(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    Map<String, TrialFigures> zones = new LinkedHashMap<>();
    List<TrialFigures> runs = new ArrayList<>();
    TrialFigures release = null;
    try (Comparison sides = new Comparison(runner, TrialRunner.G1)) {
      sides.add(BESTIR, RELEASE);
      sides.warmUp(BESTIR, TIERS, 1);
      for (int agents : new int[] {10_000, 100_000, LARGEST}) {
        Map<String, TrialFigures> run = play(sides, runner.size(agents));
        runs.add(requireNonNull(run.get(BESTIR)));
        zones.put(text("%s", runner.size(agents)), runs.get(runs.size() - 1));
        release = run.get(RELEASE);
      }
    }
    int agents = runner.size(LARGEST);
    TrialFigures million = runs.get(2);
    String zone = text("%s agents and %s players", agents, TrialZones.players(agents));
    findings.judge(
        zone + ", one thread, 2 GB, host included",
        text("median %s ms, p99 %s ms", million.get("median"), million.get("p99")),
        "p99 50 ms; the aim is 10 ms",
        million.get("p99") <= TickTimer.MILLIS);
    judgeRelease(findings, million, release);
    for (int i = 1; i < runs.size(); i++) {
      double time = runs.get(i).over(runs.get(i - 1), "mean");
      double memory = runs.get(i).over(runs.get(i - 1), "heap");
      findings.judge(
          text("from %s agents to %s", runs.get(i - 1).get("agents"), runs.get(i).get("agents")),
          text("%s× the time, %s× the memory", time, memory),
          "at most 13× and 11×",
          time <= 13 && memory <= 11);
    }
    if (release != null) {
      zones.put(text("%s on %s", agents, RELEASE), release);
    }
    describe(findings, zones);
    ResultCharts.growth(runner.folder().resolve("growth.png"), runs, TickTimer.MILLIS);
    findings.plot("Tick time against population", "growth.png");
    findings.phases(zones);
    return findings;
  }

  private static Map<String, TrialFigures> play(Comparison sides, int agents) throws IOException {
    sides.start(BESTIR, agents, TIERS, 1);
    sides.play(TrialZones.LEAD_IN_SECONDS);
    Map<String, TrialFigures> run = sides.time(SECONDS);
    sides
        .askAll("heap")
        .forEach(
            (side, heap) ->
                requireNonNull(run.get(side)).put("agents", agents).put("heap", heap.get("heap")));
    return run;
  }

  private static void judgeRelease(
      SectionFindings findings, TrialFigures ours, @Nullable TrialFigures release) {
    String measure = "that zone against " + RELEASE;
    String target = "at least 2.5× and 2×";
    if (release == null) {
      findings.skip(measure, target);
      return;
    }
    double median = release.over(ours, "median");
    double p99 = release.over(ours, "p99");
    findings.judge(
        measure,
        text("%s× as fast at the median, %s× at p99", median, p99),
        target,
        median >= 2.5 && p99 >= 2);
  }

  private static void describe(SectionFindings findings, Map<String, TrialFigures> zones) {
    findings.table(
        "agents",
        "mean ms",
        "median ms",
        "p99 ms",
        "longest ms",
        "turns a tick",
        "heap MB, host included");
    zones.forEach(
        (name, run) ->
            findings.row(
                name,
                run.get("mean"),
                run.get("median"),
                run.get("p99"),
                run.get("max"),
                run.get("turns"),
                run.get("heap") / 1e6));
  }
}
