package dev.bestir.world;

import java.util.stream.IntStream;

/** Directions in 256ths of a turn, from a table that is the same on every JDK. */
final class Compass {
  static final int POINTS = 256;

  private static final double[] SINES =
      IntStream.range(0, POINTS)
          .mapToDouble(point -> StrictMath.sin(2 * Math.PI * point / POINTS))
          .toArray();

  private Compass() {}

  static double x(int point) {
    return z(point + POINTS / 4);
  }

  static double z(int point) {
    return SINES[point & (POINTS - 1)];
  }
}
