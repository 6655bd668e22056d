package dev.bestir.tree.internal.runtime;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.Slot;

/** The times of a running leaf. Leaves that can never run together share one set. */
public record LeafTimes(Slot started, Slot ticked, Slot wake, Slot dozing) {
  static LeafTimes at(NodeSite site) {
    return new LeafTimes(
        site.slot("started", ValueType.TIME),
        site.slot("ticked", ValueType.TIME),
        site.slot("wake", ValueType.TIME),
        site.slot("dozing", ValueType.BOOL));
  }
}
