package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import dev.bestir.world.movement.SpawnDomain;
import dev.bestir.world.route.Terrain;
import org.junit.jupiter.api.Test;

class LeashTest {
  private static final String TIED = "tied\ncombat: { leash: { radius: 20 } }";

  @Test
  void ledToTheEndOfItsLeashItGoesBackWhateverHitsIt() {
    Arena arena = new Arena(TIED);
    long mob = arena.mob("tied", 100, 100);
    long player = arena.player(105, 100);
    while (!arena.fights.isEvading(mob)) {
      arena.put(player, arena.x(mob) + 5, 100);
      arena.run(0.05);
      assertThat(arena.x(mob)).isLessThan(120.5);
      assertThat(arena.engine.now()).isLessThan(15_000);
    }
    assertThat(arena.count(mob, "evades LEASH")).isOne();
    assertThat(arena.fights.threat(mob, player)).isZero();
    assertThat(arena.fights.control(mob, Control.STUN, player, 9000)).isFalse();
    arena.run(
        5.5,
        tick ->
            arena.world.damage(mob, 0.1, tick < 40 ? Key.NONE : tick == 40 ? player : Key.NONE));
    assertThat(arena.count(mob, "back")).isOne();
    assertThat(arena.count(mob, "stranded")).isZero();
  }

  @Test
  void aKiterThatItNeverTouchesIsGivenUp() {
    Arena arena = new Arena("tired\ncombat: { leash: { contact_seconds: 8 } }");
    long mob = arena.mob("tired", 100, 100);
    long kiter = arena.player(108, 100);
    arena.run(
        13,
        tick -> {
          if (tick % 10 == 0) {
            arena.world.damage(mob, 0.1, kiter);
          }
          if (arena.gap(mob, kiter) < 4) {
            arena.put(kiter, 200 - arena.x(kiter), 100);
          }
        });
    assertThat(arena.count(mob, "melee")).isZero();
    assertThat(arena.events(mob, "evades NO_CONTACT"))
        .singleElement()
        .satisfies(event -> assertThat(event.time()).isBetween(8_000L, 11_000L));
  }

