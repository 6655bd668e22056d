package dev.bestir.fact;

import dev.bestir.fact.internal.KeyDef;

/**
 * A key whose facts have an order. Each comparison holds only while both sides are known.
 *
 * @param <K> the key's own type
 */
public sealed interface NumberKey<K extends NumberKey<K>> extends Key<K>
    permits IntKey, RealKey, KeyDef.OfNumber {
  /** Holds when this fact is no less than the other. */
  Condition atLeast(K other);

  /** Holds when this fact is no greater than the other. */
  Condition atMost(K other);

  /** Holds when this fact is greater than the other. */
  Condition above(K other);

  /** Holds when this fact is less than the other. */
  Condition below(K other);
}
