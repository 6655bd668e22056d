package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.Comparison.RELEASE;
import static dev.bestir.bench.scale.SectionFindings.text;
import static dev.bestir.bench.scale.ZoneWorker.BESTIR;
import static dev.bestir.bench.scale.ZoneWorker.SLEEPERS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A crowd asleep at BACKGROUND, around a few that are awake and FULL. A scan of everyone would also
 * grow as the turns do, so the large crowd is run again with a tenth of its turns falling due.
 */
final class SleepersSection {
  private static final int WATCHED = 1_000;
  private static final int STRETCH = 16;
  private static final int SECONDS = 80;

  /** The allowance that growth has too: 13 times the time for 10 times the work. */
  private static final double SLACK = 1.3;

  private final SectionFindings findings = new SectionFindings();
  private final Comparison sides;
  private final int watched;

  private SleepersSection(Comparison sides, int watched) {
    this.sides = sides;
    this.watched = watched;
  }

  static SectionFindings measure(TrialRunner runner) throws IOException {
    try (Comparison sides = new Comparison(runner, TrialRunner.G1)) {
      return new SleepersSection(sides, runner.size(WATCHED))
          .measure(runner.size(100_000), runner.size(1_000_000));
    }
  }

  private SectionFindings measure(int small, int large) throws IOException {
    findings.table("sleepers", "their stretch", "turns a tick", "mean ms", "median ms");
    sides.add(BESTIR, RELEASE);
    sides.warmUp(SLEEPERS, STRETCH, watched);
    Map<String, TrialFigures> both = play(large, STRETCH);
    sides.remove(RELEASE);
    TrialFigures many = requireNonNull(both.get(BESTIR));
    TrialFigures seldom = requireNonNull(play(large, 10 * STRETCH).get(BESTIR));
    TrialFigures few = requireNonNull(play(small, STRETCH).get(BESTIR));
    judgeRelease(large, many, both.get(RELEASE));
    findings.judge(
        text("ten times the sleepers around the same %s FULL agents", watched),
        text(
            "%s× the time, for %s turns a tick against %s; with longer cadences, %s× the time",
            many.over(few, "mean"), many.get("turns"), few.get("turns"), seldom.over(few, "mean")),
        "time grows at most 1.3× as much as the turns",
        Stream.of(many, seldom)
            .allMatch(run -> run.over(few, "mean") <= SLACK * turns(run) / turns(few)));
    return findings;
  }

  /** Less than a turn a tick counts as one, since a ratio of next to nothing means nothing. */
  private static double turns(TrialFigures run) {
    return Math.max(1, run.get("turns"));
  }

  private void judgeRelease(int sleepers, TrialFigures ours, @Nullable TrialFigures release) {
    String measure = text("%s sleepers against %s", sleepers, RELEASE);
    String target = "at most a tenth";
    if (release == null) {
      findings.skip(measure, target);
      return;
    }
    double share = ours.over(release, "mean");
    findings.judge(
        measure,
        text("%s of the time: %s ms against %s", share, ours.get("mean"), release.get("mean")),
        target,
        share <= 0.1);
  }

  private Map<String, TrialFigures> play(int sleepers, int stretch) throws IOException {
    sides.start(SLEEPERS, sleepers, stretch, watched);
    sides.play(TrialZones.LEAD_IN_SECONDS + stretch / 2);
    for (TrialFigures crowd : sides.askAll("report").values()) {
      if (crowd.get("asleep") < sleepers || crowd.get("full") != watched) {
        throw new IllegalStateException(
            text("%s sleep and %s are FULL", crowd.get("asleep"), crowd.get("full")));
      }
    }
    Map<String, TrialFigures> runs = sides.time(SECONDS);
    runs.forEach(
        (side, run) ->
            findings.row(
                text(side.equals(RELEASE) ? "%s on " + RELEASE : "%s", sleepers),
                stretch,
                run.get("turns"),
                run.get("mean"),
                run.get("median")));
    return runs;
  }
}
