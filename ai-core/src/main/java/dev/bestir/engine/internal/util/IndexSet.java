package dev.bestir.engine.internal.util;

import java.util.Arrays;

/**
 * A set of agents' indexes, as bits under a summary of the words in use, so that gaps cost little.
 */
public final class IndexSet {
  private long[] bits = new long[Long.SIZE];
  private long[] summary = new long[1];
  private int size;

  public void makeRoom(int indexes) {
    int groups = (indexes >>> 12) + 1;
    if (groups > summary.length) {
      summary = Arrays.copyOf(summary, groups);
      bits = Arrays.copyOf(bits, groups * Long.SIZE);
    }
  }

  public int size() {
    return size;
  }

  public boolean contains(int index) {
    return (bits[index >>> 6] & (1L << index)) != 0;
  }

  public void add(int index) {
    if (!contains(index)) {
      bits[index >>> 6] |= 1L << index;
      summary[index >>> 12] |= 1L << (index >>> 6);
      size++;
    }
  }

  public void remove(int index) {
    if (size > 0 && contains(index)) {
      bits[index >>> 6] &= ~(1L << index);
      size--;
      if (bits[index >>> 6] == 0) {
        summary[index >>> 12] &= ~(1L << (index >>> 6));
      }
    }
  }

  /**
   * Returns the first member from this index on, going round to the start, or -1 if it is empty.
   */
  public int nextFrom(int index) {
    if (size == 0) {
      return -1;
    }
    int word = index >>> 6;
    if (word < bits.length) {
      long rest = bits[word] & (-1L << index);
      if (rest != 0) {
        return (word << 6) + Long.numberOfTrailingZeros(rest);
      }
    }
    word = nextWord(word + 1);
    word = word < 0 ? nextWord(0) : word;
    return (word << 6) + Long.numberOfTrailingZeros(bits[word]);
  }

  /** Moves every member into the other set. */
  public void drainTo(IndexSet other) {
    for (int word = size == 0 ? -1 : nextWord(0); word >= 0; word = nextWord(word + 1)) {
      other.size += Long.bitCount(bits[word] & ~other.bits[word]);
      other.bits[word] |= bits[word];
      other.summary[word >>> 6] |= 1L << word;
      bits[word] = 0;
      summary[word >>> 6] &= ~(1L << word);
    }
    size = 0;
  }

  private int nextWord(int from) {
    long mask = -1L << from;
    for (int group = from >>> 6; group < summary.length; group++) {
      if ((summary[group] & mask) != 0) {
        return (group << 6) + Long.numberOfTrailingZeros(summary[group] & mask);
      }
      mask = -1L;
    }
    return -1;
  }
}
