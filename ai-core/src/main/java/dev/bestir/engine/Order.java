package dev.bestir.engine;

import dev.bestir.engine.internal.model.OrderSpec;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that an agent is told to do. It is a goal of the order rank: no ordinary goal displaces
 * it, and after an emergency it resumes. Immutable.
 */
public sealed interface Order permits OrderSpec {
  /** Do nothing until the order is cancelled or replaced. */
  static Order hold() {
    return new OrderSpec(OrderSpec.HOLD, List.of(), Map.of(), false);
  }

  /** Pursue a goal, available or not, until it holds or there is no plan for it. */
  static Order pursue(String goal) {
    return new OrderSpec(goal, List.of(), Map.of(), false);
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
    return new OrderSpec(OrderSpec.OBEY, List.of(steps), Map.of(), false);
  }

  /** Returns this order, such that not even an emergency breaks it. */
  Order unbreakable();

  /**
   * Returns this order to pursue a goal, with an amount that the agent is to end up with. The goal
   * must want {@code counter.atLeast(wanted)}, where {@code wanted} is an int key that the host
   * writes. Giving the order writes the amount there, and puts the goal's other amounts that it
   * doesn't name back to their initial values. They outlast the order, so a later one that names no
   * amount pursues the same ones.
   *
   * @throws IllegalStateException if this isn't an order to pursue a goal
   */
  Order wanting(IntKey counter, int amount);

  /** An action, with an argument for each parameter that it has. Immutable. */
  final class Step {
    private final String action;
    private final long entity;
    private final long value;

    private Step(String action, long entity, long value) {
      this.action = action;
      this.entity = entity;
      this.value = value;
    }

    /** Returns a step of the action of this name, with no arguments. */
    public static Step of(String action) {
      return new Step(Objects.requireNonNull(action), Key.NONE, Key.NONE);
    }

    /** Returns this step with an argument for the action's entity parameter. */
    public Step withEntity(long entity) {
      return new Step(action, entity, value);
    }

    /** Returns this step with an argument for the action's place or int parameter. */
    public Step withValue(long value) {
      return new Step(action, entity, value);
    }

    /** Returns the action's name. */
    public String action() {
      return action;
    }

    /** Returns the entity argument, or {@link Key#NONE}. */
    public long entity() {
      return entity;
    }

    /** Returns the place or int argument, or {@link Key#NONE}. */
    public long value() {
      return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Step that
          && action.equals(that.action)
          && entity == that.entity
          && value == that.value;
    }

    @Override
    public int hashCode() {
      return Objects.hash(action, entity, value);
    }

    @Override
    public String toString() {
      return action
          + (entity == Key.NONE ? "" : " #" + entity)
          + (value == Key.NONE ? "" : " " + value);
    }
  }
}
