package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Raw;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;

/**
 * Where a kind of record keeps its plain facts and per-agent cells, as one flat array by ordinal.
 * Reading those is the commonest thing that a turn does, and the objects that describe them are
 * five loads deep. This is only a short cut: what it doesn't list is found the long way.
 *
 * <p>An entry's first word is its tag, which is its ordinal and kind, above its position.
 */
public final class SlotDirectory {
  /** The value is in the slot. */
  public static final int PLAIN = 0;

  /** The value is the entry's operand. */
  public static final int CONSTANT = 1;

  /** The value is unknown if the slot is empty, and may have expired if it isn't. */
  public static final int EXPIRING = 2;

  private static final int WORDS = 4;
  private static final int MOST_ENTRIES = 2048;
  private static final int LAST_WORD = 0xFFFF;

  private final Map<Integer, long[]> entries = new TreeMap<>();

  /** Lists a slot. The note is for whoever reads the entry. */
  public void list(int ordinal, int kind, Slot slot, long note) {
    if (slot.word() <= LAST_WORD) {
      long position =
          (long) slot.word() << 16
              | (long) Long.numberOfLeadingZeros(slot.mask()) << 8
              | slot.shift();
      entries.put(ordinal, new long[] {tag(ordinal, kind) | position, slot.bias(), note});
    }
  }

  public void listConstant(int ordinal, long raw) {
    entries.put(ordinal, new long[] {tag(ordinal, CONSTANT), raw, 0});
  }

  /** Returns the array. Of two ordinals that share a place in it, one is left out. */
  public long[] pack() {
    IntSummaryStatistics ordinals =
        entries.keySet().stream().mapToInt(Integer::intValue).summaryStatistics();
    int span = entries.isEmpty() ? 0 : ordinals.getMax() - ordinals.getMin();
    long[] packed =
        new long[WORDS * 2 * Integer.highestOneBit(Math.min(span | 1, MOST_ENTRIES - 1))];
    Arrays.fill(packed, -1);
    entries.forEach(
        (ordinal, entry) -> System.arraycopy(entry, 0, packed, at(packed, ordinal), entry.length));
    return packed;
  }

  public static long entry(long[] directory, int ordinal) {
    return directory[at(directory, ordinal)];
  }

  /** Returns a constant's value, or the bias of a slot. */
  public static long operand(long[] directory, int ordinal) {
    return directory[(ordinal * WORDS + 1) & (directory.length - 1)];
  }

  public static long note(long[] directory, int ordinal) {
    return directory[(ordinal * WORDS + 2) & (directory.length - 1)];
  }

  public static boolean is(long entry, int ordinal, int kind) {
    return (int) (entry >>> Integer.SIZE) == ordinal * WORDS + kind;
  }

  /** Returns the whole word that the slot is in. */
  public static long word(long entry, long[] record) {
    return record[(int) entry >>> 16];
  }

  /** Returns the slot's bits, which are 0 while it is empty. */
  public static long bits(long entry, long[] record) {
    return (word(entry, record) >>> entry) & mask(entry);
  }

  /** Returns the slot's raw value, given its bias. */
  public static long get(long entry, long[] record, long bias) {
    long bits = bits(entry, record);
    return bits == 0 ? Raw.UNKNOWN : bits - bias;
  }

  public static void setBits(long entry, long[] record, long bits) {
    record[(int) entry >>> 16] ^= ((bits(entry, record) ^ bits) & mask(entry)) << entry;
  }

  private static long mask(long entry) {
    return -1L >>> (entry >>> 8);
  }

  private static int at(long[] directory, int ordinal) {
    return (ordinal * WORDS) & (directory.length - 1);
  }

  private static long tag(int ordinal, int kind) {
    return (long) (ordinal * WORDS + kind) << Integer.SIZE;
  }
}
