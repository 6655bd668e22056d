package dev.bestir.fact.internal;

import dev.bestir.fact.Key;
import java.math.BigDecimal;
import java.util.Locale;

/**
 * Every fact is one {@code long}: 0 or 1, an int, an enum's ordinal, an id, a place, or a double
 * whose bits are arranged to sort as a long. So every comparison is one integer comparison.
 */
public final class Raw {
  public static final long UNKNOWN = Key.NONE;

  /** Its multiples fall evenly over all longs. */
  public static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private Raw() {}

  public static long ofReal(double value) {
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("NaN is not a number that a fact or a cell can hold");
    }
    // Adding zero turns -0.0 into 0.0, which would otherwise compare as smaller.
    return flip(Double.doubleToRawLongBits(value + 0.0));
  }

  public static double toReal(long raw) {
    return Double.longBitsToDouble(flip(raw));
  }

  private static long flip(long bits) {
    return bits ^ ((bits >> 63) >>> 1);
  }

  /** Scrambles 64 bits, as the SplitMix64 generator does. */
  public static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  /** Returns a hash that is the same in every process and release, so that it can be saved. */
  public static long hash(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash * 31 + text.charAt(i));
    }
    return hash == UNKNOWN ? 0 : hash;
  }

  /** Maps random bits to a number from 0 up to, but not including, 1. */
  public static double unit(long bits) {
    return (bits >>> 11) * 0x1.0p-53;
  }

  /** Returns a number as people write it: at most three decimals, and none if it is whole. */
  public static String format(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    return String.format(Locale.ROOT, "%.3f", value).replaceFirst("\\.?0+$", "");
  }

  /** Formats a number for a sentence: whole from 10 up, and to two digits below that. */
  public static String round(double value) {
    if (!Double.isFinite(value) || Math.abs(value) >= 10) {
      return format(Math.rint(value));
    }
    return BigDecimal.valueOf(value)
        .round(new java.math.MathContext(2))
        .stripTrailingZeros()
        .toPlainString();
  }
}
