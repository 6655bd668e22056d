package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import java.util.Optional;

/**
 * The least that it costs to bring a counter to what the goal wants: the units missing, at the best
 * price for a unit. A pattern table sees only that "30 logs" is unmet, and would charge for one.
 *
 * @param direction 1 if the counter must rise, -1 if it must fall
 */
record CounterBound(KeyDef<?> key, int slot, double target, int direction, double price) {

  /** Returns the bound for this goal condition, if it has one, and takes its share of the costs. */
  static Optional<CounterBound> take(
      ConditionDef check, CompiledOperator[] moves, StateLayout layout, double[] costs) {
    if (!(check instanceof ConditionDef.Constant wanted) || !layout.carries(wanted.key)) {
      return Optional.empty();
    }
    KeyDef<?> key = wanted.key;
    ValueRange span = ValueRange.of(wanted);
    int direction = span.low() > ValueRange.LOWEST ? 1 : -1;
    long edge = direction > 0 ? span.low() : span.high();
    if (edge == ValueRange.HIGHEST || edge == Raw.UNKNOWN || !Double.isFinite(key.toNumber(edge))) {
      return Optional.empty();
    }
    double[] units = new double[moves.length];
    double price = Double.POSITIVE_INFINITY;
    for (int move = 0; move < moves.length; move++) {
      for (EffectDef change : moves[move].operator.changes()) {
        if (!change.key().equals(key)) {
          continue;
        }
        if (change.kind() != EffectDef.Kind.ADD) {
          return Optional.empty();
        }
        units[move] = Math.max(0, direction * key.toNumber(change.operand()));
        if (units[move] > 0) {
          price = Math.min(price, costs[move] / units[move]);
        }
      }
    }
    if (price == 0 || price == Double.POSITIVE_INFINITY) {
      return Optional.empty();
    }
    for (int move = 0; move < moves.length; move++) {
      costs[move] = Math.max(0, costs[move] - price * units[move]);
    }
    int slot = layout.slot(key, null);
    return Optional.of(new CounterBound(key, slot, key.toNumber(edge), direction, price));
  }

  double estimate(long[] state) {
    long raw = state[slot];
    return raw == Raw.UNKNOWN ? 0 : price * Math.max(0, direction * (target - key.toNumber(raw)));
  }
}
