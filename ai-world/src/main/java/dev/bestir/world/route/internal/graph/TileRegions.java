package dev.bestir.world.route.internal.graph;

import java.util.Arrays;

/**
 * The connected components of one tile, on its level. With no corner cutting, those are the parts
 * joined along x and z. Each run of cells in a row has a label; a tile of one region has none.
 */
final class TileRegions {
  /** The most runs that a tile can have. */
  static final int MAX_RUNS = NavTile.SIZE * NavTile.SIZE / 2;

  private static final char[] NO_LABELS = {};
  private static final NavRegion[] NO_REGIONS = {};

  /** A flip is judged in the 7 by 7 cells round it, held in a long with a byte for each row. */
  private static final int WINDOW_REACH = 3;

  private static final long CENTRE = 1L << (8 * WINDOW_REACH + WINDOW_REACH);
  private static final long NORTH = CENTRE >>> 8;
  private static final long WEST = CENTRE >>> 1;
  private static final long EAST = CENTRE << 1;
  private static final long SOUTH = CENTRE << 8;

  private final NavTile tile;
  private NavRegion[] regions = NO_REGIONS;
  private int count;

  /** For each row the index of its first label, and then the labels. */
  private char[] labels = NO_LABELS;

  private int labelsEnd;

  TileRegions(NavTile tile) {
    this.tile = tile;
  }

  int count() {
    return count;
  }

  NavRegion get(int index) {
    return regions[index];
  }

  /** See {@link NavTile#touch}. */
  int touch(int z) {
    return count > 1 ? labels[labels[z] % labels.length] : 0;
  }

  /** Returns the region of a cell where the body stands. */
  NavRegion at(int x, int z) {
    return regions[count == 1 ? 0 : labels[labels[z] + runAt(tile.row(z), x)]];
  }

  /**
   * Follows the opening or closing of one cell, without looking at the rest of the tile. Returns
   * false if that could make, remove, join or split a region, and {@link #label} must then be
   * called.
   */
  boolean followFlip(int x, int z) {
    long around = window(x, z) & ~CENTRE;
    long sides = around & (NORTH | WEST | EAST | SOUTH);
    // The open cells beside it must all reach each other without it.
    long reached = Long.lowestOneBit(sides);
    for (long before = 0; reached != before && (sides & ~reached) != 0; ) {
      before = reached;
      reached |= (reached << 1 | reached >>> 1 | reached << 8 | reached >>> 8) & around;
    }
    return sides != 0 && (sides & ~reached) == 0 && (count == 1 || relabelRow(x, z, around));
  }

  private long window(int x, int z) {
    long window = 0;
    for (int row = Math.max(0, z - WINDOW_REACH);
        row <= Math.min(NavTile.MASK, z + WINDOW_REACH);
        row++) {
      long cells = Integer.toUnsignedLong(tile.row(row)) << WINDOW_REACH >>> x & 0x7F;
      window |= cells << (8 * (row - z + WINDOW_REACH));
    }
    return window;
  }

  /** Adds or removes the label of the one run that a flip has made, split, joined or removed. */
  private boolean relabelRow(int x, int z, long around) {
    boolean west = (around & WEST) != 0;
    if (west != ((around & EAST) != 0)) {
      return true;
    }
    boolean opened = tile.stands(x, z);
    int added = opened == west ? -1 : 1;
    int run = labels[z] + runAt(tile.row(z), x) + (opened && !west ? 0 : 1);
    if (added > 0) {
      if (labelsEnd == labels.length) {
        return false;
      }
      System.arraycopy(labels, run, labels, run + 1, labelsEnd - run);
      shiftRowsAfter(z, added);
      labels[run] =
          (char) (west ? labels[run - 1] : at(x, (around & NORTH) != 0 ? z - 1 : z + 1).index);
    } else {
      System.arraycopy(labels, run + 1, labels, run, labelsEnd - run - 1);
      shiftRowsAfter(z, added);
    }
    return true;
  }

  private void shiftRowsAfter(int z, int by) {
    for (int row = z + 1; row < NavTile.SIZE; row++) {
      labels[row] = (char) (labels[row] + by);
    }
    labelsEnd += by;
  }

  /** Finds the regions anew. {@code joined} is scratch space for {@link #MAX_RUNS}. */
  void label(int[] joined) {
    int runs = joinRuns(joined);
    count = 0;
    for (int run = 0; run < runs; run++) {
      joined[run] = joined[run] == run ? count++ : joined[joined[run]];
    }
    if (count > regions.length) {
      int had = regions.length;
      regions = Arrays.copyOf(regions, count);
      for (int i = had; i < count; i++) {
        regions[i] = new NavRegion(tile, i);
      }
    }
    if (count > 1) {
      labelsEnd = NavTile.SIZE + runs;
      labels = labels.length < NavTile.SIZE + runs ? new char[NavTile.SIZE + runs + 8] : labels;
      for (int z = 0, first = NavTile.SIZE; z < NavTile.SIZE; z++) {
        labels[z] = (char) first;
        first += Integer.bitCount(starts(tile.row(z)));
      }
      for (int run = 0; run < runs; run++) {
        labels[NavTile.SIZE + run] = (char) joined[run];
      }
    }
  }

  /** Points each run at an earlier one of its region, or at itself, and returns their number. */
  private int joinRuns(int[] joined) {
    int runs = 0;
    int before = 0;
    int firstBefore = 0;
    for (int z = 0; z < NavTile.SIZE; z++) {
      int row = tile.row(z);
      int first = runs;
      for (int i = Integer.bitCount(starts(row)); i > 0; i--, runs++) {
        joined[runs] = runs;
      }
      for (int touches = starts(row & before); touches != 0; touches &= touches - 1) {
        int x = Integer.numberOfTrailingZeros(touches);
        int one = root(joined, first + runAt(row, x));
        int other = root(joined, firstBefore + runAt(before, x));
        joined[Math.max(one, other)] = Math.min(one, other);
      }
      before = row;
      firstBefore = first;
    }
    return runs;
  }

  private static int root(int[] joined, int run) {
    while (joined[run] != run) {
      joined[run] = joined[joined[run]];
      run = joined[run];
    }
    return run;
  }

  private static int starts(int row) {
    return row & ~(row << 1);
  }

  private static int runAt(int row, int x) {
    return Integer.bitCount(starts(row) << (NavTile.MASK - x)) - 1;
  }
}
