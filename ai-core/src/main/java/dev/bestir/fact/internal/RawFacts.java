package dev.bestir.fact.internal;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;

/** Gives the typed reads of {@link Facts} to anything that can supply a raw value. */
public abstract class RawFacts implements Facts {

  /** Returns the fact as a {@link Raw} value. */
  public abstract long raw(KeyDef<?> key);

  /** As {@link #raw}, for a flag. */
  protected boolean rawFlag(KeyDef<?> key) {
    return raw(key) == 1;
  }

  /** As {@link #raw}, for an entity or a place. */
  protected long reference(KeyDef<?> key) {
    return raw(key);
  }

  /** Returns what stands behind facts that the library handed out. */
  public static RawFacts of(Facts facts) {
    if (facts instanceof RawFacts raw) {
      return raw;
    }
    throw new IllegalArgumentException("Facts come from Board.create() or from an engine");
  }

  public final boolean knowsAll(KeyDef<?>[] keys) {
    for (KeyDef<?> key : keys) {
      if (raw(key) == Raw.UNKNOWN) {
        return false;
      }
    }
    return true;
  }

  @Override
  public final boolean knows(Key<?> key) {
    return raw((KeyDef<?>) key) != Raw.UNKNOWN;
  }

  @Override
  public final boolean holds(Condition condition) {
    return ((ConditionDef) condition).test(this);
  }

  @Override
  public final boolean is(BoolKey key) {
    return rawFlag((KeyDef.OfBool) key);
  }

  @Override
  public final boolean get(BoolKey key) {
    return known((KeyDef.OfBool) key) != 0;
  }

  @Override
  public final int get(IntKey key) {
    return (int) known((KeyDef.OfInt) key);
  }

  @Override
  public final double get(RealKey key) {
    return Raw.toReal(known((KeyDef.OfReal) key));
  }

  @Override
  public final <E extends Enum<E>> E get(EnumKey<E> key) {
    KeyDef.OfEnum<E> definition = (KeyDef.OfEnum<E>) key;
    return definition.constants[(int) known(definition)];
  }

  @Override
  public final long get(EntityKey key) {
    return reference((KeyDef.OfEntity) key);
  }

  @Override
  public final long get(PlaceKey key) {
    return reference((KeyDef.OfPlace) key);
  }

  private long known(KeyDef<?> key) {
    long raw = raw(key);
    if (raw == Raw.UNKNOWN) {
      throw new IllegalStateException(
          "The fact '" + key + "' is unknown; ask knows() first, or give its key an initial value");
    }
    return raw;
  }
}
