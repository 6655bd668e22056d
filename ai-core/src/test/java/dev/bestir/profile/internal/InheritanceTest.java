package dev.bestir.profile.internal;

import static dev.bestir.profile.internal.Marsh.BOAR;
import static dev.bestir.profile.internal.Marsh.load;
import static dev.bestir.profile.internal.Marsh.problems;
import static dev.bestir.profile.internal.Marsh.valid;
import static dev.bestir.profile.internal.Marsh.value;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class InheritanceTest {
  @Test
  void mapsMergeAndListsReplace() {
    Profile piglet =
        valid(
            """
            identifier: a_piglet
            extends: MARSH_BOAR
            perception: { sight_radius: 2 }
            goals: [Sleep]
            """,
            BOAR);

    assertThat(value(piglet, Marsh.SIGHT)).isEqualTo(2.0);
    assertThat(value(piglet, Marsh.MEMORY)).isEqualTo(20.0);
    assertThat(piglet.minDetail()).isEqualTo(1);
    assertThat(piglet.goals())
        .containsExactly(
            new Profile.Listed("creatures:Sleep", OptionalDouble.empty(), "a.yaml", 4));
    assertThat(piglet.actions()).extracting(Profile.Listed::file).containsOnly("b.yaml");
  }

  @Test
  void anAbstractProfileMayBeIncompleteAndIsNotReturned() {
    List<Profile> profiles =
        valid(
            load(
                "identifier: worker\nabstract: yes\ngoals: [Work]",
                "identifier: smith\nextends: worker\njob: forge"));

    assertThat(profiles).extracting(Profile::identifier).containsExactly("smith");
  }

  @Test
  void anAbstractProfileIsCheckedWithoutChildren() {
    assertThat(problems("identifier: a\nabstract: true\naggression: 500\nagression: 1")).hasSize(2);
  }

  @Test
  void anInheritedFaultIsReportedOnceWhereItWasWritten() {
    ProfileLoader.Result result =
        load(
            "identifier: one\nextends: base",
            "identifier: two\nextends: one",
            "identifier: base\nabstract: true\ngoals: [ReturnHome]\naggression: 500\njobb: x");

    assertThat(problems(result))
        .containsExactly(
            "c.yaml:4: 'aggression' must be from 0 to 100, not '500'",
            "c.yaml:5: unknown field 'jobb'; did you mean 'job'?");
    assertThat(result.profiles()).isEmpty();
  }

  @Test
  void anInheritedFieldOfAnUnusedDomainNamesTheChild() {
    assertThat(problems("identifier: base\nabstract: true\njob: x", "identifier: b\nextends: base"))
        .singleElement()
        .asString()
        .startsWith("a.yaml:3: the field 'job' belongs to the domain town, which 'b' doesn't use");
  }

  @Test
  void theIdentifierIsNotInherited() {
    assertThat(problems("extends: b", "identifier: b"))
        .containsExactly("a.yaml:1: the required field 'identifier' is missing");
  }

  @Test
  void aCycleIsNamed() {
    ProfileLoader.Result result =
        load("identifier: a\nextends: b", "identifier: b\nextends: a", "identifier: c\nextends: a");

    assertThat(problems(result))
        .containsExactly(
            "a.yaml:2: 'extends' makes a cycle: 'a' -> 'b' -> 'a'",
            "b.yaml:2: 'extends' makes a cycle: 'b' -> 'a' -> 'b'");
    assertThat(result.profiles()).isEmpty();
  }

  @Test
  void aMissingParentIsOneFault() {
    assertThat(problems("identifier: a\nextends: marsh_bor\naggression: 3", BOAR))
        .containsExactly(
            "a.yaml:2: there is no profile 'marsh_bor' to extend; did you mean 'marsh_boar'?");
  }

  @Test
  void aDuplicateIdentifierNamesBothFiles() {
    assertThat(problems("identifier: boar", "\nidentifier: Boar"))
        .containsExactly("b.yaml:2: duplicate identifier 'Boar'; it is also at a.yaml:1");
  }
}
