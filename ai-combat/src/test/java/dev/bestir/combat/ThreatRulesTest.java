package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.fact.Key;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The edges of the rules for threat: ties, amounts, a full table, and hits that come in parts. */
class ThreatRulesTest {
  private final Arena arena =
      new Arena(
          "steady\ncombat: { threat: { half_life_seconds: 0, margin_in_reach: 0.25, margin_at_range: 0.5 } }",
          "jumpy\ncombat: { threat: { half_life_seconds: 0, margin_in_reach: 0.5, margin_at_range: 0.25 } }");
  private final Fights fights = arena.fights;

  @ParameterizedTest
  @CsvSource({
    "steady, 3, 125, false",
    "steady, 3, 126, true",
    "steady, 3.1, 150, false",
    "steady, 3.1, 151, true",
    "jumpy, 3, 150, false",
    "jumpy, 3, 151, true",
    "jumpy, 3.1, 126, true"
  })
  void aChallengerMustPassTheMarginForItsDistance(
      String kind, double distance, double threat, boolean switches) {
    long mob = arena.mob(kind, 100, 100);
    long tank = arena.player(101, 100);
    long challenger = arena.player(100 - distance, 100);
    fights.reportHit(mob, tank, 100);
    fights.reportHit(mob, challenger, 1);
    fights.scaleThreat(mob, tank, 100 / fights.threat(mob, tank));
    arena.run(2);
    fights.reportHit(mob, challenger, threat - fights.threat(mob, challenger));
    arena.run(0.05);

    assertThat(arena.target(mob)).isEqualTo(switches ? challenger : tank);
  }

  @Test
  void aSightingCountsLessThanAPull() {
    long mob = arena.mob("steady", 100, 100);
    long seen = arena.player(105, 100);
    long puller = arena.player(70, 100);
    arena.run(1);
    assertThat(fights.threat(mob, seen)).isEqualTo(0.001);
    fights.pull(mob, puller);
    arena.run(0.05);

    assertThat(fights.threat(mob, puller)).isEqualTo(0.01);
    assertThat(arena.target(mob)).isEqualTo(puller);
    assertThat(arena.context(mob).is(CombatDomain.PROVOKED)).isTrue();
  }

  @Test
  void aPullFromOutOfSightGivesThePlaceOnTheNextTick() {
    long mob = arena.mob("steady", 100, 100);
    long puller = arena.player(70, 100);
    arena.run(1.2);
    fights.pull(mob, puller);
    arena.run(0.05);

    assertThat(arena.context(mob).get(CombatDomain.TARGET_PLACE)).isEqualTo(Places.of(70, 0, 100));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void scalingToZeroForgetsAFoeAndAnyOtherFactorKeepsIt(boolean toZero) {
    long mob = arena.mob("steady", 100, 100);
    long rogue = arena.player(120, 100);
    fights.reportHit(mob, rogue, 100);
    arena.run(0.05);
    double before = fights.threat(mob, rogue);
    fights.scaleThreat(mob, rogue, toZero ? 0 : 0.5);
    fights.scaleThreat(mob, arena.player(150, 150), toZero ? 0 : 0.5);

    assertThat(fights.threat(mob, rogue)).isEqualTo(toZero ? 0 : before / 2);
    assertThat(Noticing.lastSensed(arena.context(mob), rogue) == Key.NONE).isEqualTo(toZero);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "0, 12", "0, 23", "5, 0", "5, 1"})
  void inAFullTableANewFoeReplacesTheLeastThatIsNotTheTarget(int target, int least) {
    long mob = arena.mob("steady", 100, 100);
    long[] foes = IntStream.range(0, 25).mapToLong(i -> arena.player(120, 90 + i)).toArray();
    for (int i = 0; i < 24; i++) {
      fights.reportHit(mob, foes[i], i == target ? 1000 : i == least ? 10 : 20 + i);
    }
    arena.run(0.05);
    fights.scaleThreat(mob, foes[target], 0.001);
    fights.reportHit(mob, foes[24], 5);

    assertThat(Arrays.stream(foes).filter(foe -> fights.threat(mob, foe) == 0))
        .containsExactly(foes[least]);
  }

  @Test
  void theFirstFoeInTheTableCanTaunt() {
    long mob = arena.mob("steady", 100, 100);
    long tank = arena.player(101, 100);
    long rogue = arena.player(99, 100);
    fights.control(mob, Control.TAUNT, tank, 3000);
    fights.reportHit(mob, rogue, 500);
    arena.run(2);

    assertThat(arena.subjects(mob, "target")).containsExactly(tank);
  }

  @Test
  void anEvadeTakesAllThreatAway() {
    long mob = arena.mob("steady", 100, 100);
    long islander = arena.islander(110, 100);
    fights.reportHit(mob, islander, 500);
    arena.await(5, mob, "evades UNREACHABLE");

    assertThat(fights.threat(mob, islander)).isEqualTo(0.01);
  }

  @Test
  void aMobGoesForAHealerThatItHasNotSeen() {
    long mob = arena.mob("steady", 100, 100);
    long tank = arena.player(101, 100);
    long healer = arena.player(120, 100);
    arena.run(1);
    fights.reportHeal(tank, healer, 400);
    arena.run(0.5);

    assertThat(arena.context(mob).get(CombatDomain.TARGET_PLACE)).isEqualTo(Places.of(120, 0, 100));
  }

  @Test
  void twoReportedHitsInOneMomentBothCount() {
    long mob = arena.mob("steady", 100, 100);
    long player = arena.player(101, 100);
    fights.reportHit(mob, player, 10);
    fights.reportHit(mob, player, 20);

    assertThat(fights.threat(mob, player)).isCloseTo(30, within(0.02));
  }

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true"})
  void anAllyIsForgivenTwoBlowsHoweverTheyAreTold(boolean posted, boolean reported) {
    long mob = arena.mob("steady", 100, 100);
    long ally = arena.world.spawn("monsters", 101, 0, 100);
    arena.run(1);
    for (int blow = 0; blow < 3; blow++) {
      assertThat(arena.target(mob)).isEqualTo(Key.NONE);
      if (posted) {
        arena.world.damage(mob, 1, ally);
      }
      if (reported) {
        arena.fights.reportHit(mob, ally, 1);
      }
      arena.run(reported ? 1 : 0.1);
    }

    assertThat(arena.target(mob)).isEqualTo(ally);
  }

  @Test
  void aTauntTurnsItOnTheNextTick() {
    long mob = arena.mob("steady", 100, 100);
    long tank = arena.player(101, 100);
    long rogue = arena.player(99, 100);
    fights.reportHit(mob, tank, 100);
    fights.reportHit(mob, rogue, 1);
    arena.run(2.2);
    fights.control(mob, Control.TAUNT, rogue, 3000);
    arena.run(0.05);

    assertThat(arena.target(mob)).isEqualTo(rogue);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPackMateJoinsAgainstAFoeThatNeitherCanSee(boolean pulled) {
    long first = arena.packed("steady", 100, 100, 1);
    long mate = arena.packed("steady", 95, 100, 1);
    long archer = arena.player(130, 100);
    arena.run(1);
    if (pulled) {
      fights.pull(first, archer);
    } else {
      fights.reportHit(first, archer, 10);
    }
    arena.run(1);

    assertThat(arena.target(mate)).isEqualTo(archer);
  }
}
