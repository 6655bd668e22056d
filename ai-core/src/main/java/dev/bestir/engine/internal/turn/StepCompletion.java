package dev.bestir.engine.internal.turn;

import static dev.bestir.engine.internal.model.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.model.AgentSlots.CONFIRMING;
import static dev.bestir.engine.internal.model.AgentSlots.EFFECT_BASELINE;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_FAILURE;
import static dev.bestir.engine.internal.model.AgentSlots.ON_ORDER;
import static dev.bestir.engine.internal.model.AgentSlots.ORDER_ENDED;
import static dev.bestir.engine.internal.model.AgentSlots.PLANNED_AT;
import static dev.bestir.engine.internal.model.AgentSlots.POLLS;
import static dev.bestir.engine.internal.model.AgentSlots.PROGRESSED;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_SINCE;
import static dev.bestir.engine.internal.model.AgentSlots.STIRRED;
import static dev.bestir.engine.internal.model.AgentSlots.STOPPED_TO_WAIT;
import static dev.bestir.engine.internal.model.AgentSlots.TARGET_GONE;

import dev.bestir.engine.Listener;
import dev.bestir.engine.internal.lifecycle.OrderLifecycle;
import dev.bestir.engine.internal.lifecycle.PlanLifecycle;
import dev.bestir.engine.internal.lifecycle.StepCleanup;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.ActionWaits;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.DriveIntegrator;
import dev.bestir.engine.internal.state.StepHistory;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.tree.Reason;

/**
 * Decides what follows when a step succeeds or fails.
 *
 * <p>A step that has succeeded writes its effects on beliefs. Then the engine waits up to 1 s for a
 * sense or the host to confirm its other effects, and fails it if they don't. A failure ends the
 * plan. It counts towards the action's {@link ActionBackoff}, unless the step only has to wait,
 * which goes to {@link ActionWaits}.
 *
 * <p>Unless it says otherwise, a method returns whether the step is still under way.
 */
public final class StepCompletion {
  /** How long an expected effect may take to be seen, and how often it is looked for. */
  private static final long CONFIRM_MILLIS = 1000;

  private static final long CONFIRM_POLL_MILLIS = 50;

  /** An agent that planned again sooner than this after a failure didn't really have to wait. */
  private static final long REAL_WAIT_MILLIS = 1000;

  private final ZoneState zone;
  private final SenseRunner senses;
  private final StepCleanup cleanup;
  private final PlanLifecycle plans;
  private final OrderLifecycle orders;
  private final FaultReporter faults;
  private long[] results = new long[8];

  public StepCompletion(
      ZoneState zone,
      SenseRunner senses,
      StepCleanup cleanup,
      PlanLifecycle plans,
      OrderLifecycle orders,
      FaultReporter faults) {
    this.zone = zone;
    this.senses = senses;
    this.cleanup = cleanup;
    this.plans = plans;
    this.orders = orders;
    this.faults = faults;
  }

  /** What a failure does to the action's back-off. */
  enum Penalty {
    NONE,
    COUNT_FAILURE,

    /** As that, for a tree that may have failed for a cooldown that it read. */
    COUNT_TREE_FAILURE,

    /** For work that ended in a wait. If that keeps happening, the step is the cause. */
    COUNT_WASTED_WORK,
    BACK_OFF_NOW,

    /** As that, for a tree that may have named the fact that is to blame. */
    GAVE_UP
  }

  boolean succeed(AgentState agent, CompiledAction action) {
    DriveIntegrator.integrate(agent, zone.stepClock);
    recordEffects(agent, action.recordedEffects);
    CONFIRMING.flag(agent.record, true);
    STEP_SINCE.set(agent.record, zone.now);
    if (ON_ORDER.isSet(agent.record)) {
      orders.stepSucceeded(agent);
    }
    cleanup.ended(agent, action, Listener.Ending.SUCCEEDED, Reason.DONE);
    return agent.pendingCancel != null || confirmEffects(agent, action);
  }

