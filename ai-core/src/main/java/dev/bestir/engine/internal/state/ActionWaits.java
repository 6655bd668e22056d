package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.ON_ORDER;
import static dev.bestir.engine.internal.state.BackoffRows.ANY_ARGUMENTS;
import static dev.bestir.engine.internal.state.BackoffRows.FINGERPRINT;
import static dev.bestir.engine.internal.state.BackoffRows.HOLD_UNTIL;
import static dev.bestir.engine.internal.state.BackoffRows.PROTECTION;
import static dev.bestir.engine.internal.state.BackoffRows.READY_AT;
import static dev.bestir.engine.internal.state.BackoffRows.RETRY_AT;
import static dev.bestir.engine.internal.state.BackoffRows.ROWS;
import static dev.bestir.engine.internal.state.BackoffRows.SERVED;
import static dev.bestir.engine.internal.state.BackoffRows.UNTIL;
import static dev.bestir.engine.internal.state.BackoffRows.WAITING;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.store.Slot;

/**
 * Remembers steps that ended because they had to wait: for a cooldown, a lockout or a declared
 * condition. Nothing is counted against them. A wait's row in {@link BackoffRows} keeps the step
 * from being started in vain, and goes the moment that its cause does.
 *
 * <p>A wait may also <i>hold</i> the agent: while its goal has no other way, the agent takes up no
 * weaker one. That keeps a rooted creature from going back to its patrol.
 */
public final class ActionWaits {
  private static final long HOLD_MILLIS = 10_000;
  private static final long MANY_WAITING_MILLIS = 10_000;

  /** An order waits this long for a retry that its own evidence has allowed. */
  private static final long ORDER_RETRY_MILLIS = 2000;

  /** A wait may have had a cause that wasn't declared, so an agent between plans tries again. */
  private static final long RECHECK_MILLIS = 60_000;

  /** How a cooldown whose end the engine wasn't told is polled, by an idle and by a busy agent. */
  private static final long IDLE_POLL_MILLIS = 1000;

  private static final int BUSY_POLL_MILLIS = 10_000;

  private ActionWaits() {}

  /** Records that one of the present step's interruption conditions holds. */
  public static void interrupted(
      AgentState agent, CompiledAction action, int note, boolean wasRunning) {
    int row = record(agent, action, Reason.INTERRUPTED, note, false);
    block(agent, row, RECHECK_MILLIS, Integer.MAX_VALUE);
    hold(agent, row, wasRunning, true);
  }

  /**
   * Records that an invariant broke. The planner knows of those, and may find a step to mend it.
   */
  public static void invariantBroke(AgentState agent, CompiledAction action, int note) {
    int row = record(agent, action, Reason.PRECONDITION, note, false);
    block(agent, row, 0, 0);
    hold(agent, row, true, action.conditions.isLockedOut(agent, false));
  }

  /** Records that the tree which was just ticked failed only because it has to wait. */
  public static void treeWaits(AgentState agent, CompiledAction action, boolean wasRunning) {
    if (!wasRunning) {
      BackoffRows.discountAttempt(agent, action);
    }
    ZoneState zone = agent.zone();
    Reason given = zone.reason;
    long readyAt = zone.readyAt;
    int row = record(agent, action, given == null ? Reason.FAILED : given, -1, zone.leafNamedWait);
    ROWS.set(agent, row, READY_AT, readyAt >= Slot.FOREVER ? Key.NONE : readyAt);
    ROWS.set(agent, row, FINGERPRINT, fingerprint(agent, row, action));
    if (given == null && wasRunning) {
      // The tree's first steps may be what makes the condition true, so it is started once more.
      block(agent, row, 0, 0);
    } else if (zone.leafNamedWait && readyAt == Long.MAX_VALUE) {
      block(agent, row, IDLE_POLL_MILLIS, BUSY_POLL_MILLIS);
    } else {
      block(agent, row, RECHECK_MILLIS, Integer.MAX_VALUE);
    }
    boolean stopped = given == null && (wasRunning || ON_ORDER.isSet(agent.record));
    hold(agent, row, wasRunning, stopped && action.conditions.isLockedOut(agent, false));
    pauseIfManyWait(agent, action, row);
  }

