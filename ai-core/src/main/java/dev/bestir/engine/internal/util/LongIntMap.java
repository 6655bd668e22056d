package dev.bestir.engine.internal.util;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import java.util.Arrays;

/**
 * A map from any long but {@link Key#NONE} to ints. The library maps leave tombstones, and allocate
 * to clear them; this one closes the gap at each removal, so that churn allocates nothing.
 */
public final class LongIntMap {
  static final int ABSENT = -1;

  /** Each key, with its sign bit flipped so that zero is empty, beside its value. */
  private long[] entries;

  private int size;

  public LongIntMap(int expected) {
    entries = new long[2 * (expected * 3 / 2 + 2)];
  }

  public int size() {
    return size;
  }

  public int get(long key) {
    int at = position(key ^ Key.NONE);
    return entries[at] == 0 ? ABSENT : (int) entries[at + 1];
  }

  public void put(long key, int value) {
    int at = position(key ^ Key.NONE);
    boolean added = entries[at] == 0;
    entries[at] = key ^ Key.NONE;
    entries[at + 1] = value;
    if (added && ++size * 3L > entries.length) {
      grow();
    }
  }

  public void remove(long key) {
    int gap = position(key ^ Key.NONE);
    if (entries[gap] == 0) {
      return;
    }
    size--;
    for (int at = next(gap); entries[at] != 0; at = next(at)) {
      int home = home(entries[at]);
      boolean reachable = gap < at ? home > gap && home <= at : home > gap || home <= at;
      if (!reachable) {
        entries[gap] = entries[at];
        entries[gap + 1] = entries[at + 1];
        gap = at;
      }
    }
    entries[gap] = 0;
  }

  public void clear() {
    if (size > 0) {
      Arrays.fill(entries, 0);
      size = 0;
    }
  }

  private int position(long stored) {
    int at = home(stored);
    while (entries[at] != 0 && entries[at] != stored) {
      at = next(at);
    }
    return at;
  }

  private int home(long stored) {
    return (int) (((Raw.mix(stored) >>> Integer.SIZE) * (entries.length / 2)) >>> Integer.SIZE) * 2;
  }

  private int next(int at) {
    return at + 2 == entries.length ? 0 : at + 2;
  }

  private void grow() {
    long[] old = entries;
    entries = new long[2 * (old.length / 2 + old.length / 8 + 2)];
    for (int i = 0; i < old.length; i += 2) {
      if (old[i] != 0) {
        int at = position(old[i]);
        entries[at] = old[i];
        entries[at + 1] = old[i + 1];
      }
    }
  }
}
