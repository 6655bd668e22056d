package dev.bestir.world.route.internal.search;

import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.graph.NavTile;
import dev.bestir.world.route.internal.move.GridDirections;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one search knows of the cells of one tile. A node is a page's number and a cell in it. */
final class PathNodePage {
  static final int CELL_BITS = 2 * NavTile.SHIFT;
  static final int CELLS = 1 << CELL_BITS;

  /** Unused costs at each end, so that the neighbours of any cell can be read. */
  private static final int MARGIN = NavTile.SIZE + 1;

  private static final int[] OFFSETS =
      IntStream.range(0, GridDirections.ANY)
          .map(way -> GridDirections.dx(way) + GridDirections.dz(way) * NavTile.SIZE)
          .toArray();

  /** The node of this page's first cell. */
  final int firstNode;

  /** The cheapest way found to each cell. */
  private final int[] costs = new int[CELLS + 2 * MARGIN];

  /** For each cell that has a cost, its {@link ParentLink}. */
  final int[] parentLinks = new int[CELLS];

  /** The pages around this one on its level, as far as they have been looked up. */
  final @Nullable PathNodePage[] neighbours = new PathNodePage[9];

  NavTile tile;
  int slot;

  /** The columns and the rows of the tile that the goal's box spans, or none. */
  int goalColumns;

  int goalRows;

  @SuppressWarnings("NullAway.Init") // A page is reset before it is used.
  PathNodePage(int number) {
    firstNode = number << CELL_BITS;
  }

  void reset(NavTile tile, CellBox goal) {
    this.tile = tile;
    Arrays.fill(costs, Integer.MAX_VALUE);
    Arrays.fill(neighbours, null);
    boolean near = tile.overlaps(goal);
    goalColumns = near ? span(goal.minX - tile.minX, goal.maxX - tile.minX) : 0;
    goalRows = near ? span(goal.minZ - tile.minZ, goal.maxZ - tile.minZ) : 0;
  }

  /**
   * Returns a bit for each of the {@link GridDirections} in which a move at the given cost would be
   * the cheapest yet. Bits for moves that leave the tile mean nothing. Most moves are no cheaper,
   * in no pattern that a processor could predict, so this has no branch for each.
   */
  int cheaperAround(int cell, int straight, int diagonal) {
    int here = cell + MARGIN;
    int[] cost = costs;
    return (straight - cost[here + 1]) >>> 31
        | (straight - cost[here - 1]) >>> 31 << 1
        | (straight - cost[here + NavTile.SIZE]) >>> 31 << 2
        | (straight - cost[here - NavTile.SIZE]) >>> 31 << 3
        | (diagonal - cost[here + NavTile.SIZE + 1]) >>> 31 << 4
        | (diagonal - cost[here + NavTile.SIZE - 1]) >>> 31 << 5
        | (diagonal - cost[here - NavTile.SIZE + 1]) >>> 31 << 6
        | (diagonal - cost[here - NavTile.SIZE - 1]) >>> 31 << 7;
  }

  int cost(int cell) {
    return costs[cell + MARGIN];
  }

  void record(int cell, int cost, int how) {
    costs[cell + MARGIN] = cost;
    parentLinks[cell] = how;
  }

  /** Returns the place of one of this page's nodes. */
  long cellOf(int node) {
    int z = node >> NavTile.SHIFT & NavTile.MASK;
    return CellPacking.pack(tile.minX + (node & NavTile.MASK), tile.y, tile.minZ + z);
  }

  /** Returns the difference that a move makes to the number of a cell within a tile. */
  static int offset(int direction) {
    return OFFSETS[direction];
  }

  /** Returns a bit for each direction that leaves the tile from a cell of it. */
  static int leaving(int x, int z) {
    return (-((x + 1) >> NavTile.SHIFT) & 0b0101_0001)
        | ((x - 1) >> 31 & 0b1010_0010)
        | (-((z + 1) >> NavTile.SHIFT) & 0b0011_0100)
        | ((z - 1) >> 31 & 0b1100_1000);
  }

  private static int span(int first, int last) {
    return -1 << Math.max(first, 0) & -1 >>> (NavTile.MASK - Math.min(last, NavTile.MASK));
  }
}
