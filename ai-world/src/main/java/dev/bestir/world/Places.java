package dev.bestir.world;

import dev.bestir.fact.Key;
import dev.bestir.world.internal.body.Coordinates;

/**
 * Packs a point into the {@code long} that a place key holds. x and z are kept to the nearest 1/16
 * that is in the same cell, up to 1,048,575 either way; y to 1/4, up to 2,047 either way. A host
 * whose world is elsewhere, or in other units, uses a {@link WorldFrame} instead.
 */
public final class Places {

  private static final int ACROSS = 16;
  private static final int UP = 4;

  private Places() {}

  /**
   * Returns the place of a point.
   *
   * @throws IllegalArgumentException if a coordinate is out of range or not a number
   */
  public static long of(double x, double y, double z) {
    if (!Coordinates.isInRange(x, y, z)) {
      throw new IllegalArgumentException(
          "(%s, %s, %s) is not a place: x and z reach 1,048,575 and y 2,047".formatted(x, y, z));
    }
    return round(x, ACROSS) << 39 | (round(z, ACROSS) & 0x1FF_FFFF) << 14 | (round(y, UP) & 0x3FFF);
  }

  /** Returns a place's x. */
  public static double x(long place) {
    return (double) (place >> 39) / ACROSS;
  }

  /** Returns a place's y. */
  public static double y(long place) {
    return (double) (place << 50 >> 50) / UP;
  }

  /** Returns a place's z. */
  public static double z(long place) {
    return (double) (place << 25 >> 39) / ACROSS;
  }

  /** Returns the straight distance, which is infinite if either place is {@link Key#NONE}. */
  public static double distance(long from, long to) {
    if (from == Key.NONE || to == Key.NONE) {
      return Double.POSITIVE_INFINITY;
    }
    double dx = x(to) - x(from);
    double dy = y(to) - y(from);
    double dz = z(to) - z(from);
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** Returns a place as "(x, y, z)", or "nowhere". */
  public static String toString(long place) {
    return place == Key.NONE ? "nowhere" : "(" + x(place) + ", " + y(place) + ", " + z(place) + ")";
  }

  private static long round(double coordinate, int parts) {
    double cell = Math.floor(coordinate);
    return ((long) cell) * parts + Math.min(parts - 1, (int) ((coordinate - cell) * parts + 0.5));
  }
}
