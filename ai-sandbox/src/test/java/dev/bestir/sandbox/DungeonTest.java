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

class DungeonTest {
  private static final Path PROFILES =
      Path.of(System.getProperty("bestir.root"), "profiles-dungeon");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, auto, 20", "2, background, 10", "3, full, 5"})
  void everyEncounterPlaysOutAndTheRunStopsThere(int seed, String detail, int rate)
      throws IOException {
    JsonNode run = dungeon("--seed", seed, "--detail", detail, "--tick-rate", rate);

    assertThat(String.join("\n", log(run)))
        .containsSubsequence(
            "The party enters the hall.",
            "skeleton 2 goes for",
            "gnoll brute 1 evades and is healed",
            "gnoll shaman: mend heals gnoll",
            "The party enters the barracks.",
            "locksmith waits for the party",
            "locksmith goes on",
            "locksmith has picked the lock",
            "bone king enters phase 2",
            "bone king summons skeleton 6",
            "bone king begins shadow bolt",
            "bone king enters phase 3",
            "bone king begins soul drain",
            "bone king dies",
            "The dungeon is cleared.")
        .contains("aimed shot hits", "shield bash hits", "backstab hits", "javelin hits");
    assertThat(run.at("/dungeon/outcome").asText()).isEqualTo("cleared");
    assertThat(run.get("ticks").asInt() / rate).isBetween(180, 330);
    assertThat(run.get("faults").asInt()).isZero();
    assertThat(run.at("/archetypes/legionary/deaths").asInt()).isEqualTo(5);
    assertThat(run.at("/archetypes/legionary/goal_seconds/KeepFormation").asInt()).isPositive();
    assertThat(run.at("/archetypes/skeleton/goal_seconds/FollowRoute").asInt()).isPositive();
  }

  @Test
  void theTextIsTheLogAndThenTheReport() throws IOException {
    Invocation run = Invocation.of("run", "dungeon", "--ticks", 400);

    assertThat(run.out())
        .startsWith("  0:00.0  The party enters the hall.")
        .containsSubsequence(log(dungeon("--ticks", 400)))
        .contains("party   under way: Tank ");
  }

  @Test
  void aRunThatIsSavedEveryHalfMinuteIsAsIfUnbrokenThroughItsReset() throws IOException {
    Path save = folder.resolve("run.save");
    JsonNode part = dungeon("--tick-rate", 5, "--ticks", 153, "--save", save);
    List<String> lines = log(part);
    for (int more = 1; more < 10; more++) {
      part = dungeon("--load", save, "--ticks", 153, "--save", save);
      lines = Stream.concat(lines.stream(), log(part).stream()).toList();
    }
    JsonNode whole = dungeon("--tick-rate", 5, "--ticks", 1530);

    assertThat(lines).isEqualTo(log(whole));
    assertThat(part.get("digest")).isEqualTo(whole.get("digest"));
    assertThat(lines).containsSubsequence("The dungeon is cleared.", "The party enters the hall.");
  }

  @Test
  void anInspectedRunIsTheSameRun() throws IOException {
    assertThat(dungeon("--ticks", 10, "--inspect", 0).get("digest"))
        .isEqualTo(dungeon("--ticks", 10).get("digest"));
  }

  @Test
  void aProfileAloneMakesTheBossUnbeatable() throws IOException {
    copyProfiles("bone_king.yaml", "enrage_seconds: \\d+", "enrage_seconds: 1");
    JsonNode run = dungeon("--profiles", folder, "--tick-rate", 4);

    assertThat(run.at("/dungeon/outcome").asText()).isEqualTo("wiped");
    assertThat(log(run)).contains("bone king is enraged", "Tank dies, killed by bone king");
  }

  @Test
  void anEscortThatIsLeftFailsAndThePartyGoesOn() throws IOException {
    copyProfiles("locksmith.yaml", "wait_seconds: \\d+", "wait_seconds: 1");

    assertThat(log(dungeon("--profiles", folder, "--tick-rate", 4)))
        .anyMatch(line -> line.startsWith("the escort has failed"))
        .contains("bone king goes for Tank")
        .doesNotContain("locksmith has picked the lock");
  }

  @ParameterizedTest
  @CsvSource({
    "layout.yaml, throne:, thorne:, can't place bone_king at throne",
    "bone_king.yaml, identifier: bone_king, identifier: lich, can't place bone_king",
    "layout.yaml, mode: once, mode: loop, a route whose mode is 'once'"
  })
  void profilesThatDoNotFitTheDungeonAreRefused(
      String file, String right, String wrong, String message) throws IOException {
    copyProfiles(file, right, wrong);
    Invocation run = Invocation.of("run", "dungeon", "--profiles", folder, "--tick-rate", 4);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("Exception");
  }

  @Test
  void anotherPopulationIsRefused() {
    Invocation run = Invocation.of("run", "dungeon", "--agents", 5);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("--agents");
  }

  private void copyProfiles(String edited, String pattern, String replacement) throws IOException {
    try (Stream<Path> files = Files.list(PROFILES)) {
      for (Path file : files.toList()) {
        String text = Files.readString(file);
        Files.writeString(
            folder.resolve(file.getFileName()),
            file.endsWith(edited) ? text.replaceAll(pattern, replacement) : text);
      }
    }
  }

  private static List<String> log(JsonNode run) {
    return run.at("/dungeon/log").findValuesAsText("text");
  }

  private static JsonNode dungeon(Object... options) throws IOException {
    Invocation run =
        Invocation.of(
            Stream.concat(Stream.of("run", "dungeon", "--json"), Stream.of(options)).toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out());
  }
}
