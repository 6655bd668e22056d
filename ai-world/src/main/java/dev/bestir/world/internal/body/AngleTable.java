package dev.bestir.world.internal.body;

import java.util.stream.IntStream;

/** Sines and cosines of angles in 256ths of a turn, from a table that is the same on every JDK. */
public final class AngleTable {
  public static final int FULL_TURN = 256;

  private static final double[] SINES =
      IntStream.range(0, FULL_TURN)
          .mapToDouble(angle -> StrictMath.sin(2 * Math.PI * angle / FULL_TURN))
          .toArray();

  private AngleTable() {}

  public static double cos(int angle) {
    return sin(angle + FULL_TURN / 4);
  }

  public static double sin(int angle) {
    return SINES[angle & (FULL_TURN - 1)];
  }
}
