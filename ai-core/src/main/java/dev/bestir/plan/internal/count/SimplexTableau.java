package dev.bestir.plan.internal.count;

import java.util.Arrays;

/**
 * A linear program over variables that are whole and not negative, solved by the dual simplex
 * method. Each row gives one basic variable in terms of the others, which are at zero:
 *
 * <pre>
 * basic = (constant + the sum of cell * nonbasic) / denominator
 * </pre>
 *
 * <p>Rows hold exact fractions, so "no solution" and "is whole" depend on no tolerance, and a
 * Gomory cut is a row's remainders. Only costs are doubles. Since no cost is negative, using
 * nothing is already dual feasible, and there is no first phase. Bland's rule picks the pivots.
 *
 * <p>Variables are numbered: first the counts, then the slack of each constraint as it is added.
 */
final class SimplexTableau {
  /** How {@link #optimise} ended. */
  enum Status {
    OPTIMAL,
    /** There is no solution that costs less than the cut-off. */
    CUT_OFF,
    /** The steps ran out, or a fraction outgrew an int. The value is still a lower bound. */
    GAVE_UP
  }

  private static final double LARGEST_CONSTANT = 0x1p61;
  private static final int LARGEST_DENOMINATOR_OF_A_CUT = 100;
  private static final int LARGEST_DENOMINATOR_FOR_CUTS = 100_000;
  private static final int WORK_A_ROW = 16;

  /** Marks the number of a cut's slack. */
  private static final int CUT = 1 << 30;

  /** The cost of the present solution. */
  double value;

  private final WorkMeter meter;
  private int counts;
  private int variables;
  private int lastBranch;
  private int rows;
  private int columns;
  private boolean overflowed;
  private int[] cells = {};
  private long[] constants = {};
  private int[] denominators = {};
  private int[] basic = {};
  private int[] nonbasic = {};
  private double[] reducedCosts = {};

  /** The columns in which the row that is being added to others isn't zero. */
  private int[] support = {};

  private int supportSize;
  private long[] wide = {};

  SimplexTableau(WorkMeter meter) {
    this.meter = meter;
  }

  /** Starts a program with these costs for its counts, and no constraints. */
  void reset(double[] costs, int countCount) {
    counts = countCount;
    variables = countCount;
    lastBranch = -1;
    overflowed = false;
    value = 0;
    shape(0, countCount);
    for (int column = 0; column < columns; column++) {
      nonbasic[column] = column;
      reducedCosts[column] = costs[column];
    }
  }

  /** Becomes a copy, without the variables that can't be 1 in a solution below the cut-off. */
  void copy(SimplexTableau from, double cutOff) {
    counts = from.counts;
    variables = from.variables;
    lastBranch = from.lastBranch;
    overflowed = from.overflowed;
    value = from.value;
    int fromColumns = from.columns;
    shape(from.rows, fromColumns);
    int kept = 0;
    for (int column = 0; column < fromColumns; column++) {
      if (value + from.reducedCosts[column] < cutOff) {
        nonbasic[kept] = from.nonbasic[column];
        reducedCosts[kept] = from.reducedCosts[column];
        support[kept++] = column;
      }
    }
    columns = kept;
    int fromRows = rows;
    rows = 0;
    for (int row = 0; row < fromRows; row++) {
      int signs = 0;
      for (int i = 0; i < kept; i++) {
        int cell = from.cells[row * fromColumns + support[i]];
        cells[rows * kept + i] = cell;
        signs |= cell;
      }
      // A slack that nothing can lower constrains nothing.
      if (from.basic[row] < counts || signs < 0 || from.constants[row] < 0) {
        constants[rows] = from.constants[row];
        denominators[rows] = from.denominators[row];
        basic[rows++] = from.basic[row];
      }
    }
    meter.charge((long) fromRows * (kept + WORK_A_ROW));
  }

  long size() {
    return (long) rows * columns;
  }

  /** Adds a constraint that has no terms yet, while every count is still nonbasic. */
  void addDemand(long least) {
    appendRow(-least, 1);
  }

  /** Gives the latest of {@link #addDemand} a term. */
  void addTerm(int count, long weight) {
    cells[(rows - 1) * columns + count] = (int) weight;
  }

  /** Adds the constraint that the counts, with these weights, add up to at least so much. */
  void addConstraint(int[] weights, long least) {
    int added = appendRow(-least, 1);
    for (int column = 0; column < columns; column++) {
      cells[added * columns + column] = nonbasic[column] < counts ? weights[nonbasic[column]] : 0;
    }
    for (int row = 0; row < added && !overflowed; row++) {
      if (basic[row] < counts && weights[basic[row]] != 0) {
        findSupport(row);
        addMultiple(added, (long) weights[basic[row]] * denominators[added], row);
      }
    }
  }

