package dev.bestir.plan.internal.util;

/** Sets of small numbers, as the leading words of an array. */
public final class Bits {
  private Bits() {}

  public static int wordCount(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }

  public static boolean get(long[] bits, int bit) {
    return (bits[bit >>> 6] & (1L << bit)) != 0;
  }

  public static void set(long[] bits, int bit) {
    bits[bit >>> 6] |= 1L << bit;
  }

  public static void put(long[] bits, int bit, boolean value) {
    bits[bit >>> 6] = (bits[bit >>> 6] & ~(1L << bit)) | ((value ? 1L : 0L) << bit);
  }

  /** Copies one word or more. Most states have one or two, for which a call costs too much. */
  public static void copy(long[] from, int fromIndex, long[] to, int toIndex, int count) {
    to[toIndex] = from[fromIndex];
    if (count == 2) {
      to[toIndex + 1] = from[fromIndex + 1];
    } else if (count > 2) {
      System.arraycopy(from, fromIndex + 1, to, toIndex + 1, count - 1);
    }
  }
}
