package dev.bestir.world.route;

import dev.bestir.world.route.internal.cell.CellPacking;

/**
 * Packs a cell's coordinates into a {@code long}. x and z range from -33,554,432 to 33,554,431, and
 * y from -2,048 to 2,047.
 */
public final class Cells {
  private Cells() {}

  /**
   * Returns the cell with these coordinates.
   *
   * @throws IllegalArgumentException if one is out of range
   */
  public static long of(int x, int y, int z) {
    long cell = CellPacking.pack(x, y, z);
    if (x(cell) != x || y(cell) != y || z(cell) != z) {
      throw new IllegalArgumentException(
          "(%d, %d, %d) is beyond the range of cells: 33,554,431 in x and z, 2,047 in y"
              .formatted(x, y, z));
    }
    return cell;
  }

  /**
   * Returns the cell that holds a point.
   *
   * @throws IllegalArgumentException if a coordinate is out of range or not a number
   */
  public static long at(double x, double y, double z) {
    if (Double.isNaN(x + y + z)) {
      throw new IllegalArgumentException("(" + x + ", " + y + ", " + z + ") is not a point");
    }
    return of(CellPacking.floor(x), CellPacking.floor(y), CellPacking.floor(z));
  }

  /** Returns a cell's x. */
  public static int x(long cell) {
    return (int) (cell >> 38);
  }

  /** Returns a cell's y. */
  public static int y(long cell) {
    return (int) (cell << 52 >> 52);
  }

  /** Returns a cell's z. */
  public static int z(long cell) {
    return (int) (cell << 26 >> 38);
  }

  /** Returns a cell as "(x, y, z)". */
  public static String toString(long cell) {
    return "(" + x(cell) + ", " + y(cell) + ", " + z(cell) + ")";
  }
}
