package dev.bestir.tree;

import dev.bestir.fact.internal.Ordinals;
import dev.bestir.tree.internal.runtime.ServiceDef;

/**
 * The typed key by which leaves and senses reach something of the host's. Keys are immutable
 * constants, compared by identity; what stands behind one belongs to one engine.
 *
 * @param <T> the interface that the host implements
 */
public sealed interface Service<T> permits ServiceDef {
  /** Returns a new key for an implementation of the type. */
  static <T> Service<T> of(Class<T> type) {
    return new ServiceDef<>(type, Ordinals.next());
  }

  /** Returns the type. */
  Class<T> type();
}
