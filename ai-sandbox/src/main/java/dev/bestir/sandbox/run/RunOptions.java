package dev.bestir.sandbox.run;

import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.DomainOptions;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.maps.MapFile;
import dev.bestir.sandbox.town.TownScenario;
import dev.bestir.tree.Detail;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code run} that say which run it is. Those left out come from a save, if any. */
final class RunOptions {
  private static final int MOST_AGENTS = 4_000_000;
  private static final int MOST_PLAYERS = 100_000;
  private static final long MOST_DAYS = 100_000;
  private static final double USUAL_RATE = 20;

  /** The choices of {@code --detail}. */
  enum Tiers {
    AUTO,
    FULL,
    REDUCED,
    BACKGROUND
  }

  @Option(names = "--seed", paramLabel = "N", description = "The seed (default: 1).")
  private long seed = 1;

  @Option(names = "--ticks", paramLabel = "N", description = "How many ticks to run.")
  private @Nullable Long ticks;

  @Option(
      names = "--days",
      paramLabel = "N",
      description = "How many days of 1,200 s to run (default: 1).")
  private @Nullable Double days;

  @Option(names = "--agents", paramLabel = "N", description = "The number of NPCs.")
  private @Nullable Integer agents;

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "The number of players walking about.")
  private @Nullable Integer players;

  @Option(
      names = "--tick-rate",
      paramLabel = "HZ",
      description = "Ticks a game second (default: 20).")
  private @Nullable Double tickRate;

  @Option(
      names = "--detail",
      paramLabel = "TIER",
      description = "auto (by distance; the default), full, reduced or background.")
  private @Nullable Tiers detail;

  @Option(
      names = "--profiles",
      paramLabel = "DIR",
      description = "Populate it from the archetypes there.")
  private @Nullable Path profiles;

  @Mixin private DomainOptions domains = new DomainOptions();

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "The terrain, as a Moving AI .map file.")
  private @Nullable Path map;

  @Option(
      names = "--town",
      paramLabel = "FILE",
      description = "For village: a town file, or the built-in 'village' or 'port'.")
  private @Nullable Path town;

  @Option(names = "--unloaded", description = "With --town: play it as if no chunk were loaded.")
  private boolean unloaded;

  /** Reads a save, and takes from it what made the run and what the user didn't choose again. */
  SaveFile continueFrom(Path file, Scenarios.Kind kind) {
    SaveFile save = SaveFile.read(file);
    if (!save.scenario().equals(kind.name())) {
      throw new UnusableInputException(
          "%s: a save of %s, not of %s".formatted(file, save.scenario(), kind.name()));
    }
    seed = save.seed();
    map = null;
    tickRate = tickRate == null ? Double.valueOf(save.tickRate()) : tickRate;
    try {
      detail = detail == null ? Tiers.valueOf(save.detail()) : detail;
    } catch (IllegalArgumentException e) {
      throw new UnusableInputException(file + ": can't be loaded: " + e.getMessage());
    }
    return save;
  }

  SaveFile saveOf(String name, Scenario scenario) {
    return new SaveFile(
        name, seed, (detail == null ? Tiers.AUTO : detail).name(), tickRate(), Saved.of(scenario));
  }

  void requireFit(Scenarios.Kind kind) {
    if (town != null && !kind.name().equals("village")) {
      throw new UnusableInputException("--town: only the scenario 'village' takes a town");
    }
  }

  Setup setup() {
    if (profiles != null && !Files.exists(profiles)) {
      throw new UnusableInputException(profiles + ": no such file or folder");
    }
    return new Setup(
        seed,
        count("--agents", agents, 1, MOST_AGENTS),
        count("--players", players, 0, MOST_PLAYERS),
        detail == null || detail == Tiers.AUTO ? null : Detail.valueOf(detail.name()),
        profiles == null ? null : Profiles.at(profiles),
        map == null ? null : MapFile.read(map),
        townFile(),
        domains::builder);
  }

  private Setup.@Nullable TownFile townFile() {
    if (town == null && unloaded) {
      throw new UnusableInputException("--unloaded needs --town");
    }
    return town == null ? null : new Setup.TownFile(TownScenario.read(town), unloaded);
  }

  @Nullable Path town() {
    return town;
  }

  long seed() {
    return seed;
  }

  @Nullable Path profiles() {
    return profiles;
  }

  boolean hasLength() {
    return ticks != null || days != null;
  }

  long stepNanos() {
    return Math.round(1e9 / tickRate());
  }

  long ticks() {
    double ticksADay = Clock.DAY_SECONDS * tickRate();
    if (ticks != null && days != null) {
      throw new UnusableInputException("give --ticks or --days, not both");
    }
    if (ticks != null) {
      require("--ticks", ticks, 0, Math.round(MOST_DAYS * ticksADay));
      return ticks;
    }
    return Math.round(ticksADay * (days == null ? 1 : require("--days", days, 0, MOST_DAYS)));
  }

  private double tickRate() {
    return tickRate == null ? USUAL_RATE : require("--tick-rate", tickRate, 1, 1000);
  }

  private static OptionalInt count(String option, @Nullable Integer value, int least, int most) {
    return value == null
        ? OptionalInt.empty()
        : OptionalInt.of((int) require(option, value, least, most));
  }

  private static double require(String option, Number value, long least, long most) {
    if (!(value.doubleValue() >= (double) least && value.doubleValue() <= (double) most)) {
      throw new UnusableInputException(
          String.format(
              Locale.ROOT, "%s must be from %,d to %,d, not %s", option, least, most, value));
    }
    return value.doubleValue();
  }
}
