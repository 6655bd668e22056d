package dev.bestir.fact;

import dev.bestir.fact.internal.KeyDef;

/** A key for a real number. NaN is refused everywhere, with an IllegalArgumentException. */
public sealed interface RealKey extends NumberKey<RealKey> permits KeyDef.OfReal {
  /** Returns a key whose fact starts with this value. */
  RealKey initially(double value);

  /** Returns a key whose every write, real or supposed, is clamped to this range. */
  RealKey between(double min, double max);

  /** Holds when the fact is no less than the value. */
  Condition atLeast(double value);

  /** Holds when the fact is no greater than the value. */
  Condition atMost(double value);

  /** Holds when the fact is greater than the value. */
  Condition above(double value);

  /** Holds when the fact is less than the value. */
  Condition below(double value);

  /** Sets the fact. */
  Effect set(double value);

  /** Adds to the fact. It can't apply while the fact is unknown. */
  Effect plus(double amount);

  /** Subtracts from the fact. It can't apply while the fact is unknown. */
  Effect minus(double amount);
}
