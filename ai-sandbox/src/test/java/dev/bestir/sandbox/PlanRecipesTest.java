package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestir.plan.Planner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The {@code plan} command, on recipe books. */
class PlanRecipesTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String RECIPES =
      """
      name\tcost\tneeds\tmakes
      gather_ore\t3\t-\traw_iron:1
      gather_stick\t0.5\t-\tstick:4
      smelt\t1\traw_iron:1\tiron_ingot:1
      forge\t2\tiron_ingot:2,stick:1\tsword:1
      """;
  private static final String TASKS =
      """
      name\tgathering\tstock\twanted\toptimal_cost
      five\tyes\t-\tsword:5\t51
      short\tno\tiron_ingot:7,stick:5,cake:1\tsword:5\tnone
      """;

  @TempDir Path folder;

  @Test
  void everyPublishedTaskGetsItsOptimalAnswerWithinAnAgentsLimit() throws IOException {
    Path recipes = OutsideData.at("planning/crafting/recipes.tsv");
    Path tasks = OutsideData.at("planning/crafting/tasks.tsv");
    Invocation run =
        Invocation.of("plan", recipes, tasks, "--limit", Planner.DEFAULT_LIMIT, "--json");
    JsonNode answers = JSON.readTree(run.out()).get("tasks");
    Map<String, String[]> book =
        rows(recipes).stream().collect(Collectors.toMap(row -> row[0], row -> row));
    List<String[]> rows = rows(tasks);

    assertThat(run.exitCode()).isZero();
    assertThat(answers).hasSameSizeAs(rows).isNotEmpty();
    for (int i = 0; i < rows.size(); i++) {
      String[] task = rows.get(i);
      JsonNode answer = answers.get(i);
      if (task[4].equals("none")) {
        assertThat(answer.get("outcome").asText()).as(task[0]).isEqualTo("no_plan");
        assertThat(answer.get("why").get(0).asText())
            .as(task[0])
            .matches("The goal needs \\d+ more .*");
      } else {
        assertThat(replay(book, task, answer.get("actions")))
            .as(task[0])
            .isEqualTo(Long.parseLong(task[4]));
      }
    }
  }

  private static List<String[]> rows(Path file) throws IOException {
    return Files.readAllLines(file).stream().skip(1).map(line -> line.split("\t", -1)).toList();
  }

  /** Follows a plan by the files' own rules, and returns its cost. */
  private static long replay(Map<String, String[]> book, String[] task, JsonNode actions) {
    Map<String, Integer> held = new HashMap<>();
    add(held, task[2], 1);
    long cost = 0;
    for (JsonNode action : actions) {
      String[] recipe = book.getOrDefault(action.asText(), new String[0]);
      assertThat(task[1].equals("yes") || !recipe[2].equals("-")).as(task[0]).isTrue();
      add(held, recipe[2], -1);
      add(held, recipe[3], 1);
      cost += Long.parseLong(recipe[1]);
    }
    add(held, task[3], -1);
    return cost;
  }

  private static void add(Map<String, Integer> held, String goods, int sign) {
    for (String entry : goods.equals("-") ? new String[0] : goods.split(",", -1)) {
      String[] parts = entry.split(":", -1);
      assertThat(held.merge(parts[0], sign * Integer.parseInt(parts[1]), Integer::sum))
          .isNotNegative();
    }
  }

  @Test
  void repeatedStepsAreOneLine() throws IOException {
    Invocation run =
        Invocation.of("plan", recipes(RECIPES), "--want", "sword:5", "--stock", "stick:1");

    assertThat(run.exitCode()).isZero();
    assertThat(run.out())
        .contains(
            "gather_ore x 10 (30)", "gather_stick (0.5)", "smelt x 10 (10)", "4. forge x 5 (10)")
        .contains("The cheapest plan costs 50.5");
  }

  @Test
  void aHopelessOrderSaysWhatIsShort() throws IOException {
    Invocation named = Invocation.of("plan", recipes(RECIPES), tasks(TASKS), "--task", "short");

    assertThat(named.exitCode()).isEqualTo(1);
    assertThat(named.out()).contains("needs 3 more iron_ingot, and nothing makes raw_iron");
  }

  @Test
  void aMisspeltItemIsRefusedWithASuggestion() throws IOException {
    Invocation wanted = Invocation.of("plan", recipes(RECIPES), "--want", "swrod:2");
    Invocation held =
        Invocation.of("plan", recipes(RECIPES), "--want", "sword:2", "--stock", "iron_ingots:4");

    assertThat(wanted.exitCode()).isEqualTo(2);
    assertThat(wanted.err()).contains("--want: no recipe mentions 'swrod'; did you mean 'sword'?");
    assertThat(held.exitCode()).isEqualTo(2);
    assertThat(held.err()).contains("--stock: no recipe mentions 'iron_ingots'", "'iron_ingot'?");
  }

  @Test
  void aFileOfTasksIsHeldAgainstItsOptimalCosts() throws IOException {
    assertThat(solve(RECIPES, TASKS).exitCode()).isZero();
    for (String wrong :
        List.of(
            TASKS.replace("51", "50"), TASKS.replace("none", "9"), TASKS.replace("51", "none"))) {
      Invocation run = solve(RECIPES, wrong);

      assertThat(run.exitCode()).isEqualTo(1);
      assertThat(run.out()).containsOnlyOnce("The file says otherwise");
    }
  }

  @Test
  void aGoodPlanSaysWhetherItIsProved() throws IOException {
    Invocation run =
        Invocation.of("plan", recipes(RECIPES), "--want", "sword:5", "--good", "--json");

    assertThat(JSON.readTree(run.out()).get("proved_cheapest").asBoolean()).isTrue();
    assertThat(JSON.readTree(run.out()).get("actions")).hasSize(27);
  }

  @Test
  void filesAsSpreadsheetsSaveThemGiveTheSameAnswer() throws IOException {
    String clean = solve(RECIPES, TASKS).out();
    String saved =
        RECIPES
                .replace("iron_ingot:2,stick:1", "\"iron_ingot: 2, stick: 1\"")
                .replace("name", "Name")
                .replace("\n", "\t\r\n")
            + "\t\t\t\r\n\r\n";

    assertThat(solve("\uFEFF" + saved, TASKS.replace("yes", "Yes")).out()).isEqualTo(clean);
    String withNotes = "note" + RECIPES.replaceAll("(?m)^", "\t");
    assertThat(solve(withNotes, TASKS).out()).isEqualTo(clean);
    Path wide = Files.writeString(folder.resolve("wide.txt"), saved, StandardCharsets.UTF_16);
    assertThat(Invocation.of("plan", wide, tasks(TASKS)).out()).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          makes        | gives           | recipes.tsv:1: the header has no column 'makes'
          0.5          | 0,5             | recipes.tsv:3: 'cost' is '0,5', but must be a number
          0.5          | -1              | recipes.tsv:3: 'cost' is '-1'
          stick:4      | stick           | recipes.tsv:3: in 'makes', 'stick' must be an item and a whole count
          stick:4      | stick:1.5       | recipes.tsv:3: in 'makes', 'stick:1.5' must be
          stick:4      | stick:1000001   | recipes.tsv:3: in 'makes', there may be at most 1000000 of 'stick'
          stick:4      | ``              | recipes.tsv:3: the row has no 'makes'
          stick:4      | `stick:4\tlog:1` | recipes.tsv:3: the row has 5 fields, and the header 4
          forge        | smelt           | recipes.tsv:5: there are two rows named 'smelt'
          yes          | maybe           | tasks.tsv:2: 'gathering' is 'maybe', but must be yes or no
          none         | never           | tasks.tsv:3: 'optimal_cost' is 'never'
          """)
  void aFaultNamesItsFileLineAndCause(String good, String bad, String message) throws IOException {
    assertUnusable(solve(RECIPES.replace(good, bad), TASKS.replace(good, bad)), message);
  }

  @Test
  void whatCannotBeUsedIsRefused() throws IOException {
    Path recipes = recipes(RECIPES);
    Path tasks = tasks(TASKS);
    assertUnusable(Invocation.of("plan", recipes), "then --want GOODS or a file of tasks");
    assertUnusable(
        Invocation.of("plan", tasks, recipes), "tasks.tsv:1: the header has no column 'cost'");
    assertUnusable(Invocation.of("plan", recipes, tasks, "--task", "six"), "no task named 'six'");
    assertUnusable(Invocation.of("plan", recipes, tasks, "--want", "sword:1"), "not both");
    assertUnusable(Invocation.of("plan", recipes, tasks, "--stock", "stick:1"), "need --want");
    assertUnusable(Invocation.of("plan", recipes, "--task", "five"), "--task needs a file");
    assertUnusable(Invocation.of("plan", recipes, "--want", "sword"), "--want: 'sword' must be");
    assertUnusable(solve("", TASKS), "recipes.tsv:1: the header has no column 'name'");
    assertUnusable(solve(RECIPES, "name\tgathering\tstock\twanted\n"), "there are no rows");
    String many =
        IntStream.range(0, 10_000).mapToObj(i -> i + "\t1\t-\t-\n").collect(Collectors.joining());
    assertUnusable(
        solve(RECIPES + many, TASKS), "recipes.tsv:10002: a file may have at most 10000 rows");
  }

  private static void assertUnusable(Invocation run, String message) {
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message).doesNotContain("Exception");
  }

  private Invocation solve(String recipes, String tasks) throws IOException {
    return Invocation.of("plan", recipes(recipes), tasks(tasks));
  }

  private Path recipes(String text) throws IOException {
    return Files.writeString(folder.resolve("recipes.tsv"), text);
  }

  private Path tasks(String text) throws IOException {
    return Files.writeString(folder.resolve("tasks.tsv"), text);
  }
}
