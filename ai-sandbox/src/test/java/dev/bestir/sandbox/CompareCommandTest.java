package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
  private static final Path ROOT = Path.of(System.getProperty("bestir.root"));

  @TempDir Path folder;

  /** Copies the creatures' profiles, with one edit. */
  private Path creatures(String from, String to) throws IOException {
    Path copy = Files.createDirectories(folder.resolve("creatures"));
    for (String name : List.of("aggressive_melee", "passive_day_active", "passive_wanderer")) {
      String text = Files.readString(ROOT.resolve("profiles/" + name + ".yaml"));
      Files.writeString(copy.resolve(name + ".yaml"), text.replace(from, to));
    }
    return copy;
  }

  private static Invocation meadow(String command, Object... more) {
    return Invocation.of(
        Stream.concat(Stream.of(command, "meadow", "--agents=30", "--ticks=600"), Stream.of(more))
            .toArray());
  }

  private static JsonNode json(Invocation run) throws IOException {
    assertThat(run.exitCode()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out());
  }

  @Test
  void anEditedCommentChangesNothingFromASeedOrASave() throws IOException {
    Path same = creatures("# Grazes", "# Eats");
    Path save = folder.resolve("meadow.save");
    meadow("run", "--save", save);

    assertThat(meadow("compare", "--new-profiles", same, "--seeds=2").out())
        .startsWith("No difference");
    assertThat(meadow("compare", "--new-profiles", same, "--seeds=2", "--load", save).out())
        .startsWith("No difference");
  }

  @Test
  void aLowerHungerThresholdMakesACreatureEatFirst() throws IOException {
    Path edited = creatures("hunger_threshold: 55", "hunger_threshold: 10");
    JsonNode first =
        json(meadow("compare", "--new-profiles", edited, "--seeds=1", "--json"))
            .get("first_difference");

    assertThat(first.at("/after/archetype").asText()).isEqualTo("passive_day_active");
    assertThat(first.at("/after/goal").asText()).isEqualTo("EatVegetation");
    assertThat(first.at("/after/reason").asText()).contains("hung");
    assertThat(first.at("/before/why_not").asText()).contains("hung");
  }

  @Test
  void aTownsGoodsAreThoseThatRunReports() throws IOException {
    Path town = folder.resolve("town.yaml");
    Files.writeString(
        town,
        Files.readString(ROOT.resolve("towns/village.yaml"))
            .replace("makes: { wood: 4 }", "makes: { wood: 8 }"));
    String common = " village --town=village --tick-rate=2 --days=0.2 --json";
    double made =
        json(Invocation.of((Object[]) ("run" + common).split(" ", -1)))
            .at("/village/goods/wood/made")
            .asDouble();
    Stream<String> words = Stream.of(("compare" + common + " --seeds=1").split(" ", -1));
    JsonNode report =
        json(Invocation.of(Stream.concat(words, Stream.of("--new-town", town)).toArray()));

    assertThat(report.get("changes"))
        .filteredOn(moved -> moved.get("name").asText().equals("wood"))
        .singleElement()
        .satisfies(
            wood -> {
              assertThat(wood.get("before").asDouble()).isPositive().isEqualTo(made);
              assertThat(wood.get("after").asDouble()).isGreaterThan(made);
              assertThat(wood.get("noise").isNull()).isTrue();
            });
  }

  @Test
  void badProfilesGiveTheirFileAndLine() throws IOException {
    Invocation run =
        meadow("compare", "--new-profiles", creatures("wander_radius: 10", "wander_radios: 10"));

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).containsPattern("passive_day_active.yaml:\\d+: .*did you mean");
  }

  @ParameterizedTest
  @CsvSource({
    "--all, give the edit",
    "--new-profiles=absent, absent: no such file",
    "--new-town=port, needs --town",
    "--new-profiles=. --seeds=0, --seeds must be"
  })
  void optionsThatCannotBeUsedAreExplained(String options, String message) {
    Invocation run = meadow("compare", (Object[]) options.split(" ", -1));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void fromASaveAnEditToBakingIsNotBlamedOnTheWildlife() throws IOException {
    Path town = folder.resolve("town.yaml");
    Path save = folder.resolve("town.save");
    Files.writeString(
        town,
        Files.readString(ROOT.resolve("towns/village.yaml"))
            .replace("bake: { seconds: 55", "bake: { seconds: 110"));
    Invocation.of("run", "village", "--town=village", "--days=0.1", "--save", save);
    Invocation run =
        Invocation.of(
            "compare",
            "village",
            "--town=village",
            "--days=0.15",
            "--seeds=1",
            "--load",
            save,
            "--new-town",
            town);

    assertThat(run.out()).containsPattern("^First difference: agent \\d+ \\(resident\\)");
  }
}
