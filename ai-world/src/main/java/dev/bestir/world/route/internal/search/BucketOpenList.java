package dev.bestir.world.route.internal.search;

import java.util.Arrays;

/**
 * The open list of A*: the nodes waiting to be expanded, in buckets by estimated total cost.
 *
 * <p>Totals never fall during a search, so a cursor sweeps a window of buckets once, and what lies
 * beyond the window waits in one list until the window is empty. A bucket spans a quarter of a cell
 * and is a stack, which favours the node nearest the goal among equals. The order within it is not
 * exact; the search stays exact by reopening nodes, and by emptying the goal's bucket.
 */
final class BucketOpenList {
  static final int NONE = -1;

  private static final int WIDTH_BITS = 8;
  private static final int BUCKETS = 1024;
  private static final int NODE = 0;
  private static final int TOTAL = 1;
  private static final int NEXT = 2;
  private static final int FIELDS = 3;

  private final int[] heads = new int[BUCKETS];
  private final long[] occupied = new long[BUCKETS / 64];
  private int[] entries = new int[1024 * FIELDS];
  private int used;
  private int free;
  private int beyond;

  /**
   * The total where the window starts, and the first element of {@link #occupied} that may be set.
   */
  private int base;

  private int cursor;

  void clear(int lowestTotal) {
    Arrays.fill(occupied, 0);
    used = 0;
    free = NONE;
    beyond = NONE;
    base = lowestTotal;
    cursor = 0;
  }

  void push(int node, int total) {
    int entry = free;
    if (entry != NONE) {
      free = entries[entry + NEXT];
    } else {
      if (used == entries.length) {
        entries = Arrays.copyOf(entries, 2 * used);
      }
      entry = used;
      used += FIELDS;
    }
    entries[entry + NODE] = node;
    entries[entry + TOTAL] = total;
    addToBucket(entry, total);
  }

  private void addToBucket(int entry, int total) {
    int bucket = (total - base) >> WIDTH_BITS;
    if (bucket >= BUCKETS) {
      entries[entry + NEXT] = beyond;
      beyond = entry;
      return;
    }
    long bits = occupied[bucket >> 6];
    // The old head if the bucket's bit is set, and otherwise all ones, which is NONE.
    entries[entry + NEXT] = heads[bucket] | (((int) (bits >>> bucket) & 1) - 1);
    heads[bucket] = entry;
    occupied[bucket >> 6] = bits | 1L << bucket;
  }

  /** Removes and returns one of the lowest nodes with a total under a bound, or NONE. */
  int pop(int bound) {
    while (true) {
      long bits = occupied[cursor];
      if (bits == 0) {
        if (cursor + 1 < occupied.length) {
          cursor++;
        } else if (!moveWindow()) {
          return NONE;
        }
        continue;
      }
      int bucket = cursor << 6 | Long.numberOfTrailingZeros(bits);
      if (base + (bucket << WIDTH_BITS) >= bound) {
        return NONE;
      }
      int entry = heads[bucket];
      int next = entries[entry + NEXT];
      heads[bucket] = next;
      occupied[cursor] = bits ^ (long) (next >>> 31) << bucket;
      entries[entry + NEXT] = free;
      free = entry;
      if (entries[entry + TOTAL] < bound) {
        return entries[entry + NODE];
      }
    }
  }

  private boolean moveWindow() {
    if (beyond == NONE) {
      return false;
    }
    base = Integer.MAX_VALUE;
    for (int entry = beyond; entry != NONE; entry = entries[entry + NEXT]) {
      base = Math.min(base, entries[entry + TOTAL]);
    }
    cursor = 0;
    int entry = beyond;
    beyond = NONE;
    while (entry != NONE) {
      int next = entries[entry + NEXT];
      addToBucket(entry, entries[entry + TOTAL]);
      entry = next;
    }
    return true;
  }
}
