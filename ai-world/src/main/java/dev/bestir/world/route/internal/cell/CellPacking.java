package dev.bestir.world.route.internal.cell;

/** Packs the coordinates of a cell into a long, without range checks. */
public final class CellPacking {
  private CellPacking() {}

  public static long pack(int x, int y, int z) {
    return (long) x << 38 | (z & 0x3FF_FFFFL) << 12 | (y & 0xFFF);
  }

  /** Whether a cell can be packed without wrapping round. */
  public static boolean isInRange(int x, int y, int z) {
    return x << 6 >> 6 == x && y << 20 >> 20 == y && z << 6 >> 6 == z;
  }

  public static int floor(double coordinate) {
    return (int) Math.floor(coordinate);
  }
}
