package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.GOAL;
import static dev.bestir.engine.internal.model.AgentSlots.SEED;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_VALUE;
import static dev.bestir.engine.internal.state.BackoffRows.BLAMED;
import static dev.bestir.engine.internal.state.BackoffRows.BLAMED_VALUE;
import static dev.bestir.engine.internal.state.BackoffRows.COUNT;
import static dev.bestir.engine.internal.state.BackoffRows.EVIDENCE_FROM;
import static dev.bestir.engine.internal.state.BackoffRows.FAILED;
import static dev.bestir.engine.internal.state.BackoffRows.FALSE_HINTS;
import static dev.bestir.engine.internal.state.BackoffRows.FINGERPRINT;
import static dev.bestir.engine.internal.state.BackoffRows.HINTED;
import static dev.bestir.engine.internal.state.BackoffRows.HOLD_UNTIL;
import static dev.bestir.engine.internal.state.BackoffRows.INSTANCES;
import static dev.bestir.engine.internal.state.BackoffRows.PROTECTION;
import static dev.bestir.engine.internal.state.BackoffRows.READY_AT;
import static dev.bestir.engine.internal.state.BackoffRows.REASON;
import static dev.bestir.engine.internal.state.BackoffRows.RETRY_AT;
import static dev.bestir.engine.internal.state.BackoffRows.ROWS;
import static dev.bestir.engine.internal.state.BackoffRows.SERVED;
import static dev.bestir.engine.internal.state.BackoffRows.UNTIL;
import static dev.bestir.engine.internal.state.BackoffRows.WAITING;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.store.Slot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Backs off an action that keeps failing, so that the planner tries a dearer way.
 *
 * <p>Failures are counted for each instance, in {@link BackoffRows}. Enough of them hide the
 * instance from the planner, for as long as its {@link Backoff} says. A success forgets them. New
 * evidence allows one retry but keeps the count, so if that fails, the delay goes on growing.
 * {@code StepCompletion} decides which failures count, and {@code AgentGrounding.allows} does the
 * hiding.
 */
public final class ActionBackoff {
  private static final Backoff STANDARD = Backoff.of(ofSeconds(10), ofSeconds(120));
  private static final long REMEMBERED_MILLIS = 120_000;
  private static final int MOST_DOUBLINGS = 30;
  private static final long FALSE_HINT_MILLIS = 1000;

  /**
   * An action that fails with more new arguments than this is set aside with all. A template may
   * offer new ones for ever, and a dearer action would never be reached.
   */
  static final int INSTANCES_IN_A_ROW = 12;

  /** How a failure counts. */
  public enum Severity {
    /** As one of those that the policy allows. */
    ORDINARY,
    /** As that, but three are allowed under any policy, since it may be an honest wait. */
    DOUBTFUL,
    /** It sets the action aside at once. */
    FINAL
  }

  private ActionBackoff() {}

  /**
   * Counts a failure of the present step. The delay ends by {@code readyAt}, the end of a cooldown
   * that may have been the cause.
   */
  public static void recordFailure(
      AgentState agent,
      CompiledAction action,
      Reason reason,
      int note,
      Severity severity,
      long readyAt) {
    if (BackoffRows.lacksEntity(action, STEP_ENTITY.get(agent.record))) {
      return;
    }
    BackoffRows.discountAttempt(agent, action);
    Backoff policy = policy(agent, action, reason);
    boolean isNew = BackoffRows.find(agent, action, false, false) < 0;
    int row = BackoffRows.findOrAdd(agent, action, false, false);
    BackoffRows.describe(agent, row, reason, note);
    countFailure(agent, row, action, policy, severity);
    ROWS.set(agent, row, READY_AT, readyAt >= Slot.FOREVER ? Key.NONE : readyAt);
    if (isNew) {
      countInstance(agent, action, reason, note);
    }
  }

  /** Names the fact whose change is evidence about the failure that was just recorded. */
  public static void blame(AgentState agent, CompiledAction action, KeyDef<?> key) {
    FactSlot fact = agent.archetype.schema.byKey.get(key.ordinal);
    int row = BackoffRows.find(agent, action, false, false);
    // Another value of a parameter is another instance anyway.
    if (row >= 0 && fact != null && fact.writer != KeyWriter.PARAMETER) {
      ROWS.set(agent, row, BLAMED, hashOfName(fact));
      ROWS.set(agent, row, BLAMED_VALUE, agent.raw(key));
    }
  }

