package dev.bestir.engine;

import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;

/**
 * Chooses agents' tiers. The engine then raises the choice to the profile's floor, and to REDUCED
 * for an agent that isn't throttleable or is engaged. Called during ticks.
 */
@FunctionalInterface
public interface DetailPolicy {
  /** Returns a policy that gives every agent this tier. */
  static DetailPolicy always(Detail detail) {
    return new DetailPolicy() {
      @Override
      public Detail choose(long entity, Detail current) {
        return detail;
      }

      @Override
      public boolean mayChange(Detail current) {
        return current != detail;
      }
    };
  }

  /** Returns the tier that an agent should have. Asked once a second, stretched by its tier. */
  Detail choose(long entity, Detail current);

  /**
   * Returns whether {@link #choose} may move an agent out of this tier when {@link #promote} would
   * not. If it can't, a dormant agent of that tier isn't visited to ask. Asked once, at the build.
   */
  default boolean mayChange(Detail current) {
    return true;
  }

  /**
   * Lifts agents that can't wait to be asked about, starting from the observers' side. Called once
   * a tick, with the game time that the tick covers, by which the work can be spread over ticks.
   */
  default void promote(long fromMillis, long toMillis, Promotions agents) {}

  /**
   * Returns the most agents that may be FULL. Any more get REDUCED, unless their profiles forbid
   * it, and so does a suspended agent. Asked once a tick. By default there is no limit.
   */
  default int fullLimit() {
    return Integer.MAX_VALUE;
  }

  /** Shows the policy the services of an engine that is being built. Don't keep the context. */
  default void onBuild(Context zone) {}

  /** Takes promotions, during {@link #promote} only. The library implements this; users don't. */
  interface Promotions {
    /** Raises the entity's agent, if it has one, to this tier, unless it is there or higher. */
    void lift(long entity, Detail detail);

    /** Returns whether the entity has an agent that has been given FULL detail. */
    default boolean isFull(long entity) {
      return false;
    }

    /**
     * Lifts the first {@code count} entities to FULL in order. At the {@linkplain
     * DetailPolicy#fullLimit limit}, the last of them are lowered to make room for earlier ones.
     */
    default void liftInOrder(long[] entities, int count) {
      for (int i = 0; i < count; i++) {
        lift(entities[i], Detail.FULL);
      }
    }
  }
}
