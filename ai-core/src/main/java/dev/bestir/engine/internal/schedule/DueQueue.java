package dev.bestir.engine.internal.schedule;

import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.tree.internal.store.Slot;

/** The queues of agents that are due, in the order in which a tick serves them. */
public enum DueQueue {
  /** Urgent agents that wanted to search when the search budget was spent. */
  URGENT_SEARCH(ZoneSlots.URGENT_SEARCH_CURSOR),
  /** Agents of any tier that were woken, as by a hit or an order. */
  URGENT(ZoneSlots.URGENT_CURSOR),
  /** FULL agents that wanted to search when the search budget was spent. */
  FULL_SEARCH(ZoneSlots.FULL_SEARCH_CURSOR),
  FULL(ZoneSlots.FULL_CURSOR),
  BELOW_FULL_SEARCH(ZoneSlots.BELOW_FULL_SEARCH_CURSOR),
  BELOW_FULL(ZoneSlots.BELOW_FULL_CURSOR),
  /** FULL agents whose trees are ticked on every tick. They only act, so nothing caps them. */
  POLL(ZoneSlots.POLL_CURSOR);

  /** The slot of the zone's record that holds where serving this queue stopped. */
  @SuppressWarnings("ImmutableEnumChecker") // A slot is immutable.
  public final Slot cursor;

  DueQueue(Slot cursor) {
    this.cursor = cursor;
  }

  int bit() {
    return 1 << ordinal();
  }
}
