package dev.bestir.fact;

import dev.bestir.fact.internal.KeyDef;

/** A key for a fact that is true or false. */
public sealed interface BoolKey extends Key<BoolKey> permits KeyDef.OfBool {
  /** Returns a key whose fact starts with this value. */
  BoolKey initially(boolean value);

  /** Holds when the fact is known to be true. */
  Condition isTrue();

  /** Holds when the fact is known to be false. */
  Condition isFalse();

  /** Sets the fact. */
  Effect set(boolean value);
}
