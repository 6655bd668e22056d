package dev.bestir.plan.internal;

import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawFacts;

/** A state that a search supposes, in its task's {@link Layout}, and as users' code reads it. */
final class Supposed extends RawFacts {
  long[] words = new long[16];

  private Scope[] scopes = {};
  private int scope;

  void prepare(CompiledTask task) {
    if (words.length < task.layout.size) {
      words = new long[task.layout.size];
    }
    if (task.scopes.length > 0) {
      scopes = task.scopes;
    }
  }

  /** Returns these facts as the code with this scope may read them. */
  Supposed within(int scopeId) {
    scope = scopeId;
    return this;
  }

  /** Returns whether every key of the scope is known. */
  boolean knowsScope(int scopeId) {
    for (int slot : scopes[scopeId].slots()) {
      if (words[slot] == Raw.UNKNOWN) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long raw(KeyDef<?> key) {
    Scope current = scopes[scope];
    KeyDef<?>[] keys = current.keys();
    for (int i = 0; i < keys.length; i++) {
      if (keys[i] == key) {
        return words[current.slots()[i]];
      }
    }
    throw new IllegalStateException(
        current.owner() + " reads '" + key + "', which is not among the keys that it declares");
  }
}