  private static int hashOfName(FactSlot fact) {
    return fact.name.hashCode() << 1 | 1;
  }

  private static boolean hasChanged(AgentState agent, int row, CompiledAction action) {
    ConditionDef[] lockouts = action.conditions.lockouts;
    return blamedFactChanged(agent, row)
        || (lockouts.length > 0
            && BackoffRows.fingerprint(agent, row, lockouts) != ROWS.get(agent, row, FINGERPRINT));
  }

  private static boolean blamedFactChanged(AgentState agent, int row) {
    List<FactSlot> facts = agent.archetype.schema.facts;
    int blamed = ROWS.get(agent, row, BLAMED);
    for (int i = 0; blamed != 0 && i < facts.size(); i++) {
      if (hashOfName(facts.get(i)) == blamed) {
        return agent.raw(facts.get(i).key) != ROWS.get(agent, row, BLAMED_VALUE);
      }
    }
    return false;
  }

  /** Counts a new instance that didn't work, and sets the whole action aside after too many. */
  private static void countInstance(
      AgentState agent, CompiledAction action, Reason reason, int note) {
    if (action.definition.candidates == null && action.conditions.target == null) {
      return;
    }
    int whole = BackoffRows.findOrAdd(agent, action, false, true);
    BackoffRows.describe(agent, whole, reason, note);
    int instances = ROWS.get(agent, whole, INSTANCES) + 1;
    ROWS.set(agent, whole, INSTANCES, instances > INSTANCES_IN_A_ROW ? 0 : instances);
    if (instances <= INSTANCES_IN_A_ROW) {
      ROWS.set(agent, whole, UNTIL, agent.now());
      ROWS.set(agent, whole, PROTECTION, 0);
      return;
    }
    long delay = countFailure(agent, whole, action, policy(agent, action, reason), Severity.FINAL);
    // Afterwards it goes on with the instances that it hasn't tried.
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (row != whole && ROWS.get(agent, row, FAILED) == action.symbol) {
        BackoffRows.postpone(agent, row, UNTIL, agent.now(), delay);
      }
    }
  }

  /** Returns the delay that follows. */
  private static long countFailure(
      AgentState agent, int row, CompiledAction action, Backoff policy, Severity severity) {
    int allowed =
        Math.max(policy.failures(), severity == Severity.DOUBTFUL ? STANDARD.failures() : 0);
    int count = Math.max(ROWS.get(agent, row, COUNT) + 1, severity == Severity.FINAL ? allowed : 0);
    count = Math.min(count, policy.failures() + MOST_DOUBLINGS);
    long delay = count < allowed ? 0 : delay(agent, policy, count - allowed);
    if (ROWS.get(agent, row, HINTED)) {
      ROWS.set(
          agent, row, FALSE_HINTS, Math.min(ROWS.get(agent, row, FALSE_HINTS) + 1, MOST_DOUBLINGS));
    }
    ROWS.set(agent, row, COUNT, count);
    ROWS.set(agent, row, UNTIL, agent.now() + delay);
    ROWS.set(agent, row, PROTECTION, (int) delay);
    ROWS.set(agent, row, RETRY_AT, Key.NONE);
    ROWS.set(agent, row, HINTED, false);
    ROWS.set(agent, row, BLAMED, 0);
    ROWS.set(agent, row, EVIDENCE_FROM, agent.now() + policy.evidenceGap().toMillis());
    ROWS.set(
        agent, row, FINGERPRINT, BackoffRows.fingerprint(agent, row, action.conditions.lockouts));
    return delay;
  }

  /**
   * Returns a delay, shortened by up to a quarter so that those who failed together retry apart.
   */
  static long delay(AgentState agent, Backoff policy, int doublings) {
    long millis = Math.min(policy.first().toMillis() << doublings, policy.longest().toMillis());
    double share = Raw.unit(Raw.mix(SEED.get(agent.record) ^ (agent.now() << 32)));
    return millis - (long) (share * (double) millis / 4);
  }

  private static Backoff policy(AgentState agent, CompiledAction action, Reason reason) {
    return reason.equals(Reason.FAULT)
        ? STANDARD
        : action.definition.backoffs.policyOr(
            reason, policy(agent, agent.goal(), reason, STANDARD));
  }

  /** Returns the goal's policy for a reason, or else a domain's, or else the fallback. */
  static Backoff policy(
      AgentState agent, @Nullable CompiledGoal goal, Reason reason, Backoff fallback) {
    Backoff policy = fallback;
    List<Declarations> domains = agent.archetype.domains;
    for (int i = 0; i < domains.size(); i++) {
      policy = domains.get(i).backoffs.policyOr(reason, policy);
    }
    return goal == null ? policy : goal.definition.script.backoffs.policyOr(reason, policy);
  }

  /** Forgets all that stood against the present step's instance. */
  public static void forget(AgentState agent, CompiledAction action) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (BackoffRows.covers(
          agent, row, action, STEP_ENTITY.get(agent.record), STEP_VALUE.get(agent.record))) {
        ROWS.remove(agent, row);
      }
    }
  }

  /** Forgets every failure, and leaves the waits. */
  public static void forgetFailures(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (!ROWS.get(agent, row, WAITING)) {
        ROWS.remove(agent, row);
      }
    }
  }

  /** Takes note of what the host has done to the agent: a hit, an order or a reload. */
  public static void reconsider(AgentState agent) {
    reconsider(agent, false);
  }

  /** Takes note of a change that may or may not have removed the cause of a failure. */
  public static void hint(AgentState agent) {
    reconsider(agent, true);
  }

  private static void reconsider(AgentState agent, boolean isHint) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      noteEvidence(agent, row, isHint);
    }
    GoalBackoff.reconsider(agent);
  }

  /** Hints that keep leading to failure wait ever longer, or they would starve the weaker goals. */
  private static void noteEvidence(AgentState agent, int row, boolean isHint) {
    if (ROWS.get(agent, row, WAITING) || reasonOf(agent, row).equals(Reason.FAULT)) {
      return;
    }
    long doubt =
        isHint ? (FALSE_HINT_MILLIS << ROWS.get(agent, row, FALSE_HINTS)) - FALSE_HINT_MILLIS : 0;
    long floor = ROWS.get(agent, row, EVIDENCE_FROM);
    long from = floor == Key.NONE ? agent.ownTime() : Math.max(agent.ownTime(), floor + doubt);
    if (from < BackoffRows.blocksUntil(agent, row)) {
      ROWS.set(agent, row, RETRY_AT, from);
      ROWS.set(agent, row, HINTED, isHint);
      agent.wakeAt(from);
    }
  }

  public static Reason reasonOf(AgentState agent, int row) {
    return agent.zone().symbols.reason(ROWS.get(agent, row, REASON));
  }

  /**
   * Brings the rows up to date before a think, and has the agent woken when the next is lifted by a
   * cooldown's end or by evidence.
   */
  public static void review(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      CompiledAction action = agent.archetype.action(ROWS.get(agent, row, FAILED));
      boolean waiting = ROWS.get(agent, row, WAITING);
      if (action == null || BackoffRows.isOrphan(agent, row, action) || isForgotten(agent, row)) {
        ROWS.remove(agent, row);
      } else if (waiting && ActionWaits.isOver(agent, row, action)) {
        ROWS.remove(agent, row);
        GoalBackoff.endPauses(agent);
      } else {
        if (!waiting && hasChanged(agent, row, action)) {
          noteEvidence(agent, row, true);
        }
        long released = BackoffRows.releasedAt(agent, row);
        if (released < Long.MAX_VALUE && BackoffRows.isBlocking(agent, row)) {
          agent.wakeAt(released);
        }
      }
    }
  }

  /** A row is kept while its goal is being tried again, or a slow failure would never add up. */
  private static boolean isForgotten(AgentState agent, int row) {
    if (agent.now() < ROWS.get(agent, row, UNTIL) + REMEMBERED_MILLIS) {
      return false;
    }
    long end = Math.max(BackoffRows.blocksUntil(agent, row), ROWS.get(agent, row, HOLD_UNTIL));
    return agent.now() >= end + REMEMBERED_MILLIS
        && !(agent.hasPlan() && ROWS.get(agent, row, SERVED) == GOAL.get(agent.record));
  }
}
