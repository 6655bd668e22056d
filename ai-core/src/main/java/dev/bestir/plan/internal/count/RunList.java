package dev.bestir.plan.internal.count;

import java.util.Arrays;

/** An order of moves, as runs: each is one move, so many times in a row. */
final class RunList {
  int size;
  int[] moves = new int[16];
  long[] lengths = new long[16];

  /** Appends a run, or makes the last one longer if that is of the same move. */
  void add(int move, long length) {
    if (size > 0 && moves[size - 1] == move) {
      lengths[size - 1] += length;
      return;
    }
    if (size == moves.length) {
      moves = Arrays.copyOf(moves, 2 * size);
      lengths = Arrays.copyOf(lengths, 2 * size);
    }
    moves[size] = move;
    lengths[size++] = length;
  }

  /** Becomes the other list, with its run at {@code from} put before the one at {@code to}. */
  void relocate(RunList other, int from, int to) {
    size = 0;
    for (int run = 0; run <= other.size; run++) {
      if (run == to) {
        add(other.moves[from], other.lengths[from]);
      }
      if (run != from && run < other.size) {
        add(other.moves[run], other.lengths[run]);
      }
    }
  }

  void copy(RunList other) {
    size = 0;
    for (int run = 0; run < other.size; run++) {
      add(other.moves[run], other.lengths[run]);
    }
  }
}
