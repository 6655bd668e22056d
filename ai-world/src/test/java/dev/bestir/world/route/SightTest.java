package dev.bestir.world.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SightTest {
  @Test
  void wallsAndUnloadedCellsBlockSightButBarriersDoNot() {
    RouteMap map = new RouteMap(Drawing.of(".~.#.?."));

    assertThat(map.canSee(0.5, 0, 0.5, 2.5, 9, 0.5)).isTrue();
    assertThat(map.canSee(0.5, 0, 0.5, 3.5, 0, 0.5)).as("the wall itself").isTrue();
    assertThat(map.canSee(2.5, 0, 0.5, 4.5, 0, 0.5)).isFalse();
    assertThat(map.canSee(4.5, 0, 0.5, 6.5, 0, 0.5)).isFalse();
    assertThat(map.canSee(0.5, 0, 0.5, Double.NaN, 0, 0.5)).isFalse();
  }

  @Test
  void aRayIsBlockedJustWhenItPassesThroughABlock() {
    SplittableRandom random = new SplittableRandom(1);
    VoxelTerrain terrain = new VoxelTerrain(8, 8, 8);
    RouteMap map = new RouteMap(terrain);
    int blocked = 0;
    for (int i = 0; i < 20_000; i++) {
      int[] block = random.ints(3, 2, 6).toArray();
      double[] a = random.doubles(3, 0, 8).toArray();
      double[] b = random.doubles(3, 0, 8).toArray();
      double enters = Double.NEGATIVE_INFINITY;
      double leaves = Double.POSITIVE_INFINITY;
      for (int axis = 0; axis < 3; axis++) {
        double low = (block[axis] - a[axis]) / (b[axis] - a[axis]);
        double high = (block[axis] + 1 - a[axis]) / (b[axis] - a[axis]);
        enters = Math.max(enters, Math.min(low, high));
        leaves = Math.min(leaves, Math.max(low, high));
      }
      boolean passesThrough = 0 < enters && enters < leaves && leaves < 1;

      terrain.set(block[0], block[1], block[2], Terrain.SOLID);
      assertThat(map.canSee(a[0], a[1], a[2], b[0], b[1], b[2])).isEqualTo(!passesThrough);
      terrain.set(block[0], block[1], block[2], Terrain.OPEN);
      blocked += passesThrough ? 1 : 0;
    }
    assertThat(blocked).isGreaterThan(200);
  }

  @Test
  void sightAndStraightWalksAreTheSameBothWaysEvenThroughCorners() {
    for (int seed = 0; seed < 20; seed++) {
      RandomWorld world = new RandomWorld(seed, seed % 2 == 0);
      for (int i = 0; i < 500; i++) {
        double[] a = centre(world.somewhere());
        double[] b = centre(world.somewhere());

        assertThat(world.map.canSee(a[0], a[1], a[2], b[0], b[1], b[2]))
            .isEqualTo(world.map.canSee(b[0], b[1], b[2], a[0], a[1], a[2]));
        assertThat(world.router.canWalkStraight(a[0], a[1], a[2], b[0], b[1], b[2]))
            .isEqualTo(world.router.canWalkStraight(b[0], b[1], b[2], a[0], a[1], a[2]));
      }
    }
  }

  private static double[] centre(long cell) {
    return new double[] {Cells.x(cell) + 0.5, Cells.y(cell) + 0.5, Cells.z(cell) + 0.5};
  }
}
