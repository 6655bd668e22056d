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
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Equal zones on a thread each, whose engines come from one builder and so share archetypes. */
final class Threads {
  private static final int SECONDS = 60;

  private Threads() {}

  static Findings measure(Lab lab) throws IOException {
    int agents = lab.size(100_000);
    Figures one = lab.run(Trial.of(Trial.Kind.THREADS, agents, 1));
    Figures two = lab.run(Trial.of(Trial.Kind.THREADS, agents, 2));
    Findings findings = new Findings();
    Peers.judgeSpeed(
        findings,
        Findings.text("two engines of %s on two threads, against one", agents),
        two.over(one, "rate"),
        1.7);
    findings.table("two engines", "times as fast as one");
    findings.row("on two threads, sharing archetypes", two.over(one, "rate"));
    findings.row("in two processes, sharing nothing", rateApart(lab, agents) / one.get("rate"));
    return findings;
  }

  /** Finds what the machine allows, since two of its cores may be the halves of one. */
  private static double rateApart(Lab lab, int agents) throws IOException {
    Trial alone = Trial.of(Trial.Kind.THREADS, agents, 1);
    FutureTask<Figures> other = new FutureTask<>(() -> lab.run(alone));
    new Thread(other).start();
    try {
      return lab.run(alone).get("rate") + other.get().get("rate");
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(alone + " was interrupted", e);
    }
  }

  static Figures trial(int agents, int threads) {
    Scenario original = Meadow.zone(Zones.setup(agents, null));
    EngineBuilder builder =
        Zones.setup(agents, null).builder(original.world(), Creatures.profiles());
    List<Engine> engines = new ArrayList<>();
    List<Runnable> ticks = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      GridWorld world = Zones.prepared(GridWorld.restore(original.world().save()));
      Engine engine = builder.host(world).detail(world.detail()).build();
      world.connect(engine);
      engine.load(original.engine().save());
      Players players = new Players(world, Zones.SEED);
      engines.add(engine);
      ticks.add(
          () -> {
            players.walk(engine, Ticks.NANOS);
            Clock.tick(engine, Ticks.NANOS);
          });
    }
    System.gc();
    playTogether(ticks, Zones.SETTLING_SECONDS);
    long began = System.nanoTime();
    playTogether(ticks, SECONDS);
    double rate = threads * SECONDS * 1e9 / (double) (System.nanoTime() - began);
    if (engines.stream().map(Engine::digest).distinct().count() != 1) {
      throw new IllegalStateException("Equal zones ended differently on their threads");
    }
    return new Figures().put("rate", rate);
  }

  private static void playTogether(List<Runnable> ticks, int seconds) {
    CompletableFuture.allOf(
            ticks.stream()
                .map(
                    tick ->
                        CompletableFuture.runAsync(
                            () -> Ticks.play(tick, seconds), code -> new Thread(code).start()))
                .toArray(CompletableFuture<?>[]::new))
        .join();
  }
}
