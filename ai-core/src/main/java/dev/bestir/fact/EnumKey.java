package dev.bestir.fact;

import dev.bestir.fact.internal.KeyDef;

/**
 * A key for one of an enum's constants. Snapshots store the constant's name.
 *
 * @param <E> the enum
 */
public sealed interface EnumKey<E extends Enum<E>> extends Key<EnumKey<E>> permits KeyDef.OfEnum {
  /** Returns a key whose fact starts with this value. */
  EnumKey<E> initially(E value);

  /** Holds when the fact is this constant. */
  Condition is(E value);

  /** The same as {@link #is(Enum)}, which is a keyword in Kotlin. */
  default Condition isEqualTo(E value) {
    return is(value);
  }

  /** Holds when the fact is known and is another constant. */
  Condition isNot(E value);

  /** Sets the fact. */
  Effect set(E value);
}
