package dev.bestir.plan.internal;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Grounding;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The candidates that one search keeps for its templates, each template's in the order offered. */
final class Arguments implements Candidates {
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

  private final Supposed start;
  private double[] ranks = new double[16];
  private boolean ranked;
  private int size;
  private int current;
  private @Nullable CompiledTask task;
  private Grounding grounding = Grounding.NONE;

  Arguments(Supposed start) {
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
  boolean ground(CompiledTask owner, int move, Grounding source) {
    current = move;
    from[move] = size;
    rejection[move] = NONE_OFFERED;
    ranked = false;
    task = owner;
    grounding = source;
    try {
      source.offer(owner.moves[move].index, this);
    } finally {
      task = null;
      grounding = Grounding.NONE;
    }
    to[move] = size;
    return size > from[move];
  }

  /** Makes the template's parameters read as this candidate in the state. */
  void bind(int candidate, Move move, Layout layout, long[] state) {
    bind(entities[candidate], values[candidate], move, layout, state);
  }

  private static void bind(long entity, long value, Move move, Layout layout, long[] state) {
    KeyDef<?> valueKey = move.operator.value();
    state[layout.entitySlot] = entity;
    state[layout.valueSlot] = valueKey == null ? value : valueKey.clamp(value);
  }

  @Override
  public void offer(long argument, double extraCost) {
    OperatorDef template = open().moves[current].operator;
    if (template.entity() == null) {
      offer(Key.NONE, argument, extraCost);
    } else if (template.value() == null) {
      offer(argument, Key.NONE, extraCost);
    } else {
      throw new IllegalStateException("'" + template + "' takes two arguments, and was given one");
    }
  }

  @Override
  public void offer(long entity, long value, double extraCost) {
    CompiledTask owner = open();
    Move move = owner.moves[current];
    OperatorDef template = move.operator;
    if ((template.entity() == null && entity != Key.NONE)
        || (template.value() == null && value != Key.NONE)) {
      throw new IllegalStateException("'" + template + "' takes one argument, and was given two");
    }
    if (move.checked(extraCost) == Double.POSITIVE_INFINITY) {
      return;
    }
    if (!grounding.allows(move.index, entity, value)) {
      rejection[current] = NOT_ALLOWED;
      return;
    }
    bind(entity, value, move, owner.layout, start.words);
    int unmet = Probe.firstUnmet(move.filters, start);
    if (unmet >= 0) {
      rejection[current] = unmet;
      return;
    }
    append(entity, value, extraCost);
    if (size - from[current] > template.maxCandidates()) {
      dropDearest(move, owner.layout);
    }
  }

  private CompiledTask open() {
    if (task == null) {
      throw new IllegalStateException("Candidates can be offered only while the planner asks");
    }
    return task;
  }

  private void append(long entity, long value, double extraCost) {
    if (size == entities.length) {
      entities = Arrays.copyOf(entities, size * 2);
      values = Arrays.copyOf(values, size * 2);
      costs = Arrays.copyOf(costs, size * 2);
      ranks = Arrays.copyOf(ranks, size * 2);
    }
    entities[size] = entity;
    values[size] = value;
    costs[size++] = extraCost;
  }

  /** Ranking calls the user's cost, so it waits until there are too many candidates. */
  private void dropDearest(Move move, Layout layout) {
    for (int i = ranked ? size - 1 : from[current]; i < size; i++) {
      bind(i, move, layout, start.words);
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
