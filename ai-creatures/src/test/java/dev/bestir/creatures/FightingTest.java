package dev.bestir.creatures;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Control;
import dev.bestir.combat.Fights;
import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FightingTest {
  @ParameterizedTest
  @EnumSource
  void aHunterKillsWhatItSeesAndThenLeavesTheNextAlone(Glade.Host host) {
    Glade glade = new Glade(host);
    Agent hunter = glade.creature("aggressive_melee", 100, 100);
    long prey = glade.body("grazers", 107, 100);
    long next = glade.body("grazers", 109, 100);

    glade.runUntil(15, () -> glade.count(hunter, "attack") == 1);
    assertThat(glade.health(prey)).isZero();
    glade.run(60);
    assertThat(glade.health(next)).isEqualTo(100);
  }

  @ParameterizedTest
  @EnumSource
  void preyThatIsTakenAwayIsNoKill(Glade.Host host) {
    for (int ticks = 0; ticks < 12; ticks++) {
      Glade glade = new Glade(host);
      glade.damage = 1;
      Agent hunter = glade.creature("aggressive_melee", 100, 100);
      long prey = glade.body("grazers", 103, 100);
      glade.runUntil(5, () -> !glade.blows.isEmpty());
      glade.run(ticks * 0.05);
      glade.remove(prey);
      glade.run(3);

      assertThat(glade.count(hunter, "attack")).isZero();
      assertThat(hunter.goal()).isEqualTo("Wander");
    }
  }

  @ParameterizedTest
  @EnumSource
  void theCheapestReadyAttackIsUsedWithinItsCooldownAndRange(Glade.Host host) {
    Glade glade =
        new Glade(
            host,
            """
        identifier: toad
        extends: aggressive_melee
        attacks:
          - { id: lick, range: 4, base_cost: 9, cooldown_seconds: 2 }
          - { id: spit, range: 6, base_cost: 1, cooldown_seconds: 60 }
        """);
    glade.damage = 1;
    Agent toad = glade.creature("toad", 100, 100);
    glade.body("flies", 109, 100);

    glade.runUntil(5, () -> !glade.blows.isEmpty());
    assertThat(glade.distance(toad, 109, 100)).isBetween(5.0, 6.2);
    glade.run(10);
    assertThat(glade.blows).containsExactly("spit", "lick", "lick", "lick", "lick", "lick");
    assertThat(glade.distance(toad, 109, 100)).isBetween(3.0, 4.2);
  }

  @ParameterizedTest
  @EnumSource
  void aHunterGoesWhereItLastSawItsPreyAndThenGivesUp(Glade.Host host) {
    Glade glade = new Glade(host);
    Agent hunter = glade.creature("aggressive_melee", 100, 100);
    long prey = glade.body("grazers", 109, 100);
    glade.runUntil(2, () -> "KillEnemy".equals(hunter.goal()));
    glade.put(prey, 100, 130);

    glade.runUntil(5, () -> glade.distance(hunter, 109, 100) < 1);
    glade.runUntil(2, () -> !"KillEnemy".equals(hunter.goal()));
    assertThat(glade.distance(hunter, 100, 130)).isGreaterThan(29);
  }

  @ParameterizedTest
  @EnumSource
  void aBadlyHurtHunterFlees(Glade.Host host) {
    Glade glade = new Glade(host);
    glade.damage = 1;
    Agent hunter = glade.creature("aggressive_melee", 100, 100);
    long foe = glade.body("knights", 102, 100);
    glade.hit(hunter.entity(), 70, foe);
    glade.run(3);
    assertThat(hunter.goal()).isEqualTo("KillAttacker");

    glade.hit(hunter.entity(), 10, foe);
    glade.run(6);
    assertThat(hunter.posture()).isEqualTo(Creatures.FLEEING);
    assertThat(glade.distance(hunter, 102, 100)).isGreaterThan(15);
  }

  @ParameterizedTest
  @EnumSource
  void aWandererRunsAtTheSightOfAnEnemyButOnlyAfterItsReactionTime(Glade.Host host) {
    Glade glade =
        new Glade(
            host,
            """
        identifier: slow_wit
        extends: passive_wanderer
        personality: { reaction_seconds: 0.6 }
        """);
    Agent grazer = glade.creature("slow_wit", 100, 100);
    glade.body("hunters", 104, 100);

    assertThat(glade.runUntil(2, () -> "Flee".equals(grazer.goal()))).isBetween(0.6, 0.75);
    glade.run(4);
    assertThat(glade.distance(grazer, 104, 100)).isGreaterThan(9);
  }

  @ParameterizedTest
  @EnumSource
  void aDayGrazerWakesWhenHitAndHoldsItsGrudgeFor30Seconds(Glade.Host host) {
    Glade glade = new Glade(host);
    glade.damage = 0.1;
    glade.engine.setCalendar(0, 23);
    Agent grazer = glade.creature("passive_day_active", 100, 100);
    long bully = glade.body("knights", 104, 100);
    glade.run(5);
    assertThat(grazer.posture()).isEqualTo(Creatures.SLEEPING);

    glade.hit(grazer.entity(), 95, bully);
    glade.run(0.1);
    assertThat(grazer.goal()).isEqualTo("KillAttacker");
    assertThat(glade.runUntil(40, () -> !"KillAttacker".equals(grazer.goal())))
        .isBetween(29.5, 31.5);
    assertThat(glade.blows).hasSizeBetween(10, 13).containsOnly("butt");
  }

  @ParameterizedTest
  @EnumSource
  void aPackAnswersAnAttackAndStrangersDoNot(Glade.Host host) {
    Glade glade = new Glade(host, Detail.BACKGROUND);
    glade.damage = 1;
    Agent victim = glade.creature("passive_day_active", 100, 100);
    Agent mate = glade.creature("passive_day_active", 85, 100);
    Agent farMate = glade.creature("passive_day_active", 20, 20);
    Agent stranger = glade.creature("passive_day_active", 100, 103);
    List.of(victim, mate, farMate).forEach(member -> member.join(Creatures.PACK, 1));
    glade.run(1);

    glade.hit(victim.entity(), 5, glade.body("knights", 102, 100));
    glade.run(0.3);
    assertThat(mate.goal()).isEqualTo("KillAttacker");
    glade.runUntil(10, () -> glade.distance(mate, 102, 100) < 2);
    assertThat(glade.count(stranger, "KillAttacker") + glade.count(farMate, "KillAttacker"))
        .isZero();
  }

  @Test
  void aCreatureThatWasShotFromAnIslandAnswersOnceTheArcherIsAshore() {
    Glade glade = new Glade(Glade.Host.GRID);
    long archer = islander(glade, "players");
    Agent hunter = glade.creature("aggressive_melee", 100.5, 100.5);
    for (int shot = 0; shot < 38; shot++) {
      glade.put(hunter.entity(), 100.5, 100.5);
      glade.hit(hunter.entity(), 0.5, archer);
      glade.run(2);
    }
    assertThat(glade.blows).isEmpty();
    glade.put(hunter.entity(), 100.5, 100.5);
    glade.put(archer, 98.5, 100.5);

    glade.runUntil(3, () -> !glade.blows.isEmpty());
  }

  @Test
  void aCreatureWhoseBlowALoadDropsIsNotLeftBlind() {
    Domain rewrite =
        words -> {
          words.appliesToEveryArchetype();
          words.amendAction("creatures:attack", attack -> attack.wraps(Trees::succeed));
        };
    GridWorld world = new GridWorld(new FlatTerrain(50, 50));
    EngineBuilder builder =
        Engine.builder()
            .domain(new Creatures())
            .profiles(Creatures.profiles())
            .host(world)
            .strict();
    Engine old = builder.build();
    world.connect(old);
    long hunter = world.spawnAgent("aggressive_melee", 10, 0, 10).entity();
    long prey = world.spawn("grazers", 11, 0, 10);
    while (!old.agent(hunter).explain().cells().containsKey("bestir_combat:striking")) {
      assertThat(old.now()).isLessThan(5000);
      old.tick(ofMillis(50));
    }
    Engine next = builder.domain(Domain.of("rewrite", rewrite)).build();
    world.connect(next);
    assertThat(next.load(old.save()).isExact()).isFalse();
    world.remove(prey);
    long other = world.spawn("grazers", 13, 0, 10);
    world.damage(hunter, 1, other);
    for (int tick = 0; tick < 40; tick++) {
      next.tick(ofMillis(50));
    }

    assertThat(next.agent(hunter).facts().get(Creatures.TARGET)).isEqualTo(other);
  }

  @Test
  void aCheapBiterSpitsAtAnArcherThatItCannotReach() {
    Glade glade =
        new Glade(
            Glade.Host.GRID,
            """
        identifier: cobra
        extends: aggressive_melee
        attacks:
          - { id: bite, base_cost: 1 }
          - { id: spit, range: 8, base_cost: 9, cooldown_seconds: 2 }
        """);
    glade.damage = 1;
    Agent cobra = glade.creature("cobra", 94.5, 100.5);
    glade.hit(cobra.entity(), 1, islander(glade, "players"));
    glade.run(11);
    assertThat(glade.blows).hasSize(6).containsOnly("spit");
  }

  @Test
  void aBystanderDoesNotKeepABullStandingUnderFire() {
    Glade glade = new Glade(Glade.Host.GRID);
    Agent bull = glade.creature("passive_day_active", 100.5, 100.5);
    long archer = islander(glade, "players");
    glade.body("players", 101.5, 100.5);
    glade.run(2);
    for (int shot = 0; shot < 8 && glade.distance(bull, 106.5, 100.5) <= 15; shot++) {
      glade.hit(bull.entity(), 10, archer);
      glade.run(2);
    }
    assertThat(glade.health(bull.entity())).isGreaterThanOrEqualTo(70);
  }

  @Test
  void preyThatIsOutOfReachDoesNotHideOtherPrey() {
    Glade glade = new Glade(Glade.Host.GRID);
    glade.creature("aggressive_melee", 100.5, 100.5);
    islander(glade, "grazers");
    long free = glade.body("grazers", 108, 105);
    glade.runUntil(12, () -> glade.health(free) == 0);
  }

  @Test
  void aPennedHunterFrightensNobodyUntilThePenOpens() {
    Glade glade = new Glade(Glade.Host.GRID);
    islander(glade, "hunters");
    Agent deer = glade.creature("passive_wanderer", 101.5, 100.5);
    glade.run(10);
    assertThat(glade.count(deer, "Flee")).isZero();
    glade.terrain.fill(103, 100, 105, 100, Terrain.OPEN);
    glade.runUntil(2, () -> "Flee".equals(deer.goal()));
  }

  @Test
  void aCorneredDeerRunsAlongTheWall() {
    Glade glade = new Glade(Glade.Host.GRID);
    Agent deer = glade.creature("passive_wanderer", 0.5, 0.5);
    glade.hit(deer.entity(), 5, glade.body("players", 2.6, 2.6));
    glade.runUntil(6, () -> glade.distance(deer, 2.6, 2.6) > 8);
  }

  @ParameterizedTest
  @CsvSource({"0, false", "0.5, false", "1, false", "3, false", "0.5, true"})
  void aSleeperStrikesBackHoweverNearItsAttackerStands(double gap, boolean taunts) {
    Glade glade = new Glade(Glade.Host.GRID, Detail.FULL);
    glade.engine.setCalendar(0, 23);
    Agent cow = glade.creature("passive_day_active", 100, 100);
    glade.run(10);
    assertThat(cow.posture()).isEqualTo(Creatures.SLEEPING);
    long player = glade.body("players", 100 + gap, 100);
    if (taunts) {
      Fights.of(glade.engine).control(cow.entity(), Control.TAUNT, player, 3_000);
    } else {
      glade.hit(cow.entity(), 1, player);
    }
    glade.runUntil(2, () -> glade.health(player) < 100);
  }

  @ParameterizedTest
  @EnumSource
  void harmWithNoAttackerWakesASleeperAndMovesIt(Detail detail) {
    Glade glade = new Glade(Glade.Host.GRID, detail);
    glade.engine.setCalendar(0, 23);
    Agent cow = glade.creature("passive_day_active", 100, 100);
    glade.run(10);
    assertThat(cow.posture()).isEqualTo(Creatures.SLEEPING);
    glade.hit(cow.entity(), 5, Key.NONE);
    glade.runUntil(0.5, () -> cow.posture().equals(Creatures.FLEEING));
    glade.runUntil(2.5, () -> glade.distance(cow, 100, 100) > 3);
  }

  @ParameterizedTest
  @EnumSource
  void aHunterThatIsLedAwayTurnsBackAtItsLeash(Glade.Host host) {
    Glade glade = new Glade(host);
    Agent hunter = glade.creature("aggressive_melee", 100, 100);
    long lure = glade.body("players", 105, 100);
    double led = 0;
    for (int tick = 0; tick < 300; tick++) {
      led = Math.max(led, glade.distance(hunter, 100, 100));
      glade.put(lure, 105 + led, 100);
      glade.run(0.05);
    }
    assertThat(led).isBetween(34.0, 40.5);
    assertThat(glade.count(hunter, "Evade")).isOne();
    glade.runUntil(6, () -> glade.distance(hunter, 100, 100) < 1);
  }

  @Test
  void aSaveFromBeforeThreatTablesKeepsItsGrudge() {
    Glade glade = new Glade(Glade.Host.GRID);
    Agent bull = glade.creature("passive_day_active", 100, 100);
    long foe = glade.body("knights", 104, 100);
    bull.overrideFacts().set(Creatures.TARGET, foe);
    bull.overrideFacts().set(CombatDomain.PROVOKED, true);
    glade.runUntil(3, () -> !glade.blows.isEmpty());
  }

  private static long islander(Glade glade, String faction) {
    glade.terrain.fill(103, 97, 109, 103, Terrain.BARRIER);
    glade.terrain.set(106, 100, Terrain.OPEN);
    return glade.body(faction, 106.5, 100.5);
  }
}
