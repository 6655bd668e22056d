package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.SectionFindings.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The zone at three populations of the same density, and whether the largest really lives. */
final class GrowthSection {
  private static final int SECONDS = 60;

  private GrowthSection() {}

  static SectionFindings measure(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    Map<String, TrialFigures> zones = new LinkedHashMap<>();
    List<TrialFigures> runs = new ArrayList<>();
    findings.table("agents", "mean ms", "p99 ms", "longest ms", "heap MB, host included");
    for (int agents : new int[] {10_000, 100_000, 1_000_000}) {
      TrialFigures run =
          runner.run(Trial.of(Trial.Kind.ZONE, runner.size(agents), ZoneTrial.TIERS, SECONDS));
      runs.add(run);
      zones.put(text("%s with tiers", runner.size(agents)), run);
      findings.row(
          runner.size(agents),
          run.get("mean"),
          run.get("p99"),
          run.get("max"),
          run.get("heap") / 1e6);
    }
    TrialFigures million = runs.get(2);
    String zone =
        text(
            "%s agents and %s players",
            million.get("agents"), TrialZones.players(runner.size(1_000_000)));
    double p99 = million.get("p99");
    findings.judge(
        zone + ", one thread, 2 GB, host included",
        text("p99 %s ms", p99),
        "50 ms; the aim is 10 ms",
        p99 <= TickTimer.MILLIS);
    TrialFigures small =
        runner.run(Trial.of(Trial.Kind.ZONE, runner.size(20_000), ZoneTrial.FULL, SECONDS));
    String reference = text("%s all FULL", small.get("agents"));
    zones.put(reference, small);
    ZoneTrial.judgeLife(findings, "what those agents do, against " + reference, million, small);
    for (int i = 1; i < runs.size(); i++) {
      double time = runs.get(i).over(runs.get(i - 1), "mean");
      double memory = runs.get(i).over(runs.get(i - 1), "heap");
      findings.judge(
          text("from %s agents to %s", runs.get(i - 1).get("agents"), runs.get(i).get("agents")),
          text("%s× the time, %s× the memory", time, memory),
          "at most 13× and 11×",
          time <= 13 && memory <= 11);
    }
    ResultCharts.growth(runner.folder().resolve("growth.png"), runs, TickTimer.MILLIS);
    findings.plot("Tick time against population", "growth.png");
    ZoneTrial.describe(findings, zones);
    return findings;
  }
}
