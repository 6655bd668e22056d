package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.SEED;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_VALUE;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.store.CellDef;

/**
 * Backs off an action that keeps failing, so that the planner tries a dearer way.
 *
 * <p>Failures are counted for each instance, which is an action with its arguments. The third hides
 * the instance from the planner for 10 s, and each further one doubles that, up to 120 s. A success
 * forgets them. {@code StepCompletion.fail} decides which failures count, and {@code
 * AgentGrounding.allows} does the hiding.
 */
public final class ActionBackoff {
  private static final int FAILURES_ALLOWED = 3;
  private static final long FIRST_MILLIS = 10_000;
  private static final long LONGEST_MILLIS = 120_000;
  private static final long REMEMBERED_MILLIS = 120_000;

  /** An action that has failed with this many different arguments is set aside with all. */
  private static final int MOST_INSTANCES = 12;

  public static final Cell.OfLong FAILED = CellDef.ofSymbol("action");
  public static final Cell.OfLong ENTITY = Cell.ofEntity("entity");
  public static final Cell.OfLong VALUE = Cell.ofPlace("value");
  public static final Cell.OfLong UNTIL = Cell.ofTime("until");
  public static final Cell.OfLong REASON = CellDef.ofSymbol("reason");
  public static final Cell.OfInt NOTE = Cell.ofInt("note");
  private static final Cell.OfInt COUNT = Cell.ofInt("count");
  private static final Cell.OfBool ANY_ARGUMENTS = Cell.ofBool("any_arguments");
  public static final Table ROWS =
      Table.of("strikes", 32, FAILED, ENTITY, VALUE, UNTIL, REASON, NOTE, COUNT, ANY_ARGUMENTS)
          .perAgent();

  private ActionBackoff() {}

  /** Returns the row that is keeping this instance from the planner, or -1. */
  public static int blockingRow(AgentState agent, CompiledAction action, long entity, long value) {
    int row = row(agent, action, entity, value);
    return row >= 0 && agent.now() < ROWS.get(agent, row, UNTIL) ? row : -1;
  }

  /** Counts a failure of the present step. */
  public static void recordFailure(
      AgentState agent, CompiledAction action, Reason reason, int note, boolean atOnce) {
    long entity = STEP_ENTITY.get(agent.record);
    long value = STEP_VALUE.get(agent.record);
    if (lacksEntity(action, entity)) {
      return;
    }
    int row = row(agent, action, entity, value);
    boolean everyInstance = row < 0 && dropInstances(agent, action);
    if (row < 0) {
      if (ROWS.size(agent) == ROWS.capacity()) {
        ROWS.remove(agent, 0);
      }
      row = ROWS.add(agent);
      ROWS.set(agent, row, FAILED, action.symbol);
      ROWS.set(agent, row, ENTITY, everyInstance ? Key.NONE : entity);
      ROWS.set(agent, row, VALUE, everyInstance ? Key.NONE : value);
      ROWS.set(agent, row, ANY_ARGUMENTS, everyInstance);
    }
    int count =
        Math.min(
            Math.max(
                ROWS.get(agent, row, COUNT) + 1, atOnce || everyInstance ? FAILURES_ALLOWED : 0),
            FAILURES_ALLOWED + 8);
    long delay =
        count < FAILURES_ALLOWED
            ? 0
            : withJitter(
                agent, Math.min(FIRST_MILLIS << (count - FAILURES_ALLOWED), LONGEST_MILLIS));
    ROWS.set(agent, row, COUNT, count);
    ROWS.set(agent, row, UNTIL, agent.now() + delay);
    ROWS.set(agent, row, REASON, agent.zone().symbols.of(reason));
    ROWS.set(agent, row, NOTE, note);
  }

  /** Forgets the failures of the present step's instance. */
  public static void forget(AgentState agent, CompiledAction action) {
    int row = row(agent, action, STEP_ENTITY.get(agent.record), STEP_VALUE.get(agent.record));
    if (row >= 0) {
      ROWS.remove(agent, row);
    }
  }

  public static void dropExpired(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      CompiledAction action = agent.archetype.action(ROWS.get(agent, row, FAILED));
      if (action == null
          || agent.now() >= ROWS.get(agent, row, UNTIL) + REMEMBERED_MILLIS
          || (lacksEntity(action, ROWS.get(agent, row, ENTITY))
              && !ROWS.get(agent, row, ANY_ARGUMENTS))) {
        ROWS.remove(agent, row);
      }
    }
  }

  /** What failed with an entity that is gone says nothing about the action as a whole. */
  private static boolean lacksEntity(CompiledAction action, long entity) {
    return entity == Key.NONE && action.definition.entityParameter != null;
  }

  /** Shortens a back-off by up to a quarter, so that those who failed together retry apart. */
  static long withJitter(AgentState agent, long millis) {
    return millis
        - (long)
            (Raw.unit(Raw.mix(SEED.get(agent.record) ^ (agent.now() << 32))) * (double) millis / 4);
  }

  private static boolean dropInstances(AgentState agent, CompiledAction action) {
    int instances = 0;
    for (int row = 0; row < ROWS.size(agent); row++) {
      instances += ROWS.get(agent, row, FAILED) == action.symbol ? 1 : 0;
    }
    for (int left = instances < MOST_INSTANCES ? 0 : instances; left > 0; left--) {
      ROWS.remove(agent, ROWS.find(agent, FAILED, action.symbol));
    }
    return instances >= MOST_INSTANCES;
  }

  private static int row(AgentState agent, CompiledAction action, long entity, long value) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (ROWS.get(agent, row, FAILED) == action.symbol
          && (ROWS.get(agent, row, ANY_ARGUMENTS)
              || (!lacksEntity(action, entity)
                  && ROWS.get(agent, row, ENTITY) == entity
                  && ROWS.get(agent, row, VALUE) == value))) {
        return row;
      }
    }
    return -1;
  }
}
