package dev.bestir.sandbox.run;

import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.town.TownScenario;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code run} command. */
@Command(name = "run", sortOptions = false, description = "Runs a scenario as fast as it can.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class RunCommand extends ScenarioCommand {

  @Mixin private RunOptions options;

  @Option(
      names = "--trace",
      paramLabel = "ID",
      description = "Tell what this agent chooses, and why.")
  private @Nullable Long trace;

  @Option(names = "--save", paramLabel = "FILE", description = "Save the run at its end.")
  private @Nullable Path save;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Write a flight recording at the run's end.")
  private @Nullable Path recording;

  @Option(names = "--load", paramLabel = "FILE", description = "Go on from a save.")
  private @Nullable Path load;

  @Option(
      names = "--inspect",
      paramLabel = "PORT",
      arity = "0..1",
      fallbackValue = "0",
      description =
          "Run in real time, until stopped, with the live inspector (default: a free port).")
  private @Nullable Integer inspect;

  @Option(names = "--json", description = "Print the report as one JSON document.")
  private boolean json;

  @Override
  void run(Scenarios.Kind kind) {
    if (save != null) {
      SaveFile.requireWritable(save);
    }
    if (recording != null) {
      SaveFile.requireWritable(recording);
      if (SaveFile.isSame(recording, save) || SaveFile.isSame(recording, load)) {
        throw new UnusableInputException(recording + ": --record would overwrite the save");
      }
    }
    options.requireFit(kind);
    options.ticks(); // Refuses a bad length before a large zone is built.
    Scenario scenario = load == null ? kind.start().apply(options.setup()) : restore(kind, load);
    scenario.engine().addListener(linkage);
    if (options.profiles() != null) {
      tellLeftOut(scenario.leftOut());
    }
    PrintWriter out = spec.commandLine().getOut();
    ArchetypeStats archetypeStats = new ArchetypeStats(scenario.engine());
    AgentTrace agentTrace =
        trace == null
            ? null
            : new AgentTrace(scenario, trace, json ? spec.commandLine().getErr() : out);
    if (!json) {
      scenario.narrate(out::println);
    }
    if (recording != null || inspect != null) {
      scenario.engine().recorder().start();
    }
    StepMeter meter = new StepMeter();
    long ticks = play(scenario, agentTrace, meter);
    if (save != null) {
      options.saveOf(kind.name(), scenario).write(save);
    }
    if (recording != null) {
      scenario.engine().recorder().recording().write(recording);
    }
    RunReport report =
        new RunReport(kind.name(), options.seed(), ticks, scenario, archetypeStats, meter);
    if (json) {
      out.println(report.document());
      return;
    }
    if (agentTrace != null || scenario.hasEnding()) {
      out.println();
    }
    report.print(out);
  }

  private Scenario restore(Scenarios.Kind kind, Path file) {
    SaveFile saved = options.continueFrom(file, kind);
    return kind.resume(file, saved, options.setup());
  }

  /** Returns the number of ticks that it ran. */
  private long play(Scenario scenario, @Nullable AgentTrace agentTrace, StepMeter meter) {
    boolean endless = inspect != null && isEndless();
    boolean toTheEnding = scenario.hasEnding() && !options.hasLength() && !endless;
    long ticks = endless ? Long.MAX_VALUE : options.ticks();
    long warmUp = toTheEnding ? 0 : ticks / 2;
    boolean prints = agentTrace != null || inspect != null || scenario.hasEnding();
    long nanos = options.stepNanos();
    try (InspectedRun inspection = inspection(scenario);
        ProgressBar bar = prints ? null : progressBar(ticks)) {
      for (long tick = 0; tick < ticks; tick++) {
        if (inspection != null && !inspection.awaitTick(nanos)) {
          throw new UnusableInputException("the run was interrupted");
        }
        boolean wasOver = scenario.isOver();
        if (tick < warmUp) {
          scenario.step(nanos);
        } else {
          meter.step(scenario, nanos);
        }
        linkage.check();
        if (agentTrace != null) {
          agentTrace.afterStep();
        }
        if (bar != null) {
          bar.step();
        }
        if (toTheEnding && scenario.isOver() && !wasOver) {
          return tick + 1;
        }
      }
    }
    return ticks;
  }

  private boolean isEndless() {
    return !options.hasLength() && save == null && recording == null && !json;
  }

  private @Nullable InspectedRun inspection(Scenario scenario) {
    PrintWriter out = json ? spec.commandLine().getErr() : spec.commandLine().getOut();
    if (inspect == null) {
      return null;
    }
    Path town = options.town();
    if (town != null) {
      Profiles all = TownScenario.profiles(options.setup());
      return new InspectedRun(
          name, scenario.engine(), inspect, Files.exists(town) ? town : null, all, out);
    }
    Path folder =
        options.profiles() == null ? InspectedRun.sourcesOf(scenario.engine()) : options.profiles();
    return new InspectedRun(
        name,
        scenario.engine(),
        inspect,
        folder,
        folder == null ? Profiles.none() : Profiles.at(folder).and(scenario.addedProfiles()),
        out);
  }

  /** Returns a bar on standard error, or null unless the command runs on a terminal. */
  static @Nullable ProgressBar progressBar(long ticks) {
    return Terminals.isAttached()
        ? new ProgressBarBuilder()
            .setTaskName("ticks")
            .setInitialMax(ticks)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(200)
            .setMaxRenderedLength(79)
            .clearDisplayOnFinish()
            .build()
        : null;
  }
}
