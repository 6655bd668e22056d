package dev.bestir.fact;

import dev.bestir.fact.internal.StandaloneBoard;

/**
 * Facts to read and write, from one thread at a time. The library implements this; users don't.
 *
 * <p>Inside an engine every key has one kind of writer, and a write from any other throws an
 * IllegalStateException. A write goes to the board of the key's scope.
 */
public interface Board extends Facts {

  /** Returns a board outside any engine. It takes any key, and ignores scopes and expiry. */
  static Board create() {
    return new StandaloneBoard();
  }

  /** Writes the fact. */
  void set(BoolKey key, boolean value);

  /** Writes the fact, clamped to the key's range. */
  void set(IntKey key, int value);

  /** Writes the fact, clamped to the key's range. */
  void set(RealKey key, double value);

  /** Writes the fact. */
  <E extends Enum<E>> void set(EnumKey<E> key, E value);

  /** Writes the fact; {@link Key#NONE} makes it unknown. */
  void set(EntityKey key, long entity);

  /** Writes the fact; {@link Key#NONE} makes it unknown. */
  void set(PlaceKey key, long place);

  /** Makes the fact unknown. */
  void forget(Key<?> key);

  /** Returns a number that moves when, and only when, a value on this board really changes. */
  int version();
}
