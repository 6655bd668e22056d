package dev.bestir.engine.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.OrderSpec;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.store.CellDef;

/** Steps that are still to start, as a table in the agent's record. */
public final class StepQueue {
  private static final Cell.OfLong ACTION = CellDef.ofSymbol("action");
  private static final Cell.OfLong ENTITY = Cell.ofEntity("entity");
  private static final Cell.OfLong VALUE = Cell.ofPlace("value");
  private static final Cell.OfInt COST_BITS = Cell.ofInt("cost");

  public static final StepQueue PLAN = new StepQueue("plan");

  /** The steps of an order that haven't succeeded yet. */
  public static final StepQueue ORDERED = new StepQueue("ordered_steps");

  public final Table rows;

  private StepQueue(String name) {
    rows = Table.of(name, OrderSpec.MOST_STEPS, ACTION, ENTITY, VALUE, COST_BITS).perAgent();
  }

  public int size(AgentState agent) {
    return agent.entity == Key.NONE ? 0 : rows.size(agent);
  }

  /** Appends a step that no search has costed. */
  public void add(AgentState agent, CompiledAction action, long entity, long value) {
    add(agent, action, entity, value, 0);
  }

  /** Appends as much of the planner's plan as there is room for. The rest is planned later. */
  public void addPlan(AgentState agent, Planner found) {
    for (int step = 0; step < Math.min(found.length(), OrderSpec.MOST_STEPS); step++) {
      int bits = Float.floatToRawIntBits((float) found.cost(step));
      add(
          agent,
          agent.archetype.actions[found.operator(step)],
          found.entity(step),
          found.value(step),
          found.isProvedCheapest() ? bits : ~bits);
    }
  }

  private void add(AgentState agent, CompiledAction action, long entity, long value, int costBits) {
    int row = rows.add(agent);
    if (row >= 0) {
      rows.set(agent, row, ACTION, action.symbol);
      rows.set(agent, row, ENTITY, entity);
      rows.set(agent, row, VALUE, value);
      rows.set(agent, row, COST_BITS, costBits);
    }
  }

  public CompiledAction action(AgentState agent, int step) {
    return requireNonNull(agent.archetype.action(rows.get(agent, step, ACTION)));
  }

  /** Returns whether the archetype has every step's action. */
  boolean fits(AgentState agent, Archetype archetype) {
    for (int step = 0; step < size(agent); step++) {
      if (archetype.action(rows.get(agent, step, ACTION)) == null) {
        return false;
      }
    }
    return true;
  }

  public long entity(AgentState agent, int step) {
    return rows.get(agent, step, ENTITY);
  }

  public long value(AgentState agent, int step) {
    return rows.get(agent, step, VALUE);
  }

  /**
   * Returns the cost as the bits of a float. They are inverted in a plan that isn't proved
   * cheapest, which no cost's sign could otherwise be, so that saying so takes no room in a record.
   */
  public int costBits(AgentState agent, int step) {
    return rows.get(agent, step, COST_BITS);
  }

  public static double cost(int costBits) {
    return Float.intBitsToFloat(isProved(costBits) ? costBits : ~costBits);
  }

  public static boolean isProved(int costBits) {
    return costBits >= 0;
  }
}
