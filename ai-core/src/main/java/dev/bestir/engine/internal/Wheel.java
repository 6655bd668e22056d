package dev.bestir.engine.internal;

import java.util.Arrays;

/**
 * A timing wheel of agents' indexes, so that a tick costs what is due and not what exists. Each
 * bucket is a doubly linked list threaded through one array, and so moving an agent allocates
 * nothing. An entry more than one turn of the wheel away just stays in its bucket when that comes
 * round.
 */
final class Wheel {
  private static final int BUCKET_BITS = 4;
  private static final int BUCKETS = 2048;
  private static final int LANE_BITS = 3;
  private static final int END = -1;

  /**
   * A bucket is this many lists, which are walked side by side so that their cache misses overlap.
   */
  private static final int LISTS = 8;

  private final int[] heads = new int[BUCKETS * LISTS];
  private final int[] walking = new int[LISTS];

  /** Two words an agent: its time and lane, or 0 while it is off the wheel, and then its links. */
  private long[] entries = new long[0];

  Wheel() {
    Arrays.fill(heads, END);
  }

  void makeRoom(int indexes) {
    entries = Arrays.copyOf(entries, indexes * 2);
  }

  /** Puts the agent on the wheel for a time that is still to come, in place of any other. */
  void set(int index, long time, Lane lane) {
    long entry = (time << LANE_BITS) | lane.ordinal();
    if (entries[index * 2] == entry) {
      return;
    }
    remove(index);
    int bucket = list(time, index);
    int head = heads[bucket];
    entries[index * 2] = entry;
    link(index, END, head);
    if (head != END) {
      link(head, index, next(head));
    }
    heads[bucket] = index;
  }

  void remove(int index) {
    long entry = entries[index * 2];
    if (entry == 0) {
      return;
    }
    entries[index * 2] = 0;
    int previous = previous(index);
    int next = next(index);
    if (previous == END) {
      heads[list(entry >>> LANE_BITS, index)] = next;
    } else {
      link(previous, previous(previous), next);
    }
    if (next != END) {
      link(next, previous, next(next));
    }
  }

  /** Moves those that fell due between the two times into their lanes. */
  void expire(long from, long to, IndexSet[] lanes) {
    long first = from >>> BUCKET_BITS;
    long last = Math.min(to >>> BUCKET_BITS, first + BUCKETS - 1);
    for (long turn = first; turn <= last; turn++) {
      System.arraycopy(heads, list(turn << BUCKET_BITS, 0), walking, 0, LISTS);
      for (boolean more = true; more; ) {
        more = false;
        for (int list = 0; list < LISTS; list++) {
          int index = walking[list];
          if (index != END) {
            more = true;
            walking[list] = next(index);
            expire(index, to, lanes);
          }
        }
      }
    }
  }

  private void expire(int index, long to, IndexSet[] lanes) {
    long entry = entries[index * 2];
    if (entry >>> LANE_BITS <= to) {
      remove(index);
      lanes[(int) entry & ((1 << LANE_BITS) - 1)].add(index);
    }
  }

  long touch(int index) {
    return entries[index * 2];
  }

  private static int list(long time, int index) {
    return ((int) (time >>> BUCKET_BITS) & (BUCKETS - 1)) * LISTS + ((index >>> 4) & (LISTS - 1));
  }

  private int previous(int index) {
    return (int) (entries[index * 2 + 1] >> Integer.SIZE);
  }

  private int next(int index) {
    return (int) entries[index * 2 + 1];
  }

  private void link(int index, int previous, int next) {
    entries[index * 2 + 1] = ((long) previous << Integer.SIZE) | Integer.toUnsignedLong(next);
  }
}
