package dev.bestir.fact.internal;

import org.eclipse.collections.impl.map.mutable.primitive.LongLongHashMap;

/** A board outside any engine, which takes whatever keys are written to it. */
public final class StandaloneBoard extends RawBoard {
  private final LongLongHashMap values = new LongLongHashMap();
  private int version;

  @Override
  public long raw(KeyDef<?> key) {
    return values.getIfAbsent(key.ordinal, key.spec.initial());
  }

  @Override
  public void write(KeyDef<?> key, long raw) {
    if (raw(key) != raw) {
      values.put(key.ordinal, raw);
      version++;
    }
  }

  @Override
  public int version() {
    return version;
  }
}
