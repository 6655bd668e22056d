package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.SectionFindings.text;

import dev.bestir.creatures.Creatures;
import dev.bestir.sandbox.Domains;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.world.grid.WarmUp;
import java.io.IOException;

/** A fresh JVM's first ticks, with and without {@link WarmUp}. */
final class WarmUpSection {
  private static final int SECONDS = 30;

  private WarmUpSection() {}

  static SectionFindings measure(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    findings.table(
        "a fresh JVM's first 30 s",
        "warm-up s",
        "first tick ms",
        "mean ms",
        "median ms",
        "longest ms");
    int agents = runner.size(100_000);
    run(runner, findings, agents, false);
    TrialFigures warm = run(runner, findings, agents, true);
    double ratio = warm.get("first") / warm.get("median");
    findings.judge(
        text("the first tick of %s agents after warming up", agents),
        text("%s ms, %s× the median", warm.get("first"), ratio),
        "at most 3×",
        ratio <= 3);
    return findings;
  }

  private static TrialFigures run(
      TrialRunner runner, SectionFindings findings, int agents, boolean warmsUp)
      throws IOException {
    TrialFigures run = runner.run(Trial.of(Trial.Kind.FIRST_TICKS, agents, warmsUp));
    findings.row(
        warmsUp ? "after `WarmUp.run`" : "cold",
        run.get("warm-up"),
        run.get("first"),
        run.get("mean"),
        run.get("median"),
        run.get("max"));
    return run;
  }

  static TrialFigures trial(int agents, boolean warmsUp) {
    long began = System.nanoTime();
    if (warmsUp) {
      WarmUp.run(Domains.builder().profiles(Creatures.profiles()));
    }
    double seconds = warmsUp ? (double) (System.nanoTime() - began) / 1e9 : 0;
    Scenario zone = Meadow.zone(TrialZones.setup(agents, null));
    Runnable tick = () -> zone.step(TickTimer.NANOS);
    TickTimer ticks = new TickTimer();
    ticks.time(tick);
    double first = ticks.figures().get("max");
    for (int i = 1; i < SECONDS * TickTimer.PER_SECOND; i++) {
      ticks.time(tick);
    }
    return ticks.figures().put("first", first).put("warm-up", seconds);
  }
}
