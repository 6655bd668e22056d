package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.CellDef;

/** Steps that are still to start, as a table in the agent's record. */
final class StepQueue {
  private static final Cell.OfLong ACTION = CellDef.ofSymbol("action");
  private static final Cell.OfLong ENTITY = Cell.ofEntity("entity");
  private static final Cell.OfLong VALUE = Cell.ofPlace("value");
  private static final Cell.OfInt COST_BITS = Cell.ofInt("cost");

  static final StepQueue PLAN = new StepQueue("plan");

  /** The steps of an order that haven't succeeded yet. */
  static final StepQueue ORDERED = new StepQueue("ordered_steps");

  final Table rows;

  private StepQueue(String name) {
    rows = Table.of(name, OrderSpec.MOST_STEPS, ACTION, ENTITY, VALUE, COST_BITS).perAgent();
  }

  int size(Mind mind) {
    return mind.entity == Key.NONE ? 0 : rows.size(mind);
  }

  /** Appends a step if there is room. A longer plan is cut short, and the rest planned later. */
  void add(Mind mind, Action action, long entity, long value, double cost) {
    int row = rows.add(mind);
    if (row >= 0) {
      rows.set(mind, row, ACTION, action.symbol);
      rows.set(mind, row, ENTITY, entity);
      rows.set(mind, row, VALUE, value);
      rows.set(mind, row, COST_BITS, Float.floatToRawIntBits((float) cost));
    }
  }

  Action action(Mind mind, int step) {
    return requireNonNull(mind.archetype.action(rows.get(mind, step, ACTION)));
  }

  /** Returns whether the archetype has every step's action. */
  boolean fits(Mind mind, Archetype archetype) {
    for (int step = 0; step < size(mind); step++) {
      if (archetype.action(rows.get(mind, step, ACTION)) == null) {
        return false;
      }
    }
    return true;
  }

  long entity(Mind mind, int step) {
    return rows.get(mind, step, ENTITY);
  }

  long value(Mind mind, int step) {
    return rows.get(mind, step, VALUE);
  }

  /** Returns the cost as the bits of a float. */
  int costBits(Mind mind, int step) {
    return rows.get(mind, step, COST_BITS);
  }
}
