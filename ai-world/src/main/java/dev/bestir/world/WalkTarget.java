package dev.bestir.world;

import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import java.util.List;
import java.util.function.ToLongFunction;

/** Where a {@link Walk} leads. Stateless and shared, like the walk itself. */
@FunctionalInterface
interface WalkTarget {
  /** What being at the aim's place means. */
  enum Arrival {
    DONE,
    LOST,
    /** The place has moved on. */
    CONTINUE,
    /** Stand until it does. */
    WAIT
  }

  /** An aim that needn't be asked on every tick. */
  sealed interface Stationary extends WalkTarget {}

  /** Aims at the place that a fact holds. */
  record AtFact(PlaceKey key) implements Stationary {
    @Override
    public long place(Context agent, long current) {
      return agent.get(key);
    }
  }

  /** Aims at the place that some code picks at the start. */
  record Picked(ToLongFunction<Context> code) implements Stationary {
    @Override
    public long place(Context agent, long current) {
      return current != Key.NONE ? current : code.applyAsLong(agent);
    }
  }

  /**
   * Returns the place to walk to now, or none. {@code current} is the one being walked to, or none.
   */
  long place(Context agent, long current);

  /** Whether the place may change at any moment, so that the walk can't doze. */
  default boolean moves() {
    return false;
  }

  default Reason reasonForNoPlace(Context agent) {
    return Walk.NOWHERE;
  }

  default double range(WalkController journey, double asked) {
    return asked;
  }

  /** Returns how much further off a resting agent lets the place get before it sets out again. */
  default double slack(WalkController journey) {
    return 0;
  }

  default Arrival onArrival(Context agent, double range) {
    return Arrival.DONE;
  }

  default void cancel(Context agent) {}

  default List<Cell> cells() {
    return List.of();
  }
}
