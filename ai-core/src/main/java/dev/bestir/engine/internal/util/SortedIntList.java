package dev.bestir.engine.internal.util;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Distinct ints in ascending order, read by position. A short list is one array. A longer one moves
 * into {@link SortedIntBlocks}, so that emptying it doesn't shift all of its values each time.
 */
public final class SortedIntList {
  private static final int FIRST_ROOM = 6;

  private int[] values = new int[FIRST_ROOM];
  private @Nullable SortedIntBlocks blocks;
  private int size;

  public int size() {
    return size;
  }

  public int get(int position) {
    Objects.checkIndex(position, size);
    return blocks == null ? values[position] : blocks.get(position);
  }

  /** Returns the value's position, or -1. */
  public int indexOf(int value) {
    return blocks == null ? Math.max(-1, search(value)) : blocks.indexOf(value);
  }

  /** Adds a value that isn't in the list. */
  public void add(int value) {
    if (blocks == null && size == values.length) {
      grow();
    }
    if (blocks == null) {
      int at = -search(value) - 1;
      System.arraycopy(values, at, values, at + 1, size - at);
      values[at] = value;
    } else {
      blocks.add(value);
    }
    size++;
  }

  /** Removes a value that is in the list. */
  public void remove(int value) {
    if (blocks == null) {
      int at = search(value);
      System.arraycopy(values, at + 1, values, at, size - at - 1);
    } else {
      blocks.remove(value);
    }
    size--;
  }

  private int search(int value) {
    return Arrays.binarySearch(values, 0, size, value);
  }

  private void grow() {
    if (size < SortedIntBlocks.BLOCK) {
      values = Arrays.copyOf(values, Math.min(SortedIntBlocks.BLOCK, size + size / 2));
    } else {
      blocks = new SortedIntBlocks(values);
    }
  }
}
