package dev.bestir.sandbox.run;

import dev.bestir.profile.SetupException;
import dev.bestir.sandbox.Bestir;
import dev.bestir.sandbox.UnusableInputException;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code run} and {@code compare} share: the scenario's name, and how a failure ends them. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class ScenarioCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "SCENARIO", description = "dungeon, meadow, village or zone.")
  String name;

  final LinkageWatch linkage = new LinkageWatch();

  abstract void run(Scenarios.Kind kind);

  @Override
  public final Integer call() {
    try {
      run(Scenarios.named(name));
      return 0;
    } catch (SetupException faults) {
      faults.problems().forEach(spec.commandLine().getErr()::println);
      return Bestir.NEGATIVE;
    } catch (OutOfMemoryError e) {
      throw new UnusableInputException(
          "the run is out of memory; lower --agents, or give java more with -Xmx");
    }
  }

  /** Says which of the user's archetypes aren't played, on standard error to spare the JSON. */
  final void tellLeftOut(Collection<String> archetypes) {
    if (!archetypes.isEmpty()) {
      PrintWriter err = spec.commandLine().getErr();
      err.println("Left out of this scenario: " + String.join(", ", archetypes));
      err.flush();
    }
  }
}
