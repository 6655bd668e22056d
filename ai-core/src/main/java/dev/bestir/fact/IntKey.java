package dev.bestir.fact;

import dev.bestir.fact.internal.KeyDef;

/** A key for a whole number, from {@code -Integer.MAX_VALUE} to {@code Integer.MAX_VALUE}. */
public sealed interface IntKey extends NumberKey<IntKey> permits KeyDef.OfInt {
  /** Returns a key whose fact starts with this value. */
  IntKey initially(int value);

  /** Returns a key whose every write, real or supposed, is clamped to this range. */
  IntKey between(int min, int max);

  /** Holds when the fact equals the value. */
  Condition is(int value);

  /** The same as {@link #is(int)}, which is a keyword in Kotlin. */
  default Condition isEqualTo(int value) {
    return is(value);
  }

  /** Holds when the fact is known and differs from the value. */
  Condition isNot(int value);

  /** Holds when the fact is no less than the value. */
  Condition atLeast(int value);

  /** Holds when the fact is no greater than the value. */
  Condition atMost(int value);

  /** Holds when the fact is greater than the value. */
  Condition above(int value);

  /** Holds when the fact is less than the value. */
  Condition below(int value);

  /** Sets the fact. */
  Effect set(int value);

  /** Adds to the fact. It can't apply while the fact is unknown. */
  Effect plus(int amount);

  /** Subtracts from the fact. It can't apply while the fact is unknown. */
  Effect minus(int amount);
}
