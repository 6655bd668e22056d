package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import dev.bestir.world.Places;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThreatTest {
  private static final String STEADY = "steady\ncombat: { threat: { half_life_seconds: 0 } }";

  @ParameterizedTest
  @CsvSource({"1, 109, false", "1, 111, true", "8, 129, false", "8, 131, true"})
  void aChallengerMustLeadByTheMargin(double distance, double threat, boolean switches) {
    Arena arena = new Arena(STEADY);
    long mob = arena.mob("steady", 100, 100);
    long tank = arena.player(101, 100);
    long challenger = arena.player(100 - distance, 100);
    arena.fights.reportHit(mob, tank, 100);
    arena.run(1);
    arena.fights.reportHit(mob, challenger, threat);
    arena.run(0.1);
    assertThat(arena.target(mob)).isEqualTo(switches ? challenger : tank);
  }

  @Test
  void keepsTrackOfATargetThatCirclesInItsReachAndFollowsItOut() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long player = arena.player(101, 100);
    arena.fights.reportHit(mob, player, 100);
    arena.run(2);
    for (int step = 1; step <= 20; step++) {
      double x = arena.x(mob) + Math.cos(step);
      double z = arena.z(mob) + Math.sin(step);
      arena.put(player, x, z);
      arena.run(0.55);
      assertThat(arena.context(mob).get(CombatDomain.TARGET_PLACE)).isEqualTo(Places.of(x, 0, z));
    }
    assertThat(arena.count(mob, "melee")).isGreaterThan(11);

    arena.put(player, 106, 100);
    arena.run(0.55);
    assertThat(arena.context(mob).is(CombatDomain.IN_REACH)).isFalse();
    arena.run(3);
    assertThat(arena.gap(mob, player)).isLessThan(1.7);
  }

  @Test
  void aHostThatOnlyPostsTheAttackerGetsASteadyTarget() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long[] archers = {arena.player(88, 100), arena.player(112, 100)};
    arena.run(
        20,
        tick -> {
          if (tick % 20 == 0) {
            arena.world.damage(mob, 2, archers[tick / 20 % 2]);
          }
        });
    assertThat(arena.subjects(mob, "target")).containsExactly(archers[0]);
    assertThat(arena.count(mob, "melee")).isGreaterThan(12);
    arena.world.damage(mob, 30, archers[1]);
    arena.run(0.1);
    assertThat(arena.target(mob)).isEqualTo(archers[1]);
  }

  @Test
  void aHitThatIsBothPostedAndReportedCountsOnce() {
    Arena arena = new Arena(STEADY);
    long mob = arena.mob("steady", 100, 100);
    long player = arena.player(115, 100);
    arena.run(1);
    arena.world.damage(mob, 20, player);
    arena.fights.reportHit(mob, player, 700);
    arena.run(2);
    assertThat(arena.fights.threat(mob, player)).isBetween(700.0, 700.1);
  }

  @Test
  void healingIsSharedAmongThoseWhoFightThePatient() {
    Arena arena = new Arena(STEADY);
    long first = arena.mob("steady", 100, 100);
    long second = arena.mob("steady", 100, 101);
    long bystander = arena.mob("steady", 100, 130);
    long tank = arena.player(101, 100);
    long healer = arena.player(115, 100);
    arena.run(2);
    arena.fights.reportHeal(tank, healer, 400);
    arena.run(0.6);
    assertThat(List.of(first, second))
        .allSatisfy(
            mob -> {
              assertThat(arena.fights.threat(mob, healer)).isBetween(100.0, 100.1);
              assertThat(arena.target(mob)).isEqualTo(healer);
            });
    assertThat(arena.fights.threat(bystander, healer)).isZero();
  }

  @Test
  void nearnessAddsThreatWhereTheProfileSaysSo() {
    Arena arena =
        new Arena("wary\ncombat: { threat: { proximity_per_second: 10, half_life_seconds: 0 } }");
    long mob = arena.mob("wary", 100, 100);
    long player = arena.player(101, 100);
    arena.run(10);
    assertThat(arena.fights.threat(mob, player)).isBetween(90.0, 101.0);
  }

  @Test
  void threatHalvesInItsHalfLifeAndAFoeWhoRestsKeepsIt() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long tank = arena.player(101, 100);
    long resting = arena.player(120, 100);
    arena.fights.reportHit(mob, tank, 1000);
    arena.fights.reportHit(mob, resting, 100);
    arena.run(30);
    assertThat(arena.fights.threat(mob, tank)).isBetween(490.0, 510.0);
    assertThat(arena.fights.threat(mob, resting)).isBetween(49.0, 51.0);
  }

  @Test
  void aTauntHoldsForItsTimeAndLeavesTheTopThreat() {
    Arena arena = new Arena(STEADY);
    long mob = arena.mob("steady", 100, 100);
    long rogue = arena.player(101, 100);
    long tank = arena.player(99, 100);
    arena.fights.reportHit(mob, rogue, 500);
    arena.run(1);
    assertThat(arena.fights.control(mob, Control.TAUNT, tank, 3000)).isTrue();
    assertThat(arena.fights.threat(mob, tank)).isEqualTo(arena.fights.threat(mob, rogue));
    arena.fights.reportHit(mob, rogue, 500);
    arena.run(0.1);
    assertThat(arena.target(mob)).isEqualTo(tank);
    assertThat(arena.runUntil(4, () -> arena.target(mob) == rogue)).isBetween(2.8, 3.0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1})
  void aThreatDropTurnsItToTheNext(double factor) {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long rogue = arena.player(101, 100);
    long tank = arena.player(99, 100);
    arena.fights.reportHit(mob, rogue, 500);
    arena.fights.reportHit(mob, tank, 100);
    arena.run(1);
    arena.fights.scaleThreat(mob, rogue, factor);
    arena.run(0.1);
    assertThat(arena.subjects(mob, "target")).containsExactly(rogue, tank);
  }

  @Test
  void aCrowdCannotPushTheTankOutOfTheTable() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long tank = arena.player(101, 100);
    arena.fights.reportHit(mob, tank, 50);
    arena.run(1);
    long[] crowd =
        IntStream.range(0, 100).mapToLong(i -> arena.player(120, 95 + i * 0.1)).toArray();
    Arrays.stream(crowd).forEach(player -> arena.fights.reportHit(mob, player, 55));
    arena.run(1);
    assertThat(arena.subjects(mob, "target")).containsExactly(tank);
    assertThat(Arrays.stream(crowd).filter(player -> arena.fights.threat(mob, player) > 0))
        .hasSize(23);
  }

  @ParameterizedTest
  @ValueSource(strings = {"is killed by it", "is killed by another", "logs out"})
  void whenTheTargetFallsItGoesStraightOnToTheNext(String fate) {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long[] party = IntStream.range(0, 6).mapToLong(i -> arena.player(101, 100)).toArray();
    for (int i = 0; i < party.length; i++) {
      arena.fights.reportHit(mob, party[i], 1000 >> i);
    }
    for (int i = 0; i < party.length - 1; i++) {
      arena.await(1.3, mob, "melee");
      assertThat(arena.log.get(arena.log.size() - 1).other()).isEqualTo(party[i]);
      switch (fate) {
        case "logs out" -> arena.world.remove(party[i]);
        case "is killed by another" -> arena.world.damage(party[i], 1e6, Key.NONE);
        default -> {
          arena.world.setToughness(party[i], 0.01);
          arena.await(1.3, mob, "melee");
        }
      }
    }
    assertThat(arena.count(mob, "evades NO_FOES")).isZero();
  }

  @Test
  void badAmountsAreRefusedAndStrangersAreIgnored() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long player = arena.player(130, 100);
    for (double amount : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatThrownBy(() -> arena.fights.reportHit(mob, player, amount))
          .isInstanceOf(IllegalArgumentException.class);
      assertThatThrownBy(() -> arena.fights.slow(mob, amount, player, 1))
          .isInstanceOf(IllegalArgumentException.class);
    }
    arena.fights.reportHit(player, mob, 1);
    arena.fights.reportHeal(999, 998, 1);
    assertThat(arena.fights.control(999, Control.STUN, player, 1000)).isFalse();
    arena.run(1);
    assertThat(arena.log).isEmpty();
  }

  @Test
  void saysWhyItChangedTarget() {
    Arena arena = new Arena(STEADY);
    List<String> heard = new ArrayList<>();
    arena.engine.addListener(
        new Listener() {
          @Override
          public void choiceMade(
              long entity, String archetype, String fact, long subject, Reason reason) {
            heard.add(fact + " " + subject + ": " + reason);
          }
        });
    long mob = arena.mob("steady", 100, 100);
    long tank = arena.player(101, 100);
    long challenger = arena.player(99, 100);
    arena.fights.reportHit(mob, tank, 100);
    arena.run(1);
    arena.fights.reportHit(mob, challenger, 200);
    arena.run(1);
    assertThat(heard)
        .containsExactly(
            "target " + tank + ": that one attacked it",
            "target " + challenger + ": that one has passed its last target in threat");
  }
}
