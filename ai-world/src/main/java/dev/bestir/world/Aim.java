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
interface Aim {
  /** What being at the aim's place means. */
  enum Arrival {
    DONE,
    LOST,
    /** The place has moved on. */
    GO_ON,
    /** Stand until it does. */
    REST
  }

  /** An aim that needn't be asked on every tick. */
  sealed interface Steady extends Aim {}

  /** Aims at the place that a fact holds. */
  record AtFact(PlaceKey key) implements Steady {
    @Override
    public long place(Context agent, long current) {
      return agent.get(key);
    }
  }

  /** Aims at the place that some code picks at the start. */
  record Picked(ToLongFunction<Context> code) implements Steady {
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

  default Reason whenNowhere(Context agent) {
    return Walk.NOWHERE;
  }

  default double range(Journey journey, double asked) {
    return asked;
  }

  /** Returns how much further off a resting agent lets the place get before it sets out again. */
  default double slack(Journey journey) {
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
