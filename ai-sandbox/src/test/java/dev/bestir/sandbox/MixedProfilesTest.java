package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixedProfilesTest {
  private static final Path OURS = Path.of(System.getProperty("bestir.root"), "profiles");
  private static final String VILLAGERS = "baker, farmer, guard, hunter, idler, ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "meadow | " + VILLAGERS + "resident, woodcutter",
        "zone --agents=100 | " + VILLAGERS + "resident, woodcutter",
        "village | resident",
        "village --town=port | " + VILLAGERS + "woodcutter",
        "dungeon | aggressive_melee, "
            + VILLAGERS
            + "passive_day_active, passive_wanderer, resident, woodcutter"
      })
  void ourFolderPlaysAsTheBuiltInProfilesDo(String scenario, String leftOut) throws IOException {
    Invocation builtIn = run(scenario);
    Invocation folder = run(scenario, "--profiles", OURS);

    assertThat(builtIn.err()).isEmpty();
    assertThat(folder.err().strip()).isEqualTo("Left out of this scenario: " + leftOut);
    assertThat(digest(folder)).isEqualTo(digest(builtIn));
  }

  @Test
  void compareSaysOnceWhatItLeftOut() {
    Invocation run =
        Invocation.of(
            "compare",
            "meadow",
            "--agents=30",
            "--ticks=20",
            "--seeds=2",
            "--json",
            "--new-profiles",
            OURS);

    assertThat(run.out()).containsIgnoringWhitespaces("\"identical\":true");
    assertThat(run.err()).contains(VILLAGERS).hasLineCount(1);
  }

  @Test
  void aMeadowOfOnlyVillagersIsRefused() {
    Invocation run = run("meadow", "--profiles", OURS.resolve("idler.yaml"));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("outside a village");
  }

  @Test
  void theTownFilesTownIsPlayedThoughTheProfilesHoldAnother(@TempDir Path folder)
      throws IOException {
    Path mixed = Files.createDirectory(folder.resolve("mixed"));
    Path village = Files.copy(OURS.resolve("../towns/village.yaml"), mixed.resolve("village.yaml"));
    Files.copy(OURS.resolve("resident.yaml"), mixed.resolve("resident.yaml"));
    Path wick =
        Files.writeString(
            folder.resolve("wick.yaml"),
            """
            towns:
              wick:
                people: { idler: 7 }
                sites:
                  - { place: house, at: [38, 43], columns: 6, spacing: 10 }
                  - { place: granary, at: [86, 60] }
            """);

    Invocation run = run("village", "--profiles", mixed, "--town", wick);
    Invocation replacing =
        Invocation.of(
            "compare", "village", "--profiles", mixed, "--town", village, "--new-town", wick);

    assertThat(new ObjectMapper().readTree(run.out()).at("/village/town").asText())
        .isEqualTo("wick");
    assertThat(replacing.exitCode()).isEqualTo(2);
    assertThat(replacing.err()).contains("--new-town can't replace a file among --profiles");
  }

  private static String digest(Invocation run) throws IOException {
    return new ObjectMapper().readTree(run.out()).get("digest").asText();
  }

  private static Invocation run(String scenario, Object... more) {
    return Invocation.of(
        Stream.concat(Stream.of(("run --json --ticks=100 " + scenario).split(" ")), Stream.of(more))
            .toArray());
  }
}
