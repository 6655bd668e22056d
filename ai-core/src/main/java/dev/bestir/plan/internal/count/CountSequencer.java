package dev.bestir.plan.internal.count;

import java.util.Arrays;
import java.util.List;

/**
 * Puts counts in order, by depth-first search with little backtracking.
 *
 * <p>It first tries whole batches, ingredients first, which gives the fewest runs. Where room is
 * short that gets stuck, so it then splits the counts into ever smaller lots, and makes each lot
 * only when the next finished good needs it. It proves nothing by failing.
 */
final class CountSequencer {
  /** Dead ends that it backs out of, with whole batches and with lots of one. */
  private static final int MOST_DEAD_ENDS = 48;

  private static final int WORK_A_CHOICE = 24;

  /** The order that was found, without its connectors. */
  final RunList runs = new RunList();

  /** After a failure: the rawest column that got stuck, and the row that it lacked; or -1. */
  int stuckColumn;

  int stuckRow;

  /** For each column, whether some of its count was left at that point. */
  boolean[] unfinished = {};

  private final StateEquation equation;
  private final PlanSimulator simulator;
  private final WorkMeter meter;

  /** The columns that are being put in order, finished goods first. */
  private int[] active = {};

  private int activeCount;
  private long[] counts = {};
  private long[] remaining = {};
  private boolean[] pulling = {};
  private long lots;
  private boolean connect;

  /** How long the run that was last chosen should be. */
  private long runLength;

  /** For each depth: the next choice to try, and the run that was made. */
  private int[] choices = new int[16];

  private int[] runColumns = new int[16];
  private long[] runLengths = new long[16];

  CountSequencer(StateEquation equation, PlanSimulator simulator, WorkMeter meter) {
    this.equation = equation;
    this.simulator = simulator;
    this.meter = meter;
  }

  /** Returns whether it found an order, which the simulator then holds as a finished plan. */
  boolean order(long[] wanted) {
    counts = wanted;
    if (active.length < equation.columns) {
      active = new int[equation.moves.length];
      remaining = new long[equation.moves.length];
      pulling = new boolean[equation.moves.length];
      unfinished = new boolean[equation.moves.length];
    }
    stuckColumn = -1;
    long largest = 1;
    for (int column = 0; column < equation.columns; column++) {
      largest = Math.max(largest, counts[column]);
    }
    for (lots = 1; !meter.isSpent(); lots += Math.max(1, lots / 2)) {
      boolean last = lots > 1 && lots >= largest;
      int deadEnds = lots == 1 || last ? MOST_DEAD_ENDS : 0;
      if (attempt(false, deadEnds)
          || (equation.model.connectors.length > 0 && attempt(true, deadEnds))) {
        return true;
      }
      if (last) {
        break;
      }
    }
    return false;
  }

  /** With {@code connecting}, connectors are put in where needed, and their counts are ignored. */
  private boolean attempt(boolean connecting, int deadEnds) {
    connect = connecting;
    activeCount = 0;
    for (int column = 0; column < equation.columns; column++) {
      remaining[column] = connect && equation.isConnector(column) ? 0 : counts[column];
      if (remaining[column] > 0) {
        active[activeCount++] = column;
      }
    }
    simulator.restart();
    choices[0] = 0;
    int depth = 0;
    for (int left = deadEnds; !meter.isSpent(); ) {
      if (firstUnfinished() < 0 && simulator.finish(connect)) {
        collectRuns(depth);
        return true;
      }
      if (deadEnds > 0 && !simulator.mark(depth)) {
        return false;
      }
      if (advance(depth)) {
        choices[++depth] = 0;
        continue;
      }
      if (left == deadEnds) {
        noteDeadEnd();
      }
      if (depth == 0 || left-- == 0) {
        return false;
      }
      depth--;
      remaining[runColumns[depth]] += runLengths[depth];
      simulator.rewind(depth);
    }
    return false;
  }

