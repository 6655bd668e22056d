package dev.bestir.plan.internal;

import dev.bestir.plan.internal.count.WorkMeter;
import dev.bestir.plan.internal.util.Bits;

/** Finds out whether one given move can be made in a state, and at what cost. */
final class MoveTrier {
  /** About what it takes to test a move and make it, in cells of a tableau. */
  static final int WORK_A_TRY = 48;

  /** After {@link #tryCheapest}: the move's number, or the complement of a candidate's. */
  int step;

  double cost;

  final GroundedCandidates arguments;

  private final RelaxedReachability start;
  private final WorkMeter meter;

  MoveTrier(RelaxedReachability start, WorkMeter meter) {
    this.start = start;
    this.arguments = start.arguments;
    this.meter = meter;
  }

  /** Returns whether the move can be made, and leaves its cheapest candidate bound in the state. */
  boolean tryCheapest(CompiledTask task, int number, SearchState state) {
    CompiledOperator move = task.moves[number];
    cost = Double.POSITIVE_INFINITY;
    if (!isEnabled(move, number, state)) {
      return false;
    }
    if (!move.template) {
      step = number;
      cost = move.cost(state, 0);
      return cost < Double.POSITIVE_INFINITY;
    }
    for (int candidate = arguments.from[number]; candidate < arguments.to[number]; candidate++) {
      double price = costOf(move, candidate, state);
      if (price < cost) {
        step = ~candidate;
        cost = price;
      }
    }
    if (cost == Double.POSITIVE_INFINITY) {
      return false;
    }
    arguments.bind(~step, move, state.packed);
    return true;
  }

  boolean isEnabled(CompiledOperator move, int number, SearchState state) {
    meter.charge(WORK_A_TRY);
    for (int atom : move.needs) {
      if (!Bits.get(state.packed, atom)) {
        return false;
      }
    }
    return Bits.get(start.usable, number);
  }

  /** Binds an enabled template's candidate, and returns its cost: infinite if it can't be used. */
  double costOf(CompiledOperator move, int candidate, SearchState state) {
    meter.charge(WORK_A_TRY);
    arguments.bind(candidate, move, state.packed);
    return CompiledCondition.firstUnmet(move.guards, state) < 0
        ? move.cost(state, arguments.costs[candidate])
        : Double.POSITIVE_INFINITY;
  }
}
