package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;

/** The raw values that meet a condition on a constant: from low to high, except for the hole. */
record ValueRange(long low, long high, long hole) {
  static final long LOWEST = Raw.UNKNOWN + 1;
  static final long HIGHEST = Long.MAX_VALUE;

  static ValueRange of(ConditionDef.Constant check) {
    long operand = check.operand;
    return switch (check.op) {
      case EQUAL -> new ValueRange(operand, operand, Raw.UNKNOWN);
      case NOT_EQUAL -> new ValueRange(LOWEST, HIGHEST, operand);
      case AT_LEAST -> new ValueRange(operand, HIGHEST, Raw.UNKNOWN);
      case AT_MOST -> new ValueRange(LOWEST, operand, Raw.UNKNOWN);
      case ABOVE -> new ValueRange(operand + 1, HIGHEST, Raw.UNKNOWN);
      case BELOW -> new ValueRange(LOWEST, operand - 1, Raw.UNKNOWN);
      case KNOWN -> new ValueRange(LOWEST, HIGHEST, Raw.UNKNOWN);
      case UNKNOWN -> new ValueRange(Raw.UNKNOWN, Raw.UNKNOWN, 0);
    };
  }

  /** Returns whether some known value within the key's range lies in the span. */
  boolean overlaps(KeyDef<?> key) {
    long from = Math.max(low, key.min);
    long to = Math.min(high, key.max);
    return from < to || (from == to && from != hole);
  }

  /** Returns the value from which on, upwards, the answer no longer changes. */
  long indistinctAbove() {
    return high == HIGHEST ? Math.max(low, hole + 1) : high + 1;
  }

  /** Returns the value from which on, downwards, the answer no longer changes. */
  long indistinctBelow() {
    if (low > LOWEST) {
      return low - 1;
    }
    return hole == Raw.UNKNOWN ? high : hole - 1;
  }
}
