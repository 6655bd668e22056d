package dev.bestir.engine;

import dev.bestir.engine.internal.CoreDomain;
import dev.bestir.engine.internal.OrderSpec;
import dev.bestir.fact.Key;
import java.util.List;

/**
 * Something that an agent is told to do. It is a goal of the order rank: no ordinary goal displaces
 * it, and after an emergency it resumes. Immutable.
 */
public sealed interface Order permits OrderSpec {
  /** Do nothing until the order is cancelled or replaced. */
  static Order hold() {
    return new OrderSpec(CoreDomain.HOLD, List.of(), false);
  }

  /** Pursue a goal, available or not, until it holds or there is no plan for it. */
  static Order pursue(String goal) {
    return new OrderSpec(goal, List.of(), false);
  }

  /**
   * Run these steps. The first that fails ends the order.
   *
   * @throws IllegalArgumentException unless there are 1 to 256
   */
  static Order plan(Step... steps) {
    if (steps.length == 0 || steps.length > OrderSpec.MOST_STEPS) {
      throw new IllegalArgumentException("An order has 1 to " + OrderSpec.MOST_STEPS + " steps");
    }
    return new OrderSpec(CoreDomain.OBEY, List.of(steps), false);
  }

  /** Returns this order, such that not even an emergency breaks it. */
  Order unbreakable();

  /**
   * An action with its arguments, each {@link Key#NONE} where the action takes none.
   *
   * @param action the action's name
   * @param entity the argument for an entity parameter
   * @param value the argument for a place or int parameter
   */
  record Step(String action, long entity, long value) {
    /** Returns a step of an action without parameters. */
    public static Step of(String action) {
      return new Step(action, Key.NONE, Key.NONE);
    }
  }
}
