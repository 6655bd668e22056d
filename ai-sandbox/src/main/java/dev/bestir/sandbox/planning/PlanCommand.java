package dev.bestir.sandbox.planning;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Planner.Outcome;
import dev.bestir.sandbox.Bestir;
import dev.bestir.sandbox.UnusableInputException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code plan} command. */
@Command(name = "plan", description = "Finds the cheapest plan for a task in a JSON file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class PlanCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "TASK.json", description = "The facts, start, goal and actions.")
  private Path file;

  @Option(
      names = "--limit",
      paramLabel = "STEPS",
      defaultValue = "5000000",
      description = "The most states to expand (default: ${DEFAULT-VALUE}).")
  private int limit;

  @Option(names = "--json", description = "Print the answer as one JSON document.")
  private boolean json;

  @Override
  public Integer call() {
    if (limit < 1) {
      throw new UnusableInputException("--limit must be 1 or more, not " + limit);
    }
    try {
      return solve(TaskFile.read(file)) == Outcome.FOUND ? 0 : Bestir.NEGATIVE;
    } catch (OutOfMemoryError e) {
      throw new UnusableInputException(
          file + ": the search ran out of memory; lower --limit, or give java more with -Xmx");
    }
  }

  private Outcome solve(TaskFile source) {
    TaskFile.Compiled compiled = source.compile();
    Planner planner = new Planner();
    Outcome outcome = planner.search(compiled.task(), compiled.start(), limit);
    List<String> names =
        IntStream.range(0, planner.length())
            .mapToObj(i -> source.actions().get(planner.operator(i)).name())
            .toList();
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.println(document(outcome, planner, names));
    } else {
      lines(outcome, planner, names, compiled).forEach(line -> out.println(printable(line)));
    }
    return outcome;
  }

  private static ObjectNode document(Outcome outcome, Planner planner, List<String> names) {
    ObjectNode document = JsonNodeFactory.instance.objectNode();
    document.put("outcome", outcome.name().toLowerCase(Locale.ROOT));
    document.put("cost", outcome == Outcome.FOUND ? plain(planner.cost()) : null);
    names.forEach(document.putArray("actions")::add);
    return document.put("steps", planner.steps());
  }

  private static List<String> lines(
      Outcome outcome, Planner planner, List<String> names, TaskFile.Compiled compiled) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      lines.add((i + 1) + ". " + names.get(i) + " (" + plain(planner.cost(i)) + ")");
    }
    String steps = planner.steps() + (planner.steps() == 1 ? " search step" : " search steps");
    lines.add(
        switch (outcome) {
          case FOUND -> "The cheapest plan costs " + plain(planner.cost()) + " (" + steps + ").";
          case NO_PLAN -> "There is no plan (" + steps + ").";
          case LIMIT -> "Stopped at the limit of " + steps + ". A plan may exist: raise --limit.";
        });
    if (outcome == Outcome.NO_PLAN && planner.steps() <= Planner.DEFAULT_LIMIT) {
      lines.addAll(planner.whyNoPlan(compiled.task(), compiled.start(), Grounding.NONE));
    }
    return lines;
  }

  /** Returns 28 rather than 28.0, and 100 rather than 1E+2. */
  private static BigDecimal plain(double number) {
    return new BigDecimal(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }

  /** Keeps a name from moving the terminal's cursor or starting a line. */
  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }
}
