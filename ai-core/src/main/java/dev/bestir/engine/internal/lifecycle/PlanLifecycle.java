package dev.bestir.engine.internal.lifecycle;

import static dev.bestir.engine.internal.model.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.model.AgentSlots.GOAL;
import static dev.bestir.engine.internal.model.AgentSlots.ON_ORDER;
import static dev.bestir.engine.internal.model.AgentSlots.ORDER_ENDED;
import static dev.bestir.engine.internal.model.AgentSlots.PLANNED_AT;
import static dev.bestir.engine.internal.model.AgentSlots.PLAN_CUT;

import dev.bestir.domain.Claim;
import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.GoalEnding;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.DecisionCause;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.plan.Planner;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Begins and ends plans and goals. Every way of ending one comes through here, and so frees claims.
 */
public final class PlanLifecycle {
  /** The least time between two searches for one goal. */
  private static final long SEARCH_INTERVAL_MILLIS = 250;

  private final ZoneState zone;
  private final ClaimRegistry claims;
  private final StepCleanup cleanup;
  private final ListenerDispatch events;
  private final FaultRecovery recovery;

  public PlanLifecycle(
      ZoneState zone,
      ClaimRegistry claims,
      StepCleanup cleanup,
      ListenerDispatch events,
      FaultRecovery recovery) {
    this.zone = zone;
    this.claims = claims;
    this.cleanup = cleanup;
    this.events = events;
    this.recovery = recovery;
  }

  /**
   * Replaces the plan with the goal's: its script, its order's steps, or what the planner found.
   */
  public void adopt(
      AgentState agent,
      CompiledGoal goal,
      boolean isOrdered,
      Planner found,
      Reason whyOldEnds,
      long cause) {
    int order = AgentOrders.number(agent);
    cancel(agent, whyOldEnds);
    setGoal(agent, goal, cause);
    // A cancelled leaf or a listener may have changed the agent's state or its order.
    if (agent.pendingCancel != null
        || (isOrdered && (order != AgentOrders.number(agent) || AgentOrders.goal(agent) != goal))) {
      return;
    }
    GoalBackoff.remove(agent, goal.symbol);
    StepQueue plan = StepQueue.PLAN;
    if (goal.runsOrderedSteps) {
      StepQueue ordered = StepQueue.ORDERED;
      for (int step = 0; step < ordered.size(agent); step++) {
        plan.add(
            agent,
            ordered.action(agent, step),
            ordered.entity(agent, step),
            ordered.value(agent, step));
      }
    } else if (goal.script != null) {
      plan.add(agent, goal.script, Key.NONE, Key.NONE);
    } else {
      plan.addPlan(agent, found);
    }
    ON_ORDER.flag(agent.record, isOrdered);
    PLAN_CUT.flag(agent.record, goal.task != null && found.length() > plan.size(agent));
    PLANNED_AT.set(agent.record, zone.now);
    ACT_AT.set(agent.record, zone.now);
    try {
      claimAhead(agent);
    } catch (Throwable fault) {
      recovery.backOffAndCancel(agent, goal.symbol, goal.where, fault);
    }
  }

  /** Takes the claims of later steps now. One that is taken is left for its step to try again. */
  private static void claimAhead(AgentState agent) {
    StepQueue plan = StepQueue.PLAN;
    for (int step = 0; step < plan.size(agent); step++) {
      CompiledAction action = plan.action(agent, step);
      for (ActionDef.ClaimNeed need : action.claims) {
        if (need.span() != Claim.Span.STEP && action.isParameter(need.resource())) {
          take(
              agent,
              need,
              action.resolve(
                  agent, need.resource(), plan.entity(agent, step), plan.value(agent, step)));
        }
      }
    }
  }

  public static boolean take(AgentState agent, ActionDef.ClaimNeed need, long resource) {
    return need.kind()
        .take(
            agent,
            resource,
            Math.max(need.amount(), need.kind().held(agent, resource)),
            need.span());
  }

  /** Carries out a pending cancellation. None of the agent's leaves may be on the stack. */
  public void cancelIfRequested(AgentState agent) {
    Reason why = agent.pendingCancel;
    if (why != null) {
      abandon(
          agent,
          why,
          why.equals(Reason.STATE_CHANGED)
              ? DecisionCause.ofState(agent)
              : DecisionCause.ofEnding(forcedBy(why), agent.goal()));
      agent.pendingCancel = null;
    }
  }

  private static GoalEnding forcedBy(Reason why) {
    if (why.equals(Reason.FAULT)) {
      return GoalEnding.FAULT;
    }
    if (why.equals(Reason.ARCHETYPE_CHANGED)) {
      return GoalEnding.RELOADED;
    }
    return why.equals(Reason.CLAIM_TAKEN) ? GoalEnding.CLAIM_LOST : GoalEnding.RESET;
  }

  /** Ends the plan and the goal. */
  public void abandon(AgentState agent, Reason why, long cause) {
    cancel(agent, why);
    setGoal(agent, null, cause);
  }

  /** Ends the plan, and cancels its running step. */
  void cancel(AgentState agent, Reason why) {
    if (agent.hasPlan()) {
      cleanup.cancelStep(agent, why);
      PLAN_CUT.clear(agent.record);
      end(agent, why.equals(Reason.GOAL_MET));
    }
    ORDER_ENDED.clear(agent.record);
  }

  /** Ends a plan that has no running step. The goal stays until the agent has thought again. */
  public void end(AgentState agent, boolean achieved) {
    long[] record = agent.record;
    StepQueue.PLAN.rows.clear(agent);
    claims.release(agent, Claim.Span.PLAN);
    ACT_AT.clear(record);
    ON_ORDER.clear(record);
    boolean whole = !PLAN_CUT.isSet(record);
    PLAN_CUT.clear(record);
    CompiledGoal goal = agent.goal();
    long again = PLANNED_AT.get(record) + SEARCH_INTERVAL_MILLIS;
    if (goal == null
        || goal.runsOrderedSteps
        || GoalBackoff.row(agent, goal.symbol) >= 0
        || ORDER_ENDED.isSet(record)) {
      return;
    }
    if (achieved && whole && goal.definition.restMillis > 0) {
      GoalBackoff.holdUntil(
          agent,
          goal.symbol,
          GoalBackoff.Cause.RESTING,
          Math.max(again, zone.now + goal.definition.restMillis));
    } else if (zone.now < again && !(achieved && goesStraightOn(agent, goal))) {
      GoalBackoff.holdUntil(agent, goal.symbol, GoalBackoff.Cause.JUST_PLANNED, again);
    }
  }

  /** A goal that is kept up has no gap, unless its plan took no time and so could spin. */
  private boolean goesStraightOn(AgentState agent, CompiledGoal goal) {
    return !goal.definition.keptUp.isEmpty() && zone.now > PLANNED_AT.get(agent.record);
  }

  private void setGoal(AgentState agent, @Nullable CompiledGoal goal, long cause) {
    CompiledGoal before = agent.goal();
    if (before != goal) {
      claims.release(agent, Claim.Span.GOAL);
      GOAL.set(agent.record, goal == null ? Raw.UNKNOWN : goal.symbol);
      DecisionCause.store(agent, cause);
      events.goalChanged(agent, before, goal);
    } else if (goal != null && cause != DecisionCause.NONE) {
      // It keeps its goal for another reason, such as an order that has begun or ended.
      DecisionCause.store(agent, cause);
      zone.record(agent, Recording.Kind.GOAL, goal, goal, cause);
    }
  }
}
