package dev.bestir.plan.internal.util;

import dev.bestir.fact.internal.Raw;
import java.util.Arrays;

/**
 * The states that a search has met, each with the cheapest way to it so far, side by side in one
 * array. A node is its offset there, so later nodes have higher numbers. The hash table starts
 * small in every search, so that one large search doesn't slow the next.
 */
public final class SearchNodes {
  /** Stands for every state that meets the goal. It has a way, and no state. */
  public static final int GOAL = 0;

  private static final int SPENT = 0;
  private static final int STEP_COST = 1;
  private static final int PARENT_AND_STEP = 2;
  private static final int REMAINING = 3;
  private static final int STATE = 4;

  public static final int START = STATE;

  private static final long EXPANDED = -1;
  private static final int FIRST_SLOTS = 32;
  private static final int GROWTH = 8;
  private static final int MOST_ELEMENTS = 1 << 30;

  private long[] arena = new long[256];
  private int end;
  private int width;
  private int[] table = new int[FIRST_SLOTS];
  private int slots;
  private int count;

  /** Forgets all nodes, and adds the start. */
  public void startAt(long[] state, int stateWords, double estimate) {
    width = stateWords;
    end = START;
    count = 0;
    slots = FIRST_SLOTS;
    Arrays.fill(table, 0, FIRST_SLOTS, 0);
    link(add(home(state, 0), state, estimate), START, 0, 0, 0);
  }

  /** Returns the state's node, or else the complement of the slot at which to add it. */
  public int find(long[] state) {
    for (int slot = home(state, 0); ; slot = (slot + 1) & (slots - 1)) {
      int node = table[slot];
      if (node == 0) {
        return ~slot;
      }
      if (matches(node + STATE, state)) {
        return node;
      }
    }
  }

  public int add(int slot, long[] state, double estimate) {
    int node = end;
    if (node + STATE + width > arena.length) {
      arena = Arrays.copyOf(arena, checked(2L * (node + STATE + width)));
    }
    end = node + STATE + width;
    arena[node + REMAINING] = Double.doubleToRawLongBits(estimate);
    Bits.copy(state, 0, arena, node + STATE, width);
    table[slot] = node;
    if (++count * 2 > slots) {
      growTable();
    }
    return node;
  }

  /**
   * Records the way to a node.
   *
   * @param step the number of a move, or the complement of a candidate's
   */
  public void link(int node, int parent, int step, double stepCost, double spent) {
    long[] array = arena;
    array[node + SPENT] = Double.doubleToRawLongBits(spent);
    array[node + STEP_COST] = Double.doubleToRawLongBits(stepCost);
    array[node + PARENT_AND_STEP] = ((long) step << Integer.SIZE) | parent;
  }

  public int words() {
    return end;
  }

  /** Returns the memory that this search has filled. */
  public long bytes() {
    return (long) end * Long.BYTES + (long) slots * Integer.BYTES;
  }

  public void load(int node, long[] into) {
    Bits.copy(arena, node + STATE, into, 0, width);
  }

  public double spent(int node) {
    return Double.longBitsToDouble(arena[node + SPENT]);
  }

  /** Returns the estimate of the cost from here, until the node is expanded. */
  public double remaining(int node) {
    return Double.longBitsToDouble(arena[node + REMAINING]);
  }

  public double stepCost(int node) {
    return Double.longBitsToDouble(arena[node + STEP_COST]);
  }

  public int parent(int node) {
    return (int) arena[node + PARENT_AND_STEP];
  }

  public int step(int node) {
    return (int) (arena[node + PARENT_AND_STEP] >> Integer.SIZE);
  }

  public boolean isExpanded(int node) {
    return arena[node + REMAINING] == EXPANDED;
  }

  public void markExpanded(int node) {
    arena[node + REMAINING] = EXPANDED;
  }

  /** Returns the bits that are set in any state's first words. */
  public long[] union(int wordCount) {
    long[] union = new long[wordCount];
    for (int node = START; node < end; node += STATE + width) {
      for (int word = 0; word < wordCount; word++) {
        union[word] |= arena[node + STATE + word];
      }
    }
    return union;
  }

  private boolean matches(int offset, long[] state) {
    if (arena[offset] != state[0]) {
      return false;
    }
    for (int i = 1; i < width; i++) {
      if (arena[offset + i] != state[i]) {
        return false;
      }
    }
    return true;
  }

  private int home(long[] array, int offset) {
    long hash = array[offset] * Raw.GOLDEN_RATIO;
    for (int i = 1; i < width; i++) {
      hash = (Long.rotateLeft(hash, 29) ^ array[offset + i]) * Raw.GOLDEN_RATIO;
    }
    return (int) (hash >>> (Long.numberOfLeadingZeros(slots) + 1));
  }

  private void growTable() {
    slots = checked((long) slots * GROWTH);
    if (table.length < slots) {
      table = new int[slots];
    } else {
      Arrays.fill(table, 0, slots, 0);
    }
    for (int node = START; node < end; node += STATE + width) {
      int slot = home(arena, node + STATE);
      while (table[slot] != 0) {
        slot = (slot + 1) & (slots - 1);
      }
      table[slot] = node;
    }
  }

  private static int checked(long elements) {
    if (elements > MOST_ELEMENTS) {
      throw new OutOfMemoryError("The search has met more states than an array can hold");
    }
    return (int) elements;
  }
}
