package dev.bestir.engine.internal;

/** The queues of agents that are due, in the order in which a tick serves them. */
enum Lane {
  /** Urgent agents that wanted to search when the budget was spent. */
  URGENT_SEARCH,
  URGENT,
  /** FULL agents that wanted to search when the budget was spent. */
  NEAR_SEARCH,
  NEAR,
  FAR_SEARCH,
  FAR,
  /** FULL agents whose trees are ticked on every tick. They only act, so nothing caps them. */
  POLL;

  int bit() {
    return 1 << ordinal();
  }
}
