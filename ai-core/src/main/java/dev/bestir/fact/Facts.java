package dev.bestir.fact;

/**
 * Facts to read: an agent's, a board's, or those that a search supposes. The library implements
 * this; users don't.
 *
 * <p>Unknown is not zero or false, so reading an unknown boolean, number or enum throws an
 * IllegalStateException that names the key. An unknown entity or place reads as {@link Key#NONE}.
 */
public interface Facts {
  /** Returns whether the fact has a value. */
  boolean knows(Key<?> key);

  /** Returns whether the condition holds. */
  boolean holds(Condition condition);

  /** Returns whether the fact is known and true. */
  boolean is(BoolKey key);

  /** The same as {@link #is}, which is a keyword in Kotlin. */
  default boolean isTrue(BoolKey key) {
    return is(key);
  }

  /** Returns the fact, which must be known. */
  boolean get(BoolKey key);

  /** Returns the fact, which must be known. */
  int get(IntKey key);

  /** Returns the fact, which must be known. */
  double get(RealKey key);

  /** Returns the fact, which must be known. */
  <E extends Enum<E>> E get(EnumKey<E> key);

  /** Returns the entity id, or {@link Key#NONE}. */
  long get(EntityKey key);

  /** Returns the place, or {@link Key#NONE}. */
  long get(PlaceKey key);
}
