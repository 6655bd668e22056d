package dev.bestir.engine.internal;

import dev.bestir.tree.Detail;

/** The detail tiers, as the numbers that {@link AgentSlots#TIER} holds. Lower is more detailed. */
final class TierIndex {
  /** The tier of an agent that hasn't had a turn. It reads as FULL, and queues as BACKGROUND. */
  static final int NEW = -1;

  static final int FULL = 0;
  static final int REDUCED = 1;
  static final int BACKGROUND = 2;
  private static final Detail[] DETAILS = Detail.values();

  private TierIndex() {}

  static Detail detail(int tier) {
    return DETAILS[Math.max(FULL, tier)];
  }
}
