package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.SectionFindings.text;

import dev.bestir.creatures.Creatures;
import dev.bestir.sandbox.Domains;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.world.grid.WarmUp;
import java.io.IOException;
import java.time.Duration;

/** A fresh JVM's first ticks, with and without {@link WarmUp}. */
final class WarmUpSection {
  private static final int SECONDS = 30;
  private static final int WARM_UP_SECONDS = 10;

  private WarmUpSection() {}

  static SectionFindings measure(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    findings.table(
        "a fresh JVM's first 30 s", "first tick ms", "mean ms", "median ms", "longest ms");
    int agents = runner.size(100_000);
    run(runner, findings, agents, 0);
    TrialFigures warm = run(runner, findings, agents, runner.isSmoke() ? 1 : WARM_UP_SECONDS);
    double ratio = warm.get("first") / warm.get("median");
    findings.judge(
        text("the first tick of %s agents after warming up", agents),
        text("%s ms, %s× the median", warm.get("first"), ratio),
        "at most 3×",
        ratio <= 3);
    return findings;
  }

  private static TrialFigures run(
      TrialRunner runner, SectionFindings findings, int agents, int warmUpSeconds)
      throws IOException {
    TrialFigures run = runner.run(Trial.of(Trial.Kind.FIRST_TICKS, agents, warmUpSeconds));
    findings.row(
        warmUpSeconds > 0 ? text("after %s s of warming up", warmUpSeconds) : "cold",
        run.get("first"),
        run.get("mean"),
        run.get("median"),
        run.get("max"));
    return run;
  }

  static TrialFigures trial(int agents, int warmUpSeconds) {
    if (warmUpSeconds > 0) {
      WarmUp.run(
          Domains.builder().profiles(Creatures.profiles()), Duration.ofSeconds(warmUpSeconds));
    }
    Scenario zone = Meadow.zone(TrialZones.setup(agents, null));
    Runnable tick = () -> zone.step(TickTimer.NANOS);
    TickTimer ticks = new TickTimer();
    ticks.time(tick);
    double first = ticks.figures().get("max");
    for (int i = 1; i < SECONDS * TickTimer.PER_SECOND; i++) {
      ticks.time(tick);
    }
    return ticks.figures().put("first", first);
  }
}
