package dev.bestir.world.internal.destination;

import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.Walk;
import java.util.List;
import java.util.function.ToLongFunction;

/** Where a {@link Walk} leads. Stateless and shared, like the walk itself. */
public interface WalkTarget {
  /** What the walk does when the body reaches the destination. */
  enum Arrival {
    /** It succeeds. */
    DONE,
    /** It fails, because the entity isn't there. */
    LOST,
    /** It goes on, because the target has moved. */
    CONTINUE,
    /** It stands until the target moves. */
    WAIT
  }

  /** A target that needn't be resolved on every tick, so that its walk can be moved in a batch. */
  sealed interface Stationary extends WalkTarget {}

  /** The place that a fact holds. */
  record AtFact(PlaceKey key) implements Stationary {
    @Override
    public void resolve(Context agent, long current, Destination into) {
      into.set(agent.get(key));
    }
  }

  /** The place that some code picks at the start. */
  record Picked(ToLongFunction<Context> code) implements Stationary {
    @Override
    public void resolve(Context agent, long current, Destination into) {
      into.set(current != Key.NONE ? current : code.applyAsLong(agent));
    }
  }

  /** Says where to walk to now. {@code current} is the place being walked to, or none. */
  void resolve(Context agent, long current, Destination into);

  /** Returns the entity that the walk leads to, or none. */
  default long entity(Context agent) {
    return Key.NONE;
  }

  /** Whether the place may change at any moment, so that the walk can't doze. */
  default boolean moves() {
    return false;
  }

  /** Returns why the walk fails when {@link #resolve} gives no place. */
  default Reason reasonForNoPlace(Context agent) {
    return Walk.NOWHERE;
  }

  default Arrival onArrival(Context agent, double range) {
    return Arrival.DONE;
  }

  /** Releases whatever the target holds for the agent. */
  default void cancel(Context agent) {}

  /** Returns the cells that the target keeps for its leaf. */
  default List<Cell> cells() {
    return List.of();
  }
}
