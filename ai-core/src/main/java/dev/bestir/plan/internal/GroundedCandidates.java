package dev.bestir.plan.internal;

import dev.bestir.fact.Key;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Grounding;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The candidates that one search keeps for its templates, each template's in the order offered. */
final class GroundedCandidates implements Candidates {
  int[] operators = new int[16];
  long[] entities = new long[16];
  long[] values = new long[16];
  double[] costs = new double[16];

  /** For each template that was grounded, the range of its candidates. */
  int[] from = new int[16];

  int[] to = new int[16];

  /** For each template, the filter that last turned a candidate away, or one of these two. */
  int[] rejection = new int[16];

  static final int NONE_OFFERED = -1;
  static final int NOT_ALLOWED = -2;

  private final SearchState start;
  private double[] ranks = new double[16];
  private boolean ranked;
  private int size;
  private int current;
  private @Nullable CompiledOperator asking;
  private Grounding grounding = Grounding.NONE;

  GroundedCandidates(SearchState start) {
    this.start = start;
  }

  void clear(int moves) {
    size = 0;
    if (from.length < moves) {
      from = new int[moves];
      to = new int[moves];
      rejection = new int[moves];
    }
  }

  /** Asks for the template's candidates, and returns whether any was kept. */
  boolean ground(CompiledOperator move, int number, Grounding source) {
    current = number;
    from[number] = size;
    rejection[number] = NONE_OFFERED;
    ranked = false;
    asking = move;
    if (grounding != source) {
      grounding = source;
    }
    try {
      source.offer(move.index, this);
    } finally {
      asking = null;
    }
    to[number] = size;
    return size > from[number];
  }

  /** Makes the template's parameters read as this candidate in the state. */
  void bind(int candidate, CompiledOperator move, long[] state) {
    move.bind(entities[candidate], values[candidate], state);
  }

  @Override
  public void offer(long argument, double extraCost) {
    CompiledOperator move = asking();
    OperatorDef template = move.operator;
    if (template.entity() == null) {
      consider(move, Key.NONE, argument, extraCost);
    } else if (template.value() == null) {
      consider(move, argument, Key.NONE, extraCost);
    } else {
      throw new IllegalStateException("'" + template + "' takes two arguments, and was given one");
    }
  }

  @Override
  public void offer(long entity, long value, double extraCost) {
    CompiledOperator move = asking();
    OperatorDef template = move.operator;
    if ((template.entity() == null && entity != Key.NONE)
        || (template.value() == null && value != Key.NONE)) {
      throw new IllegalStateException("'" + template + "' takes one argument, and was given two");
    }
    consider(move, entity, value, extraCost);
  }

  private CompiledOperator asking() {
    if (asking == null) {
      throw new IllegalStateException("Candidates can be offered only while the planner asks");
    }
    return asking;
  }

  private void consider(CompiledOperator move, long entity, long value, double extraCost) {
    if (move.checked(extraCost) == Double.POSITIVE_INFINITY) {
      return;
    }
    if (!grounding.allows(move.index, entity, value)) {
      rejection[current] = NOT_ALLOWED;
      return;
    }
    move.bind(entity, value, start.packed);
    int unmet = CompiledCondition.firstUnmet(move.filters, start);
    if (unmet >= 0) {
      rejection[current] = unmet;
      return;
    }
    if (size == entities.length) {
      grow();
    }
    operators[size] = move.index;
    entities[size] = entity;
    values[size] = value;
    costs[size++] = extraCost;
    if (size - from[current] > move.operator.maxCandidates()) {
      dropDearest(move);
    }
  }

  private void grow() {
    operators = Arrays.copyOf(operators, size * 2);
    values = Arrays.copyOf(values, size * 2);
    costs = Arrays.copyOf(costs, size * 2);
    ranks = Arrays.copyOf(ranks, size * 2);
    entities = Arrays.copyOf(entities, size * 2);
  }

  /** Ranking calls the user's cost, so it waits until there are too many candidates. */
  private void dropDearest(CompiledOperator move) {
    for (int i = ranked ? size - 1 : from[current]; i < size; i++) {
      bind(i, move, start.packed);
      ranks[i] = costs[i] + move.extraCostIfAny(start);
    }
    ranked = true;
    int dearest = from[current];
    for (int i = dearest + 1; i < size; i++) {
      if (ranks[i] >= ranks[dearest]) {
        dearest = i;
      }
    }
    size--;
    for (int i = dearest; i < size; i++) {
      entities[i] = entities[i + 1];
      values[i] = values[i + 1];
      costs[i] = costs[i + 1];
      ranks[i] = ranks[i + 1];
    }
  }
}
