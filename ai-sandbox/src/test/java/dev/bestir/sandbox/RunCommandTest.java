package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
  @TempDir Path folder;

  @Test
  void theSameSeedGivesTheSameDigestAndAnotherSeedAnother() throws IOException {
    String digest = digest("--ticks", 400, "--seed", 3);

    assertThat(digest("--ticks", 400, "--seed", 3, "--trace", 1)).isEqualTo(digest);
    assertThat(digest("--ticks", 400, "--seed", 4)).isNotEqualTo(digest);
  }

  @Test
  void theDocumentHasEveryField() throws IOException {
    JsonNode run = meadow("--days", 0.05, "--agents", 60, "--detail", "reduced");

    assertThat(run.get("ticks").asInt()).isEqualTo(1200);
    assertThat(run.fieldNames())
        .toIterable()
        .contains("scenario", "seed", "agents", "faults", "digest", "allocated_bytes_per_tick");
    assertThat(run.get("tick_ms").fieldNames()).toIterable().containsExactly("p50", "p99", "max");
    assertThat(run.get("tiers").toString())
        .isEqualTo("{\"full\":0,\"reduced\":60,\"background\":0}");
    assertThat(run.get("planner").fieldNames())
        .toIterable()
        .containsExactly("searches", "steps", "max_steps_in_tick", "no_plan", "limit");
    for (JsonNode archetype : run.get("archetypes")) {
      double seconds = 0;
      for (JsonNode goal : archetype.get("goal_seconds")) {
        seconds += goal.asDouble();
      }
      assertThat(seconds / archetype.get("agents").asInt()).isBetween(55.0, 60.0);
    }
    assertThat(run.get("archetypes")).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({"auto, 20, 137", "full, 60, 411", "background, 10, 1"})
  void aRunGoesOnFromASaveAsIfUnbroken(String detail, int rate, int ticks) throws IOException {
    Path save = folder.resolve("run.save");
    meadow("--seed", 9, "--detail", detail, "--tick-rate", rate, "--ticks", ticks, "--save", save);

    assertThat(digest("--load", save, "--ticks", 600))
        .isEqualTo(
            digest("--seed", 9, "--detail", detail, "--tick-rate", rate, "--ticks", ticks + 600));
  }

  @Test
  void aDamagedSaveIsRefusedByName() throws IOException {
    Path save = folder.resolve("run.save");
    meadow("--agents", 5, "--ticks", 5, "--save", save);
    assertThat(Invocation.of("run", "zone", "--load", save).err()).contains("a save of meadow");
    byte[] whole = Files.readAllBytes(save);
    for (int at = 0; at < whole.length; at += 1 + at / 3) {
      byte[] flipped = whole.clone();
      flipped[at] ^= 0x40;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
        Files.write(save, damaged);
        Invocation run = Invocation.of("run", "meadow", "--load", save);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(save.toString()).doesNotContain("Exception");
      }
    }
  }

  @Test
  void lifeIsTheSameInEveryTierAndAtEveryRate() throws IOException {
    for (String grazer : List.of("passive_wanderer.yaml", "passive_day_active.yaml")) {
      Files.copy(
          Path.of(System.getProperty("bestir.root"), "profiles", grazer), folder.resolve(grazer));
    }
    JsonNode watched =
        meadow(
            "--profiles",
            folder,
            "--agents",
            36,
            "--days",
            3,
            "--detail",
            "full",
            "--tick-rate",
            10);
    for (List<?> other :
        List.of(List.of("background", 10), List.of("background", 60), List.of("full", 60))) {
      JsonNode run =
          meadow(
              "--profiles",
              folder,
              "--agents",
              36,
              "--days",
              3,
              "--detail",
              other.get(0),
              "--tick-rate",
              other.get(1));
      assertThat(run.get("archetypes")).hasSize(2);
      for (String archetype : List.of("passive_wanderer", "passive_day_active")) {
        for (String figure :
            List.of(
                "actions_completed/eatVegetation",
                "actions_completed/wander",
                "goal_seconds/Sleep")) {
          String path = "/archetypes/" + archetype + "/" + figure;
          assertThat(run.at(path).asDouble())
              .as("%s at %s", path, other)
              .isPositive()
              .isCloseTo(watched.at(path).asDouble(), withinPercentage(15));
        }
      }
    }
  }

  @Test
  void aTraceTellsWhatWasChosenAndWhy() {
    Invocation run = Invocation.of("run", "meadow", "--agents", 30, "--trace", 3);

    assertThat(run.out())
        .containsPattern("day 1 \\d\\d:\\d\\d  EatVegetation .*eatVegetation +it is hungry")
        .contains("Sleep", "passive_wanderer", "p99");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pasture | choose from dungeon, meadow",
        "meadow --ticks 1 --days 1 | not both",
        "meadow --ticks -1 | --ticks must be",
        "meadow --days NaN | --days must be",
        "zone --agents 0 | --agents must be from 1 to 4,000,000",
        "meadow --tick-rate 0 | --tick-rate must be",
        "meadow --trace 99999 | no agent has the id 99999",
        "meadow --profiles nowhere | nowhere",
        "meadow --map nowhere.map | nowhere.map",
        "meadow --save nowhere/run.save | can't save there"
      })
  void unusableInputIsRefusedWithItsCause(String arguments, String cause) {
    Invocation run = Invocation.of((Object[]) ("run " + arguments).split(" "));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aMapNeedsAnOpenCellAndOneIsEnough() throws IOException {
    Path map =
        Files.writeString(folder.resolve("cell.map"), "type octile\nheight 1\nwidth 2\nmap\n@@\n");
    assertThat(Invocation.of("run", "meadow", "--map", map).err()).contains("no open cell");

    Files.writeString(map, "type octile\nheight 1\nwidth 2\nmap\n@.\n");
    assertThat(meadow("--map", map, "--agents", 9, "--ticks", 2000).get("agents").asInt())
        .isEqualTo(9);
  }

  private static String digest(Object... options) throws IOException {
    return meadow(options).get("digest").asText();
  }

  private static JsonNode meadow(Object... options) throws IOException {
    Invocation run =
        Invocation.of(
            Stream.concat(Stream.of("run", "meadow", "--json"), Arrays.stream(options)).toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    JsonNode document =
        new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .readTree(run.out());
    assertThat(document.get("faults").asInt()).isZero();
    return document;
  }
}
