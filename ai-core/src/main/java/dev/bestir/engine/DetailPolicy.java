package dev.bestir.engine;

import dev.bestir.tree.Detail;

/**
 * Chooses agents' tiers. The engine then raises the choice to the profile's floor, and to REDUCED
 * for an agent that isn't throttleable or is engaged. Called during ticks.
 */
@FunctionalInterface
public interface DetailPolicy {
  /** Returns a policy that gives every agent this tier. */
  static DetailPolicy always(Detail detail) {
    return (entity, current) -> detail;
  }

  /** Returns the tier that an agent should have. Asked once a second, stretched by its tier. */
  Detail choose(long entity, Detail current);

  /**
   * Lifts agents that can't wait to be asked about, starting from the observers' side. Called once
   * a tick, with the game time that the tick covers, by which the work can be spread over ticks.
   */
  default void promote(long fromMillis, long toMillis, Promotions agents) {}

  /** Takes promotions, during {@link #promote} only. The library implements this; users don't. */
  interface Promotions {
    /** Raises the entity's agent, if it has one, to this tier, unless it is there or higher. */
    void lift(long entity, Detail detail);
  }
}
