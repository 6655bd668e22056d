package dev.bestir.world.route.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one search knows of the cells of one tile. A node is a page's number and a cell in it. */
final class Page {
  static final int CELL_BITS = 2 * Tile.SHIFT;
  static final int CELLS = 1 << CELL_BITS;

  /** Unused costs at each end, so that the neighbours of any cell can be read. */
  private static final int MARGIN = Tile.SIZE + 1;

  /** The node of this page's first cell. */
  final int firstNode;

  /** The cheapest way found to each cell. */
  private final int[] costs = new int[CELLS + 2 * MARGIN];

  /** For each cell that has a cost, its {@link Trail}. */
  final int[] trail = new int[CELLS];

  /** The pages around this one on its level, as far as they have been looked up. */
  final @Nullable Page[] neighbours = new Page[9];

  Tile tile;
  int slot;

  /** The columns and the rows of the tile that the goal's box spans, or none. */
  int goalColumns;

  int goalRows;

  @SuppressWarnings("NullAway.Init") // A page is reset before it is used.
  Page(int number) {
    firstNode = number << CELL_BITS;
  }

  void reset(Tile tile, Box goal) {
    this.tile = tile;
    Arrays.fill(costs, Integer.MAX_VALUE);
    Arrays.fill(neighbours, null);
    boolean near = goal.overlaps(tile);
    goalColumns = near ? span(goal.minX - tile.minX, goal.maxX - tile.minX) : 0;
    goalRows = near ? span(goal.minZ - tile.minZ, goal.maxZ - tile.minZ) : 0;
  }

  /**
   * Returns a bit for each of the {@link Directions} in which a move at the given cost would be the
   * cheapest yet. Bits for moves that leave the tile mean nothing. Most moves are no cheaper, in no
   * pattern that a processor could predict, so this has no branch for each.
   */
  int cheaperAround(int cell, int straight, int diagonal) {
    int here = cell + MARGIN;
    int[] cost = costs;
    return (straight - cost[here + 1]) >>> 31
        | (straight - cost[here - 1]) >>> 31 << 1
        | (straight - cost[here + Tile.SIZE]) >>> 31 << 2
        | (straight - cost[here - Tile.SIZE]) >>> 31 << 3
        | (diagonal - cost[here + Tile.SIZE + 1]) >>> 31 << 4
        | (diagonal - cost[here + Tile.SIZE - 1]) >>> 31 << 5
        | (diagonal - cost[here - Tile.SIZE + 1]) >>> 31 << 6
        | (diagonal - cost[here - Tile.SIZE - 1]) >>> 31 << 7;
  }

  int cost(int cell) {
    return costs[cell + MARGIN];
  }

  void record(int cell, int cost, int how) {
    costs[cell + MARGIN] = cost;
    trail[cell] = how;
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
