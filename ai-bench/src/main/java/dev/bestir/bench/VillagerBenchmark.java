package dev.bestir.bench;

import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.town.TownScenario;
import dev.bestir.sandbox.village.Village;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.tree.Detail;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What a villager's tick costs beside a creature's, host included. Read the counters, as a ratio.
 *
 * <p>An iteration is whole days, since a night is much cheaper than a morning. As many villagers as
 * creatures take turns of 10 s, so that the machine's drift falls on both alike. The villages have
 * no wildlife here.
 */
@State(Scope.Thread)
@Warmup(iterations = 3, time = 1, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 1, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class VillagerBenchmark {
  private static final int AGENTS = 300;
  private static final int TICKS_A_DAY = (int) Clock.DAY_SECONDS * 20;
  private static final int TICKS_A_TURN = 200;
  private static final long TICK_NANOS = 50_000_000;

  @Param({"FULL", "BACKGROUND"})
  public Detail detail;

  private Scenario villages;
  private Scenario meadow;
  private Scenario towns;
  private Scenario unloadedTowns;

  /** The time spent on each population. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Spent {
    public long villagerNanos;
    public long creatureNanos;
    public long residentNanos;
    public long unloadedNanos;

    /** The same for all. */
    public long agentTicks;

    @org.openjdk.jmh.annotations.Setup(Level.Iteration)
    public void clear() {
      villagerNanos = 0;
      creatureNanos = 0;
      residentNanos = 0;
      unloadedNanos = 0;
      agentTicks = 0;
    }
  }

  /** Starts the scenarios. */
  @org.openjdk.jmh.annotations.Setup
  public void start() {
    meadow = Meadow.small(Setup.of(1, AGENTS, 0, detail));
    villages =
        Village.start(
            new Setup(
                1, OptionalInt.of(AGENTS), OptionalInt.of(0), detail, Townsfolk.profiles(), null));
    Setup setup =
        new Setup(
            1, OptionalInt.of(AGENTS), OptionalInt.of(0), detail, TownDomain.profiles(), null);
    towns = TownScenario.start(setup.withTown(TownDomain.village(), false));
    unloadedTowns = TownScenario.start(setup.withTown(TownDomain.village(), true));
  }

  /** Runs a day, or in BACKGROUND four, without which the compiler has too little time. */
  @Benchmark
  public void days(Spent spent) {
    int ticks = detail == Detail.BACKGROUND ? 4 * TICKS_A_DAY : TICKS_A_DAY;
    for (int turn = 0; turn < ticks / TICKS_A_TURN; turn++) {
      spent.villagerNanos += takeTurn(villages);
      spent.creatureNanos += takeTurn(meadow);
      spent.residentNanos += takeTurn(towns);
      spent.unloadedNanos += takeTurn(unloadedTowns);
    }
    spent.agentTicks += (long) AGENTS * ticks;
  }

  private static long takeTurn(Scenario scenario) {
    long began = System.nanoTime();
    for (int tick = 0; tick < TICKS_A_TURN; tick++) {
      scenario.step(TICK_NANOS);
    }
    return System.nanoTime() - began;
  }
}
