package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.SectionFindings.text;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Stats;
import dev.bestir.tree.Detail;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A crowd asleep at BACKGROUND, around a few that are awake and FULL. A scan of everyone would also
 * grow as the turns do, so the large crowd is run again with a tenth of its turns falling due.
 */
final class SleepersSection {
  private static final int WATCHED = 1_000;
  private static final int STRETCH = 16;
  private static final int SPACING = 10;
  private static final int SECONDS = 80;

  /** The allowance that growth has too: 13 times the time for 10 times the work. */
  private static final double SLACK = 1.3;

  private SleepersSection() {}

  static SectionFindings measure(TrialRunner runner) throws IOException {
    SectionFindings findings = new SectionFindings();
    findings.table("sleepers", "their stretch", "turns a tick", "mean ms", "ns a turn");
    TrialFigures few = run(runner, findings, 100_000, STRETCH);
    TrialFigures many = run(runner, findings, 1_000_000, STRETCH);
    TrialFigures seldom = run(runner, findings, 1_000_000, 10 * STRETCH);
    findings.judge(
        text("ten times the sleepers around the same %s FULL agents", few.get("watched")),
        text(
            "%s× the time for %s× the turns; with longer cadences, %s× the time for %s× the turns",
            many.over(few, "mean"),
            many.over(few, "turns"),
            seldom.over(few, "mean"),
            seldom.over(few, "turns")),
        "time grows at most 1.3× as much as the turns",
        Stream.of(many, seldom)
            .allMatch(run -> run.over(few, "mean") <= SLACK * run.over(few, "turns")));
    return findings;
  }

  private static TrialFigures run(
      TrialRunner runner, SectionFindings findings, int sleepers, int stretch) throws IOException {
    TrialFigures run =
        runner.run(
            Trial.of(Trial.Kind.SLEEPERS, runner.size(sleepers), stretch, runner.size(WATCHED)));
    findings.row(
        runner.size(sleepers),
        stretch,
        run.get("turns"),
        run.get("mean"),
        1e6 * run.get("mean") / run.get("turns"));
    return run;
  }

  static TrialFigures trial(int sleepers, int stretch, int watched) {
    int columns = (int) Math.ceil(Math.sqrt(sleepers + watched));
    GridWorld world =
        TrialZones.prepared(new GridWorld(new FlatTerrain(columns * SPACING, columns * SPACING)));
    Engine engine =
        TrialZones.setup(sleepers, null)
            .builder(world, Creatures.profiles())
            .detail((entity, current) -> entity <= watched ? Detail.FULL : Detail.BACKGROUND)
            .stretch(4, stretch)
            .build();
    world.connect(engine);
    engine.setCalendar(0, 23);
    int block = (int) Math.ceil(Math.sqrt(watched));
    for (int i = 0; i < watched; i++) {
      int x = (columns - block) / 2 + i % block;
      int z = (columns - block) / 2 + i / block;
      world.spawnAgent("passive_wanderer", x * SPACING + 2.5, 0, z * SPACING + 2.5);
    }
    for (int i = 0; i < sleepers; i++) {
      int z = i / columns;
      world
          .spawnAgent("passive_day_active", i % columns * SPACING + 5.5, 0, z * SPACING + 5.5)
          .overrideFacts()
          .set(Creatures.HUNGER, 0);
    }
    System.gc();
    Runnable tick = () -> engine.tickNanos(TickTimer.NANOS);
    TickTimer.play(tick, TrialZones.LEAD_IN_SECONDS + stretch / 2);
    Stats stats = engine.stats();
    long asleep =
        Arrays.stream(TrialZones.entities(engine))
            .filter(entity -> "sleep".equals(TrialZones.agent(engine, entity).action()))
            .count();
    if (asleep < sleepers || stats.agents(Detail.FULL) != watched) {
      throw new IllegalStateException(
          text("%s sleep and %s are FULL", asleep, stats.agents(Detail.FULL)));
    }
    long turns = stats.turns();
    TickTimer ticks = new TickTimer();
    for (int i = 0; i < SECONDS * TickTimer.PER_SECOND; i++) {
      ticks.time(tick);
    }
    return ticks
        .figures()
        .put("watched", watched)
        .put("turns", (double) (stats.turns() - turns) / (SECONDS * TickTimer.PER_SECOND));
  }
}
