package dev.bestir.engine.internal;

/** The queues of agents that are due, in the order in which a tick serves them. */
enum DueQueue {
  /** Urgent agents that wanted to search when the budget was spent. */
  URGENT_SEARCH,
  URGENT,
  /** FULL agents that wanted to search when the budget was spent. */
  FULL_SEARCH,
  FULL,
  BELOW_FULL_SEARCH,
  BELOW_FULL,
  /** FULL agents whose trees are ticked on every tick. They only act, so nothing caps them. */
  POLL;

  int bit() {
    return 1 << ordinal();
  }
}
