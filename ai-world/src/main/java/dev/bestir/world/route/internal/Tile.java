package dev.bestir.world.route.internal;

import dev.bestir.world.route.Cells;
import java.util.Arrays;
import java.util.List;

/**
 * What one kind of body makes of 32 by 32 cells of one level: a bit for each cell where it stands,
 * by rows and again by columns, so that a straight run is measured in a few instructions.
 *
 * <p>A line has a border of one cell from the neighbouring tiles: local cell i is bit i + 1 of line
 * j + 1. A cell is <em>rough</em> if a search must stop there and try every move: near a terrain
 * cost, beside an edge that may be climbed, or at a portal.
 */
final class Tile {
  static final int SHIFT = 5;
  static final int SIZE = 1 << SHIFT;
  static final int MASK = SIZE - 1;
  static final int LINES = SIZE + 2;

  private static final long[] NOWHERE = new long[2 * LINES];
  private static final int[] SMOOTH = new int[2 * SIZE];
  private static final long[] FREE = new long[SIZE * SIZE / 16];

  final int minX;
  final int y;
  final int minZ;
  final Block block;
  final TileRegions regions = new TileRegions(this);

  /** The rows, then the columns. Tiles with nothing set share an array. */
  private long[] open = NOWHERE;

  private int[] rough = SMOOTH;

  /** Four bits a cell: by how much its cost exceeds that of open ground. */
  private long[] surcharges = FREE;

  List<Crossing> crossings = List.of();
  boolean hasCrossings;

  /** Whether the bits and regions match the terrain. */
  boolean fresh;

  /** Whether the regions' lists of neighbours do. */
  boolean linked;

  Tile(int x, int y, int z, Block block) {
    this.block = block;
    minX = x & ~MASK;
    this.y = y;
    minZ = z & ~MASK;
  }

  static long key(int x, int y, int z) {
    return Packing.pack(x >> SHIFT, y, z >> SHIFT);
  }

  long key() {
    return key(minX, y, minZ);
  }

  /** Returns the cells of a row where the body stands, without the border. */
  int row(int z) {
    return (int) (open[z + 1] >>> 1);
  }

  boolean stands(int x, int z) {
    return (open[z + 1] >>> (x + 1) & 1) != 0;
  }

  /** Returns what leaving a cell costs beyond open ground, for each cell of length. */
  int surcharge(int cell) {
    return (int) (surcharges[cell >> 4] >>> (cell << 2)) & 15;
  }

  void setSurcharge(int cell, int surcharge) {
    if (surcharge != surcharge(cell)) {
      surcharges = surcharges == FREE ? FREE.clone() : surcharges;
      surcharges[cell >> 4] ^= (long) (surcharge ^ surcharge(cell)) << (cell << 2);
    }
  }

  /** Returns the number of a cell within its tile. */
  static int cell(int x, int z) {
    return (z & MASK) << SHIFT | (x & MASK);
  }

  static boolean holds(int x, int z) {
    return ((x | z) & ~MASK) == 0;
  }

  boolean isRough(int x, int z) {
    return (rough[z] >>> x & 1) != 0;
  }

  /** Returns nine bits, for the cell and its neighbours, row by row from the lowest corner. */
  int around(int x, int z) {
    return (int)
        ((open[z] >>> x & 7) | (open[z + 1] >>> x & 7) << 3 | (open[z + 2] >>> x & 7) << 6);
  }

  /**
   * Returns how far a straight run goes before a search has a choice to make: past a corner, on a
   * rough or a marked cell, or in the next tile. Returns 0 if it only meets a wall.
   */
  int run(int x, int z, int direction, int marked) {
    boolean alongX = direction < 2;
    int line = alongX ? z + 1 : LINES + x + 1;
    int bit = (alongX ? x : z) + 1;
    long lane = open[line];
    long left = open[line - 1];
    long right = open[line + 1];
    long stops = ~lane | Integer.toUnsignedLong(rough[alongX ? z : SIZE + x] | marked) << 1;
    int end;
    if ((direction & 1) == 0) {
      stops |= (left & ~(left << 1)) | (right & ~(right << 1)) | 1L << (LINES - 1);
      end = Long.numberOfTrailingZeros(stops & -2L << bit);
    } else {
      stops |= (left & ~(left >>> 1)) | (right & ~(right >>> 1)) | 1;
      end = 63 - Long.numberOfLeadingZeros(stops & ~(-1L << bit));
    }
    return (lane >>> end & 1) == 0 ? 0 : Math.abs(end - bit);
  }

  /** Takes new rows, with their border, of the cells that bear the body and those that roughen. */
  void set(long[] standing, long[] uneven, List<Crossing> leaving) {
    if (open != NOWHERE || !Arrays.equals(standing, 0, LINES, NOWHERE, 0, LINES)) {
      open = open == NOWHERE ? new long[2 * LINES] : open;
      System.arraycopy(standing, 0, open, 0, LINES);
      Arrays.fill(open, LINES, 2 * LINES, 0);
      for (int z = 0; z < LINES; z++) {
        for (long bits = standing[z]; bits != 0; bits &= bits - 1) {
          open[LINES + Long.numberOfTrailingZeros(bits)] |= 1L << z;
        }
      }
    }
    if (rough != SMOOTH) {
      Arrays.fill(rough, 0);
    }
    for (int z = 0; z < SIZE; z++) {
      long near = uneven[z] | uneven[z + 1] | uneven[z + 2];
      for (int bits = (int) (near | near >>> 1 | near >>> 2) & row(z);
          bits != 0;
          bits &= bits - 1) {
        roughen(Integer.numberOfTrailingZeros(bits), z);
      }
    }
    crossings = leaving;
    hasCrossings = !leaving.isEmpty();
    for (int i = 0; i < leaving.size(); i++) {
      long from = leaving.get(i).from();
      roughen(Cells.x(from) & MASK, Cells.z(from) & MASK);
    }
  }

  private void roughen(int x, int z) {
    rough = rough == SMOOTH ? new int[2 * SIZE] : rough;
    rough[z] |= 1 << x;
    rough[SIZE + x] |= 1 << z;
  }
}
