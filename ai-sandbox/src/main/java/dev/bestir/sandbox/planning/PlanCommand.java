package dev.bestir.sandbox.planning;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Planner.Outcome;
import dev.bestir.sandbox.Bestir;
import dev.bestir.sandbox.LineReader;
import dev.bestir.sandbox.UnusableInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code plan} command. */
@Command(
    name = "plan",
    description = "Finds the cheapest plan for a task in a JSON file, or from a recipe book.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class PlanCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A task in JSON; or tab-separated recipes, with --want or TASKS.tsv.")
  private Path file;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "TASKS.tsv",
      description = "Tasks to solve with the recipes.")
  private @Nullable Path tasksFile;

  @Option(names = "--task", paramLabel = "NAME", description = "Solve only this one of TASKS.tsv.")
  private @Nullable String taskName;

  @Option(names = "--want", paramLabel = "GOODS", description = "What to make: book:3,torch:8.")
  private @Nullable String want;

  @Option(names = "--stock", paramLabel = "GOODS", description = "What is in hand, with --want.")
  private @Nullable String stock;

  @Option(names = "--no-gathering", description = "Do without the gather_ recipes, with --want.")
  private boolean noGathering;

  @Option(names = "--good", description = "Take a plan that isn't proved cheapest, if need be.")
  private boolean good;

  @Option(
      names = "--limit",
      paramLabel = "STEPS",
      defaultValue = "5000000",
      description = "The most search steps for one task (default: ${DEFAULT-VALUE}).")
  private int limit;

  @Option(names = "--json", description = "Print the answer as one JSON document.")
  private boolean json;

  @Override
  public Integer call() {
    checkOptions();
    long quarterOfHeap = Runtime.getRuntime().maxMemory() >> 22;
    Planner planner = Planner.withMemory((int) Math.max(1, Math.min(2048, quarterOfHeap)));
    try {
      boolean success =
          (tasksFile != null && taskName == null)
              ? solveAll(RecipeBook.read(file), CraftingTask.read(tasksFile), planner)
              : solve(request(), planner);
      return success ? 0 : Bestir.NEGATIVE;
    } catch (OutOfMemoryError e) {
      throw new UnusableInputException(
          file + ": the search ran out of memory; lower --limit, or give java more with -Xmx");
    }
  }

  private void checkOptions() {
    refuseIf(limit < 1, "--limit must be 1 or more, not " + limit);
    refuseIf(want != null && tasksFile != null, "Give either --want or a file of tasks, not both");
    refuseIf(
        taskName != null && tasksFile == null, "--task needs a file of tasks, after the recipes");
    refuseIf(
        want == null && (stock != null || noGathering), "--stock and --no-gathering need --want");
    refuseIf(
        want == null
            && tasksFile == null
            && file.toString().toLowerCase(Locale.ROOT).endsWith(".tsv"),
        file + ": give the recipes first, and then --want GOODS or a file of tasks");
  }

  private static void refuseIf(boolean wrong, String message) {
    if (wrong) {
      throw new UnusableInputException(message);
    }
  }

  private PlanRequest request() {
    if (want != null) {
      Map<String, Integer> held = stock == null ? Map.of() : goods("--stock", stock);
      Map<String, Integer> wanted = goods("--want", want);
      RecipeBook book = RecipeBook.read(file);
      KnownGoods known = new KnownGoods(book);
      known.check("--want", wanted.keySet());
      known.check("--stock", held.keySet());
      CraftingTask order = new CraftingTask("", !noGathering, held, wanted, OptionalDouble.empty());
      return new CompiledBook(book, List.of(order)).request(order);
    }
    if (tasksFile != null && taskName != null) {
      String missing = tasksFile + ": there is no task named " + LineReader.quote(taskName);
      return request(
          CraftingTask.read(tasksFile).stream()
              .filter(task -> task.name().equals(taskName))
              .findFirst()
              .orElseThrow(() -> new UnusableInputException(missing)));
    }
    TaskFile source = TaskFile.read(file);
    TaskFile.Compiled compiled = source.compile();
    List<String> names = source.actions().stream().map(TaskFile.Action::name).toList();
    return new PlanRequest(compiled.task(), compiled.start(), Grounding.NONE, names);
  }

  private PlanRequest request(CraftingTask order) {
    return new CompiledBook(RecipeBook.read(file), List.of(order)).request(order);
  }

  private static Map<String, Integer> goods(String option, String text) {
    return GoodsList.parse(text, cause -> new UnusableInputException(option + ": " + cause));
  }

  private boolean solve(PlanRequest request, Planner planner) {
    PlanAnswer answer = PlanAnswer.search(request, planner, limit, good);
    if (json) {
      spec.commandLine().getOut().println(answer.document());
    } else {
      answer.lines().forEach(this::print);
    }
    return answer.outcome() == Outcome.FOUND;
  }

  /** Returns whether every task was answered, and none otherwise than its file says. */
  private boolean solveAll(RecipeBook book, List<CraftingTask> tasks, Planner planner) {
    CompiledBook compiled = new CompiledBook(book, tasks);
    ObjectNode document = JsonNodeFactory.instance.objectNode();
    ArrayNode answers = document.putArray("tasks");
    int atLimit = 0;
    int differing = 0;
    for (CraftingTask task : tasks) {
      PlanAnswer answer = PlanAnswer.search(compiled.request(task), planner, limit, good);
      boolean differs = task.optimalCost().stream().anyMatch(answer::differsFrom);
      atLimit += answer.outcome() == Outcome.LIMIT ? 1 : 0;
      differing += differs ? 1 : 0;
      if (json) {
        answers
            .addObject()
            .put("name", task.name())
            .put("differs", differs)
            .setAll(answer.document());
      } else {
        print(task.name() + ": " + answer.summary() + (differs ? " The file says otherwise." : ""));
      }
    }
    if (json) {
      spec.commandLine()
          .getOut()
          .println(document.put("at_limit", atLimit).put("differing", differing));
    } else {
      print(
          "Tasks: %s. Stopped at the limit: %s. Differing from the file's optimal_cost: %s."
              .formatted(tasks.size(), atLimit, differing));
    }
    return atLimit + differing == 0;
  }

  private void print(String line) {
    spec.commandLine().getOut().println(printable(line));
  }

  /** Keeps a name from moving the terminal's cursor or starting a line. */
  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }
}
