package dev.bestir.sandbox;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.SetupException;
import dev.bestir.townsfolk.town.TownDomain;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code validate} command. */
@Command(name = "validate", description = "Checks profiles, and reports every fault at once.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ValidateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Profiles, or folders of them.")
  private List<Path> paths;

  @Option(names = "--json", description = "Print the resolved values as one JSON document.")
  private boolean json;

  @Mixin private DomainOptions domains;

  /** A problem as the JSON has it. */
  record Problem(String file, int line, String message) {
    static Problem of(SetupException.Problem problem) {
      return new Problem(problem.file(), problem.line(), problem.message());
    }
  }

  @Override
  public Integer call() {
    for (Path path : paths) {
      if (!Files.isReadable(path)) {
        throw new UnusableInputException(
            path + (Files.exists(path) ? ": can't be read" : ": no such file or folder"));
      }
    }
    Map<String, Map<String, Object>> profiles = Map.of();
    Set<String> towns = new LinkedHashSet<>();
    List<SetupException.Problem> problems = List.of();
    try {
      EngineBuilder builder = domains.builderForChecks();
      paths.forEach(builder::profiles);
      profiles = builder.validate();
      // Only now are the archetypes known.
      Set<String> given = profiles.keySet();
      builder
          .domain(
              TownDomain.profileCheck(
                  (town, profile) -> {
                    towns.add(town);
                    requireKnown(profile, given);
                  }))
          .validate();
    } catch (SetupException faults) {
      problems = faults.problems();
    }
    problems.forEach(spec.commandLine().getErr()::println);
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      Map<String, Object> document = new LinkedHashMap<>();
      document.put("valid", problems.isEmpty());
      document.put("profiles", profiles);
      document.put("problems", problems.stream().map(Problem::of).toList());
      out.println(new ObjectMapper().valueToTree(document).toString());
    } else if (problems.isEmpty()) {
      List<String> names = new ArrayList<>(profiles.keySet());
      towns.forEach(town -> names.add("the town " + town));
      out.println("Valid: " + (names.isEmpty() ? "no archetypes" : String.join(", ", names)));
    }
    return problems.isEmpty() ? 0 : Bestir.NEGATIVE;
  }

  private static void requireKnown(String profile, Set<String> given) {
    if (!profile.equalsIgnoreCase("resident")
        && given.stream().noneMatch(profile::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          "its profile '%s' is neither the built-in 'resident' nor in the files given"
              .formatted(profile));
    }
  }
}
