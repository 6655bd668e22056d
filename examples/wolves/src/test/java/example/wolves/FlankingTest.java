package example.wolves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlankingTest {
  private static final double PREY_X = 40;
  private static final double PREY_Z = 32;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aPackAttacksFromThreeSides(long seed) {
    double[] bearings = bearingsOfAttack(forest(seed), "wolf");

    assertEquals(-120, bearings[0], 20);
    assertEquals(0, bearings[1], 20);
    assertEquals(120, bearings[2], 20);
  }

  @Test
  void theLibrarysOwnHuntersInTheSameEngineStillGoStraightIn() {
    for (double bearing : bearingsOfAttack(forest(1), "aggressive_melee")) {
      assertEquals(0, bearing, 60);
    }
  }

  @Test
  void aPackWithNoRoomToGoRoundStillAttacks() {
    Forest gorge = forest(1);
    gorge.terrain.fill(0, 0, 63, 29, Terrain.SOLID);
    gorge.terrain.fill(0, 34, 63, 63, Terrain.SOLID);

    for (double bearing : bearingsOfAttack(gorge, "wolf")) {
      assertEquals(0, bearing, 60);
    }
  }

  private static Forest forest(long seed) {
    return new Forest(Engine.builder().seed(seed).strict());
  }

  /** Sets three on a prey, and returns whence each attacks: 0 degrees is the way that they came. */
  private static double[] bearingsOfAttack(Forest forest, String archetype) {
    long prey = forest.world.spawn("players", PREY_X, 0, PREY_Z);
    forest.world.setToughness(prey, 100);
    List<Agent> pack =
        IntStream.of(0, -1, 1)
            .mapToObj(offset -> forest.spawn(archetype, 1, PREY_X - 9, PREY_Z + offset))
            .toList();
    for (int tick = 0; tick < 120; tick++) {
      forest.engine.tick(Forest.TICK);
    }

    assertTrue(forest.world.health(prey) < 100);
    pack.forEach(wolf -> assertEquals("attack", wolf.action(), wolf.explain()::toString));
    return pack.stream()
        .mapToLong(wolf -> wolf.facts().get(WorldDomain.PLACE))
        .mapToDouble(at -> Math.atan2(Places.z(at) - PREY_Z, PREY_X - Places.x(at)))
        .map(Math::toDegrees)
        .sorted()
        .toArray();
  }
}
