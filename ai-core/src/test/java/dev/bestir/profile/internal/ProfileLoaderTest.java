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

class ProfileLoaderTest {
  @Test
  void aProfileGivesItsListsAndValues() {
    Profile boar = valid(BOAR);

    assertThat(boar.identifier()).isEqualTo("marsh_boar");
    assertThat(boar.minDetail()).isEqualTo(1);
    assertThat(boar.domains()).containsExactly("bestir", "creatures", "world");
    assertThat(boar.goals())
        .hasSize(4)
        .contains(
            new Profile.Listed("creatures:KillAttacker", OptionalDouble.of(70), "a.yaml", 13),
            new Profile.Listed("creatures:Sleep", OptionalDouble.empty(), "a.yaml", 13));
    assertThat(boar.actions()).hasSize(6);
    assertThat(value(boar, Marsh.CYCLE)).isEqualTo(Marsh.Cycle.DIURNAL);
    assertThat(value(boar, Marsh.SIGHT)).isEqualTo(6.0);
    assertThat(value(boar, Marsh.WANDER)).isEqualTo(12);
    assertThat(value(boar, Marsh.ATTACKS)).isEqualTo(List.of(new Marsh.Attack("tusk", 1, 5, 1.5)));
  }

  @Test
  void whatIsLeftOutTakesItsDefault() {
    Profile stone = valid("identifier: stone");

    assertThat(stone.minDetail()).isEqualTo(2);
    assertThat(stone.values()).hasSize(2);
    assertThat(value(stone, Marsh.THROTTLEABLE)).isEqualTo(false);
    assertThat(stone.resolved().toString())
        .isEqualTo(
            "{identifier=stone, min_detail=background, domains=[bestir], goals=[], actions=[],"
                + " throttleable=false, boldness={min=0.5, max=0.5}}");
  }

  @Test
  void everyFaultIsReportedAtOnce() {
    assertThat(
            problems(
                """
                identifier: boar
                activity_cycle: diurnl
                perception:
                  sight_radus: 6
                wander_radius: 2.5
                aggression: 101
                sight_radius: 3
                goals:
                  - EatVegitation
                  - { name: KillAttacker, base_priority: 170 }
                  - killattacker
                actions:
                  - { name: attack, cost_factor: -1, base_priority: 3 }
                attacks:
                  - { id: tusk }
                  - { id: spit, range: 20 }
                """,
                "faction: x"))
        .containsExactly(
            "a.yaml:2: 'activity_cycle' must be one of diurnal, nocturnal, cathemeral, not 'diurnl'; did you mean 'diurnal'?",
            "a.yaml:4: unknown field 'perception.sight_radus'; did you mean 'perception.sight_radius'?",
            "a.yaml:5: 'wander_radius' must be a whole number, not '2.5'",
            "a.yaml:6: 'aggression' must be from 0 to 100, not '101'",
            "a.yaml:7: unknown field 'sight_radius'; did you mean 'perception.sight_radius'?",
            "a.yaml:9: unknown goal 'EatVegitation'; did you mean 'EatVegetation'?",
            "a.yaml:10: 'base_priority' must be from 0 to 100, not '170'",
            "a.yaml:11: the goal 'killattacker' is listed twice; it is also on line 10",
            "a.yaml:13: unknown field 'base_priority' in 'actions'; it takes name, cost_factor",
            "a.yaml:13: 'cost_factor' must be at least 0, not '-1'",
            "a.yaml:15: the required field 'attacks[1].range' is missing",
            "a.yaml:16: 'attacks[2]': a ranged attack needs a cooldown",
            "b.yaml:1: the required field 'identifier' is missing",
            "b.yaml:1: the field 'faction' belongs to the domain world, which this profile doesn't use; list one of its goals or actions, or name it in 'domains'");
  }

  @Test
  void validProfilesAreKeptBesideBrokenOnesAndSorted() {
    ProfileLoader.Result result = load("identifier: z", "identifier: m\nx: 1", "identifier: b");

    assertThat(result.profiles()).extracting(Profile::identifier).containsExactly("b", "z");
    assertThat(result.problems()).hasSize(1);
  }

  @Test
  void aSharedShortNameMeansTheDomainAlreadyInUse() {
    assertThat(sleep("goals: [Sleep, Work]\njob: smith")).isEqualTo("town:Sleep");
    assertThat(sleep("goals: [Sleep]\nactions: [attack]")).isEqualTo("creatures:Sleep");
    assertThat(sleep("goals: [Sleep]\ndomains: [Creatures]")).isEqualTo("creatures:Sleep");
    assertThat(sleep("goals: [Sleep, Heel]")).isEqualTo("pets:Sleep");
    assertThat(sleep("goals: [CREATURES:sleep, Heel]")).isEqualTo("creatures:Sleep");
  }

  @Test
  void anAmbiguousNameListsItsChoices() {
    for (String goals : List.of("[Sleep]", "[Sleep, Work, ReturnHome]\njob: smith")) {
      assertThat(problems("identifier: a\nfaction: wild\ngoals: " + goals))
          .containsExactly(
              "a.yaml:3: the goal 'Sleep' is ambiguous; write 'creatures:Sleep' or 'town:Sleep' or 'pets:Sleep'");
    }
  }

  @Test
  void aFieldOfOneDomainSettlesANameThatNothingElseDoes() {
    assertThat(Marsh.load("identifier: a\njob: smith\ngoals: [Sleep]").profiles().get(0).goals())
        .extracting(Profile.Listed::name)
        .containsExactly("town:Sleep");
  }

  @Test
  void aDomainWithoutGoalsIsNamedInDomains() {
    String hound = "identifier: hound\nperception: { smell_radius: 9 }\n";

    assertThat(problems(hound))
        .singleElement()
        .asString()
        .startsWith("a.yaml:2: the field 'perception.smell_radius' belongs to the domain scent");
    assertThat(problems(hound + "domains: [sent]"))
        .singleElement()
        .asString()
        .endsWith("did you mean 'scent'?");
    Profile named = valid(hound + "domains: [scent]");
    assertThat(named.domains()).containsExactly("bestir", "scent", "world");
    assertThat(value(named, Marsh.NOSE)).isEqualTo(9.0);
  }

  @Test
  void aRequiredFieldIsRequiredOnlyOfItsDomainsProfiles() {
    assertThat(problems("# A smith\nidentifier: a\ngoals: [Work]", BOAR))
        .containsExactly("a.yaml:2: the required field 'job' is missing");
  }

  @Test
  void twoDomainsFieldsOfOneNameBothGetTheValue() {
    Profile both = valid("identifier: a\ngoals: [Work, ReturnHome]\njob: x\nwander_radius: 7");

    assertThat(value(both, Marsh.WANDER)).isEqualTo(7);
    assertThat(value(both, Marsh.STROLL)).isEqualTo(7.0);
  }

  private static String sleep(String lines) {
    return valid("identifier: a\n" + lines).goals().get(0).name();
  }
}
