package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {identifer: a, goals: [Fight]}              | did you mean 'identifier'?
      {goals: {fish: {price: 8}}, recipes: {}}    | did you mean 'goods'?
      {identifier: a, extends: passive_wanderer}  | load the parent's file together with this one
      {identifier: a, domains: [town_profiles]}   | town_profiles
      """)
  void aSlipGetsItsRemedy(String yaml, String remedy) throws IOException {
    Invocation run = Invocation.of("validate", Files.writeString(folder.resolve("a.yaml"), yaml));

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("a.yaml:1", remedy);
  }

  @Test
  void dialoguesFieldsAreKnown() throws IOException {
    Files.writeString(
        folder.resolve("a.yaml"), "{identifier: a, goals: [Fight], dialogue: {persona: gruff}}");

    assertThat(Invocation.of("validate", folder).out()).contains("Valid: a");
    assertThat(Invocation.of("schema").out()).contains("persona");
  }

  @Test
  void aMeadowLeavesOutAnArchetypeWithNothingToDo() throws IOException {
    Files.writeString(folder.resolve("a.yaml"), "{identifier: statue, domains: [world]}");
    Files.writeString(folder.resolve("b.yaml"), "{identifier: brute, goals: [Fight]}");
    Invocation run =
        Invocation.of(
            "run", "meadow", "--profiles", folder, "--agents", 12, "--ticks", 1, "--json");

    assertThat(run.err()).contains("statue");
    assertThat(new ObjectMapper().readTree(run.out()).at("/archetypes/brute/agents").asInt())
        .isEqualTo(12);
  }
}