  @Test
  void shotFromOutOfReachItLeavesTheRangeAndAnswersOnceItCan() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100.5, 100.5);
    long archer = arena.islander(106, 100);
    arena.run(
        12,
        tick -> {
          if (tick % 40 == 0 && arena.gap(mob, archer) <= 15) {
            arena.world.damage(mob, 10, archer);
          }
        });
    assertThat(arena.world.health(mob)).isGreaterThanOrEqualTo(70);
    assertThat(arena.count(mob, "evades UNREACHABLE")).isOne();
    arena.put(archer, arena.x(mob) + 1, arena.z(mob));
    arena.await(0.7, mob, "melee");
    assertThat(arena.count(mob, "back")).isOne();
  }

  @Test
  void afterKeepingAwayItGoesBack() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100.5, 100.5);
    arena.world.damage(mob, 10, arena.islander(106, 100));
    assertThat(arena.await(30, mob, "back")).isGreaterThan(16);
    assertThat(arena.distance(mob, 100.5, 100.5)).isLessThan(1);
    arena.run(30);
    assertThat(arena.count(mob, "evades UNREACHABLE")).isOne();
  }

  @Test
  void aMomentOutOfReachEndsNoFight() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100.5, 100.5);
    long player = arena.islander(106, 100);
    arena.run(15, tick -> arena.put(player, tick % 60 < 50 ? 101.5 : 106.5, 100.5));
    assertThat(arena.log).noneMatch(event -> event.what().startsWith("evades"));
    assertThat(arena.count(mob, "melee")).isGreaterThan(10);
  }

  @Test
  void aFoeToWhomTheOnlyWayLeadsBeyondTheLeashIsOutOfReach() {
    Arena arena = new Arena(TIED);
    arena.terrain.fill(103, 60, 105, 140, Terrain.BARRIER);
    long mob = arena.mob("tied", 100.5, 100.5);
    long archer = arena.player(108.5, 100.5);
    arena.run(
        30,
        tick -> {
          if (tick % 40 == 0 && arena.gap(mob, archer) <= 15) {
            arena.world.damage(mob, 1, archer);
          }
          assertThat(arena.distance(mob, 100.5, 100.5)).isLessThan(20.5);
        });
    assertThat(arena.count(mob, "evades UNREACHABLE")).isPositive();
    assertThat(arena.world.health(mob)).isGreaterThan(93);
  }

  @Test
  void oneThatIsThrownFarBeyondItsLeashComesStraightBack() {
    Arena arena = new Arena(TIED);
    long mob = arena.mob("tied", 100, 100);
    arena.fights.reportHit(mob, arena.player(101, 100), 1);
    arena.run(5);
    arena.put(mob, 150, 100);
    arena.await(0.6, mob, "evades LEASH");
    arena.await(14, mob, "melee");
  }

  @Test
  void pullingItAgainAndAgainLeadsItNoFurther() {
    Arena arena = new Arena(TIED);
    long mob = arena.mob("tied", 100, 100);
    long player = arena.player(105, 100);
    arena.run(
        120,
        tick -> {
          arena.put(player, arena.x(mob) + (tick % 100 < 20 ? 1 : 4), 100);
          if (tick % 10 == 0) {
            arena.fights.reportHit(mob, player, 1);
          }
          assertThat(arena.x(mob)).isLessThan(120.5);
        });
    assertThat(arena.count(mob, "evades LEASH")).isGreaterThan(1);
  }

  @Test
  void anEvadeResetsItsCooldownsAndItsPhase() {
    Arena arena =
        new Arena(
            """
        boss
        combat:
          phases: [{ health_below: 50 }]
          abilities: [{ id: slam, cooldown_seconds: 600 }]
        """);
    long boss = arena.mob("boss", 100, 100);
    long first = arena.player(101, 100);
    arena.world.damage(boss, 60, first);
    arena.run(2);
    assertThat(arena.engine.agent(boss).facts().get(MobDomain.PHASE)).isEqualTo(2);
    arena.onEvent = event -> arena.world.heal(boss, 100);
    arena.world.remove(first);
    arena.await(2, boss, "back");
    arena.player(101, 100);
    arena.await(2, boss, "slam");
    assertThat(arena.engine.agent(boss).facts().get(MobDomain.PHASE)).isOne();
  }

  @Test
  void oneThatIsShutOutIsReportedOnce() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100.5, 100.5);
    long player = arena.player(109, 100);
    arena.await(5, mob, "melee");
    arena.terrain.fill(104, 0, 104, 199, Terrain.SOLID);
    arena.world.remove(player);
    arena.run(120);
    assertThat(arena.subjects(mob, "stranded")).containsExactly(Places.of(100.5, 0, 100.5));
    assertThat(arena.fights.isEvading(mob)).isFalse();
  }

  @Test
  void aSpawnHasItsOwnHomeAndLeash() {
    Arena arena = new Arena("spawns: { gate: { home: [95, 0, 100], leash: 12 } }");
    long mob = arena.mob("mob", 100, 100);
    SpawnDomain.assign(arena.context(mob), "gate");
    long player = arena.player(103, 100);
    arena.run(1);
    arena.run(
        10,
        tick -> {
          arena.step(player, 2.5, 0);
          assertThat(arena.x(mob)).isLessThan(107.5);
        });
    assertThat(arena.count(mob, "evades LEASH")).isOne();
    assertThat(arena.distance(mob, 95, 100)).isLessThan(1);
  }

  @Test
  void theHostMayRemoveItWhenItEvades() {
    Arena arena = new Arena();
    long mob = arena.mob("mob", 100, 100);
    long player = arena.player(101, 100);
    arena.run(2);
    arena.onEvent = event -> arena.world.remove(event.entity());
    arena.world.remove(player);
    arena.run(2);
    assertThat(arena.world.contains(mob)).isFalse();
    assertThat(arena.engine.stats().faults()).isZero();
  }
}
