package dev.bestir.sandbox.run;

import static java.util.Objects.requireNonNull;

import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.town.TownScenario;
import dev.bestir.testkit.ComparedRun;
import dev.bestir.testkit.ComparisonReport;
import dev.bestir.testkit.ProfileComparison;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code compare} command. */
@Command(
    name = "compare",
    sortOptions = false,
    description = "Plays a scenario before and after an edit, and tells what changed.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class CompareCommand extends ScenarioCommand {
  private static final int MOST_SEEDS = 1_000;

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
  private int seeds = 6;

  @Mixin private RunOptions options;

  @Option(names = "--load", paramLabel = "FILE", description = "Start both sides from a save.")
  private @Nullable Path load;

  @Option(names = "--all", description = "List every measure, not just the largest changes.")
  private boolean all;

  @Option(names = "--json", description = "Print the report as one JSON document.")
  private boolean json;

  @Override
  void run(Scenarios.Kind kind) {
    checkOptions(kind);
    SaveFile saved = load == null ? null : options.continueFrom(load, kind);
    Duration time = Duration.ofNanos(options.stepNanos()).multipliedBy(options.ticks());
    Set<String> leftOut = new TreeSet<>();
    ComparisonReport report;
    try (ProgressBar bar = RunCommand.progressBar(2 * options.ticks() * seeds)) {
      Function<Setup, ComparedRun> side =
          setup -> {
            linkage.check();
            Scenario scenario = start(kind, saved, setup);
            scenario.engine().addListener(linkage);
            if (setup.profiles() != null) {
              leftOut.addAll(scenario.leftOut());
            }
            return new ComparedScenario(scenario, options.stepNanos(), bar);
          };
      report =
          ProfileComparison.between(
                  seed -> side.apply(setup(seed, null, null)),
                  seed -> side.apply(setup(seed, newProfiles, newTown)))
              .withSeeds(options.seed(), seeds)
              .play(time);
    }
    linkage.check();
    tellLeftOut(leftOut);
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
    if (newTown != null && newProfiles == null && isInside(options.town(), options.profiles())) {
      throw new UnusableInputException(
          "--new-town can't replace a file among --profiles. Move it out of there, or give a copy of the folder without it as --new-profiles");
    }
    options.requireFit(kind);
    if (seeds < 1 || seeds > MOST_SEEDS) {
      throw new UnusableInputException("--seeds must be from 1 to 1,000, not " + seeds);
    }
  }

  private static boolean isInside(@Nullable Path file, @Nullable Path folder) {
    return file != null
        && folder != null
        && Files.exists(file)
        && file.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize());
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
            usual.town(),
            usual.domains());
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
