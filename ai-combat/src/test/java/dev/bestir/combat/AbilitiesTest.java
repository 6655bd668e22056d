package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.profile.SetupException;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AbilitiesTest {
  private static Arena caster(String abilities) {
    return new Arena("caster\ncombat:\n  abilities: [" + abilities + "]");
  }

  @Test
  void aCastLandsAfterItsTimeAndThenCoolsDown() {
    Arena arena = caster("{ id: bolt, range: 6, cast_seconds: 1.5, cooldown_seconds: 2 }");
    long mob = arena.mob("caster", 100, 100);
    long player = arena.player(109, 100);
    arena.await(3, mob, "casts bolt");
    assertThat(arena.fights.isCasting(mob)).isTrue();
    assertThat(arena.await(2, mob, "bolt")).isEqualTo(1.5);
    arena.run(15);
    assertThat(arena.gaps(mob, "bolt")).hasSize(4).containsOnly(3500L);
    assertThat(arena.gap(mob, player)).isBetween(5.5, 6.1);
  }

  @Test
  void aChannelPulses() {
    Arena arena =
        caster(
            "{ id: drain, range: 9, channel_seconds: 3, pulse_seconds: 0.5, cooldown_seconds: 60 }");
    long mob = arena.mob("caster", 100, 100);
    arena.player(105, 100);
    arena.run(10);
    assertThat(arena.gaps(mob, "drain")).hasSize(5).containsOnly(500L);
    assertThat(arena.count(mob, "stops drain")).isZero();
  }

  @Test
  void aSharedCooldownSpacesDifferentAbilities() {
    Arena arena =
        caster(
            """
        { id: fire, range: 9, cooldown_seconds: 60, shared_cooldown: spells, shared_seconds: 4 },
            { id: frost, range: 9, cooldown_seconds: 60, shared_cooldown: spells }""");
    long mob = arena.mob("caster", 100, 100);
    arena.player(105, 100);
    arena.await(2, mob, "fire");
    assertThat(arena.await(5, mob, "frost")).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"interrupt", "stun", "order", "step out of range"})
  void aCastThatIsCutShortStartsNoCooldownAndCostsNothing(String how) {
    Arena arena =
        caster(
            "{ id: fire, range: 9, cast_seconds: 1, cooldown_seconds: 60, cost: 100, shared_cooldown: spells, shared_seconds: 60 }");
    long mob = arena.mob("caster", 100, 100);
    long player = arena.player(108, 100);
    arena.await(2, mob, "casts fire");
    arena.run(0.5);
    switch (how) {
      case "interrupt" -> arena.fights.control(mob, Control.INTERRUPT, player, 0);
      case "stun" -> arena.fights.control(mob, Control.STUN, player, 500);
      case "order" -> arena.engine.agent(mob).order(Order.hold());
      default -> arena.put(player, 109.8, 100);
    }
    arena.await(0.6, mob, "stops fire");
    arena.engine.agent(mob).cancelOrder();
    assertThat(arena.await(2.6, mob, "fire")).isGreaterThanOrEqualTo(1);
  }

  @Test
  void aFoeWhoDodgesEveryCastGetsTheNextAbility() {
    Arena arena = caster("{ id: slam, cast_seconds: 2 }, { id: jab }");
    long mob = arena.mob("caster", 100, 100);
    long player = arena.player(101, 100);
    arena.run(
        15, tick -> arena.put(player, arena.x(mob) + (arena.fights.isCasting(mob) ? 2.5 : 1), 100));
    assertThat(arena.count(mob, "slam")).isZero();
    assertThat(arena.count(mob, "jab")).isGreaterThan(3);
  }

  @Test
  void costLimitsItToWhatItsEnergyRegains() {
    Arena arena =
        new Arena(
            """
        caster
        combat:
          energy: { max: 100, per_second: 10 }
          abilities: [{ id: bolt, range: 9, cost: 50, cooldown_seconds: 0.5 }]
        """);
    long mob = arena.mob("caster", 100, 100);
    arena.player(105, 100);
    arena.run(17);
    assertThat(arena.gaps(mob, "bolt")).containsExactly(500L, 4500L, 5000L, 5000L);
  }

  @Test
  void aFoeInsideTheLeastRangeGetsTheOtherAbility() {
    Arena arena = caster("{ id: bow, range: 9, min_range: 4 }, { id: knife }");
    long mob = arena.mob("caster", 100, 100);
    long player = arena.player(101, 100);
    arena.run(4.9);
    assertThat(arena.count(mob, "bow")).isZero();
    assertThat(arena.count(mob, "knife")).isEqualTo(5);
    arena.put(player, 105, 100);
    arena.await(0.6, mob, "bow");
  }

  @Test
  void withNoOtherAbilityItStepsOutToTheLeastRange() {
    Arena arena = caster("{ id: bow, range: 9, min_range: 4 }");
    long mob = arena.mob("caster", 100, 100);
    long player = arena.player(101, 100);
    arena.await(3, mob, "bow");
    assertThat(arena.gap(mob, player)).isGreaterThanOrEqualTo(4);
  }

  @Test
  void oneThatPrefersMeleeShootsAnArcherThatItCannotReach() {
    Arena arena = caster("{ id: axe }, { id: sling, range: 9, cooldown_seconds: 3 }");
    long mob = arena.mob("caster", 94.5, 100.5);
    arena.world.damage(mob, 1, arena.islander(106, 100));
    arena.run(30);
    assertThat(arena.count(mob, "sling")).isGreaterThanOrEqualTo(9);
    assertThat(arena.log).noneMatch(event -> event.what().startsWith("evades"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWallStopsOnlyWhatNeedsALineOfSight(boolean needsSight) {
    Arena arena = caster("{ id: bolt, range: 10, line_of_sight: " + needsSight + " }");
    arena.terrain.fill(104, 98, 104, 102, Terrain.SOLID);
    long mob = arena.mob("caster", 100.5, 100.5);
    long player = arena.player(108.5, 100.5);
    arena.fights.pull(mob, player);
    arena.await(4, mob, "bolt");
    assertThat(arena.distance(mob, 100.5, 100.5) > 2).isEqualTo(needsSight);
    assertThat(arena.gap(mob, player)).isGreaterThan(3.5);
    assertThat(arena.engine.agent(mob).explain().toString().contains("line of fire"))
        .isEqualTo(needsSight);
  }

  @Test
  void anArcherStepsBackAndStillShoots() {
    Arena arena =
        new Arena("archer\ncombat: { keep_distance: 5, abilities: [{ id: bow, range: 10 }] }");
    long mob = arena.mob("archer", 100, 100);
    long player = arena.player(94, 100);
    arena.run(
        20,
        tick -> {
          double gap = arena.gap(mob, player);
          arena.step(
              player,
              (arena.x(mob) - arena.x(player)) / gap,
              (arena.z(mob) - arena.z(player)) / gap);
          assertThat(gap).isGreaterThan(3);
        });
    assertThat(arena.count(mob, "bow")).isGreaterThan(11);
    assertThat(arena.engine.agent(mob).explain().toString()).contains("kite");
  }

  @Test
  void itStrikesAFoeThatKeepsBackingAway() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long player = arena.player(102, 100);
    arena.run(12, tick -> arena.step(player, 2, 0));
    assertThat(arena.count(mob, "melee")).isGreaterThan(8);
  }

  @Test
  void eachRulePicksItsOwnSubject() {
    Arena arena =
        caster(
            """
        { id: snipe, range: 9, target: farthest, cooldown_seconds: 3 },
            { id: hex, range: 9, target: random, cooldown_seconds: 2 },
            { id: ward, target: self, cooldown_seconds: 5 },
            { id: axe }""");
    arena.world.setHealing("ward", 0);
    long mob = arena.mob("caster", 100, 100);
    long tank = arena.player(101, 100);
    long near = arena.player(104, 100);
    long far = arena.player(92, 100);
    arena.fights.reportHit(mob, arena.player(115, 100), 1);
    arena.fights.reportHit(mob, tank, 100);
    arena.run(1);
    arena.log.clear();
    arena.run(40);
    assertThat(arena.subjects(mob, "snipe")).containsOnly(far);
    assertThat(arena.subjects(mob, "hex")).containsOnly(tank, near, far);
    assertThat(arena.subjects(mob, "ward")).containsOnly(mob);
    assertThat(arena.subjects(mob, "axe")).containsOnly(tank);
  }

  @Test
  void aHealerGoesToTheMostHurtOfItsPack() {
    Arena arena =
        caster(
            "{ id: mend, range: 3, target: most_hurt_ally, target_health_below: 70 }, { id: smite, range: 12 }");
    arena.world.setHealing("mend", 25);
    long healer = arena.packed("caster", 92, 100, 1);
    long grazed = arena.packed("mob", 100, 99, 1);
    long hurt = arena.packed("mob", 100, 101, 1);
    long stranger = arena.mob("mob", 100, 100);
    long player = arena.player(101, 100);
    arena.world.damage(grazed, 40, player);
    arena.world.damage(hurt, 70, player);
    arena.world.damage(stranger, 90, player);
    arena.run(10);
    assertThat(arena.subjects(healer, "mend")).containsExactly(hurt, hurt, grazed);
    assertThat(arena.count(healer, "smite")).isPositive();
  }

  @Test
  void anAbilityWaitsForItsHealthThreshold() {
    Arena arena = caster("{ id: frenzy, health_below: 30 }, { id: axe }");
    long mob = arena.mob("caster", 100, 100);
    long player = arena.player(101, 100);
    arena.world.damage(mob, 70, player);
    arena.run(5);
    assertThat(arena.count(mob, "frenzy")).isZero();
    arena.world.damage(mob, 1, player);
    arena.await(0.5, mob, "frenzy");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{ id: bow, range: 3, min_range: 4 } | must be under its range",
        "{ id: bow, target: nearest } | top_threat",
        "{ id: bow, cast_second: 1 } | cast_seconds",
        "{ id: bow }, { id: bow, range: 99 } | 64"
      })
  void aBadAbilityIsRefusedWithItsLine(String abilities, String cause) {
    assertThatThrownBy(() -> caster(abilities))
        .isInstanceOf(SetupException.class)
        .hasMessageContainingAll("caster:4", cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "abilities: [{id: a}, {id: b, cost: 101}] | ability 2 costs more than combat.energy.max",
        "abilities: [{id: a, phases: [2]}] | names a phase after the last, 1",
        "abilities: [{id: a, enraged: true}] | no combat.enrage_seconds",
        "abilities: [{id: a, role: flank}] | the role flank",
        "phases: [{health_below: 30}, {health_below: 70}] | under the one before"
      })
  void whatCouldNeverHappenIsRefusedAtItsLine(String line, String cause) {
    assertThatThrownBy(() -> new Arena("odd\ncombat:\n  " + line))
        .isInstanceOf(SetupException.class)
        .hasMessageContainingAll("odd:4", cause);
  }

  @Test
  void aGridWorldKeepsWhichAttacksHeal() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    arena.world.setHealing("mend", 25);
    arena.world.setHealing("ward", 0);
    arena.world.damage(mob, 50, Key.NONE);
    GridWorld restored = GridWorld.restore(arena.world.save());
    List.of("mend", "ward", "axe").forEach(attack -> restored.attack(mob, mob, attack));
    assertThat(restored.health(mob)).isEqualTo(65);
  }
}
