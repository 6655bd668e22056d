package dev.bestir.plan.internal;

import java.util.Arrays;

/**
 * The states that a search has met, numbered in order, each with the cheapest way to it so far. The
 * hash table starts small in every search, so that one large search doesn't slow the next.
 */
final class Nodes {
  private static final int FIRST_SLOTS = 64;
  private static final int GROWTH = 4;
  private static final int MOST_ELEMENTS = 1 << 30;
  private static final long SPREAD = 0x9e3779b97f4a7c15L;

  /** The cost from the start, and the estimate of the rest. */
  double[] spent = new double[FIRST_SLOTS];

  double[] remaining = new double[FIRST_SLOTS];

  /** The last step of the way: from which node, by which move and candidate, and at what cost. */
  int[] parents = new int[FIRST_SLOTS];

  int[] moves = new int[FIRST_SLOTS];
  int[] candidates = new int[FIRST_SLOTS];
  double[] stepCosts = new double[FIRST_SLOTS];
  boolean[] expanded = new boolean[FIRST_SLOTS];

  private long[] states = new long[FIRST_SLOTS];
  private int[] table = new int[FIRST_SLOTS];
  private int slots;
  private int width;
  private int size;

  private void clear(int stateWords) {
    width = stateWords;
    size = 0;
    slots = FIRST_SLOTS;
    Arrays.fill(table, 0, FIRST_SLOTS, 0);
  }

  int size() {
    return size;
  }

  void load(int node, long[] into) {
    Bits.copy(states, node * width, into, 0, width);
  }

  /** Returns the state's node, or else the complement of the slot at which to add it. */
  int find(long[] state) {
    for (int slot = home(state, 0); ; slot = (slot + 1) & (slots - 1)) {
      int node = table[slot] - 1;
      if (node < 0) {
        return ~slot;
      }
      if (matches(node * width, state)) {
        return node;
      }
    }
  }

  int add(int slot, long[] state, double estimate) {
    int node = unlisted();
    Bits.copy(state, 0, states, node * width, width);
    remaining[node] = estimate;
    expanded[node] = false;
    table[slot] = node + 1;
    if (size * 2 > slots) {
      growTable();
    }
    return node;
  }

  void link(int node, int parent, int move, int candidate, double stepCost) {
    spent[node] = spent[parent] + stepCost;
    parents[node] = parent;
    moves[node] = move;
    candidates[node] = candidate;
    stepCosts[node] = stepCost;
  }

  /** Empties the nodes but for two: {@link Search#GOAL}, which has no state, and the start. */
  void startAt(long[] state, int stateWords, double estimate) {
    clear(stateWords);
    spent[unlisted()] = Double.POSITIVE_INFINITY;
    spent[add(~find(state), state, estimate)] = 0;
  }

  private int unlisted() {
    if (size == spent.length) {
      growNodes();
    }
    if ((size + 1L) * width > states.length) {
      states = Arrays.copyOf(states, checked(2L * (size + 1) * width));
    }
    return size++;
  }

  private boolean matches(int offset, long[] state) {
    if (states[offset] != state[0]) {
      return false;
    }
    for (int i = 1; i < width; i++) {
      if (states[offset + i] != state[i]) {
        return false;
      }
    }
    return true;
  }

  private int home(long[] words, int offset) {
    long hash = words[offset] * SPREAD;
    for (int i = 1; i < width; i++) {
      hash = (Long.rotateLeft(hash, 29) ^ words[offset + i]) * SPREAD;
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
    for (int node = Search.START; node < size; node++) {
      int slot = home(states, node * width);
      while (table[slot] != 0) {
        slot = (slot + 1) & (slots - 1);
      }
      table[slot] = node + 1;
    }
  }

  /** {@code spent} comes last, since its length stands for all of them if memory runs out. */
  private void growNodes() {
    int capacity = checked(2L * size);
    remaining = Arrays.copyOf(remaining, capacity);
    parents = Arrays.copyOf(parents, capacity);
    moves = Arrays.copyOf(moves, capacity);
    candidates = Arrays.copyOf(candidates, capacity);
    stepCosts = Arrays.copyOf(stepCosts, capacity);
    expanded = Arrays.copyOf(expanded, capacity);
    spent = Arrays.copyOf(spent, capacity);
  }

  private static int checked(long elements) {
    if (elements > MOST_ELEMENTS) {
      throw new OutOfMemoryError("The search has met more states than an array can hold");
    }
    return (int) elements;
  }
}
