package dev.bestir.plan.internal;

import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawFacts;

/**
 * A state that a search supposes, in its task's {@link StateLayout}, and as users' code reads it.
 */
final class SearchState extends RawFacts {
  long[] packed = new long[16];

  private DeclaredKeys[] scopes = {};
  private int scope;

  void prepare(CompiledTask task) {
    if (packed.length < task.layout.size) {
      packed = new long[task.layout.size];
    }
    if (task.scopes.length > 0) {
      scopes = task.scopes;
    }
  }

  /** Returns these facts as the code with this scope may read them. */
  SearchState within(int scopeId) {
    scope = scopeId;
    return this;
  }

  /** Returns whether every key of the scope is known. */
  boolean knowsScope(int scopeId) {
    for (int slot : scopes[scopeId].slots()) {
      if (packed[slot] == Raw.UNKNOWN) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long raw(KeyDef<?> key) {
    DeclaredKeys current = scopes[scope];
    KeyDef<?>[] keys = current.keys();
    for (int i = 0; i < keys.length; i++) {
      if (keys[i] == key) {
        return packed[current.slots()[i]];
      }
    }
    throw new IllegalStateException(
        current.owner() + " reads '" + key + "', which is not among the keys that it declares");
  }
}
