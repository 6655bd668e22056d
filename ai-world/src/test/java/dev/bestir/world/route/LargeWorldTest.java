package dev.bestir.world.route;

import static dev.bestir.world.route.Drawing.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.SplittableRandom;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.junit.jupiter.api.Test;

class LargeWorldTest {
  private static final int SIZE = 540;

  /** One corridor winds over the whole world, so each wall that is built or breached matters. */
  @Test
  void connectionsBetweenVastAreasFollowEveryEdit() {
    FlatTerrain terrain = new FlatTerrain(SIZE, SIZE);
    for (int z = 1; z < SIZE; z += 2) {
      terrain.fill(0, z, SIZE - 1, z, Terrain.SOLID);
      terrain.set(z % 4 == 1 ? 0 : SIZE - 1, z, Terrain.OPEN);
    }
    Router router = Drawing.walkerOn(terrain);
    SplittableRandom random = new SplittableRandom(1);
    Deque<Long> edits = new ArrayDeque<>();
    int connected = 0;
    for (int round = 0; round < 60; round++) {
      int x = round % 3 == 0 ? 255 + random.nextInt(2) : random.nextInt(SIZE);
      edits.add(at(x, round % 2 == 0 ? 253 + random.nextInt(6) : random.nextInt(SIZE)));
      toggle(terrain, edits.getLast());
      if (edits.size() > 3) {
        toggle(terrain, edits.remove());
      }
      long start = at(random.nextInt(SIZE), 2 * random.nextInt(SIZE / 2));
      BitSet reached = flood(terrain, start);
      for (int i = 0; i < 20; i++) {
        long goal = at(random.nextInt(SIZE), 2 * random.nextInt(SIZE / 2));
        assertThat(router.connected(start, goal))
            .as("round %d", round)
            .isEqualTo(reached.get(Cells.z(goal) * SIZE + Cells.x(goal)));
        connected += router.connected(goal, start) ? 1 : 0;
      }
    }
    assertThat(connected).isBetween(200, 1000);
  }

  private static void toggle(FlatTerrain terrain, long cell) {
    boolean open = terrain.cell(Cells.x(cell), 0, Cells.z(cell)) == Terrain.OPEN;
    terrain.set(Cells.x(cell), Cells.z(cell), open ? Terrain.SOLID : Terrain.OPEN);
  }

  private static BitSet flood(Terrain terrain, long start) {
    BitSet reached = new BitSet();
    LongArrayList stack = LongArrayList.newListWith(start);
    while (stack.notEmpty()) {
      long cell = stack.removeAtIndex(stack.size() - 1);
      int x = Cells.x(cell);
      int z = Cells.z(cell);
      if (terrain.cell(x, 0, z) == Terrain.OPEN && !reached.get(z * SIZE + x)) {
        reached.set(z * SIZE + x);
        stack.addAll(at(x + 1, z), at(x - 1, z), at(x, z + 1), at(x, z - 1));
      }
    }
    return reached;
  }
}
