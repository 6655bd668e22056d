package dev.bestir.world.route.internal.move;

/** Costs are integers, so that ties are exact. 1393 / 985 is the root of 2 to 3 parts in 10^7. */
public final class MoveCosts {
  public static final int STRAIGHT = 985;
  public static final int DIAGONAL = 1393;

  /** The most by which eight-way distance exceeds straight distance, as a factor. */
  public static final double OCTILE_EXCESS = 1.0824;

  /** Above every cost and estimate, and low enough that one of each can be added. */
  public static final int CEILING = 1_000_000_000;

  /** The most that an extra cost adds to one cell, in cells. */
  public static final double MOST_EXTRA = 1000;

  /** Longer offsets count as this, which keeps a distance under the ceiling. */
  private static final int FURTHEST = 500_000;

  private MoveCosts() {}

  public static int octile(int dx, int dz) {
    int across = Math.min(Math.abs(dx), FURTHEST);
    int along = Math.min(Math.abs(dz), FURTHEST);
    return Math.max(across, along) * STRAIGHT + Math.min(across, along) * (DIAGONAL - STRAIGHT);
  }

  /** The least that any move but a portal costs over these offsets. */
  static int distance(int dx, int dy, int dz) {
    return octile(dx, dz) + Math.abs(dy) * STRAIGHT;
  }

  public static int of(double cells) {
    return (int) (cells * STRAIGHT + 0.5);
  }
}
