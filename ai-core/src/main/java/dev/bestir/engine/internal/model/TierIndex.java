package dev.bestir.engine.internal.model;

import dev.bestir.tree.Detail;

/** The detail tiers, as the numbers that {@link AgentSlots#TIER} holds. Lower is more detailed. */
public final class TierIndex {
  /** The tier of an agent that hasn't had a turn. It reads as FULL, and queues as BACKGROUND. */
  public static final int NEW = -1;

  public static final int FULL = 0;
  public static final int REDUCED = 1;
  public static final int BACKGROUND = 2;
  private static final Detail[] DETAILS = Detail.values();

  private TierIndex() {}

  public static Detail detail(int tier) {
    return DETAILS[Math.max(FULL, tier)];
  }
}
