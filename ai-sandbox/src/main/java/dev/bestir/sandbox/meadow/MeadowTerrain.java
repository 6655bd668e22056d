package dev.bestir.sandbox.meadow;

import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.world.Biome;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Generates the land, with the same cells, rocks and pasture per creature at any population. */
final class MeadowTerrain {
  private static final int CELLS_PER_AGENT = 100;
  private static final int MIN_SIDE = 32;
  private static final int PATCH = 12;
  private static final int WIDEST_ROCK = 3;
  private static final double ROCKY = 0.3;
  private static final double GRASSY = 0.4;
  private static final double WOODED = 0.2;

  private MeadowTerrain() {}

  /** Rocks keep off the edges of their patches, so all open ground is connected. */
  static FlatTerrain generate(int agents, SplittableRandom random) {
    int side = Math.max(MIN_SIDE, (int) Math.ceil(Math.sqrt((double) agents * CELLS_PER_AGENT)));
    FlatTerrain terrain = new FlatTerrain(side, side);
    for (int z = 0; z + PATCH <= side; z += PATCH) {
      for (int x = 0; x + PATCH <= side; x += PATCH) {
        if (random.nextDouble() < ROCKY) {
          int left = x + 1 + random.nextInt(PATCH - WIDEST_ROCK - 1);
          int top = z + 1 + random.nextInt(PATCH - WIDEST_ROCK - 1);
          terrain.fill(
              left,
              top,
              left + random.nextInt(WIDEST_ROCK),
              top + random.nextInt(WIDEST_ROCK),
              Terrain.SOLID);
        }
      }
    }
    return terrain;
  }

  static void assignBiomes(GridWorld world, SplittableRandom random) {
    for (int z = 0; z < world.sizeZ(); z += PATCH) {
      for (int x = 0; x < world.sizeX(); x += PATCH) {
        double dice = random.nextDouble();
        if (dice >= GRASSY) {
          world.setBiome(
              x,
              z,
              Math.min(x + PATCH, world.sizeX()) - 1,
              Math.min(z + PATCH, world.sizeZ()) - 1,
              dice < GRASSY + WOODED ? Biome.FOREST : Biome.BARREN);
        }
      }
    }
  }

  /** Returns open cells drawn evenly, row by row, so that neighbours get ids that are close. */
  static long[] openCells(GridWorld world, int count, SplittableRandom random) {
    Terrain terrain = world.routeMap().terrain();
    int[] perRow = new int[world.sizeZ()];
    for (int z = 0; z < perRow.length; z++) {
      for (int x = 0; x < world.sizeX(); x++) {
        perRow[z] += terrain.cell(x, 0, z) >= Terrain.OPEN ? 1 : 0;
      }
    }
    int open = Arrays.stream(perRow).sum();
    if (open == 0) {
      throw new UnusableInputException("--map: the map has no open cell to stand in");
    }
    int[] ranks = new int[count];
    Arrays.setAll(ranks, i -> random.nextInt(open));
    Arrays.sort(ranks);
    long[] cells = new long[count];
    int found = 0;
    int passed = 0;
    for (int z = 0; found < count; z++) {
      if (ranks[found] >= passed + perRow[z]) {
        passed += perRow[z];
        continue;
      }
      for (int x = 0; x < world.sizeX(); x++) {
        passed += terrain.cell(x, 0, z) >= Terrain.OPEN ? 1 : 0;
        while (found < count && ranks[found] < passed) {
          cells[found++] = Cells.of(x, 0, z);
        }
      }
    }
    return cells;
  }
}
