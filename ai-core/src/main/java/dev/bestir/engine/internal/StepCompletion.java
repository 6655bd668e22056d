package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.ACTION;
import static dev.bestir.engine.internal.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.AgentSlots.ALIVE_AT;
import static dev.bestir.engine.internal.AgentSlots.CONFIRMING;
import static dev.bestir.engine.internal.AgentSlots.EFFECT_BASELINE;
import static dev.bestir.engine.internal.AgentSlots.GOAL;
import static dev.bestir.engine.internal.AgentSlots.ON_ORDER;
import static dev.bestir.engine.internal.AgentSlots.ORDER_ENDED;
import static dev.bestir.engine.internal.AgentSlots.POLLS;
import static dev.bestir.engine.internal.AgentSlots.PROGRESSED;
import static dev.bestir.engine.internal.AgentSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.AgentSlots.STEP_SINCE;
import static dev.bestir.engine.internal.AgentSlots.STEP_VALUE;
import static dev.bestir.engine.internal.AgentSlots.STIRRED;
import static dev.bestir.engine.internal.AgentSlots.TARGET_GONE;

import dev.bestir.domain.Claim;
import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.TreeAgent;

/**
 * Ends steps. However one ends, its leaves are stopped, its claims are freed and the listeners are
 * told, once. A step that has succeeded <i>settles</i> until its promised effects are seen. Unless
 * it says otherwise, a method returns whether the step is still under way.
 */
final class StepCompletion {
  /** How long a promised effect may take to be seen, and how often it is looked for. */
  private static final long CONFIRM_MILLIS = 1000;

  private static final long CONFIRM_POLL_MILLIS = 50;

  private final ZoneState zone;
  private long[] results = new long[8];

  StepCompletion(ZoneState zone) {
    this.zone = zone;
  }

  /** What a failure does to the action's standing. */
  enum Penalty {
    NONE,
    COUNT_FAILURE,
    BACK_OFF_NOW
  }

