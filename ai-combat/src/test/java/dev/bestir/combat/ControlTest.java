package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Key;
import dev.bestir.world.WorldDomain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ControlTest {
  private final Arena arena =
      new Arena(
          "mage\ncombat: { abilities: [{ id: bolt, range: 9, cast_seconds: 2, spell: true }, { id: staff }] }",
          "giant\ncombat: { abilities: [{ id: slam, cast_seconds: 2, interruptible: false }] }",
          "ogre\ncombat: { abilities: [{ id: club, cooldown_seconds: 4 }] }",
          "golem\ncombat: { immune: [stun, root, slow, silence, fear, interrupt, taunt] }");
  private final long player = arena.player(101, 100);

  @Test
  void aStunStopsItAndItsCooldownsRunOn() {
    long ogre = arena.mob("ogre", 100, 100);
    arena.await(2, ogre, "club");
    arena.fights.control(ogre, Control.STUN, player, 5000);
    arena.put(player, 105, 100);
    arena.run(4.9);
    assertThat(arena.distance(ogre, 100, 100)).isZero();
    assertThat(arena.engine.agent(ogre).posture()).isEqualTo(CombatDomain.REELING);
    arena.put(player, 101, 100);
    assertThat(arena.await(0.3, ogre, "club")).isGreaterThanOrEqualTo(0.1);
  }

  @Test
  void aRootHoldsItInMidChaseAndLeavesItItsArms() {
    long mob = arena.mob("mob", 92, 100);
    arena.run(1);
    arena.fights.control(mob, Control.ROOT, player, 3000);
    double held = arena.x(mob);
    arena.run(1);
    arena.put(player, held + 1, 100);
    arena.await(0.7, mob, "melee");
    arena.put(player, held + 8, 100);
    arena.run(1.2);
    assertThat(arena.x(mob)).isEqualTo(held);
    arena.await(3, mob, "melee");
  }

  @Test
  void theStrongestSlowHoldsOnTopOfTheHostsOwnFactor() {
    long mob = arena.mob("mob", 70, 100);
    WorldDomain.setSpeedFactor(arena.context(mob), 0.5);
    arena.fights.pull(mob, player);
    assertThat(speedOf(mob)).isBetween(1.9, 2.1);
    assertThat(arena.fights.slow(mob, 0.25, player, 4500)).isTrue();
    assertThat(arena.fights.slow(mob, 0.8, player, 60_000)).isFalse();
    assertThat(speedOf(mob)).isBetween(0.45, 0.55);
    WorldDomain.setSpeedFactor(arena.context(mob), 1);
    assertThat(speedOf(mob)).isBetween(0.9, 1.1);
    assertThat(speedOf(mob)).isBetween(3.8, 4.2);
  }

  @Test
  void aSilenceStopsOnlySpells() {
    long mage = arena.mob("mage", 100, 100);
    arena.await(2, mage, "casts bolt");
    arena.fights.control(mage, Control.SILENCE, player, 4000);
    arena.await(0.1, mage, "stops bolt");
    assertThat(arena.await(5, mage, "casts bolt")).isBetween(3.9, 4.3);
    assertThat(arena.count(mage, "staff")).isEqualTo(4);
  }

  @Test
  void aFearSendsItRunningAndThenItReturnsToTheFight() {
    long mob = arena.mob("mob", 100, 100);
    arena.await(2, mob, "melee");
    arena.fights.control(mob, Control.FEAR, player, 4000);
    arena.run(3.9);
    assertThat(arena.gap(mob, player)).isGreaterThan(12);
    assertThat(arena.count(mob, "melee")).isOne();
    arena.await(6, mob, "melee");
    assertThat(arena.log).noneMatch(event -> event.what().startsWith("evades"));
  }

  @Test
  void anInterruptLocksTheAbilityAndNeedsACast() {
    long mage = arena.mob("mage", 100, 100);
    arena.await(2, mage, "casts bolt");
    assertThat(arena.fights.control(mage, Control.INTERRUPT, player, 3000)).isTrue();
    assertThat(arena.fights.control(mage, Control.INTERRUPT, player, 9000)).isFalse();
    assertThat(arena.await(4, mage, "casts bolt")).isBetween(3.0, 3.35);
    assertThat(arena.count(mage, "bolt")).isZero();
  }

  @Test
  void anUnbreakableCastLandsBeforeTheStunTakesHold() {
    long giant = arena.mob("giant", 100, 100);
    arena.await(2, giant, "casts slam");
    assertThat(arena.fights.control(giant, Control.INTERRUPT, player, 1000)).isFalse();
    assertThat(arena.fights.control(giant, Control.STUN, player, 6000)).isTrue();
    assertThat(arena.await(3, giant, "slam")).isEqualTo(2);
    assertThat(arena.await(5, giant, "casts slam")).isBetween(4.0, 4.2);
  }

  @ParameterizedTest
  @EnumSource
  void aControlThatItIsImmuneToOnlyAngersIt(Control control) {
    long golem = arena.mob("golem", 85, 100);
    assertThat(arena.fights.control(golem, control, player, 60_000)).isFalse();
    assertThat(arena.fights.isUnder(golem, control)).isFalse();
    arena.await(5, golem, "melee");
  }

  @Test
  void stunsAndFearsCannotBeChained() {
    long mob = arena.mob("mob", 100, 100);
    arena.run(
        30,
        tick -> {
          arena.fights.control(mob, Control.STUN, player, 2000);
          arena.fights.control(mob, Control.FEAR, player, 2000);
        });
    assertThat(arena.count(mob, "melee")).isBetween(18, 24);
  }

  @Test
  void aControlWithNoSourceAndNoEndIsHarmless() {
    long mob = arena.mob("mob", 20, 20);
    assertThat(arena.fights.control(mob, Control.STUN, Key.NONE, Long.MAX_VALUE)).isTrue();
    assertThat(arena.fights.control(mob, Control.TAUNT, Key.NONE, 1000)).isFalse();
    arena.run(200);
    assertThat(arena.goal(mob)).isEqualTo("Helpless");
    assertThat(arena.engine.stats().frozenSteps()).isZero();
  }

  private double speedOf(long mob) {
    arena.run(1);
    double from = arena.x(mob);
    arena.run(1);
    return arena.x(mob) - from;
  }
}