  /** All effects read the state as it was before any of them. */
  private void recordEffects(AgentState agent, EffectDef[] changes) {
    if (results.length < changes.length) {
      results = new long[changes.length];
    }
    for (int i = 0; i < changes.length; i++) {
      results[i] = changes[i].result(agent);
    }
    for (int i = 0; i < changes.length; i++) {
      Blackboard.store(agent, agent.archetype.schema.fact(changes[i].key()), results[i]);
    }
  }

  /** Looks for the step's expected effects, and returns whether it is still waiting for them. */
  boolean confirmEffects(AgentState agent, CompiledAction action) {
    long[] record = agent.record;
    ACT_AT.clear(record);
    senses.run(agent, action.confirmingSenses);
    zone.effectsSensed = true;
    int missing = EffectCheck.firstMissing(agent, action, (int) EFFECT_BASELINE.get(record));
    long waited = zone.now - STEP_SINCE.get(record);
    boolean excused = PROGRESSED.isSet(record);
    if (missing >= 0 && !excused && waited < CONFIRM_MILLIS) {
      agent.actBy(
          Math.min(
              zone.now + Math.max(waited, CONFIRM_POLL_MILLIS),
              zone.now - waited + CONFIRM_MILLIS));
      return true;
    }
    if (missing >= 0 && !excused) {
      return fail(agent, action, Reason.EFFECT_MISSING, missing, Penalty.COUNT_FAILURE);
    }
    ActionBackoff.forget(agent, action);
    StepCleanup.clearStep(agent);
    if (StepQueue.PLAN.size(agent) == 0) {
      if (ON_ORDER.isSet(record)) {
        orders.planFinished(agent);
      }
      plans.end(agent, true);
    } else if (ORDER_ENDED.isSet(record) || (missing >= 0 && !ON_ORDER.isSet(record))) {
      plans.end(agent, false);
    }
    return false;
  }

  /** Returns whether it failed the step. */
  boolean failIfTargetGone(AgentState agent) {
    CompiledAction action = TARGET_GONE.isSet(agent.record) ? agent.runningAction() : null;
    if (action != null) {
      fail(agent, action, Reason.TARGET_GONE, -1, Penalty.NONE);
    }
    return action != null;
  }

  /** Fails a step whose tree failed, for the reason that the tree gave. */
  boolean treeFailed(AgentState agent, CompiledAction action, boolean wasRunning) {
    if (failIfTargetGone(agent)) {
      return false;
    }
    Reason given = zone.reason;
    Reason reason = given == null ? Reason.FAILED : given;
    if (given != null && zone.gaveUp) {
      return fail(agent, action, reason, -1, Penalty.GAVE_UP);
    }
    // With no reason given, it is a wait only if declared conditions alone decided.
    boolean waits = !zone.leafFailed && (given != null || !zone.leafRan);
    if (!waits) {
      return fail(agent, action, reason, -1, Penalty.COUNT_TREE_FAILURE);
    }
    // A leaf that names a time may be locked out. Any other cooldown is the tree's own affair.
    boolean ownCooldown = given != null && !(zone.leafNamedWait && zone.readyAt < Long.MAX_VALUE);
    boolean wasted = wasRunning && (ownCooldown || mayHaveStoppedItself(agent, action));
    ActionWaits.treeWaits(agent, action, wasRunning);
    return failToWait(agent, action, reason, -1, wasRunning, wasted);
  }

  /** Fails a step for a broken invariant or an interruption condition, which the note names. */
  boolean interrupted(
      AgentState agent, CompiledAction action, Reason reason, int note, boolean wasRunning) {
    boolean wasted = wasRunning && mayHaveStoppedItself(agent, action);
    if (reason.equals(Reason.INTERRUPTED)) {
      ActionWaits.interrupted(agent, action, note, wasRunning);
    } else {
      ActionWaits.invariantBroke(agent, action, note);
    }
    return failToWait(agent, action, reason, note, wasRunning, wasted);
  }

