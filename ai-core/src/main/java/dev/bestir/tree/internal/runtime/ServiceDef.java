package dev.bestir.tree.internal.runtime;

import dev.bestir.tree.Service;

/** The implementation of every service key. */
public record ServiceDef<T>(Class<T> type, int ordinal) implements Service<T> {
  @Override
  public String toString() {
    return type.getSimpleName();
  }
}
