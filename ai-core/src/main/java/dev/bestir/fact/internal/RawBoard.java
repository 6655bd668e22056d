package dev.bestir.fact.internal;

import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;

/** Gives the typed writes of {@link Board} to anything that can store a raw value. */
public abstract class RawBoard extends RawFacts implements Board {

  /** Stores a {@link Raw} value that is already within the key's range. */
  public abstract void write(KeyDef<?> key, long raw);

  @Override
  public final void set(BoolKey key, boolean value) {
    write((KeyDef.OfBool) key, value ? 1 : 0);
  }

  @Override
  public final void set(IntKey key, int value) {
    KeyDef.OfInt definition = (KeyDef.OfInt) key;
    write(definition, definition.clamp(value));
  }

  @Override
  public final void set(RealKey key, double value) {
    KeyDef.OfReal definition = (KeyDef.OfReal) key;
    write(definition, definition.raw(value));
  }

  @Override
  public final <E extends Enum<E>> void set(EnumKey<E> key, E value) {
    write((KeyDef.OfEnum<E>) key, value.ordinal());
  }

  @Override
  public final void set(EntityKey key, long entity) {
    write((KeyDef.OfEntity) key, entity);
  }

  @Override
  public final void set(PlaceKey key, long place) {
    write((KeyDef.OfPlace) key, place);
  }

  @Override
  public final void forget(Key<?> key) {
    write((KeyDef<?>) key, Raw.UNKNOWN);
  }
}
