package dev.bestir.townsfolk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.combat.CombatDomain;
import dev.bestir.engine.Agent;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import org.junit.jupiter.api.Test;

class GuardTest {
  private final FlatTerrain terrain = new FlatTerrain(128, 128);
  private final Hamlet hamlet = new Hamlet(22, terrain);
  private final Agent guard = hamlet.villager("guard", 10, 50);

  @Test
  void aGuardSettlesOnOneOfTwoArchers() {
    long[] archers = {
      hamlet.world.spawn("players", 2, 0, 50), hamlet.world.spawn("players", 19, 0, 50)
    };
    for (int shot = 0; shot < 12; shot++) {
      hamlet.world.damage(guard.entity(), 2, archers[shot % 2]);
      hamlet.run(1);
    }
    assertThat(hamlet.world.health(archers[0])).isLessThan(20);
  }

  @Test
  void aGuardRunsFromAnArcherThatItCannotReachAndAnswersOnceItCan() {
    terrain.fill(13, 47, 19, 53, Terrain.BARRIER);
    terrain.set(16, 50, Terrain.OPEN);
    long archer = hamlet.world.spawn("players", 16.5, 0, 50.5);
    hamlet.world.damage(guard.entity(), 2, archer);
    hamlet.runUntil(3, () -> "Flee".equals(guard.goal()));
    hamlet.run(2);
    long place = guard.facts().get(WorldDomain.PLACE);
    hamlet.world.move(archer, Places.x(place), 0, Places.z(place));
    hamlet.runUntil(2, () -> hamlet.world.health(archer) < 100);
  }

  @Test
  void aGuardIsNotLedAwayFromItsVillage() {
    long wolf = hamlet.world.spawn("hunters", 16, 0, 50.5);
    hamlet.runUntil(
        40,
        () -> {
          double x =
              guard.facts().knows(WorldDomain.PLACE)
                  ? Places.x(guard.facts().get(WorldDomain.PLACE))
                  : 10;
          assertThat(x).isLessThan(91);
          hamlet.world.move(wolf, x + 8, 0, 50.5);
          return guard.facts().is(CombatDomain.EVADING);
        });
    hamlet.runUntil(45, () -> Places.x(guard.facts().get(WorldDomain.PLACE)) < 14);
  }

  @Test
  void aNeighboursStrayBlowStartsNoFight() {
    Agent idler = hamlet.villager("idler", 11, 50);
    hamlet.world.damage(guard.entity(), 1, idler.entity());
    hamlet.run(20);
    assertThat(hamlet.world.health(idler.entity())).isEqualTo(100);
    assertThat(hamlet.log).noneMatch(line -> line.contains("Flee") || line.contains("Defend"));
  }
}
