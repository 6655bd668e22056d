package dev.bestir.plan.internal;

import dev.bestir.fact.Key;
import java.util.Arrays;
import java.util.Objects;

/** The steps of the last plan, copied out of the search's working memory. */
public final class FoundPlan {
  private int[] operators = new int[16];
  private long[] entities = new long[16];
  private long[] values = new long[16];
  private double[] costs = new double[16];
  private int length;
  private double cost;

  FoundPlan() {}

  void clear() {
    length = 0;
    cost = 0;
  }

  void trace(CompiledTask task, SearchNodes nodes, GroundedCandidates arguments) {
    int count = 0;
    for (int node = SearchNodes.GOAL; node != SearchNodes.START; node = nodes.parent(node)) {
      if (count == operators.length) {
        grow();
      }
      int step = nodes.step(node);
      operators[count] = step < 0 ? arguments.operators[~step] : task.moves[step].index;
      entities[count] = step < 0 ? arguments.entities[~step] : Key.NONE;
      values[count] = step < 0 ? arguments.values[~step] : Key.NONE;
      costs[count++] = nodes.stepCost(node);
    }
    length = count;
    cost = nodes.spent(SearchNodes.GOAL);
  }

  private void grow() {
    int capacity = operators.length * 2;
    entities = Arrays.copyOf(entities, capacity);
    values = Arrays.copyOf(values, capacity);
    costs = Arrays.copyOf(costs, capacity);
    operators = Arrays.copyOf(operators, capacity);
  }

  /** The steps are kept as they were traced: last first. */
  private int index(int position) {
    return length - 1 - Objects.checkIndex(position, length);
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
}
