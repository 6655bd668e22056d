package dev.bestir.creatures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.world.Biome;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DailyLifeTest {
  private static final String MARSH_BOAR =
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

  @ParameterizedTest
  @EnumSource
  void theMarshBoarWalksToPastureEatsAndGoresWhoeverInterrupts(Glade.Host host) {
    Glade glade = new Glade(host, MARSH_BOAR);
    glade.land = (x, y, z) -> x > 108 ? Biome.GRASSLAND : Biome.BARREN;
    Agent boar = glade.creature("marsh_boar", 100, 100);
    boar.overrideFacts().set(Creatures.HUNGER, 60);

    glade.runUntil(40, () -> glade.count(boar, "eatVegetation") == 1);
    assertThat(Places.x(boar.facts().get(WorldDomain.PLACE))).isGreaterThan(108);
    assertThat(boar.facts().get(Creatures.HUNGER)).isLessThan(20);

    boar.overrideFacts().set(Creatures.HUNGER, 60);
    glade.runUntil(2, () -> boar.posture().equals(Creatures.EATING));
    long place = boar.facts().get(WorldDomain.PLACE);
    glade.hit(boar.entity(), 5, glade.body("knights", Places.x(place) + 3, Places.z(place)));
    glade.runUntil(15, () -> glade.count(boar, "attack") == 1);
    assertThat(glade.blows).containsOnly("tusk");
    assertThat(glade.engine.warnings()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aPackSharesPastureThatALonerNeverFinds(Glade.Host host) {
    Glade glade = new Glade(host);
    glade.land = (x, y, z) -> x > 150 ? Biome.GRASSLAND : Biome.BARREN;
    Agent scout = glade.creature("passive_wanderer", 160, 100);
    Agent mate = glade.creature("passive_wanderer", 100, 100);
    Agent loner = glade.creature("passive_wanderer", 100, 110);
    List.of(scout, mate).forEach(member -> member.join(Creatures.PACK, 1));
    List.of(scout, mate, loner).forEach(each -> each.overrideFacts().set(Creatures.HUNGER, 60));

    glade.run(120);
    assertThat(glade.count(mate, "eatVegetation")).isEqualTo(1);
    assertThat(glade.count(mate, "returnHome")).isEqualTo(1);
    assertThat(glade.count(loner, "eatVegetation")).isZero();
    assertThat(glade.count(loner, "wander")).as("a starving creature still roams").isPositive();
  }

  @ParameterizedTest
  @EnumSource
  void aDiurnalCreatureThatIsNotTiredSleepsAtHomeUntilMorning(Glade.Host host) {
    Glade glade =
        new Glade(host, "identifier: owl\nextends: passive_day_active\nactivity_cycle: nocturnal");
    Agent grazer = glade.creature("passive_day_active", 100, 100);
    Agent owl = glade.creature("owl", 50, 50);
    glade.run(1);
    glade.put(grazer.entity(), 108, 100);
    glade.run(1);
    assertThat(owl.posture()).isEqualTo(Creatures.SLEEPING);

    glade.engine.setCalendar(0, 22);
    glade.run(700);
    assertThat(grazer.posture()).isEqualTo(Creatures.SLEEPING);
    assertThat(glade.distance(grazer, 100, 100)).isLessThan(2.5);
    assertThat(glade.count(grazer, "Sleep")).isEqualTo(1);
    assertThat(glade.count(owl, "sleep")).isEqualTo(1);

    glade.engine.setCalendar(1, 6);
    glade.runUntil(1, () -> glade.count(grazer, "sleep") == 1);
  }

  @ParameterizedTest
  @EnumSource
  void halfTheSleepGivesHalfTheRestInEveryTier(Detail detail) {
    Glade glade = new Glade(Glade.Host.GRID, detail);
    Agent grazer = glade.creature("passive_wanderer", 100, 100);
    grazer.overrideFacts().set(Creatures.TIREDNESS, 80);
    glade.run(180);
    grazer.reset();
    glade.run(0.05);

    assertThat(grazer.facts().get(Creatures.TIREDNESS)).isCloseTo(44, within(0.5));
  }

  @ParameterizedTest
  @EnumSource
  void curiosityAloneDecidesWhoGoesToANoise(Glade.Host host) {
    Glade glade =
        new Glade(
            host,
            "identifier: nosy\nextends: passive_wanderer\npersonality: { curiosity: 0.55 }",
            "identifier: dull\nextends: passive_wanderer\npersonality: { curiosity: 0.45 }");
    Agent nosy = glade.creature("nosy", 92, 100);
    Agent dull = glade.creature("dull", 108, 100);
    glade.run(1);
    dull.overrideFacts().set(Creatures.RESTLESSNESS, 100);
    dull.reset();
    glade.run(0.1);
    Noticing.noise(glade.engine.context(), Places.of(100, 0, 100), 20);

    assertThat(glade.runUntil(1, () -> "Investigate".equals(nosy.goal()))).isBetween(0.2, 0.7);
    glade.run(25);
    assertThat(glade.distance(nosy, 100, 100)).isLessThan(2);
    assertThat(glade.count(dull, "wander")).as("the noise outlasted a stroll").isPositive();
    assertThat(glade.count(dull, "Investigate")).isZero();
  }
}
