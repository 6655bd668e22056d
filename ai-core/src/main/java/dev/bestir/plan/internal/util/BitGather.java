package dev.bestir.plan.internal.util;

import java.util.Arrays;
import java.util.NavigableMap;
import java.util.stream.IntStream;

/**
 * Gives each of some atoms a mask, and joins the masks of those that are false in a state. It reads
 * four atoms at a time from a table, without a branch. One use finds which of 64 operators are
 * blocked; another turns a state into the indexes of its pattern tables.
 */
public final class BitGather {
  private static final int WIDTH = 4;
  private static final int ROW = 1 << WIDTH;

  /** Most tasks have no more atoms than these rows cover, and then a look-up has no loop. */
  private static final int DENSE_ROWS = 4;

  private final int[] firstAtoms;
  private final long[] rows;

  public BitGather(NavigableMap<Integer, Long> masksByAtom) {
    firstAtoms =
        IntStream.concat(
                IntStream.range(0, DENSE_ROWS).map(row -> row * WIDTH),
                masksByAtom.keySet().stream().mapToInt(atom -> atom & -WIDTH))
            .distinct()
            .toArray();
    rows = new long[firstAtoms.length * ROW];
    masksByAtom.forEach(
        (atom, mask) -> {
          int row = Arrays.binarySearch(firstAtoms, atom & -WIDTH) * ROW;
          for (int truths = 0; truths < ROW; truths++) {
            if ((truths & (1 << (atom % WIDTH))) == 0) {
              rows[row + truths] |= mask;
            }
          }
        });
  }

  public long ofFalseAtoms(long[] state) {
    long first = state[0];
    long joined =
        entry(0, first)
            | entry(1, first >>> WIDTH)
            | entry(2, first >>> (2 * WIDTH))
            | entry(3, first >>> (3 * WIDTH));
    for (int row = DENSE_ROWS; row * ROW < rows.length; row++) {
      int atom = firstAtoms[row];
      joined |= entry(row, state[atom >>> 6] >>> atom);
    }
    return joined;
  }

  private long entry(int row, long truths) {
    return rows[row * ROW + ((int) truths & (ROW - 1))];
  }
}
