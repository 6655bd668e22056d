package dev.bestir.plan.internal.count;

import java.util.Arrays;
import java.util.List;

/**
 * Finds counts that balance and yet can't be begun: they use a tool that nothing in them makes, or
 * borrow round a cycle.
 *
 * <p>The finding is a set of needs, each a level of a resource. Call a move <i>held up</i> if it
 * has one of them. Every plan either has no such move, or meets one of the needs by other moves
 * alone, since some held-up move comes first. The counts do neither, so the search can branch on
 * that.
 */
final class LandmarkFinder {
  private static final long NOT_NEEDED = Long.MAX_VALUE;
  private static final int WORK_A_MOVE = 32;

  private final StateEquation equation;
  private final WorkMeter meter;

  /** For each row, the most that it could reach if nothing were used up. */
  private long[] levels = {};

  /** For each row, the level that was found to be needed. */
  private long[] needed = {};

  /** The columns that have a count and can't start. */
  private int[] waiting = {};

  private int waitingCount;

  LandmarkFinder(StateEquation equation, WorkMeter meter) {
    this.equation = equation;
    this.meter = meter;
  }

  /** Returns whether the counts can't be begun. The other methods then describe the finding. */
  boolean find(long[] counts) {
    if (levels.length < equation.rows || waiting.length < equation.columns) {
      levels = new long[equation.resources.length];
      needed = new long[equation.resources.length];
      waiting = new int[equation.moves.length];
    }
    startWhatCanStart(counts);
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int i = waitingCount - 1; i >= 0 && fewest > 1; i--) {
      int size = collectNeeds(waiting[i]);
      if (size < fewest) {
        best = waiting[i];
        fewest = size;
      }
    }
    if (best >= 0) {
      collectNeeds(best);
    }
    return best >= 0;
  }

  /** Returns the first row from this one on that has a need, or -1. */
  int nextNeed(int from) {
    for (int row = from; row < equation.rows; row++) {
      if (needed[row] != NOT_NEEDED) {
        return row;
      }
    }
    return -1;
  }

  /** Writes the weights of "no move is held up", whose sum must be at least 0. */
  void avoidNeeds(int[] weights) {
    for (int column = 0; column < equation.columns; column++) {
      weights[column] = isHeldUp(column) ? -1 : 0;
    }
  }

  /** Writes the weights of "other moves meet the row's need", and returns their least sum. */
  long meetNeed(int row, int[] weights) {
    Arrays.fill(weights, 0, equation.columns, 0);
    long missing = needed[row] - equation.starts[row];
    List<Resource.Use> uses = equation.resource(row).uses();
    for (int i = 0; i < uses.size(); i++) {
      int column = equation.columnOf[uses.get(i).move()];
      long gain = equation.gains[uses.get(i).id()];
      if (column >= 0 && gain > 0 && !isHeldUp(column)) {
        weights[column] = (int) Math.min(gain, missing);
      }
    }
    return missing;
  }

  private void startWhatCanStart(long[] counts) {
    for (int row = 0; row < equation.rows; row++) {
      levels[row] = equation.isIgnored(row) ? -Resource.UNBOUNDED : equation.starts[row];
    }
    waitingCount = 0;
    for (int column = equation.columns - 1; column >= 0; column--) {
      if (counts[column] > 0) {
        waiting[waitingCount++] = column;
      }
    }
    for (int before = -1; before != waitingCount; ) {
      before = waitingCount;
      waitingCount = 0;
      for (int i = 0; i < before; i++) {
        int column = waiting[i];
        if (unmetUse(column) >= 0) {
          waiting[waitingCount++] = column;
        } else {
          produce(column, counts[column]);
        }
      }
      meter.charge((long) WORK_A_MOVE * before);
    }
  }

  private void produce(int column, long count) {
    for (Resource.Use use : equation.uses(column)) {
      int row = equation.rowOf[use.resource()];
      if (row >= 0 && equation.gains[use.id()] > 0) {
        double made = (double) equation.gains[use.id()] * count;
        levels[row] = (long) Math.min(levels[row] + made, (double) -Resource.UNBOUNDED);
      }
    }
  }

  /** Returns the index of the column's first use whose need is above the level, or -1. */
  private int unmetUse(int column) {
    Resource.Use[] uses = equation.uses(column);
    for (int i = 0; i < uses.length; i++) {
      int row = equation.rowOf[uses[i].resource()];
      if (row >= 0 && equation.needs[uses[i].id()] > levels[row]) {
        return i;
      }
    }
    return -1;
  }

  /** Collects the column's unmet need, those of its waiting suppliers, and so on. */
  private int collectNeeds(int first) {
    Arrays.fill(needed, 0, equation.rows, NOT_NEEDED);
    int size = 0;
    for (int column = first; column >= 0; column = supplierNotHeldUp()) {
      Resource.Use use = equation.uses(column)[unmetUse(column)];
      needed[equation.rowOf[use.resource()]] = equation.needs[use.id()];
      size++;
    }
    return size;
  }

  private int supplierNotHeldUp() {
    meter.charge((long) WORK_A_MOVE * waitingCount);
    for (int i = 0; i < waitingCount; i++) {
      for (Resource.Use use : equation.uses(waiting[i])) {
        int row = equation.rowOf[use.resource()];
        if (row >= 0
            && needed[row] != NOT_NEEDED
            && equation.gains[use.id()] > 0
            && !isHeldUp(waiting[i])) {
          return waiting[i];
        }
      }
    }
    return -1;
  }

  private boolean isHeldUp(int column) {
    for (Resource.Use use : equation.uses(column)) {
      int row = equation.rowOf[use.resource()];
      if (row >= 0 && equation.needs[use.id()] >= needed[row]) {
        return true;
      }
    }
    return false;
  }
}
