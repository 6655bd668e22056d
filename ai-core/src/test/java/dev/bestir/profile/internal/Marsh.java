package dev.bestir.profile.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Field;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException.Problem;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A few domains with every shape of field between them, and short ways to load against them. */
final class Marsh {
  enum Cycle {
    DIURNAL,
    NOCTURNAL,
    CATHEMERAL
  }

  record Attack(String id, double range, double baseCost, double cooldown) {
    Attack {
      if (range > 10 && cooldown == 0) {
        throw new IllegalArgumentException("a ranged attack needs a cooldown");
      }
    }
  }

  private static final Field<String> ID = Field.ofText("id");
  private static final Field<Double> RANGE = Field.ofReal("range", 0, 100);
  private static final Field<Double> COST = Field.ofReal("base_cost", 0, 100).orElse(1.0);
  private static final Field<Double> COOLDOWN = Field.ofReal("cooldown_seconds").orElse(0.0);

  static final Field<List<Attack>> ATTACKS =
      Field.ofList(
              "attacks",
              Field.ofRecord(
                  "attack",
                  v -> new Attack(v.get(ID), v.get(RANGE), v.get(COST), v.get(COOLDOWN)),
                  ID,
                  RANGE,
                  COST,
                  COOLDOWN))
          .orElse(List.of());
  static final Field<String> FACTION = Field.ofText("faction").orElse("wild");
  static final Field<Cycle> CYCLE =
      Field.ofEnum("activity_cycle", Cycle.class).orElse(Cycle.CATHEMERAL);
  static final Field<Double> SIGHT = Field.ofReal("perception.sight_radius", 0, 64).orElse(8.0);
  static final Field<Double> MEMORY = Field.ofReal("perception.aggro_memory_seconds").orElse(5.0);
  static final Field<Integer> WANDER = Field.ofInt("wander_radius", 0, 1000).orElse(5);
  static final Field<Boolean> THROTTLEABLE = Field.ofBool("throttleable").orElse(false);
  static final Field<FieldDef.Range> BOLDNESS = FieldDef.range("boldness", 0, 1, 0.5, 0.5);
  static final Field<String> JOB = Field.ofText("job");
  static final Field<Double> STROLL = Field.ofReal("wander_radius").orElse(2.0);
  static final Field<Double> NOSE = Field.ofReal("perception.smell_radius").orElse(3.0);

  static final ProfileSchema SCHEMA =
      new ProfileSchema(
          List.of(
              "creatures:EatVegetation",
              "creatures:KillAttacker",
              "creatures:ReturnHome",
              "creatures:Sleep",
              "town:Sleep",
              "town:Work",
              "pets:Heel",
              "pets:Sleep"),
          Stream.of(
                  "sleep",
                  "returnHome",
                  "eatVegetation",
                  "walkToVegetation",
                  "attack",
                  "approachTarget")
              .map(name -> "creatures:" + name)
              .toList(),
          Map.of(
              "bestir", FieldDef.all(THROTTLEABLE, BOLDNESS),
              "world", FieldDef.all(FACTION, SIGHT),
              "creatures",
                  FieldDef.all(
                      CYCLE,
                      MEMORY,
                      WANDER,
                      ATTACKS,
                      percent("melee_range"),
                      percent("hunger_threshold"),
                      percent("tiredness_threshold"),
                      percent("restless_threshold"),
                      percent("flee_threshold_pct"),
                      percent("aggression")),
              "town", FieldDef.all(JOB, STROLL),
              "scent", FieldDef.all(NOSE)),
          Map.of(
              "bestir", Set.of("bestir"),
              "world", Set.of("world"),
              "creatures", Set.of("creatures", "world"),
              "town", Set.of("town", "world"),
              "pets", Set.of("pets", "creatures", "world"),
              "scent", Set.of("scent", "world")),
          List.of(),
          List.of(),
          List.of(),
          Set.of());

  static final String BOAR =
      """
      identifier: marsh_boar
      faction: critters
      activity_cycle: diurnal      # or nocturnal, cathemeral (the default)
      min_detail: reduced
      perception: { sight_radius: 6, aggro_memory_seconds: 20 }
      wander_radius: 12
      melee_range: 1
      hunger_threshold: 55
      tiredness_threshold: 75
      restless_threshold: 40
      flee_threshold_pct: 0
      aggression: 50
      goals: [ { name: EatVegetation }, { name: KillAttacker, base_priority: 70 }, { name: ReturnHome }, { name: Sleep } ]
      actions: [sleep, returnHome, eatVegetation, walkToVegetation, attack, approachTarget]
      attacks: [ { id: tusk, range: 1, base_cost: 5, cooldown_seconds: 1.5 } ]
      """;

  private Marsh() {}

  /** Names the texts a.yaml, b.yaml and so on. */
  static ProfileLoader.Result load(String... texts) {
    Profiles profiles = Profiles.none();
    for (int i = 0; i < texts.length; i++) {
      profiles = profiles.and(Profiles.ofText(Character.toString('a' + i) + ".yaml", texts[i]));
    }
    return load(profiles);
  }

  static ProfileLoader.Result load(Profiles profiles) {
    return ProfileLoader.load(profiles, SCHEMA);
  }

  /** Returns the first profile, of texts that must have no fault. */
  static Profile valid(String... texts) {
    return valid(load(texts)).get(0);
  }

  static List<Profile> valid(ProfileLoader.Result result) {
    assertThat(result.problems()).isEmpty();
    return result.profiles();
  }

  static List<String> problems(String... texts) {
    return problems(load(texts));
  }

  static List<String> problems(ProfileLoader.Result result) {
    return result.problems().stream().map(Problem::toString).toList();
  }

  static Object value(Profile profile, Field<?> field) {
    return profile.values().get(FieldDef.of(field));
  }

  private static Field<Double> percent(String name) {
    return Field.ofReal(name, 0, 100).orElse(10.0);
  }
}
