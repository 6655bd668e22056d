package dev.bestir.plan.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;

/** The raw values that meet a condition on a constant: from low to high, except for the hole. */
record Span(long low, long high, long hole) {
  static final long LOWEST = Raw.UNKNOWN + 1;
  static final long HIGHEST = Long.MAX_VALUE;

  static Span of(Check.Constant check) {
    long operand = check.operand;
    return switch (check.op) {
      case EQUAL -> new Span(operand, operand, Raw.UNKNOWN);
      case NOT_EQUAL -> new Span(LOWEST, HIGHEST, operand);
      case AT_LEAST -> new Span(operand, HIGHEST, Raw.UNKNOWN);
      case AT_MOST -> new Span(LOWEST, operand, Raw.UNKNOWN);
      case ABOVE -> new Span(operand + 1, HIGHEST, Raw.UNKNOWN);
      case BELOW -> new Span(LOWEST, operand - 1, Raw.UNKNOWN);
      case KNOWN -> new Span(LOWEST, HIGHEST, Raw.UNKNOWN);
      case UNKNOWN -> new Span(Raw.UNKNOWN, Raw.UNKNOWN, 0);
    };
  }

  /** Returns whether some known value within the key's range lies in the span. */
  boolean overlaps(KeyDef<?> key) {
    long from = Math.max(low, key.min);
    long to = Math.min(high, key.max);
    return from < to || (from == to && from != hole);
  }

  /** Returns the value from which on, upwards, the answer no longer changes. */
  long settledAbove() {
    return high == HIGHEST ? Math.max(low, hole + 1) : high + 1;
  }

  /** Returns the value from which on, downwards, the answer no longer changes. */
  long settledBelow() {
    if (low > LOWEST) {
      return low - 1;
    }
    return hole == Raw.UNKNOWN ? high : hole - 1;
  }
}
