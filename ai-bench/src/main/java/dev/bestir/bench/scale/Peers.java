package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.Findings.text;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The zone with tiers and all FULL, against the same zone on gdx-ai, under each collector. */
final class Peers {
  private static final int SECONDS = 20;

  private Peers() {}

  static Findings measure(Lab lab) throws IOException {
    Findings findings = new Findings();
    int agents = lab.size(100_000);
    Map<String, Figures> underG1 = new LinkedHashMap<>();
    findings.table(
        "ms a tick", "collector", "mean", "the AI's share", "the host's share", "p99", "heap MB");
    for (String collector : Lab.COLLECTORS) {
      Figures tiers = run(lab, collector, agents, ZoneTrial.TIERS);
      Figures full = run(lab, collector, agents, ZoneTrial.FULL);
      Figures peer = run(lab, collector, agents, ZoneTrial.PEER);
      Map<String, Figures> runs = new LinkedHashMap<>();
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
      if (collector.equals(Lab.G1)) {
        underG1.putAll(runs);
        findings.judge(
            text("%s agents, all FULL", agents),
            text("p99 %s ms", full.get("p99")),
            "50 ms",
            full.get("p99") <= Ticks.MILLIS);
        ZoneTrial.judgeLife(findings, "the same work: all FULL, against gdx-ai", full, peer);
        ZoneTrial.judgeLife(findings, "the same work: with tiers, against gdx-ai", tiers, peer);
      }
      judgeSpeed(
          findings,
          text("%s with tiers against gdx-ai, host included, %s", agents, collector),
          peer.over(tiers, "mean"),
          10);
      judgeSpeed(
          findings,
          text("%s all FULL against gdx-ai, the AI's share, %s", agents, collector),
          peer.over(full, "AI"),
          3);
    }
    Plots.peers(lab.folder().resolve("peers.png"), underG1);
    findings.plot("The mean tick beside gdx-ai", "peers.png");
    ZoneTrial.describe(findings, underG1);
    return findings;
  }

  static void judgeSpeed(Findings findings, String measure, double ratio, double target) {
    findings.judge(
        measure, text("%s× as fast", ratio), text("at least %s×", target), ratio >= target);
  }

  private static Figures run(Lab lab, String collector, int agents, String side)
      throws IOException {
    return lab.run(collector, Trial.of(Trial.Kind.ZONE, agents, side, SECONDS, ZoneTrial.SAMPLED));
  }
}
