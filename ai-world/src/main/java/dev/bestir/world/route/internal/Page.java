package dev.bestir.world.route.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one search knows of the cells of one tile. A node is a page's number and a cell in it. */
final class Page {
  static final int CELL_BITS = 2 * Tile.SHIFT;
  static final int CELLS = 1 << CELL_BITS;

  /** The node of this page's first cell. */
  final int firstNode;

  /** The cheapest way found to each cell. */
  final int[] cost = new int[CELLS];

  /** For each cell that has a cost, its {@link Trail}. */
  final int[] trail = new int[CELLS];

  /** The pages around this one on its level, as far as they have been looked up. */
  final @Nullable Page[] neighbours = new Page[9];

  Tile tile;
  int slot;

  /** The columns and the rows of the tile that the goal's box spans, or none. */
  int goalColumns;

  int goalRows;

  Page(int number, Tile tile) {
    firstNode = number << CELL_BITS;
    this.tile = tile;
  }

  void reset(Tile tile, Box goal) {
    this.tile = tile;
    Arrays.fill(cost, Integer.MAX_VALUE);
    Arrays.fill(neighbours, null);
    boolean near = goal.overlaps(tile);
    goalColumns = near ? span(goal.minX - tile.minX, goal.maxX - tile.minX) : 0;
    goalRows = near ? span(goal.minZ - tile.minZ, goal.maxZ - tile.minZ) : 0;
  }

  static int cell(int x, int z) {
    return (z & Tile.MASK) << Tile.SHIFT | (x & Tile.MASK);
  }

  /** Returns the place of one of this page's nodes. */
  long place(int node) {
    int z = node >> Tile.SHIFT & Tile.MASK;
    return Packing.pack(tile.minX + (node & Tile.MASK), tile.y, tile.minZ + z);
  }

  private static int span(int first, int last) {
    return -1 << Math.max(first, 0) & -1 >>> (Tile.MASK - Math.min(last, Tile.MASK));
  }
}
