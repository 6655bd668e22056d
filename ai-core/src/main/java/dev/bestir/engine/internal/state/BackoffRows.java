package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.GOAL;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_FAILURE;
import static dev.bestir.engine.internal.model.AgentSlots.PLANNED_AT;
import static dev.bestir.engine.internal.model.AgentSlots.RECENT_STEPS;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_VALUE;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.Slot;

/**
 * The table of what an agent's planner must leave out for now. {@link ActionBackoff} writes the
 * rows for failures, and {@link ActionWaits} those for waits.
 *
 * <p>A row is about one <i>instance</i>, which is an action with its arguments, or about the action
 * with any arguments. For an action without an entity parameter, the entity that it requires counts
 * as an argument, so that failing with one target says nothing about the next.
 *
 * <p>Two rules keep any number of hopeless ways from starving one that works:
 *
 * <ul>
 *   <li>The time spent on an attempt that fails doesn't count towards the other rows' delays. So no
 *       way is retried before the untried ones have had their turn.
 *   <li>A retry for which nothing speaks but time doesn't cut short a plan that began during its
 *       delay, until that plan has run for as long as the delay.
 * </ul>
 */
public final class BackoffRows {

  /**
   * The pause before a goal is planned again, and a tick. Between two failures it is part of them.
   */
  private static final long BETWEEN_ATTEMPTS_MILLIS = 350;

  private static final int MOST_INSTANCES = 1000;

  public static final Cell.OfLong FAILED = CellDef.ofSymbol("action");
  public static final Cell.OfLong ENTITY = Cell.ofEntity("entity");
  public static final Cell.OfLong VALUE = Cell.ofPlace("value");
  public static final Cell.OfLong REASON = CellDef.ofSymbol("reason");
  public static final Cell.OfInt NOTE = Cell.ofInt("note");
  public static final Cell.OfBool WAITING = Cell.ofBool("waiting");
  static final Cell.OfInt COUNT = Cell.ofInt("count");
  static final Cell.OfBool ANY_ARGUMENTS = Cell.ofBool("any_arguments");

  /** Whether the entity was the action's target, and so is empty only if that is gone. */
  static final Cell.OfBool BY_TARGET = Cell.ofBool("by_target");

  /** When it may be tried again, though nothing has changed. */
  static final Cell.OfLong UNTIL = Cell.ofTime("until");

  /** How long a plan that began before then is safe from that retry, in milliseconds. */
  static final Cell.OfInt PROTECTION = Cell.ofInt("protection");

  /** When the cooldown or lockout that stood in its way ends, if there was one. */
  static final Cell.OfLong READY_AT = Cell.ofTime("ready_at");

  /** The end of the policy's evidence gap, and when the evidence so far allows a retry. */
  static final Cell.OfLong EVIDENCE_FROM = Cell.ofTime("evidence_from");

  static final Cell.OfLong RETRY_AT = Cell.ofTime("retry_at");

  /** Whether that evidence is only a hint, and how many hints have led to another failure. */
  static final Cell.OfBool HINTED = Cell.ofBool("hinted");

  static final Cell.OfInt FALSE_HINTS = Cell.ofInt("false_hints");

  /** A hash of which of the action's declared conditions held. */
  static final Cell.OfInt FINGERPRINT = Cell.ofInt("fingerprint");

  /** A hash of the name of the fact that it gave up for, or 0, and that fact's value. */
  static final Cell.OfInt BLAMED = Cell.ofInt("blamed");

  static final Cell.OfLong BLAMED_VALUE = Cell.ofLong("blamed_value");

  /** The goal that the step served, and until when that keeps the agent from weaker ones. */
  static final Cell.OfLong SERVED = CellDef.ofSymbol("goal");

  static final Cell.OfLong HOLD_UNTIL = Cell.ofTime("hold_until");

  /** In a row for any arguments: the new instances that have failed since it was last set aside. */
  static final Cell.OfInt INSTANCES = Cell.ofInt("instances");

  public static final Table ROWS =
      Table.of(
              "strikes",
              10_000,
              FAILED,
              ENTITY,
              VALUE,
              UNTIL,
              REASON,
              NOTE,
              COUNT,
              ANY_ARGUMENTS,
              WAITING,
              BY_TARGET,
              PROTECTION,
              READY_AT,
              EVIDENCE_FROM,
              RETRY_AT,
              HINTED,
              FALSE_HINTS,
              FINGERPRINT,
              BLAMED,
              BLAMED_VALUE,
              SERVED,
              HOLD_UNTIL,
              INSTANCES)
          .perAgent();

