package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.SectionFindings.text;

import java.io.IOException;

/** Each bad day, against a calm one with the same tier counts. */
final class BadDaysSection {
  private BadDaysSection() {}

  static SectionFindings measure(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    int agents = runner.size(100_000);
    findings.table(
        "bad day",
        "p99 ms",
        "calm p99 ms",
        "calm longest ms",
        "FULL, REDUCED",
        "calm FULL, REDUCED",
        "the host's calls between ticks, longest ms",
        "faults");
    TrialFigures all = runner.run(Trial.of(Trial.Kind.BAD_DAYS, agents));
    for (BadDay day : BadDay.values()) {
      TrialFigures bad = all.part(day.name());
      TrialFigures calm = all.part(BadDayTrial.twinOf(day));
      double longest = bad.get("max");
      double ratio = longest / calm.get("p99");
      findings.judge(
          text("among %s: %s", agents, day.title),
          text(
              "longest tick %s ms, %s× the calm p99; no wait over %s s",
              longest, ratio, bad.get("wait")),
          "50 ms, 3×, 10 s",
          longest <= TickTimer.MILLIS && ratio <= 3 && bad.get("wait") <= 10);
      findings.row(
          day.title,
          bad.get("p99"),
          calm.get("p99"),
          calm.get("max"),
          tiers(bad),
          tiers(calm),
          bad.get("between"),
          bad.get("faults"));
    }
    return findings;
  }

  private static String tiers(TrialFigures run) {
    return text("%s and %s", Math.round(run.get("full")), Math.round(run.get("reduced")));
  }
}