  /** Makes the next run that hasn't been tried at this depth, and returns whether there was one. */
  private boolean advance(int depth) {
    if (depth + 1 == choices.length) {
      choices = Arrays.copyOf(choices, 2 * choices.length);
      runColumns = Arrays.copyOf(runColumns, choices.length);
      runLengths = Arrays.copyOf(runLengths, choices.length);
    }
    int favourite = lots == 1 ? wholeBatch() : nextLot();
    long favouriteLength = runLength;
    while (choices[depth] <= activeCount) {
      int choice = choices[depth]++;
      int column = choice == 0 ? favourite : active[activeCount - choice];
      if (column >= 0 && (choice == 0 || column != favourite)) {
        long made = run(column, choice == 0 ? favouriteLength : lot(column));
        if (made > 0) {
          remaining[column] -= made;
          runColumns[depth] = column;
          runLengths[depth] = made;
          return true;
        }
      }
    }
    return false;
  }

  private long run(int column, long most) {
    long made = 0;
    while (made < most
        && !meter.isSpent()
        && lacking(column, 1) < 0
        && simulator.perform(equation.moves[column], connect)) {
      made++;
    }
    return made;
  }

  /** Returns the rawest column that has what it needs for all of its count, or -1. */
  private int wholeBatch() {
    for (int i = activeCount - 1; i >= 0; i--) {
      runLength = remaining[active[i]];
      if (runLength > 0 && lacking(active[i], runLength) < 0) {
        return active[i];
      }
    }
    return -1;
  }

  private int nextLot() {
    int first = firstUnfinished();
    return first < 0 ? -1 : pull(first, lot(first));
  }

  /** Returns the column to run now, so that this one can run so many times; or -1. */
  private int pull(int column, long times) {
    int lacked = lacking(column, times);
    if (lacked < 0) {
      runLength = times;
      return column;
    }
    Resource.Use use = equation.uses(column)[lacked];
    long missing = shortfall(use, times);
    List<Resource.Use> suppliers = equation.model.resources[use.resource()].uses();
    int found = -1;
    pulling[column] = true;
    for (int i = 0; i < suppliers.size() && found < 0 && !meter.isSpent(); i++) {
      int supplier = equation.columnOf[suppliers.get(i).move()];
      long gain = equation.gains[suppliers.get(i).id()];
      if (supplier >= 0 && gain > 0 && remaining[supplier] > 0 && !pulling[supplier]) {
        found = pull(supplier, Math.min(lot(supplier), (missing + gain - 1) / gain));
      }
    }
    pulling[column] = false;
    return found;
  }

  private long lot(int column) {
    return Math.min(remaining[column], (counts[column] + lots - 1) / lots);
  }

  /** Returns the index of a use of which there is too little to run so many times, or -1. */
  private int lacking(int column, long times) {
    meter.charge(WORK_A_CHOICE);
    Resource.Use[] uses = equation.uses(column);
    for (int i = 0; i < uses.length; i++) {
      if (shortfall(uses[i], times) > 0) {
        return i;
      }
    }
    return -1;
  }

  private long shortfall(Resource.Use use, long times) {
    Resource resource = equation.model.resources[use.resource()];
    if (equation.rowOf[use.resource()] < 0
        || equation.needs[use.id()] <= Resource.UNBOUNDED
        || (connect && resource.kind() == Resource.Kind.CONDITION && isConnectable(resource))) {
      return 0;
    }
    long usedUp = Math.max(0, -equation.gains[use.id()]) * (times - 1);
    return equation.needs[use.id()] + usedUp - resource.level(simulator.state());
  }

  private boolean isConnectable(Resource condition) {
    List<Resource.Use> uses = condition.uses();
    for (int i = 0; i < uses.size(); i++) {
      if (condition.isHelpedBy(uses.get(i)) && equation.model.isConnector[uses.get(i).move()]) {
        return true;
      }
    }
    return false;
  }

  private int firstUnfinished() {
    for (int i = 0; i < activeCount; i++) {
      if (remaining[active[i]] > 0) {
        return active[i];
      }
    }
    return -1;
  }

  private void noteDeadEnd() {
    stuckColumn = -1;
    for (int column = 0; column < equation.columns; column++) {
      unfinished[column] = remaining[column] > 0;
      stuckColumn = unfinished[column] ? column : stuckColumn;
    }
    int lacked = stuckColumn < 0 ? -1 : lacking(stuckColumn, 1);
    stuckRow = lacked < 0 ? -1 : equation.rowOf[equation.uses(stuckColumn)[lacked].resource()];
  }

  private void collectRuns(int depth) {
    runs.size = 0;
    for (int i = 0; i < depth; i++) {
      if (!equation.isConnector(runColumns[i])) {
        runs.add(equation.moves[runColumns[i]], runLengths[i]);
      }
    }
  }
}
