package dev.bestir.plan.internal;

import dev.bestir.fact.Key;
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

  void trace(CompiledTask task, Nodes nodes, Arguments arguments) {
    int count = 0;
    for (int node = Search.GOAL; node != Search.START; node = nodes.parents[node]) {
      count++;
    }
    if (operators.length < count) {
      entities = new long[count * 2];
      values = new long[count * 2];
      costs = new double[count * 2];
      operators = new int[count * 2];
    }
    length = count;
    cost = nodes.spent[Search.GOAL];
    for (int node = Search.GOAL; node != Search.START; node = nodes.parents[node]) {
      Move move = task.moves[nodes.moves[node]];
      count--;
      operators[count] = move.index;
      entities[count] = move.template ? arguments.entities[nodes.candidates[node]] : Key.NONE;
      values[count] = move.template ? arguments.values[nodes.candidates[node]] : Key.NONE;
      costs[count] = nodes.stepCosts[node];
    }
  }

  public int length() {
    return length;
  }

  public double cost() {
    return cost;
  }

  public double cost(int position) {
    return costs[Objects.checkIndex(position, length)];
  }

  public int operator(int position) {
    return operators[Objects.checkIndex(position, length)];
  }

  public long entity(int position) {
    return entities[Objects.checkIndex(position, length)];
  }

  public long value(int position) {
    return values[Objects.checkIndex(position, length)];
  }
}