  /**
   * Requires a fractional count to be at least its value rounded up, or at most it rounded down.
   */
  void addBranch(int count, boolean up) {
    lastBranch = count;
    int row = 0;
    while (basic[row] != count) {
      row++;
    }
    int denominator = denominators[row];
    long remainder = constants[row] % denominator;
    int added = appendRow(up ? remainder - denominator : -remainder, denominator);
    for (int column = 0; column < columns; column++) {
      int cell = cells[row * columns + column];
      cells[added * columns + column] = up ? cell : -cell;
    }
  }

  /**
   * Adds a Gomory cut to a solution that isn't whole, and returns whether it did. Each cut makes
   * the fractions more complicated, so it takes the simplest row whose count isn't whole, and none
   * once they are too complicated.
   */
  boolean addCut() {
    int row = -1;
    for (int other = 0; other < rows; other++) {
      if (denominators[other] > LARGEST_DENOMINATOR_FOR_CUTS) {
        return false;
      }
      if (isFractional(other) && (row < 0 || isSimpler(other, row))) {
        row = other;
      }
    }
    int denominator = denominators[row];
    if (denominator > LARGEST_DENOMINATOR_OF_A_CUT) {
      return false;
    }
    long gap = Math.floorMod(-constants[row], (long) denominator);
    // Any multiple of the row is whole too, and one with a wider gap cuts deeper.
    long multiple = (denominator - 1) / gap;
    int added = appendRow(-gap * multiple, denominator);
    basic[added] |= CUT;
    for (int column = 0; column < columns; column++) {
      int cell = cells[row * columns + column];
      cells[added * columns + column] = cell == 0 ? 0 : Math.floorMod(cell * multiple, denominator);
    }
    return true;
  }

  private boolean isSimpler(int first, int second) {
    return denominators[first] == denominators[second]
        ? basic[first] < basic[second]
        : denominators[first] < denominators[second];
  }

  /** Forgets the cuts that no longer hold the solution where it is. */
  void dropSlackCuts() {
    for (int row = rows - 1; row >= 0; row--) {
      if (basic[row] >= CUT) {
        rows--;
        System.arraycopy(cells, rows * columns, cells, row * columns, columns);
        constants[row] = constants[rows];
        denominators[row] = denominators[rows];
        basic[row] = basic[rows];
      }
    }
  }

  /**
   * Returns the next count after the last branch's that isn't whole, or -1 if all are. Taking them
   * in turn keeps two recipes that undo each other from being rounded up for ever.
   */
  int nextFractional() {
    int next = -1;
    int nearest = counts;
    for (int row = 0; row < rows; row++) {
      if (isFractional(row)) {
        int distance = Math.floorMod(basic[row] - lastBranch - 1, counts);
        if (distance < nearest) {
          next = basic[row];
          nearest = distance;
        }
      }
    }
    meter.charge(4L * rows);
    return next;
  }

  private boolean isFractional(int row) {
    return basic[row] < counts && denominators[row] > 1 && constants[row] % denominators[row] != 0;
  }

  /** Writes out a solution that is whole. */
  void read(long[] solution) {
    Arrays.fill(solution, 0, counts, 0);
    for (int row = 0; row < rows; row++) {
      if (basic[row] < counts) {
        solution[basic[row]] = constants[row] / denominators[row];
      }
    }
  }

  Status optimise(double cutOff) {
    while (value < cutOff) {
      if (overflowed || meter.isSpent()) {
        return Status.GAVE_UP;
      }
      int leaving = leavingRow();
      if (leaving < 0) {
        return Status.OPTIMAL;
      }
      int entering = enteringColumn(leaving);
      if (entering < 0) {
        return Status.CUT_OFF;
      }
      pivot(leaving, entering);
    }
    return Status.CUT_OFF;
  }

  private int leavingRow() {
    int leaving = -1;
    for (int row = 0; row < rows; row++) {
      if (constants[row] < 0 && (leaving < 0 || basic[row] < basic[leaving])) {
        leaving = row;
      }
    }
    meter.charge(rows);
    return leaving;
  }

