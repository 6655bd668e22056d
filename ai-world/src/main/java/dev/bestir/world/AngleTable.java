package dev.bestir.world;

import java.util.stream.IntStream;

/** Directions in 256ths of a turn, from a table that is the same on every JDK. */
final class AngleTable {
  static final int FULL_TURN = 256;

  private static final double[] SINES =
      IntStream.range(0, FULL_TURN)
          .mapToDouble(point -> StrictMath.sin(2 * Math.PI * point / FULL_TURN))
          .toArray();

  private AngleTable() {}

  static double cos(int point) {
    return sin(point + FULL_TURN / 4);
  }

  static double sin(int point) {
    return SINES[point & (FULL_TURN - 1)];
  }
}
