package dev.bestir.world.route.internal.graph;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.move.PortalEdge;
import java.util.Arrays;
import java.util.List;

/**
 * 32 by 32 cells of one level, for one kind of body. It has a bit for each cell where the body can
 * stand, by rows and again by columns, so that a straight run is measured in a few instructions.
 *
 * <p>A line has a border of one cell from the neighbouring tiles: local cell i is bit i + 1 of line
 * j + 1. A cell is <em>irregular</em> if a search must stop there and try every move: near a
 * terrain cost, beside an edge that may be climbed, or at a portal.
 */
public final class NavTile {
  public static final int SHIFT = 5;
  public static final int SIZE = 1 << SHIFT;
  public static final int MASK = SIZE - 1;
  static final int LINES = SIZE + 2;

  static final long ALL_LINES = (1L << LINES) - 1;

  private static final long[] NONE_OPEN = new long[2 * LINES];
  private static final int[] ALL_REGULAR = new int[2 * SIZE];
  private static final long[] NO_SURCHARGES = new long[SIZE * SIZE / 16];

  public final int minX;
  public final int y;
  public final int minZ;
  final NavSector sector;
  final TileRegions regions = new TileRegions(this);

  /** The rows, then the columns. Tiles with nothing set share an array. */
  private long[] open = NONE_OPEN;

  private int[] irregular = ALL_REGULAR;

  /** Four bits a cell: by how much its cost exceeds that of open ground. */
  private long[] surcharges = NO_SURCHARGES;

  public List<PortalEdge> portals = List.of();
  public boolean hasPortals;

  /** The rows, with their border, of the cells that cost more than open ground. */
  private long[] costly = NONE_OPEN;

  /** The cells where these rows and columns cross may differ from the terrain. At first, all. */
  long unreadRows = ALL_LINES;

  long unreadColumns = ALL_LINES;

  /** Whether the tile has had a small edit whose effect on links is yet to be worked out. */
  boolean edited;

  /** Whether, since that edit, a cell that stayed open may have moved to another region. */
  boolean regrouped;

  /** Whether, since that edit, a way into a neighbour may have opened or closed. */
  boolean exitsChanged;

  /** Whether the tile is queued to be linked again. */
  boolean queued;

  /** Whether the regions' lists of neighbours match the terrain, small edits aside. */
  boolean linked;

  /** How many regions there were when the tile was linked. */
  int linkedRegions;

  NavTile(int x, int y, int z, NavSector sector) {
    this.sector = sector;
    minX = x & ~MASK;
    this.y = y;
    minZ = z & ~MASK;
  }

  public static long key(int x, int y, int z) {
    return CellPacking.pack(x >> SHIFT, y, z >> SHIFT);
  }

  public long key() {
    return key(minX, y, minZ);
  }

  public boolean overlaps(CellBox box) {
    return box.overlaps(minX, y, minZ, minX + MASK, y, minZ + MASK);
  }

  /** Returns the cells of a row where the body stands, without the border. */
  int row(int z) {
    return (int) (open[z + 1] >>> 1);
  }

  boolean stands(int x, int z) {
    return (open[z + 1] >>> (x + 1) & 1) != 0;
  }

  /** Returns what leaving a cell costs beyond open ground, for each cell of length. */
  public int surcharge(int cell) {
    return (int) (surcharges[cell >> 4] >>> (cell << 2)) & 15;
  }

  void setSurcharge(int cell, int surcharge) {
    if (surcharge != surcharge(cell)) {
      surcharges = surcharges == NO_SURCHARGES ? NO_SURCHARGES.clone() : surcharges;
      surcharges[cell >> 4] ^= (long) (surcharge ^ surcharge(cell)) << (cell << 2);
    }
  }

  /** Returns the number of a cell within its tile. */
  public static int cell(int x, int z) {
    return (z & MASK) << SHIFT | (x & MASK);
  }

  public static boolean contains(int x, int z) {
    return ((x | z) & ~MASK) == 0;
  }

  public boolean isIrregular(int x, int z) {
    return (irregular[z] >>> x & 1) != 0;
  }

  /** Returns nine bits, for the cell and its neighbours, row by row from the lowest corner. */
  public int around(int x, int z) {
    return (int)
        ((open[z] >>> x & 7) | (open[z + 1] >>> x & 7) << 3 | (open[z + 2] >>> x & 7) << 6);
  }