  private boolean failToWait(
      AgentState agent,
      CompiledAction action,
      Reason reason,
      int note,
      boolean wasRunning,
      boolean wasted) {
    fail(agent, action, reason, note, wasted ? Penalty.COUNT_WASTED_WORK : Penalty.NONE);
    STOPPED_TO_WAIT.flag(agent.record, wasRunning);
    return false;
  }

  /** It was planned straight after other work was stopped, and the host isn't what stops it now. */
  private static boolean mayHaveStoppedItself(AgentState agent, CompiledAction action) {
    return STOPPED_TO_WAIT.isSet(agent.record)
        && PLANNED_AT.get(agent.record) < LAST_FAILURE.time().get(agent.record) + REAL_WAIT_MILLIS
        && !action.conditions.isLockedOut(agent, true);
  }

  /** Fails the running step, if there is one, from outside the agent's turn. */
  public void failStep(AgentState agent, Reason reason) {
    CompiledAction action = agent.runningAction();
    if (action != null) {
      zone.stepClock = zone.now;
      fail(agent, action, reason, -1, Penalty.NONE);
    }
  }

  /**
   * Fails a sleeping step that has frozen. One that is about to be ticked gets that chance first.
   */
  void failIfFrozen(AgentState agent) {
    CompiledAction action = agent.runningAction();
    if (action != null
        && !POLLS.isSet(agent.record)
        && !STIRRED.isSet(agent.record)
        && ACT_AT.orElse(agent.record, Long.MAX_VALUE) > zone.now) {
      isAlive(agent, action);
    }
  }

  /** Fails a step that has shown no sign of life for too long, and returns whether it goes on. */
  boolean isAlive(AgentState agent, CompiledAction action) {
    if (!Watchdog.hasFrozen(agent, action)) {
      return true;
    }
    faults.reportFrozen(agent, action);
    return fail(agent, action, Reason.NO_PROGRESS, -1, Penalty.BACK_OFF_NOW);
  }

  /**
   * Ends the step and its plan, and returns false. The note is the index of the condition, claim or
   * effect that the reason refers to, or -1.
   */
  boolean fail(AgentState agent, CompiledAction action, Reason reason, int note, Penalty penalty) {
    boolean running = !CONFIRMING.isSet(agent.record);
    long readyAt = penalty == Penalty.COUNT_TREE_FAILURE ? zone.readyAt : Long.MAX_VALUE;
    KeyDef<?> blamed = penalty == Penalty.GAVE_UP ? zone.blamed : null;
    if (running) {
      cleanup.stopTree(agent, action);
    }
    boolean atOnce = penalty == Penalty.BACK_OFF_NOW || penalty == Penalty.GAVE_UP;
    if (atOnce || (penalty != Penalty.NONE && !PROGRESSED.isSet(agent.record))) {
      ActionBackoff.Severity counted =
          penalty == Penalty.COUNT_WASTED_WORK
              ? ActionBackoff.Severity.DOUBTFUL
              : ActionBackoff.Severity.ORDINARY;
      ActionBackoff.recordFailure(
          agent, action, reason, note, atOnce ? ActionBackoff.Severity.FINAL : counted, readyAt);
      if (blamed != null) {
        ActionBackoff.blame(agent, action, blamed);
      }
    } else if (penalty != Penalty.NONE && penalty != Penalty.COUNT_WASTED_WORK) {
      ActionBackoff.forget(agent, action);
    }
    StepHistory.failed(agent, action, reason, note);
    STOPPED_TO_WAIT.clear(agent.record);
    StepCleanup.clearStep(agent);
    if (running) {
      cleanup.ended(agent, action, Listener.Ending.FAILED, reason);
    }
    if (ON_ORDER.isSet(agent.record)) {
      orders.stepFailed(agent, reason);
    }
    plans.end(agent, false);
    return false;
  }
}
