package dev.bestir.plan.internal.count;

import static dev.bestir.plan.internal.count.Resource.UNBOUNDED;

import java.util.Arrays;
import java.util.List;

/**
 * The integer program of one search. It has a column for each move that can help from this start,
 * and a row for each resource, which says: the start, plus what all moves add, less what they use
 * up, is at least what must be left at the end. The counts of every plan meet every row.
 *
 * <p>Rows and columns are found breadth first from what the goal lacks, so finished goods come
 * before their ingredients, and the part of a recipe book that an order doesn't touch costs
 * nothing.
 */
final class StateEquation {
  /** A resource with a larger gain, or a level below the negative of this, is left out. */
  private static final long LARGEST = 1 << 30;

  private static final int WORK_A_USE = 32;

  int columns;
  int[] moves = {};
  double[] costs = {};

  int rows;
  int[] resources = {};

  /** For each row: the level at the start, and by how much the moves must raise it. */
  long[] starts = {};

  long[] demands = {};

  /** For each use by a column: the level that it needs first, and the most that it adds. */
  long[] needs = {};

  long[] gains = {};

  /** For each move its column, and for each resource its row, or -1. */
  int[] columnOf = {};

  int[] rowOf = {};

  ResourceModel model = new ResourceModel(List.of(), 0);

  /** Whether any row is ignored. */
  boolean ignoresRoom;

  private int firstRowToIgnore;
  private final PlanSimulator simulator;
  private final WorkMeter meter;

  StateEquation(PlanSimulator simulator, WorkMeter meter) {
    this.simulator = simulator;
    this.meter = meter;
  }

  /**
   * Builds it for the simulator's start, and returns false if the goal is beyond a key's range.
   *
   * @param withRoom false to suppose that there is always room, unless the goal itself lacks it.
   *     Most recipes make room in a bag, so that row would bring in the whole book.
   */
  boolean build(ResourceModel task, boolean withRoom) {
    clear(task);
    simulator.restart();
    long[] start = simulator.state();
    for (int number : task.wanted) {
      Resource resource = task.resources[number];
      long wanted = resource.highest(resource.goal(), start);
      if (wanted > resource.highest()) {
        return false;
      }
      if (resource.level(start) < wanted) {
        addRow(number);
      }
    }
    firstRowToIgnore = withRoom ? Integer.MAX_VALUE : rows;
    ignoresRoom = false;
    for (int row = 0; row < rows; row++) {
      Resource resource = resource(row);
      evaluate(row, resource, start);
      if (isIgnored(row)) {
        demands[row] = UNBOUNDED;
        ignoresRoom = true;
      }
      List<Resource.Use> uses = resource.uses();
      for (int i = 0; i < uses.size() && !isIgnored(row); i++) {
        if (gains[uses.get(i).id()] > 0) {
          addColumn(uses.get(i).move(), start);
        }
      }
      meter.charge((long) WORK_A_USE * uses.size());
    }
    return true;
  }

  /** Returns whether the row is room that only the ordering heeds. */
  boolean isIgnored(int row) {
    return row >= firstRowToIgnore && resource(row).kind() == Resource.Kind.ROOM;
  }

  Resource resource(int row) {
    return model.resources[resources[row]];
  }

  Resource.Use[] uses(int column) {
    return model.usesByMove[moves[column]];
  }

  boolean isConnector(int column) {
    return model.isConnector[moves[column]];
  }

  /** Returns the largest number of which every cost is a whole multiple, or 0. */
  double costUnit() {
    double unit = 0;
    for (int column = 0; column < columns; column++) {
      for (double rest = costs[column]; rest > 0 && rest != unit; ) {
        double remainder = unit % rest;
        unit = rest;
        rest = remainder;
      }
    }
    return unit;
  }

  private void clear(ResourceModel task) {
    model = task;
    int moveCount = task.usesByMove.length;
    if (columnOf.length < moveCount) {
      moves = new int[moveCount];
      costs = new double[moveCount];
      columnOf = new int[moveCount];
    }
    int resourceCount = task.resources.length;
    if (rowOf.length < resourceCount) {
      resources = new int[resourceCount];
      starts = new long[resourceCount];
      demands = new long[resourceCount];
      rowOf = new int[resourceCount];
    }
    if (gains.length < task.useCount) {
      needs = new long[task.useCount];
      gains = new long[task.useCount];
    }
    Arrays.fill(columnOf, 0, moveCount, -1);
    Arrays.fill(rowOf, 0, resourceCount, -1);
    columns = 0;
    rows = 0;
    meter.charge((long) WORK_A_USE * (moveCount + resourceCount));
  }

  private void addRow(int resource) {
    if (rowOf[resource] < 0) {
      rowOf[resource] = rows;
      resources[rows++] = resource;
    }
  }

  private void addColumn(int move, long[] start) {
    if (columnOf[move] >= 0) {
      return;
    }
    double cost = simulator.leastCost(move);
    if (cost == Double.POSITIVE_INFINITY) {
      return;
    }
    columnOf[move] = columns;
    moves[columns] = move;
    costs[columns++] = cost;
    for (Resource.Use use : model.usesByMove[move]) {
      Resource resource = model.resources[use.resource()];
      if (use.mayLower() || resource.level(start) < resource.highest(use.needs(), start)) {
        addRow(use.resource());
      }
    }
  }

  private void evaluate(int row, Resource resource, long[] start) {
    List<Resource.Use> uses = resource.uses();
    long level = resource.level(start);
    long floor = floor(resource, start);
    boolean fits = level >= -LARGEST;
    for (int i = 0; i < uses.size(); i++) {
      Resource.Use use = uses.get(i);
      long before = Math.max(floor, needs[use.id()]);
      gains[use.id()] = simulator.isUsable(use.move()) ? gain(resource, use, before) : 0;
      fits &= Math.abs(gains[use.id()]) <= LARGEST;
    }
    long last = Math.max(floor, resource.highest(resource.goal(), start));
    starts[row] = level;
    demands[row] = fits && last > UNBOUNDED ? last - level : UNBOUNDED;
    for (int i = 0; !fits && i < uses.size(); i++) {
      needs[uses.get(i).id()] = Long.MIN_VALUE;
      gains[uses.get(i).id()] = 0;
    }
  }

  /** Fills in the needs, and returns a level below which no plan can take the resource. */
  private long floor(Resource resource, long[] start) {
    List<Resource.Use> uses = resource.uses();
    long floor = resource.kind() == Resource.Kind.CONDITION ? 0 : resource.level(start);
    for (int i = 0; i < uses.size(); i++) {
      Resource.Use use = uses.get(i);
      long need = resource.highest(use.needs(), start);
      needs[use.id()] = need;
      if (use.mayLower() && simulator.isUsable(use.move())) {
        long after =
            switch (use.change()) {
              case ADD -> need + use.amount();
              case SET -> use.amount();
              case ANY -> UNBOUNDED;
            };
        floor = Math.min(floor, after);
      }
    }
    return Math.max(floor, resource.lowest());
  }

  /** Returns the most that a use adds to a level of at least {@code before}. */
  private static long gain(Resource resource, Resource.Use use, long before) {
    return switch (use.change()) {
      // Where the range may cut a subtraction short, only the part above it is sure to go.
      case ADD ->
          resource.lowest() == UNBOUNDED
              ? use.amount()
              : Math.max(use.amount(), resource.lowest() - before);
      case SET -> use.amount() - before;
      case ANY -> resource.highest() - before;
    };
  }
}
