package dev.bestir.plan.internal;

import dev.bestir.fact.Key;
import dev.bestir.plan.internal.util.SearchNodes;
import java.util.Arrays;
import java.util.Objects;

/** The steps of a plan, copied out of the search's working memory. */
public final class FoundPlan {
  private int[] operators = new int[16];
  private long[] entities = new long[16];
  private long[] values = new long[16];
  private double[] costs = new double[16];
  private int length;
  private double cost;

  /** Whether the steps are kept as they were traced, which spares A* a second pass. */
  private boolean lastFirst;

  FoundPlan() {}

  /** Becomes the way from a search's start to its goal. Nothing may be appended to it. */
  void trace(CompiledTask task, SearchNodes nodes, GroundedCandidates arguments) {
    int count = 0;
    for (int node = SearchNodes.GOAL; node != SearchNodes.START; node = nodes.parent(node)) {
      reserve(count + 1);
      put(count++, task, nodes.step(node), nodes.stepCost(node), arguments);
    }
    length = count;
    cost = nodes.spent(SearchNodes.GOAL);
    lastFirst = true;
  }

  void clear() {
    truncate(0, 0);
  }

  void truncate(int shorter, double itsCost) {
    length = shorter;
    cost = itsCost;
  }

  /** Appends a move's number, or the complement of a candidate's. */
  void append(CompiledTask task, int step, double stepCost, GroundedCandidates arguments) {
    reserve(length + 1);
    put(length++, task, step, stepCost, arguments);
    cost += stepCost;
  }

  /** Appends the way from a search's start to a node. */
  void appendPath(CompiledTask task, SearchNodes nodes, int last, GroundedCandidates arguments) {
    int first = length;
    int end = first;
    for (int node = last; node != SearchNodes.START; node = nodes.parent(node)) {
      end++;
    }
    reserve(end);
    length = end;
    for (int node = last; node != SearchNodes.START; node = nodes.parent(node)) {
      put(--end, task, nodes.step(node), nodes.stepCost(node), arguments);
    }
    for (int position = first; position < length; position++) {
      cost += costs[position];
    }
  }

  void copy(FoundPlan other) {
    reserve(other.length);
    truncate(other.length, other.cost);
    lastFirst = other.lastFirst;
    System.arraycopy(other.operators, 0, operators, 0, length);
    System.arraycopy(other.entities, 0, entities, 0, length);
    System.arraycopy(other.values, 0, values, 0, length);
    System.arraycopy(other.costs, 0, costs, 0, length);
  }

  private void put(
      int position, CompiledTask task, int step, double stepCost, GroundedCandidates arguments) {
    operators[position] = step < 0 ? arguments.operators[~step] : task.moves[step].index;
    entities[position] = step < 0 ? arguments.entities[~step] : Key.NONE;
    values[position] = step < 0 ? arguments.values[~step] : Key.NONE;
    costs[position] = stepCost;
  }

  private void reserve(int steps) {
    if (operators.length < steps) {
      grow(2 * steps);
    }
  }

  private void grow(int capacity) {
    entities = Arrays.copyOf(entities, capacity);
    values = Arrays.copyOf(values, capacity);
    costs = Arrays.copyOf(costs, capacity);
    operators = Arrays.copyOf(operators, capacity);
  }

  private int index(int position) {
    Objects.checkIndex(position, length);
    return lastFirst ? length - 1 - position : position;
  }

  public int length() {
    return length;
  }

  public double cost() {
    return cost;
  }

  public double cost(int position) {
    return costs[index(position)];
  }

  public int operator(int position) {
    return operators[index(position)];
  }

  public long entity(int position) {
    return entities[index(position)];
  }

  public long value(int position) {
    return values[index(position)];
  }

  /** Returns how many steps in a row, from this one on, have the same operator and arguments. */
  public int repeats(int position) {
    int first = index(position);
    int end = position + 1;
    while (end < length
        && operator(end) == operators[first]
        && entity(end) == entities[first]
        && value(end) == values[first]) {
      end++;
    }
    return end - position;
  }
}
