package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.SectionFindings.text;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The zone with tiers and all FULL, against the same zone on gdx-ai, under each collector. */
final class PeersSection {
  private static final int SECONDS = 20;

  private PeersSection() {}

  static SectionFindings measure(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    int agents = runner.size(100_000);
    Map<String, TrialFigures> underG1 = new LinkedHashMap<>();
    findings.table(
        "ms a tick", "collector", "mean", "the AI's share", "the host's share", "p99", "heap MB");
    for (String collector : TrialRunner.COLLECTORS) {
      TrialFigures tiers = run(runner, collector, agents, ZoneTrial.TIERS);
      TrialFigures full = run(runner, collector, agents, ZoneTrial.FULL);
      TrialFigures peer = run(runner, collector, agents, ZoneTrial.PEER);
      Map<String, TrialFigures> runs = new LinkedHashMap<>();
      runs.put("Bestir with tiers", tiers);
      runs.put("Bestir all FULL", full);
      runs.put("gdx-ai", peer);
      runs.forEach(
          (name, run) ->
              findings.row(
                  name,
                  collector,
                  run.get("mean"),
                  run.get("AI"),
                  run.get("host"),
                  run.get("p99"),
                  run.get("heap") / 1e6));
      if (collector.equals(TrialRunner.G1)) {
        underG1.putAll(runs);
        findings.judge(
            text("%s agents, all FULL", agents),
            text("p99 %s ms", full.get("p99")),
            "50 ms",
            full.get("p99") <= TickTimer.MILLIS);
        ZoneTrial.judgeLife(findings, "the same work: all FULL, against gdx-ai", full, peer);
        ZoneTrial.judgeLife(findings, "the same work: with tiers, against gdx-ai", tiers, peer);
      }
      judgeSpeed(
          findings,
          text(
              "%s with tiers against gdx-ai without (not like for like), host included, %s",
              agents, collector),
          peer.over(tiers, "mean"),
          10);
      judgeSpeed(
          findings,
          text("%s all FULL against gdx-ai, the AI's share, %s", agents, collector),
          peer.over(full, "AI"),
          3);
    }
    ResultCharts.peers(runner.folder().resolve("peers.png"), underG1);
    findings.plot("The mean tick beside gdx-ai, which has no tiers", "peers.png");
    ZoneTrial.describe(findings, underG1);
    return findings;
  }

  static void judgeSpeed(SectionFindings findings, String measure, double ratio, double target) {
    findings.judge(
        measure, text("%s× as fast", ratio), text("at least %s×", target), ratio >= target);
  }

  private static TrialFigures run(TrialRunner runner, String collector, int agents, String side)
      throws IOException {
    return runner.run(
        collector, Trial.of(Trial.Kind.ZONE, agents, side, SECONDS, ZoneTrial.SAMPLED));
  }
}
