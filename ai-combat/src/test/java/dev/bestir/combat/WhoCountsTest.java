package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.world.movement.Pets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WhoCountsTest {
  @Test
  void itsOwnBlowMakesNoFoe() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    arena.run(1);
    arena.world.damage(mob, 5, mob);
    arena.run(5);
    assertThat(arena.count(mob, "target")).isZero();
  }

  @ParameterizedTest
  @CsvSource({"true, 10, false", "false, 2, false", "false, 3, true"})
  void anAllyIsForgivenTwiceAndAPackMateAlways(boolean mates, int blows, boolean fights) {
    Arena arena = new Arena();
    long mob = arena.packed("mob", 100, 100, 1);
    long clumsy = arena.packed("mob", 101, 100, mates ? 1 : 2);
    for (int blow = 0; blow < blows; blow++) {
      arena.world.damage(mob, 1, clumsy);
      arena.fights.reportHit(mob, clumsy, 1);
      arena.run(1);
    }
    assertThat(arena.target(mob)).isEqualTo(fights ? clumsy : Key.NONE);
    assertThat(arena.distance(mob, 100, 100)).isLessThan(0.5);
  }

  @Test
  void theTopThreatIsPassedOverWhileItIsOutOfReach() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100.5, 100.5);
    long archer = arena.islander(106, 100);
    long tank = arena.player(92, 100);
    arena.fights.reportHit(mob, archer, 1000);
    arena.fights.reportHit(mob, tank, 1);
    arena.run(8);
    assertThat(arena.subjects(mob, "melee")).containsOnly(tank);
    arena.put(archer, 96, 100);
    assertThat(arena.runUntil(2, () -> arena.target(mob) == archer)).isLessThan(0.6);
  }

  @Test
  void enemiesThatAreOutOfReachDoNotHideOneThatIsNot() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100.5, 100.5);
    for (int decoy = 0; decoy < 6; decoy++) {
      arena.islander(105, 100);
    }
    arena.run(3);
    assertThat(arena.log).isEmpty();
    long thief = arena.player(91, 100);
    arena.await(4, mob, "melee");
    assertThat(arena.subjects(mob, "target")).containsExactly(thief);
  }

  @Test
  void harmWithNoAttackerMovesItAndItComesBackLater() {
    Arena arena = new Arena("tied\ncombat: { leash: { radius: 15 } }");
    long mob = arena.mob("tied", 100, 100);
    arena.run(1);
    arena.world.damage(mob, 1, Key.NONE);
    arena.runUntil(2, () -> arena.distance(mob, 100, 100) > 3);
    arena.run(
        90,
        tick -> {
          if (tick % 60 == 0) {
            arena.world.damage(mob, 1, Key.NONE);
          }
          assertThat(arena.distance(mob, 100, 100)).isLessThan(15);
        });
    arena.run(25);
    assertThat(arena.distance(mob, 100, 100)).isLessThan(2.6);
  }

  @Test
  void aProfileCanSwitchAReflexOff() {
    Arena arena = new Arena("stoic\ngoals: [Fight, { name: AvoidHarm, base_priority: 0 }]");
    long mob = arena.mob("stoic", 100, 100);
    arena.run(5, tick -> arena.world.damage(mob, 0.1, Key.NONE));
    assertThat(arena.distance(mob, 100, 100)).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Fight", "Evade", "AvoidHarm", "Helpless"})
  void anOrderWithNothingToActOnIsHarmless(String goal) {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    arena.engine.agent(mob).order(Order.pursue(goal));
    arena.run(5);
    arena.player(101, 100);
    arena.await(2, mob, "melee");
  }

  @ParameterizedTest
  @CsvSource({"19, true", "21, false"})
  void aHitRevealsTheAttackerOnlyWithinTheRevealRadius(double distance, boolean revealed) {
    Arena arena = new Arena("dim\nperception: { reveal_radius: 20 }");
    long mob = arena.mob("dim", 100, 100);
    long sniper = arena.player(100 + distance, 100);
    arena.run(1);
    arena.world.damage(mob, 5, sniper);
    arena.run(1.5);
    assertThat(arena.target(mob)).isEqualTo(revealed ? sniper : Key.NONE);
    assertThat(arena.fights.isEvading(mob)).isEqualTo(!revealed);
    assertThat(arena.distance(mob, 100, 100)).isGreaterThan(3);
  }

  @ParameterizedTest
  @EnumSource
  void aPetJoinsOnlyItsOwnersFightsAndOnlyWhenItAssists(Pets.Mode mode) {
    Arena arena =
        new Arena(
            "hound\nfaction: players\ngoals: [Fight, FollowOwner]",
            "dummy\ngoals: []\ndomains: [mobs]");
    long owner = arena.player(100, 100);
    long hound = arena.mob("hound", 99, 100);
    long dummy = arena.mob("dummy", 106, 100);
    arena.mob("dummy", 97, 100);
    Pets.setOwner(arena.context(hound), owner);
    Pets.setMode(arena.context(hound), mode);
    for (int blow = 0; blow < 4; blow++) {
      arena.world.damage(hound, 1, owner);
      arena.run(1);
    }
    assertThat(arena.log).isEmpty();
    arena.world.damage(dummy, 1, owner);
    arena.run(20);
    assertThat(arena.world.health(dummy)).isEqualTo(mode == Pets.Mode.ASSIST ? 0 : 99);
    assertThat(arena.gap(hound, owner)).isLessThan(3.5);
    assertThat(arena.log).noneMatch(event -> event.what().startsWith("evades"));
  }
}