  /** A template may offer more instances than can be asked in turn, and a dearer way may work. */
  private static void pauseIfManyWait(AgentState agent, CompiledAction action, int row) {
    if (ROWS.get(agent, row, ANY_ARGUMENTS)
        || BackoffRows.waitingInstances(agent, action) % (ActionBackoff.INSTANCES_IN_A_ROW + 1)
            != 0) {
      return;
    }
    long end = Math.min(BackoffRows.releasedAt(agent, row), agent.now() + MANY_WAITING_MILLIS);
    int whole = BackoffRows.findOrAdd(agent, action, true, true);
    BackoffRows.describe(agent, whole, ActionBackoff.reasonOf(agent, row), -1);
    ROWS.set(agent, whole, READY_AT, end);
    ROWS.set(agent, whole, FINGERPRINT, fingerprint(agent, whole, action));
    block(agent, whole, RECHECK_MILLIS, Integer.MAX_VALUE);
  }

  private static int record(
      AgentState agent, CompiledAction action, Reason reason, int note, boolean askedLeaf) {
    int row =
        BackoffRows.findOrAdd(
            agent, action, true, !askedLeaf && !action.conditions.dependOnArguments);
    BackoffRows.describe(agent, row, reason, note);
    ROWS.set(agent, row, READY_AT, Key.NONE);
    return row;
  }

  private static void block(AgentState agent, int row, long millis, int protection) {
    ROWS.set(agent, row, UNTIL, agent.now() + millis);
    ROWS.set(agent, row, PROTECTION, protection);
  }

  /** Starts the hold, unless this is the same wait as before, found again. */
  private static void hold(AgentState agent, int row, boolean anew, boolean byDefault) {
    CompiledGoal goal = agent.goal();
    if (goal != null && (anew || ROWS.get(agent, row, HOLD_UNTIL) == Key.NONE)) {
      long asked = goal.definition.waitMillis;
      long millis = asked >= 0 ? asked : byDefault ? HOLD_MILLIS : 0;
      ROWS.set(agent, row, HOLD_UNTIL, agent.now() + millis);
    }
  }

  static boolean isOver(AgentState agent, int row, CompiledAction action) {
    if (agent.now() >= BackoffRows.releasedAt(agent, row)) {
      return true;
    }
    // Only the engine's own interruptions have a note; a leaf may give the same reasons.
    if (ROWS.get(agent, row, BackoffRows.NOTE) < 0) {
      return fingerprint(agent, row, action) != ROWS.get(agent, row, FINGERPRINT);
    }
    return ActionBackoff.reasonOf(agent, row).equals(Reason.INTERRUPTED)
        ? BackoffRows.fingerprint(agent, row, action.interruptions) <= 0
        : allHold(agent, row, action.invariants);
  }

  private static boolean allHold(AgentState agent, int row, ConditionDef[] conditions) {
    return BackoffRows.fingerprint(agent, row, conditions)
        == BackoffRows.fingerprintOfAll(conditions.length);
  }

  /** The day is part of it for the sake of {@code oncePerDay}. */
  private static int fingerprint(AgentState agent, int row, CompiledAction action) {
    return (BackoffRows.fingerprint(agent, row, action.conditions.checks) + agent.day())
        & Integer.MAX_VALUE;
  }

  /**
   * Returns until when a goal that can't be planned holds the agent. An order also waits for what
   * has a known end.
   */
  public static long heldUntil(AgentState agent, CompiledGoal goal, boolean isOrdered) {
    long until = Long.MIN_VALUE;
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      boolean own = ROWS.get(agent, row, SERVED) == goal.symbol;
      until = own ? Math.max(until, ROWS.get(agent, row, HOLD_UNTIL)) : until;
      if (isOrdered) {
        long retry = ROWS.get(agent, row, RETRY_AT);
        until = own ? Math.max(until, ROWS.get(agent, row, READY_AT)) : until;
        until = retry <= agent.now() + ORDER_RETRY_MILLIS ? Math.max(until, retry) : until;
      }
    }
    return until;
  }

  /**
   * Ends the waits that keep steps from starting, so that each says again what it is waiting for.
   */
  public static void askAgain(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (ROWS.get(agent, row, WAITING) && BackoffRows.isBlocking(agent, row)) {
        ROWS.remove(agent, row);
      }
    }
  }

  /** Lifts the rows that were to end with a cooldown, since it may have been that one. */
  static void cooldownShortened(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (ROWS.get(agent, row, READY_AT) > agent.ownTime()) {
        ROWS.set(agent, row, READY_AT, agent.ownTime());
        agent.wakeAt(agent.ownTime());
      }
    }
  }
}