  /**
   * Returns how far a straight run goes before a search has a choice to make: past a corner, on an
   * irregular or a marked cell, or in the next tile. Returns 0 if it only meets a wall.
   */
  public int jumpDistance(int x, int z, int direction, int marked) {
    boolean alongX = direction < 2;
    int line = alongX ? z + 1 : LINES + x + 1;
    int bit = (alongX ? x : z) + 1;
    long lane = open[line];
    long left = open[line - 1];
    long right = open[line + 1];
    long stops = ~lane | Integer.toUnsignedLong(irregular[alongX ? z : SIZE + x] | marked) << 1;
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

  /** Marks the cells of the tile and its border that are in a box, to be read again. */
  void markUnread(CellBox box) {
    unreadRows |= lines(box.minZ - minZ + 1, box.maxZ - minZ + 1);
    unreadColumns |= lines(box.minX - minX + 1, box.maxX - minX + 1);
  }

  private static long lines(int first, int last) {
    return (-1L << Math.max(0, first)) & (ALL_LINES >>> Math.max(0, LINES - 1 - last));
  }

  /** Loads what reading the first unread cell will use, and returns a meaningless number. */
  long touch() {
    int row = Long.numberOfTrailingZeros(unreadRows) % LINES;
    int column = Long.numberOfTrailingZeros(unreadColumns) % LINES;
    return open[row] + open[LINES + column] + regions.touch(row & MASK);
  }

  /** Returns a row with its border. */
  long line(int line) {
    return open[line];
  }

  /** Returns the cells along one side from which the body can step into the next tile. */
  int exits(int dx, int dz) {
    int first = (dx == 0 ? 0 : LINES) + (dx + dz > 0 ? SIZE : 0);
    return (int) ((open[first] & open[first + 1]) >>> 1);
  }

  /** Opens a closed cell, or closes an open one. */
  void flip(int line, int bit) {
    open = open == NONE_OPEN ? new long[2 * LINES] : open;
    open[line] ^= 1L << bit;
    open[LINES + bit] ^= 1L << line;
  }

  /** Takes new rows, with their border, of where the body can stand. */
  void setOpen(long[] standing) {
    if (open != NONE_OPEN || !Arrays.equals(standing, 0, LINES, NONE_OPEN, 0, LINES)) {
      open = open == NONE_OPEN ? new long[2 * LINES] : open;
      System.arraycopy(standing, 0, open, 0, LINES);
      Arrays.fill(open, LINES, 2 * LINES, 0);
      for (int z = 0; z < LINES; z++) {
        for (long bits = standing[z]; bits != 0; bits &= bits - 1) {
          open[LINES + Long.numberOfTrailingZeros(bits)] |= 1L << z;
        }
      }
    }
  }

  /** Sets which of some cells of a row cost more than open ground. */
  void setCostly(int line, long cells, long dear) {
    if ((costly[line] & cells) != dear) {
      costly = costly == NONE_OPEN ? new long[LINES] : costly;
      costly[line] = (costly[line] & ~cells) | dear;
    }
  }

  /** Finds the irregular cells anew. A body that climbs must also stop beside every edge. */
  void findIrregular(boolean climbs, List<PortalEdge> leaving) {
    if (irregular != ALL_REGULAR) {
      Arrays.fill(irregular, 0);
    }
    for (int z = 0; (climbs || costly != NONE_OPEN) && z < SIZE; z++) {
      long near = costly[z] | costly[z + 1] | costly[z + 2];
      near |= climbs ? ~(open[z] & open[z + 1] & open[z + 2]) : 0;
      for (int bits = (int) (near | near >>> 1 | near >>> 2) & row(z);
          bits != 0;
          bits &= bits - 1) {
        markIrregular(Integer.numberOfTrailingZeros(bits), z);
      }
    }
    portals = leaving;
    hasPortals = !leaving.isEmpty();
    for (int i = 0; i < leaving.size(); i++) {
      long from = leaving.get(i).from();
      markIrregular(Cells.x(from) & MASK, Cells.z(from) & MASK);
    }
  }

  private void markIrregular(int x, int z) {
    irregular = irregular == ALL_REGULAR ? new int[2 * SIZE] : irregular;
    irregular[z] |= 1 << x;
    irregular[SIZE + x] |= 1 << z;
  }
}
