package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestir.plan.Planner;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanCommandTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String TEA =
      """
      {"facts": ["has water", "has tea", "2 cups"],
       "init": ["2 cups"],
       "goal": {"has tea": true},
       "actions": [
        {"name": "fetch", "cost": 10, "pre": {"has water": false}, "eff": {"has water": true}},
        {"name": "brew", "cost": 0, "pre": {"has water": true, "2 cups": true},
         "eff": {"has tea": true}}]}
      """;

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyPublishedTaskGetsItsOptimalCost() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(OutsideData.at("planning"))) {
      files = all.filter(file -> file.toString().endsWith(".json")).sorted().toList();
    }
    assertThat(files).isNotEmpty();
    return files.stream().map(file -> DynamicTest.dynamicTest(file.toString(), () -> solve(file)));
  }

  private static void solve(Path file) throws IOException {
    JsonNode task = JSON.readTree(file.toFile());
    Invocation run = Invocation.of("plan", file, "--json");
    JsonNode answer = JSON.readTree(run.out());

    boolean solvable = !task.get("optimal_cost").isNull();
    assertThat(run.exitCode()).isEqualTo(solvable ? 0 : 1);
    assertThat(answer.get("outcome").asText()).isEqualTo(solvable ? "found" : "no_plan");
    assertThat(answer.get("cost")).isEqualTo(task.get("optimal_cost"));
    if (solvable) {
      assertThat(PlanChecker.replay(task, answer.get("actions")))
          .isEqualTo(task.get("optimal_cost").asLong());
    }
  }

  @Test
  void theCrafterFitsAnAgentsLimit() {
    Path crafter = OutsideData.at("planning/npc/crafter.json");

    assertThat(Invocation.of("plan", crafter, "--limit", Planner.DEFAULT_LIMIT).exitCode())
        .isZero();
  }

  @Test
  void theCheckerRefusesAPlanThatSkipsAStepOrStopsShort() throws IOException {
    JsonNode task = JSON.readTree(TEA);

    for (String plan : List.of("[\"brew\"]", "[\"fetch\"]")) {
      assertThatThrownBy(() -> PlanChecker.replay(task, JSON.readTree(plan)))
          .isInstanceOf(AssertionError.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
  void printsOneJsonDocument(String encoding) throws IOException {
    Path file = Files.writeString(folder.resolve("t.json"), TEA, Charset.forName(encoding));

    assertThat(Invocation.of("plan", file, "--json").out().strip())
        .isEqualTo(
            "{\"outcome\":\"found\",\"cost\":10,\"actions\":[\"fetch\",\"brew\"],\"steps\":2}");
  }

  @Test
  void printsEachStepAsText() throws IOException {
    assertThat(plan(TEA.replace("fetch", "fetch\\u001b[2J")).out().lines())
        .containsExactly(
            "1. fetch?[2J (10)", "2. brew (0)", "The cheapest plan costs 10 (2 search steps).");
  }

  @Test
  void saysWhyThereIsNoPlan() throws IOException {
    Invocation run = plan(TEA.replace("[\"2 cups\"],", "[],"));

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).contains("There is no plan", "brew needs '_2_cups is true'");
  }

  @Test
  void theLimitIsNotNoPlan() throws IOException {
    Invocation run = Invocation.of("plan", write(TEA), "--limit", 1, "--json");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out().strip())
        .isEqualTo("{\"outcome\":\"limit\",\"cost\":null,\"actions\":[],\"steps\":1}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "cost": 10          | "cost": -1        | 5: 'cost' must be a number from 0 to 10^12, not -1
          "cost": 10          | "cost": "10"      | 5: 'cost' must be a number
          "cost": 10          | "cost": 1e999     | 5: 'cost' must be a number
          "cost": 10          | "price": 10       | 5: the action 'fetch' has no 'cost'
          "cost": 10          | "name": "again"   | 5: not valid JSON: Duplicate field 'name'
          "brew"              | "fetch"           | 6: there are two actions named 'fetch'
          "has water": false  | "has milk": false | 5: 'has milk' is not listed in 'facts'
          "has water": false  | "has water": 0    | 5: 'has water' in 'pre' must be true or false
          "has water", "has   | "has tea", "has   | 1: the fact 'has tea' is listed twice
          ["2 cups"],         | {"2 cups": true}, | 2: 'init' must be a list
          "goal"              | "gaol"            | 1: the task has no 'goal'
          }}]}                | }}]               | 8: not valid JSON
          }}]}                | }}]} {}           | 7: there is more after the end
          """)
  void aFaultNamesItsFileLineAndCause(String good, String bad, String message) throws IOException {
    assertUnusable(plan(TEA.replace(good, bad)), "task.json:" + message);
  }

  @Test
  void whatIsNoTaskAtAllIsRefused() throws IOException {
    assertUnusable(plan(""), "the file is empty");
    assertUnusable(plan("// tea\n" + TEA), "task.json:1: not valid JSON");
    assertUnusable(plan("{\"x\": NaN}"), "'NaN'");
    assertUnusable(plan("{\"x\": [1}"), "not valid JSON");
    assertUnusable(plan("[]"), "must be a JSON object, not a list");
    assertUnusable(plan("{\"x\":" + "[".repeat(5_000)), "not valid JSON");
    assertUnusable(plan(" ".repeat((32 << 20) + 1)), "larger than the 32 MB");
    assertUnusable(Invocation.of("plan", folder.resolve("absent.json")), "no such file");
    assertUnusable(Invocation.of("plan", folder), "can't be read");
    assertUnusable(Invocation.of("plan", write(TEA), "--limit", 0), "--limit must be 1 or more");
  }

  private static void assertUnusable(Invocation run, String message) {
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .contains(message)
        .doesNotContain("Exception", "Source", "Feature", "Constraints");
  }

  private Invocation plan(String text) throws IOException {
    return Invocation.of("plan", write(text));
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("task.json"), text);
  }
}
