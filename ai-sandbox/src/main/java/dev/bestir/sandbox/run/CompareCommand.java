package dev.bestir.sandbox.run;

import static java.util.Objects.requireNonNull;

import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.sandbox.Bestir;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.town.TownScenario;
import dev.bestir.testkit.ComparedRun;
import dev.bestir.testkit.ComparisonReport;
import dev.bestir.testkit.ProfileComparison;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Function;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code compare} command. */
@Command(
    name = "compare",
    sortOptions = false,
    description = "Plays a scenario before and after an edit, and tells what changed.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class CompareCommand implements Callable<Integer> {
  private static final int MOST_SEEDS = 1_000;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SCENARIO", description = "dungeon, meadow, village or zone.")
  private String name;

  @Option(
      names = "--new-profiles",
      paramLabel = "DIR",
      description = "The edited profiles, to compare with --profiles or the built-in ones.")
  private @Nullable Path newProfiles;

  @Option(
      names = "--new-town",
      paramLabel = "FILE",
      description = "The edited town file, to compare with --town.")
  private @Nullable Path newTown;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "How many seeds to play, from --seed on (default: ${DEFAULT-VALUE}).")
  private int seeds = ProfileComparison.DEFAULT_SEEDS;

  @Mixin private RunOptions options;

  @Option(names = "--load", paramLabel = "FILE", description = "Start both sides from a save.")
  private @Nullable Path load;

  @Option(names = "--all", description = "List every measure, not just the largest changes.")
  private boolean all;

  @Option(names = "--json", description = "Print the report as one JSON document.")
  private boolean json;

  @Override
  public Integer call() {
    try {
      compare(Scenarios.named(name));
      return 0;
    } catch (SetupException faults) {
      faults.problems().forEach(spec.commandLine().getErr()::println);
      return Bestir.NEGATIVE;
    } catch (OutOfMemoryError e) {
      throw new UnusableInputException(
          "the runs are out of memory; lower --agents, or give java more with -Xmx");
    }
  }

  private void compare(Scenarios.Kind kind) {
    checkOptions(kind);
    SaveFile saved = load == null ? null : options.continueFrom(load, kind);
    Duration time = Duration.ofNanos(options.stepNanos()).multipliedBy(options.ticks());
    ComparisonReport report;
    try (ProgressBar bar = RunCommand.progressBar(2 * options.ticks() * seeds)) {
      Function<Setup, ComparedRun> side =
          setup -> new ComparedScenario(start(kind, saved, setup), options.stepNanos(), bar);
      report =
          ProfileComparison.between(
                  seed -> side.apply(setup(seed, null, null)),
                  seed -> side.apply(setup(seed, newProfiles, newTown)))
              .withSeeds(options.seed(), seeds)
              .play(time);
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(ComparisonJson.of(kind.name(), options.seed(), options.ticks(), report));
    } else {
      report.describe(Clock::format, all).lines().forEach(out::println);
    }
  }

  private void checkOptions(Scenarios.Kind kind) {
    if (newProfiles == null && newTown == null) {
      throw new UnusableInputException("give the edit to compare: --new-profiles or --new-town");
    }
    if (newProfiles != null && !Files.exists(newProfiles)) {
      throw new UnusableInputException(newProfiles + ": no such file or folder");
    }
    if (newTown != null && options.town() == null) {
      throw new UnusableInputException("--new-town needs --town, the town before the edit");
    }
    if (options.town() != null && !kind.name().equals("village")) {
      throw new UnusableInputException("--town: only the scenario 'village' takes a town");
    }
    if (seeds < 1 || seeds > MOST_SEEDS) {
      throw new UnusableInputException("--seeds must be from 1 to 1,000, not " + seeds);
    }
  }

  /** Returns a fresh setup, since a run may change its map, with whatever was edited. */
  private Setup setup(long seed, @Nullable Path profiles, @Nullable Path town) {
    Setup usual = options.setup();
    Setup setup =
        new Setup(
            seed,
            usual.agents(),
            usual.players(),
            usual.detail(),
            profiles == null ? usual.profiles() : Profiles.at(profiles),
            usual.map(),
            usual.town());
    return town == null
        ? setup
        : setup.withTown(TownScenario.read(town), requireNonNull(usual.town()).unloaded());
  }

  private Scenario start(Scenarios.Kind kind, @Nullable SaveFile saved, Setup setup) {
    return saved == null
        ? kind.start().apply(setup)
        : kind.resume(requireNonNull(load), saved, setup);
  }
}
