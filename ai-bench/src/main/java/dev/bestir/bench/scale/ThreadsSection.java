package dev.bestir.bench.scale;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.Players;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.world.grid.GridWorld;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Equal zones on a thread each, whose engines come from one builder and so share archetypes. */
final class ThreadsSection {
  private static final int SECONDS = 120;
  private static final int SECONDS_A_ROUND = 2;

  private ThreadsSection() {}

  static SectionFindings measure(TrialRunner runner) throws IOException {
    int agents = runner.size(100_000);
    TrialFigures run = runner.run(Trial.of(Trial.Kind.THREADS, agents));
    SectionFindings findings = new SectionFindings();
    findings.judgeSpeed(
        SectionFindings.text("two engines of %s on two threads, against one", agents),
        run.get("in turn") / run.get("together"),
        1.7);
    return findings;
  }

  static TrialFigures trial(int agents) {
    Scenario original = Meadow.zone(TrialZones.setup(agents, null));
    EngineBuilder builder =
        TrialZones.setup(agents, null).builder(original.world(), Creatures.profiles());
    List<Engine> engines = new ArrayList<>();
    List<Runnable> ticks = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      GridWorld world = TrialZones.prepared(GridWorld.restore(original.world().save()));
      Engine engine = builder.host(world).detail(world.detail()).build();
      world.connect(engine);
      engine.load(original.engine().save());
      Players players = new Players(world, TrialZones.SEED);
      engines.add(engine);
      ticks.add(
          () -> {
            players.walk(engine, TickTimer.NANOS);
            Clock.tick(engine, TickTimer.NANOS);
          });
    }
    System.gc();
    playTogether(ticks, TrialZones.LEAD_IN_SECONDS);
    // The two ways alternate, so that whatever else slows the machine slows both.
    long inTurn = 0;
    long together = 0;
    for (int second = 0; second < SECONDS; second += 2 * SECONDS_A_ROUND) {
      long began = System.nanoTime();
      ticks.forEach(tick -> playTogether(List.of(tick), SECONDS_A_ROUND));
      long between = System.nanoTime();
      playTogether(ticks, SECONDS_A_ROUND);
      inTurn += between - began;
      together += System.nanoTime() - between;
    }
    if (engines.stream().map(Engine::digest).distinct().count() != 1) {
      throw new IllegalStateException("Equal zones ended differently on their threads");
    }
    return new TrialFigures().put("in turn", (double) inTurn).put("together", (double) together);
  }

  private static void playTogether(List<Runnable> ticks, int seconds) {
    CompletableFuture.allOf(
            ticks.stream()
                .map(
                    tick ->
                        CompletableFuture.runAsync(
                            () -> TickTimer.play(tick, seconds), code -> new Thread(code).start()))
                .toArray(CompletableFuture<?>[]::new))
        .join();
  }
}