  boolean succeed(AgentState agent, CompiledAction action) {
    DriveIntegrator.integrate(agent, zone.stepClock);
    recordEffects(agent, action.recordedEffects);
    CONFIRMING.flag(agent.record, true);
    STEP_SINCE.set(agent.record, zone.now);
    if (ON_ORDER.isSet(agent.record)) {
      zone.orders.stepSucceeded(agent);
    }
    ended(agent, action, Listener.Ending.SUCCEEDED, Reason.DONE);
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

  /** Looks for what the step promised, and returns whether that is still being waited for. */
  boolean confirmEffects(AgentState agent, CompiledAction action) {
    long[] record = agent.record;
    ACT_AT.clear(record);
    zone.senses.run(agent, action.confirmingSenses);
    int broken = EffectCheck.firstMissing(agent, action, (int) EFFECT_BASELINE.get(record));
    long waited = zone.now - STEP_SINCE.get(record);
    boolean excused = PROGRESSED.isSet(record);
    if (broken >= 0 && !excused && waited < CONFIRM_MILLIS) {
      agent.actBy(
          Math.min(
              zone.now + Math.max(waited, CONFIRM_POLL_MILLIS),
              zone.now - waited + CONFIRM_MILLIS));
      return true;
    }
    if (broken >= 0 && !excused) {
      return fail(agent, action, Reason.EFFECT_MISSING, broken, Penalty.COUNT_FAILURE);
    }
    ActionBackoff.forget(agent, action);
    clearStep(agent);
    if (StepQueue.PLAN.size(agent) == 0) {
      if (ON_ORDER.isSet(record)) {
        zone.orders.planFinished(agent);
      }
      zone.plans.end(agent, true);
    } else if (ORDER_ENDED.isSet(record) || (broken >= 0 && !ON_ORDER.isSet(record))) {
      zone.plans.end(agent, false);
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

  /** Fails a step whose tree failed, for the reason that the tree left on the stage. */
  boolean treeFailed(AgentState agent, CompiledAction action) {
    if (failIfTargetGone(agent)) {
      return false;
    }
    Reason reason = zone.reason;
    return reason == null
        ? fail(agent, action, Reason.FAILED, -1, Penalty.COUNT_FAILURE)
        : fail(
            agent, action, reason, -1, zone.gaveUp ? Penalty.BACK_OFF_NOW : Penalty.COUNT_FAILURE);
  }

  /** Fails the running step, if there is one, from outside the agent's turn. */
  void failStep(AgentState agent, Reason reason) {
    CompiledAction action = agent.runningAction();
    if (action != null) {
      zone.stepClock = zone.now;
      fail(agent, action, reason, -1, Penalty.NONE);
    }
  }

  /** Looks at a step that sleeps. One that is about to be ticked gets that chance first. */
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
    if (zone.now - ALIVE_AT.get(agent.record) <= action.definition.patienceMillis) {
      return true;
    }
    zone.faults.reportFrozen(agent, action);
    return fail(agent, action, Reason.NO_PROGRESS, -1, Penalty.BACK_OFF_NOW);
  }

  /**
   * Ends the step and its plan, and returns false. The note is an index that the reason explains.
   */
  boolean fail(AgentState agent, CompiledAction action, Reason reason, int note, Penalty penalty) {
    boolean running = !CONFIRMING.isSet(agent.record);
    if (running) {
      stopTree(agent, action);
    }
    StepHistory.failed(agent, action, reason, note);
    if (penalty == Penalty.BACK_OFF_NOW
        || (penalty == Penalty.COUNT_FAILURE && !PROGRESSED.isSet(agent.record))) {
      ActionBackoff.recordFailure(agent, action, reason, note, penalty == Penalty.BACK_OFF_NOW);
    } else if (penalty == Penalty.COUNT_FAILURE) {
      ActionBackoff.forget(agent, action);
    }
    if (action.isScript) {
      backOffScriptGoal(agent, action);
    }
    clearStep(agent);
    if (running) {
      ended(agent, action, Listener.Ending.FAILED, reason);
    }
    if (ON_ORDER.isSet(agent.record)) {
      zone.orders.stepFailed(agent, reason);
    }
    zone.plans.end(agent, false);
    return false;
  }

  /**
   * No planner stands between a script and its goal, so setting the one aside shelves the other.
   */
  private static void backOffScriptGoal(AgentState agent, CompiledAction script) {
    int row = ActionBackoff.blockingRow(agent, script, Key.NONE, Key.NONE);
    if (row >= 0) {
      GoalBackoff.holdUntil(
          agent,
          GOAL.index(agent.record),
          GoalBackoff.Cause.RESTING,
          ActionBackoff.ROWS.get(agent, row, ActionBackoff.UNTIL));
    }
  }

  void cancelStep(AgentState agent, Reason why) {
    CompiledAction action = agent.runningAction();
    if (action != null) {
      stopTree(agent, action);
    }
    clearStep(agent);
    if (action != null) {
      ended(agent, action, Listener.Ending.CANCELLED, why);
    }
  }

  private void stopTree(AgentState agent, CompiledAction action) {
    DriveIntegrator.integrate(agent, zone.now);
    int before = zone.currentWriter;
    zone.currentWriter = ZoneState.BY_LEAF;
    try {
      action.tree.cancel(agent);
    } catch (Throwable fault) {
      zone.faults.report(agent, "cancelling " + action.where, fault);
    }
    zone.currentWriter = before;
  }

  private void ended(
      AgentState agent, CompiledAction action, Listener.Ending ending, Reason reason) {
    if (agent.restored) {
      agent.restored = false;
      AgentRecords.clearSlots(agent, action.tree.layout);
    }
    TreeAgent.MOVING.clear(agent.record);
    POLLS.clear(agent.record);
    zone.claims.release(agent, Claim.Span.STEP);
    StepHistory.ended(agent, action, reason);
    zone.events.stepEnded(agent, action, ending, reason);
  }

  private static void clearStep(AgentState agent) {
    long[] record = agent.record;
    ACTION.clear(record);
    STEP_ENTITY.clear(record);
    STEP_VALUE.clear(record);
    CONFIRMING.clear(record);
    TARGET_GONE.clear(record);
  }
}
