package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.Slot;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A fast path for facts: where an archetype's record keeps each one, as a flat array by the key's
 * ordinal. Reading a fact is the commonest thing that a turn does, and the objects that describe
 * one are five loads deep. What isn't listed here is found through its {@link FactSlot}.
 *
 * <p>An entry is three longs: its ordinal and kind above its position, an operand, and how it may
 * be written.
 */
public final class FactDirectory {
  /** The value is in the slot. */
  public static final int PLAIN = 0;

  /** The value is the entry's operand. */
  public static final int CONSTANT = 1;

  /** The value is unknown if the slot is empty, and may have expired if it isn't. */
  public static final int EXPIRING = 2;

  /** The value is in the slot, and out of date while the agent is dormant. */
  public static final int DRIVE = 3;

  private static final long WATCHED = 1;
  private static final int NO_ONE_WRITER = Integer.MIN_VALUE;
  private static final int WORDS = 4;
  private static final int MOST_ENTRIES = 2048;
  private static final int LAST_WORD = 0xFFFF;

  private final Map<Integer, long[]> entries = new TreeMap<>();

  private final int[] senses;

  private FactDirectory(int[] senses) {
    this.senses = senses;
  }

  /** Returns the directory of these facts, for agents that have the senses with these symbols. */
  static long[] of(List<FactSlot> facts, int[] senses) {
    FactDirectory directory = new FactDirectory(senses);
    facts.forEach(directory::add);
    return directory.pack();
  }

  private void add(FactSlot fact) {
    int ordinal = fact.key.ordinal;
    if (fact.slot == null) {
      listConstant(ordinal, fact.constant);
    } else if (fact.key.type == ValueType.BOOL && fact.slot.type() != ValueType.BOOL) {
      // A flag that is a step's argument has a whole word, where isTrue wouldn't find it.
      return;
    } else if (fact.plain != null) {
      long watched = fact.watched || fact.key.spec.urgent() ? WATCHED : 0;
      list(
          ordinal,
          fact.writer == KeyWriter.DRIVE ? DRIVE : PLAIN,
          fact.plain,
          (long) writerOf(fact) << 1 | watched);
    } else if (fact.isUnknownWhenEmpty()) {
      list(ordinal, EXPIRING, fact.slot, 0);
    }
  }

  private int writerOf(FactSlot fact) {
    return switch (fact.writer) {
      case SENSE ->
          Arrays.stream(senses).filter(fact.senses::get).findFirst().orElse(NO_ONE_WRITER);
      case BELIEF -> WriterId.LEAF;
      case HOST -> WriterId.HOST;
      default -> NO_ONE_WRITER;
    };
  }

  private void list(int ordinal, int kind, Slot slot, long access) {
    if (slot.word() <= LAST_WORD) {
      long position =
          (long) slot.word() << 16
              | (long) Long.numberOfLeadingZeros(slot.mask()) << 8
              | slot.shift();
      entries.put(ordinal, new long[] {tag(ordinal, kind) | position, slot.bias(), access});
    }
  }

  private void listConstant(int ordinal, long raw) {
    entries.put(ordinal, new long[] {tag(ordinal, CONSTANT), raw, 0});
  }

  /** Returns the array. Of two ordinals that share a place in it, one is left out. */
  private long[] pack() {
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

  /**
   * Returns the {@link WriterId} that may write a plain fact. Of several senses, it is the first.
   */
  public static long writer(long[] directory, int ordinal) {
    return access(directory, ordinal) >> 1;
  }

  /** Returns whether a change to a plain fact may have to wake an agent. */
  public static boolean isWatched(long[] directory, int ordinal) {
    return (access(directory, ordinal) & WATCHED) != 0;
  }

  private static long access(long[] directory, int ordinal) {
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