  private int enteringColumn(int row) {
    findSupport(row);
    int entering = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < supportSize; i++) {
      int column = support[i];
      int cell = cells[row * columns + column];
      if (cell > 0) {
        double ratio = reducedCosts[column] / cell;
        if (entering < 0
            || ratio < least
            || (ratio == least && nonbasic[column] < nonbasic[entering])) {
          entering = column;
          least = ratio;
        }
      }
    }
    return entering;
  }

  /** Solves the row for the column's variable, and puts that into the cost and all other rows. */
  private void pivot(int row, int column) {
    int base = row * columns;
    int pivot = cells[base + column];
    for (int i = 0; i < supportSize; i++) {
      cells[base + support[i]] = -cells[base + support[i]];
    }
    cells[base + column] = denominators[row];
    denominators[row] = pivot;
    constants[row] = -constants[row];
    int entering = nonbasic[column];
    nonbasic[column] = basic[row];
    basic[row] = entering;

    double price = reducedCosts[column] / pivot;
    reducedCosts[column] = 0;
    value += price * constants[row];
    for (int i = 0; i < supportSize; i++) {
      double before = reducedCosts[support[i]];
      double after = before + price * cells[base + support[i]];
      // What is left of a cancellation is rounding, and would hide a tie from Bland's rule.
      reducedCosts[support[i]] = after < before * 1e-13 ? 0 : after;
    }
    for (int other = 0; other < rows && !overflowed; other++) {
      int factor = cells[other * columns + column];
      if (factor != 0 && other != row) {
        cells[other * columns + column] = 0;
        addMultiple(other, factor, row);
      }
    }
    meter.charge(2L * rows);
  }

  private void findSupport(int row) {
    supportSize = 0;
    for (int column = 0; column < columns; column++) {
      if (cells[row * columns + column] != 0) {
        support[supportSize++] = column;
      }
    }
    meter.charge(columns);
  }

  /**
   * Adds a multiple of the source's variable, whose support was found, to the target's numerator.
   */
  private void addMultiple(int target, long multiple, int source) {
    long common = gcd(Math.abs(multiple), denominators[source]);
    long factor = multiple / common;
    long scale = denominators[source] / common;
    if (factor != (int) factor
        || Math.abs((double) constants[target] * scale)
                + Math.abs((double) constants[source] * factor)
            > LARGEST_CONSTANT) {
      overflowed = true;
      return;
    }
    constants[target] = constants[target] * scale + constants[source] * factor;
    int to = target * columns;
    int from = source * columns;
    if (scale == 1) {
      for (int i = 0; i < supportSize; i++) {
        cells[to + support[i]] = narrow(cells[to + support[i]] + factor * cells[from + support[i]]);
      }
      meter.charge(WORK_A_ROW + 2L * supportSize);
      return;
    }
    for (int column = 0; column < columns; column++) {
      wide[column] = cells[to + column] * scale + cells[from + column] * factor;
    }
    storeReduced(target, denominators[target] * scale);
    meter.charge(WORK_A_ROW + 3L * columns);
  }

  /** Stores the wide cells as the row, in lowest terms. */
  private void storeReduced(int row, long denominator) {
    long common = gcd(Math.abs(constants[row]), denominator);
    for (int column = 0; column < columns && common > 1; column++) {
      if (wide[column] != 0) {
        common = gcd(Math.abs(wide[column]), common);
      }
    }
    for (int column = 0; column < columns; column++) {
      long cell = wide[column];
      cells[row * columns + column] = narrow(common == 1 || cell == 0 ? cell : cell / common);
    }
    constants[row] /= common;
    denominators[row] = narrow(denominator / common);
  }

  private int narrow(long number) {
    if (Math.abs(number) > Integer.MAX_VALUE) {
      overflowed = true;
    }
    return (int) number;
  }

  private static long gcd(long first, long second) {
    long a = first;
    long b = second;
    while (b > 1) {
      long remainder = a % b;
      a = b;
      b = remainder;
    }
    return b == 1 ? 1 : a;
  }

  private int appendRow(long constant, int denominator) {
    int row = rows;
    shape(rows + 1, columns);
    Arrays.fill(cells, row * columns, rows * columns, 0);
    constants[row] = constant;
    denominators[row] = denominator;
    basic[row] = variables++;
    meter.charge(WORK_A_ROW + columns);
    return row;
  }

  private void shape(int rowCount, int columnCount) {
    rows = rowCount;
    columns = columnCount;
    if (cells.length < rows * columns) {
      cells = Arrays.copyOf(cells, rows * columns + rows * columns / 2);
    }
    if (basic.length < rows) {
      constants = Arrays.copyOf(constants, 2 * rows);
      denominators = Arrays.copyOf(denominators, 2 * rows);
      basic = Arrays.copyOf(basic, 2 * rows);
    }
    if (nonbasic.length < columns) {
      nonbasic = new int[columns];
      reducedCosts = new double[columns];
      support = new int[columns];
      wide = new long[columns];
    }
  }
}
