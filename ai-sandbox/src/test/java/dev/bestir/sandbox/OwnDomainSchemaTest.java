package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestir.domain.Domain;
import dev.bestir.domain.NamedData;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Trees;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's domains get a schema too, which passes every way of writing that the loader takes. */
class OwnDomainSchemaTest {
  private enum Tide {
    HIGH,
    LOW,
    TRUE
  }

  private static final Field<String> ID = Field.ofText("id");
  private static final Field<Integer> COUNT = Field.ofInt("count", 1, 99).orElse(1);
  private static final Field<String> BAIT =
      Field.ofRecord("bait", values -> values.get(ID), ID, COUNT);
  private static final NamedData<String> BAITS = NamedData.of(BAIT);

  private static final Domain FISHING =
      Domain.of(
          "fishing",
          words -> {
            words.goal("Fish").runs(Trees.waitFor(Duration.ofSeconds(1)));
            words.data(BAITS);
            words.setting(
                "luck", Key.ofInt("luck").between(0, 9).initially(2), "How often it catches.");
            words.fields(
                Field.ofReal("rod.line.length", 1, 2000)
                    .describedAs("In \"cells\" \\ métres.")
                    .orElse(5.0),
                Field.ofEnum("tide", Tide.class).orElse(Tide.LOW),
                Field.ofBool("wades").orElse(false),
                Field.ofText("pêche").orElse(""),
                Field.ofInt("depth", 0, 5).orElse(0),
                Field.ofText("boat").orElse(""),
                BAIT.orElse("worm"),
                Field.ofList("box", BAIT).orElse(List.of()),
                BAITS.keyed("odds", Field.ofReal("chance", 0, 1)));
          });

  private static final Domain DIVING =
      Domain.of(
          "diving",
          words ->
              words.fields(
                  Field.ofInt("depth", 50, 60).orElse(50), Field.ofInt("boat.seats").orElse(1)));

  private static final EditorCheck EDITOR = new EditorCheck(builder().jsonSchema());

  private static final String FISHER = "identifier: a; goals: [Fish]; ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "IDENTIFIER: ' Größe/1 '; Goals: [' fish']; MIN_DETAIL: Full",
        "identifier: 12; goals: [{NAME: 'FISHING:Fish', base_priority: '7'}]; x-notes.a: [1]",
        FISHER + "rod.line.length: 1_000",
        FISHER + "Rod.LINE: {length: +.5e1}",
        FISHER + "rod:",
        FISHER + "luck: 3.0; tide: true; wades: 'Yes '; PÊCHE: 5; boat: false",
        FISHER + "wades: 1; pe\u0302che: no; depth: 5",
        FISHER + "bait.id: a; bait: {count: 2}",
        FISHER + "bait: {ID: a}; odds.worm: 1",
        FISHER + "x-base: &base {id: a}; box: [*base, {<<: *base, count: 2}]",
        FISHER + "personality: {fear: 0.5, caution: [0, 1], curiosity: {min: 0, max: 1}}",
        "identifier: a; extends: parent; bait: {count: 2}; personality.fear.min: 0.1",
        "identifier: a; extends: parent; bait:",
        "identifier: a; abstract: y; goals: [Fish]; box: [{count: 2}]",
        "identifier: a; domains: [DIVING]; depth: 55; boat.seats: 2",
        "identifier: a; domains: [diving]; boat: {seats: 2}",
        "BAIT: {fly: {id: a}, 'a.b': {id: b}}; x-notes: 1",
        "bait.fly.id: a; bait: {fly: {count: 2}}",
        "bait:"
      })
  void bothAccept(String lines) {
    load(lines);
    assertThat(faults(lines)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "goals: [Fish]",
        "[identifier]",
        "identifier: two words",
        "identifier: a; extends: [parent]",
        "identifier: a; goals: [Swim]",
        "identifier: a; goals: ['diving:Fish']",
        "identifier: a; goals: [Hold]",
        "identifier: a; goals: Fish",
        "identifier: a; goals: [{base_priority: 1}]",
        "identifier: a; goals: [{name: Fish, base_priority: 101}]",
        FISHER + "actions: [cast]",
        FISHER + "rod.line.length: 0",
        FISHER + "ROD.line.colour: red",
        FISHER + "rod: {line.length: 2}",
        FISHER + "luck: 10",
        FISHER + "wades: 2",
        FISHER + "depth: 20",
        FISHER + "bait: {count: 2}",
        FISHER + "box: [{count: 2}]",
        FISHER + "box: [~]",
        FISHER + "odds.worm: 2",
        FISHER + "personality: {fear: [0, 1, 1]}",
        FISHER + "personality: {fear: {min: 0}}",
        "bait: {fly: {count: 2}}",
        "bait: {two words: {id: a}}",
        "bait.fly: {id: a, count: 100}",
        "bait: {}; luck: 1"
      })
  void bothRefuse(String lines) {
    assertThatThrownBy(() -> load(lines)).isInstanceOf(SetupException.class);
    assertThat(faults(lines)).isNotEmpty();
  }

  @Test
  void anEditorIsGivenDescriptionsRangesDefaultsAndNames() throws IOException {
    JsonNode schema = EditorCheck.JSON.readTree(builder().jsonSchema());

    assertThat(schema.findValuesAsText("description"))
        .contains(
            "In \"cells\" \\ métres. From 1 to 2000. Default: 5.",
            "How often it catches. From 0 to 9. Default: 2.");
    assertThat(schema.findValuesAsText("default")).contains("5", "low", "false");
    assertThat(schema.findValues("enum").toString())
        .contains("[\"Fish\",\"fishing:Fish\"]", "[\"high\",\"low\",\"true\"]");
  }

  @Test
  void aBlankDocumentAfterAProfilePassesBoth() {
    load(FISHER + "---");
    assertThat(faults("---")).isEmpty();
  }

  @Test
  void theTextDependsOnlyOnTheSetOfDomains() {
    EngineBuilder other =
        Engine.builder()
            .domain(DIVING)
            .domain(FISHING)
            .profiles(Profiles.ofText("faulty.yaml", "["));

    assertThat(other.jsonSchema()).isEqualTo(builder().jsonSchema());
  }

  @Test
  void faultsInTheDomainsAreReportedTogether() {
    Domain faulty =
        Domain.of(
            "faulty",
            words -> {
              words.goal("Nothing");
              words.fields(Field.ofText("goals"));
              words.data(NamedData.of(Field.ofText("bait")));
            });

    assertThatThrownBy(builder().domain(faulty)::jsonSchema)
        .isInstanceOf(SetupException.class)
        .hasMessageContainingAll(
            "faulty:Nothing", "can't declare the field 'goals'", "Two kinds of data");
  }

  private static EngineBuilder builder() {
    return Engine.builder().domain(FISHING).domain(DIVING);
  }

  private static void load(String lines) {
    builder()
        .profiles(
            Profiles.ofText(
                "parent.yaml",
                "{identifier: parent, goals: [Fish], bait: {id: a}, personality.fear: {min: 0, max: 1}}"))
        .profiles(Profiles.ofText("baits.yaml", "bait: {worm: {id: worm}}"))
        .profiles(Profiles.ofText("file.yaml", lines.replace("; ", "\n")))
        .validate();
  }

  private static List<String> faults(String lines) {
    return EDITOR.faults(EditorCheck.parse(lines.replace("; ", "\n")));
  }
}
