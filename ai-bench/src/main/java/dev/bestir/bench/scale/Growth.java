package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.Findings.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The zone at three populations of the same density, and whether the largest really lives. */
final class Growth {
  private static final int SECONDS = 60;

  private Growth() {}

  static Findings measure(Lab lab) throws IOException {
    Findings findings = new Findings();
    Map<String, Figures> zones = new LinkedHashMap<>();
    List<Figures> runs = new ArrayList<>();
    findings.table("agents", "mean ms", "p99 ms", "longest ms", "heap MB, host included");
    for (int agents : new int[] {10_000, 100_000, 1_000_000}) {
      Figures run = lab.run(Trial.of(Trial.Kind.ZONE, lab.size(agents), ZoneTrial.TIERS, SECONDS));
      runs.add(run);
      zones.put(text("%s with tiers", lab.size(agents)), run);
      findings.row(
          lab.size(agents), run.get("mean"), run.get("p99"), run.get("max"), run.get("heap") / 1e6);
    }
    Figures million = runs.get(2);
    String zone =
        text("%s agents and %s players", million.get("agents"), Zones.players(lab.size(1_000_000)));
    double p99 = million.get("p99");
    findings.judge(
        zone + ", one thread, 2 GB, host included",
        text("p99 %s ms", p99),
        "50 ms; the aim is 10 ms",
        p99 <= Ticks.MILLIS);
    Figures small = lab.run(Trial.of(Trial.Kind.ZONE, lab.size(20_000), ZoneTrial.FULL, SECONDS));
    String reference = text("%s all FULL", small.get("agents"));
    zones.put(reference, small);
    ZoneTrial.judgeLife(findings, "their lives, against " + reference, million, small);
    for (int i = 1; i < runs.size(); i++) {
      double time = runs.get(i).over(runs.get(i - 1), "mean");
      double memory = runs.get(i).over(runs.get(i - 1), "heap");
      findings.judge(
          text("from %s agents to %s", runs.get(i - 1).get("agents"), runs.get(i).get("agents")),
          text("%s× the time, %s× the memory", time, memory),
          "at most 13× and 11×",
          time <= 13 && memory <= 11);
    }
    Plots.growth(lab.folder().resolve("growth.png"), runs, Ticks.MILLIS);
    findings.plot("Tick time against population", "growth.png");
    ZoneTrial.describe(findings, zones);
    return findings;
  }
}
