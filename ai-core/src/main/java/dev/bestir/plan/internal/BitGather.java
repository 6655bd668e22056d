package dev.bestir.plan.internal;

import java.util.Arrays;
import java.util.NavigableMap;

/**
 * Gives each of some atoms a mask, and joins the masks of those that are false in a state. It reads
 * four atoms at a time from a table, without a branch. One use finds which of 64 operators are
 * blocked; another turns a state into the indexes of its pattern tables.
 */
final class BitGather {
  private static final int WIDTH = 4;
  private static final int ROW = 1 << WIDTH;

  private final int[] firstAtoms;
  private final long[] rows;

  BitGather(NavigableMap<Integer, Long> masksByAtom) {
    firstAtoms = masksByAtom.keySet().stream().mapToInt(atom -> atom & -WIDTH).distinct().toArray();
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

  long ofFalseAtoms(long[] state) {
    long joined = 0;
    for (int i = 0; i < firstAtoms.length; i++) {
      int atom = firstAtoms[i];
      joined |= rows[i * ROW + ((int) (state[atom >>> 6] >>> atom) & (ROW - 1))];
    }
    return joined;
  }
}