  private BackoffRows() {}

  /** Returns a row that is keeping this instance from the planner, or -1. */
  public static int blocking(AgentState agent, CompiledAction action, long entity, long value) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (covers(agent, row, action, entity, value) && isBlocking(agent, row)) {
        return row;
      }
    }
    return -1;
  }

  /** Returns whether any row is a wait or blocks its action, and so can end by itself. */
  public static boolean anyInForce(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (ROWS.get(agent, row, WAITING) || isBlocking(agent, row)) {
        return true;
      }
    }
    return false;
  }

  public static boolean isBlocking(AgentState agent, int row) {
    return agent.ownTime() < blocksUntil(agent, row);
  }

  /** Returns when the row stops blocking, if nothing changes before. */
  public static long blocksUntil(AgentState agent, int row) {
    long until = ROWS.get(agent, row, UNTIL);
    long plannedAt = PLANNED_AT.orElse(agent.record, until);
    if (plannedAt < until && agent.hasPlan()) {
      until = Math.max(until, plannedAt + ROWS.get(agent, row, PROTECTION));
    }
    return Math.min(until, releasedAt(agent, row));
  }

  /** Returns when a cooldown's end or new evidence lifts the row, or {@link Long#MAX_VALUE}. */
  static long releasedAt(AgentState agent, int row) {
    long ready = ROWS.get(agent, row, READY_AT);
    long retry = ROWS.get(agent, row, RETRY_AT);
    return Math.min(
        ready == Key.NONE ? Long.MAX_VALUE : ready, retry == Key.NONE ? Long.MAX_VALUE : retry);
  }

  /** Returns when the row will stop blocking, or none for a wait whose end isn't known. */
  public static long expectedEnd(AgentState agent, int row) {
    if (!ROWS.get(agent, row, WAITING)) {
      return blocksUntil(agent, row);
    }
    return ROWS.get(agent, row, READY_AT);
  }

  static boolean covers(AgentState agent, int row, CompiledAction action, long entity, long value) {
    if (ROWS.get(agent, row, FAILED) != action.symbol) {
      return false;
    }
    if (ROWS.get(agent, row, ANY_ARGUMENTS)) {
      return true;
    }
    long own = ROWS.get(agent, row, ENTITY);
    // A target that isn't known yet may turn out to be any.
    boolean sameEntity =
        ROWS.get(agent, row, BY_TARGET)
            ? own != Key.NONE && (target(agent, action) == own || target(agent, action) == Key.NONE)
            : own == entity && !lacksEntity(action, entity);
    return sameEntity && ROWS.get(agent, row, VALUE) == value;
  }

  private static long target(AgentState agent, CompiledAction action) {
    Slot target = action.conditions.target;
    return target == null ? Key.NONE : target.get(agent.record);
  }

  /** What failed with an entity that is gone says nothing about the action as a whole. */
  static boolean lacksEntity(CompiledAction action, long entity) {
    return entity == Key.NONE && action.definition.entityParameter != null;
  }

  /** Returns whether the row is about an entity that is gone. */
  static boolean isOrphan(AgentState agent, int row, CompiledAction action) {
    boolean hadEntity =
        action.definition.entityParameter != null
            || (action.conditions.target != null && ROWS.get(agent, row, BY_TARGET));
    return hadEntity
        && ROWS.get(agent, row, ENTITY) == Key.NONE
        && !ROWS.get(agent, row, ANY_ARGUMENTS);
  }

  /** Returns the row of this kind for the present step, or -1. */
  static int find(AgentState agent, CompiledAction action, boolean waiting, boolean anyArguments) {
    long entity = STEP_ENTITY.get(agent.record);
    long value = STEP_VALUE.get(agent.record);
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (covers(agent, row, action, entity, value)
          && ROWS.get(agent, row, WAITING) == waiting
          && ROWS.get(agent, row, ANY_ARGUMENTS) == anyArguments) {
        return row;
      }
    }
    return -1;
  }

  /** Adds a row of this kind for the present step, in place of the oldest if there are too many. */
  static int add(AgentState agent, CompiledAction action, boolean waiting, boolean anyArguments) {
    makeRoom(agent, action);
    int row = ROWS.add(agent);
    ROWS.set(agent, row, FAILED, action.symbol);
    ROWS.set(agent, row, WAITING, waiting);
    ROWS.set(agent, row, ANY_ARGUMENTS, anyArguments);
    ROWS.set(agent, row, UNTIL, agent.now());
    if (!anyArguments) {
      long target = target(agent, action);
      ROWS.set(agent, row, BY_TARGET, target != Key.NONE);
      ROWS.set(agent, row, ENTITY, target != Key.NONE ? target : STEP_ENTITY.get(agent.record));
      ROWS.set(agent, row, VALUE, STEP_VALUE.get(agent.record));
    }
    return row;
  }

  static int findOrAdd(
      AgentState agent, CompiledAction action, boolean waiting, boolean anyArguments) {
    int row = find(agent, action, waiting, anyArguments);
    return row >= 0 ? row : add(agent, action, waiting, anyArguments);
  }

  /** Returns how many of the action's instances are waiting. */
  static int waitingInstances(AgentState agent, CompiledAction action) {
    int instances = 0;
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (ROWS.get(agent, row, FAILED) == action.symbol
          && ROWS.get(agent, row, WAITING)
          && !ROWS.get(agent, row, ANY_ARGUMENTS)) {
        instances++;
      }
    }
    return instances;
  }

  private static void makeRoom(AgentState agent, CompiledAction action) {
    int instances = 0;
    int oldest = 0;
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (ROWS.get(agent, row, FAILED) == action.symbol && !ROWS.get(agent, row, ANY_ARGUMENTS)) {
        instances++;
        oldest = row;
      }
    }
    if (instances >= MOST_INSTANCES || ROWS.size(agent) == ROWS.capacity()) {
      ROWS.remove(agent, oldest);
    }
  }

  /** Writes why the present step ended, and for which goal. */
  static void describe(AgentState agent, int row, Reason reason, int note) {
    ROWS.set(agent, row, REASON, agent.zone().symbols.of(reason));
    ROWS.set(agent, row, NOTE, note);
    ROWS.set(agent, row, SERVED, GOAL.get(agent.record));
  }

  /**
   * Gives every other row back the time of the attempt that is failing. Call it before that is
   * recorded.
   */
  static void discountAttempt(AgentState agent, CompiledAction action) {
    long began = PLANNED_AT.orElse(agent.record, agent.now());
    long previous = LAST_FAILURE.time().get(agent.record);
    boolean failedLast =
        previous != Raw.UNKNOWN && previous == RECENT_STEPS.get(0).time().get(agent.record);
    if (failedLast && previous <= began) {
      began = Math.max(previous, began - BETWEEN_ATTEMPTS_MILLIS);
    }
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (covers(agent, row, action, STEP_ENTITY.get(agent.record), STEP_VALUE.get(agent.record))) {
        continue;
      }
      postpone(agent, row, UNTIL, began, agent.now() - began);
      postpone(agent, row, EVIDENCE_FROM, began, agent.now() - began);
      postpone(agent, row, RETRY_AT, began, agent.now() - began);
    }
  }

  /** Moves one of a row's times back, if it hadn't come by a moment. */
  static void postpone(AgentState agent, int row, Cell.OfLong time, long moment, long millis) {
    if (ROWS.get(agent, row, time) > moment) {
      ROWS.set(agent, row, time, ROWS.get(agent, row, time) + millis);
    }
  }

  /**
   * Returns a hash of which conditions hold for the row's instance: 0 if none does, and -1 if one
   * of them throws.
   */
  static int fingerprint(AgentState agent, int row, ConditionDef[] conditions) {
    long[] record = agent.record;
    long entity = STEP_ENTITY.get(record);
    long value = STEP_VALUE.get(record);
    // Conditions read an action's parameters from the slots of the running step.
    STEP_ENTITY.set(record, ROWS.get(agent, row, ENTITY));
    STEP_VALUE.set(record, ROWS.get(agent, row, VALUE));
    try {
      long hash = 0;
      for (int i = 0; i < conditions.length; i++) {
        hash = conditions[i].test(agent) ? fold(hash, i) : hash;
      }
      return (int) (hash >>> 33);
    } catch (Throwable fault) {
      // This counts as a change, so the step is tried, and reports the fault as its own.
      return -1;
    } finally {
      STEP_ENTITY.set(record, entity);
      STEP_VALUE.set(record, value);
    }
  }

  /** Returns the fingerprint of this many conditions that all hold. */
  static int fingerprintOfAll(int conditions) {
    long hash = 0;
    for (int i = 0; i < conditions; i++) {
      hash = fold(hash, i);
    }
    return (int) (hash >>> 33);
  }

  private static long fold(long hash, int condition) {
    return Raw.mix(hash + condition + 1) | Long.MIN_VALUE;
  }
}
