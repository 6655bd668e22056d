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

  private final NavTile tile;
  private NavRegion[] regions = NO_REGIONS;
  private int count;

  /** For each row the index of its first label, and then the labels. */
  private char[] labels = NO_LABELS;

  TileRegions(NavTile tile) {
    this.tile = tile;
  }

  int count() {
    return count;
  }

  NavRegion get(int index) {
    return regions[index];
  }

  /** Returns the region of a cell where the body stands. */
  NavRegion at(int x, int z) {
    return regions[count == 1 ? 0 : labels[labels[z] + runAt(tile.row(z), x)]];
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
