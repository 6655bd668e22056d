package dev.bestir.bench.scale;

import static java.util.Objects.requireNonNull;

import dev.bestir.bench.peer.PeerZone;
import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Stats;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays the zone with tiers, all FULL, or on gdx-ai: what its ticks cost, and how it lives. */
final class ZoneTrial {
  static final String TIERS = "tiers";
  static final String FULL = "full";
  static final String PEER = "peer";
  static final String SAMPLED = "sampled";
  static final List<String> RATES = List.of("meals", "sleeps", "cells walked");

  private static final double AGREEMENT = 0.15;

  /** A zone, on either library. */
  private record Subject(
      Odometer odometer,
      Runnable tick,
      LongSupplier meals,
      LongSupplier sleeps,
      @Nullable Stats stats) {}

  private static final class ActivityCounter implements Listener {
    long meals;
    long sleeps;

    @Override
    public void stepStarted(long entity, String archetype, String action) {
      sleeps += action.equals("sleep") ? 1 : 0;
    }

    @Override
    public void stepEnded(
        long entity, String archetype, String action, Ending ending, Reason reason) {
      meals += ending == Ending.SUCCEEDED && action.equals("eatVegetation") ? 1 : 0;
    }
  }

  private ZoneTrial() {}

  static TrialFigures run(int agents, String side, int seconds, boolean sampled) {
    long heap = TrialZones.liveHeap();
    Subject zone = start(agents, side);
    Odometer odometer = zone.odometer();
    System.gc();
    TickTimer.play(zone.tick(), TrialZones.LEAD_IN_SECONDS);
    long meals = zone.meals().getAsLong();
    long sleeps = zone.sleeps().getAsLong();
    long[] phases = phases(zone.stats());
    TickTimer ticks = new TickTimer();
    Runnable measuring =
        () -> {
          odometer.read();
          for (int second = 0; second < seconds; second++) {
            for (int tick = 0; tick < TickTimer.PER_SECOND; tick++) {
              ticks.time(zone.tick());
            }
            odometer.read();
          }
        };
    double host = 0;
    if (sampled) {
      host = HostShareSampler.during(measuring);
    } else {
      measuring.run();
    }
    TrialFigures figures =
        ticks.figures().put("agents", agents).put("heap", (double) (TrialZones.liveHeap() - heap));
    long[] after = phases(zone.stats());
    for (Stats.Phase phase : Stats.Phase.values()) {
      long nanos = after[phase.ordinal()] - phases[phase.ordinal()];
      figures.put(phase.name(), (double) nanos / 1e6 / (seconds * TickTimer.PER_SECOND));
    }
    double minutes = agents * (seconds / 60.0);
    return figures
        .put("host", host * figures.get("mean"))
        .put("AI", (1 - host) * figures.get("mean"))
        .put("meals", (double) (zone.meals().getAsLong() - meals) / minutes)
        .put("sleeps", (double) (zone.sleeps().getAsLong() - sleeps) / minutes)
        .put("cells walked", odometer.cellsAMinute());
  }

  /** Adds a row that compares how two zones live. */
  static void judgeLife(
      SectionFindings findings, String measure, TrialFigures zone, TrialFigures reference) {
    findings.judge(
        measure,
        RATES.stream()
            .map(
                rate ->
                    String.format(
                        Locale.ROOT, "%s %+.1f%%", rate, 100 * (zone.over(reference, rate) - 1)))
            .collect(Collectors.joining(", ")),
        "within 15%",
        RATES.stream().allMatch(rate -> Math.abs(zone.over(reference, rate) - 1) <= AGREEMENT));
  }

  /** Adds tables of how the zones live, and of where the engine's time goes. */
  static void describe(SectionFindings findings, Map<String, TrialFigures> zones) {
    findings.table("for a creature in a minute", RATES.get(0), RATES.get(1), RATES.get(2));
    zones.forEach(
        (name, run) ->
            findings.row(
                name, run.get(RATES.get(0)), run.get(RATES.get(1)), run.get(RATES.get(2))));
    findings.table(
        Stream.concat(
                Stream.of("ms a tick, by phase"),
                Arrays.stream(Stats.Phase.values()).map(Enum::name))
            .toArray(String[]::new));
    zones.forEach(
        (name, run) -> {
          if (run.get(Stats.Phase.ACT.name()) > 0) {
            findings.row(
                Stream.concat(
                        Stream.of(name),
                        Arrays.stream(Stats.Phase.values()).map(phase -> run.get(phase.name())))
                    .toArray());
          }
        });
  }

  private static Subject start(int agents, String side) {
    Setup setup = TrialZones.setup(agents, side.equals(TIERS) ? null : Detail.FULL);
    Scenario zone = Meadow.zone(setup);
    long[] creatures = TrialZones.entities(zone.engine());
    spreadTiredness(zone.engine(), creatures);
    if (side.equals(PEER)) {
      PeerZone peer = new PeerZone(setup, zone);
      Odometer odometer = new Odometer(peer.world(), creatures);
      return new Subject(odometer, peer::step, peer::meals, peer::sleeps, null);
    }
    ActivityCounter counter = new ActivityCounter();
    zone.engine().addListener(counter);
    return new Subject(
        new Odometer(zone.world(), creatures),
        () -> zone.step(TickTimer.NANOS),
        () -> counter.meals,
        () -> counter.sleeps,
        zone.engine().stats());
  }

  /** In a new zone nobody sleeps for six minutes, so this makes some tired from the start. */
  private static void spreadTiredness(Engine engine, long[] creatures) {
    SplittableRandom random = new SplittableRandom(TrialZones.SEED);
    Map<String, Number> thresholds = new HashMap<>();
    for (long entity : creatures) {
      Agent agent = TrialZones.agent(engine, entity);
      Number threshold =
          thresholds.computeIfAbsent(
              agent.archetype(),
              id -> (Number) requireNonNull(engine.profile(id).get("tiredness_threshold")));
      agent.overrideFacts().set(Creatures.TIREDNESS, random.nextDouble(threshold.doubleValue()));
    }
  }

  private static long[] phases(@Nullable Stats stats) {
    return Arrays.stream(Stats.Phase.values())
        .mapToLong(phase -> stats == null ? 0 : stats.nanos(phase))
        .toArray();
  }
}
