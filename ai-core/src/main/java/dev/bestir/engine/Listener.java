package dev.bestir.engine;

import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Hears what agents do, on the thread that is calling the engine. Names are as the archetype
 * shortens them, and nothing is allocated to pass them. A listener that throws costs the agent its
 * plan.
 */
public interface Listener {
  /** How a step ended. */
  enum Ending {
    /** Its effects were recorded. */
    SUCCEEDED,
    /** It ended its plan, and recorded nothing. */
    FAILED,
    /** Something else ended it, such as a better goal. */
    CANCELLED
  }

  /** The agent's goal changed; null is none. */
  default void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {}

  /**
   * A domain made a choice for the agent that isn't a goal, such as whom to fight.
   *
   * @param fact the name of the fact that holds the choice, such as "target"
   * @param subject whom it chose, or {@link dev.bestir.fact.Key#NONE} for nobody
   */
  default void choiceMade(
      long entity, String archetype, String fact, long subject, Reason reason) {}

  /** A goal that the agent wanted was shelved, for no plan or the search limit. */
  default void goalShelved(long entity, String archetype, String goal, Reason reason) {}

  /** A step started. Each start is followed by exactly one end. */
  default void stepStarted(long entity, String archetype, String action) {}

  /** A step ended. */
  default void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {}

  /** An order ended, with {@link Reason#DONE} if it was carried out. */
  default void orderEnded(long entity, int order, Reason reason) {}

  /** Code threw, or a step froze. Repeats are left out for a time, and counted. */
  default void fault(Fault fault) {}
}
