package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidateCommandTest {
  @TempDir Path folder;

  @Test
  void ourProfilesAreValidAndResolveWithTheirDefaults() throws IOException {
    Invocation run =
        Invocation.of("validate", "--json", Path.of(System.getProperty("bestir.root"), "profiles"));

    assertThat(run.exitCode()).as(run.err()).isZero();
    JsonNode wanderer = new ObjectMapper().readTree(run.out()).at("/profiles/passive_wanderer");
    assertThat(wanderer.get("activity_cycle").asText()).isEqualToIgnoringCase("cathemeral");
    assertThat(wanderer.at("/perception/sight_radius").asInt()).isEqualTo(6);
  }

  @Test
  void everyFaultIsReportedAtOnce() throws IOException {
    Files.writeString(folder.resolve("a.yaml"), "identifier: a\ngoals: [Slep]\n");
    Files.writeString(
        folder.resolve("b.yaml"),
        "identifier: b\ngoals: [Sleep]\nactions: [sleep]\naggression: 170\n");
    Invocation run = Invocation.of("validate", folder);

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("a.yaml:2", "did you mean", "b.yaml:4");
    assertThat(
            new ObjectMapper()
                .readTree(Invocation.of("validate", folder, "--json").out())
                .get("problems"))
        .hasSize(2);
    assertThat(Invocation.of("run", "meadow", "--profiles", folder)).isEqualTo(run);
  }

  @Test
  void aMissingPathCannotBeUsed() {
    assertThat(Invocation.of("validate", folder.resolve("absent")).exitCode()).isEqualTo(2);
  }
}
