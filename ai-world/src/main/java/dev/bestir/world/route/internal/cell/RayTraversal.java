package dev.bestir.world.route.internal.cell;

/** The arithmetic of following a segment from cell to cell. */
public final class RayTraversal {
  /** Crossings this close, as a share of the segment, are one crossing of a corner. */
  public static final double TIE = 1e-9;

  private RayTraversal() {}

  /** Returns the share of the segment at which it leaves a cell on one axis: infinite if never. */
  public static double exit(int cell, int lastCell, double from, double to) {
    if (cell == lastCell) {
      return Double.POSITIVE_INFINITY;
    }
    return ((lastCell > cell ? cell + 1.0 : cell) - from) / (to - from);
  }
}
