package dev.bestir.tree.internal.store;

import org.jspecify.annotations.Nullable;

/** A map from the ordinals of keys, cells, fields and services, read by one array access. */
public final class OrdinalMap<T> {
  private @Nullable Object[] values = new Object[0];
  private int first;

  @SuppressWarnings("unchecked") // Only put() stores, and it takes a T.
  public @Nullable T get(int ordinal) {
    int index = ordinal - first;
    return index >= 0 && index < values.length ? (T) values[index] : null;
  }

  public void put(int ordinal, T value) {
    if (values.length == 0) {
      first = ordinal;
    }
    int start = Math.min(first, ordinal);
    int length = Math.max(first + values.length, ordinal + 1) - start;
    if (length > values.length) {
      Object[] wider = new Object[length];
      System.arraycopy(values, 0, wider, first - start, values.length);
      values = wider;
      first = start;
    }
    values[ordinal - first] = value;
  }
}
