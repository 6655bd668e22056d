package dev.bestir.engine.internal.turn;

import static dev.bestir.engine.internal.model.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.model.AgentSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.model.AgentSlots.GOAL;
import static dev.bestir.engine.internal.model.AgentSlots.INTERRUPT_DEFERRED;
import static dev.bestir.engine.internal.model.AgentSlots.ON_ORDER;
import static dev.bestir.engine.internal.model.AgentSlots.ORDER_ENDED;
import static dev.bestir.engine.internal.model.AgentSlots.TIER;

import dev.bestir.domain.Rank;
import dev.bestir.engine.internal.lifecycle.FaultRecovery;
import dev.bestir.engine.internal.lifecycle.OrderLifecycle;
import dev.bestir.engine.internal.lifecycle.PlanLifecycle;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.GoalPrefilter;
import dev.bestir.engine.internal.model.TierIndex;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.schedule.SearchBudget;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.ActionWaits;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.DecisionCause;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.GoalOverrides;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/**
 * The think stage. It chooses an agent's goal: the strongest that it has a plan for, or can find
 * one for. A goal's strength is its rank and score as one number; see {@link GoalScoring}.
 */
public final class GoalSelector {
  /** Scales a strength down below every other, and keeps the order among those so scaled. */
  private static final double LAST_IN_LINE = 0x1p-500;

  private final ZoneState zone;
  private final ClaimRegistry claims;
  private final SearchBudget searchBudget;
  private final PlanSearch search;
  private final PlanLifecycle plans;
  private final OrderLifecycle orders;
  private final FaultRecovery recovery;
  private double[] strengths = new double[16];

  /** What came of looking for a plan for one goal. */
  private enum Attempt {
    PLANNED,
    /** The search must wait, and no weaker goal may go first. */
    POSTPONED,
    CANNOT_INTERRUPT,
    NO_WAY
  }

  public GoalSelector(
      ZoneState zone,
      ClaimRegistry claims,
      SearchBudget searchBudget,
      PlanSearch search,
      PlanLifecycle plans,
      OrderLifecycle orders,
      FaultRecovery recovery) {
    this.zone = zone;
    this.claims = claims;
    this.searchBudget = searchBudget;
    this.search = search;
    this.plans = plans;
    this.orders = orders;
    this.recovery = recovery;
  }

  void think(AgentState agent, boolean urgent) {
    long[] record = agent.record;
    boolean awaitedBudget = AWAITS_BUDGET.isSet(record);
    AWAITS_BUDGET.clear(record);
    AWAITS_URGENTLY.clear(record);
    INTERRUPT_DEFERRED.clear(record);
    GoalBackoff.dropExpired(agent);

    claims.releaseGone(agent);
    int previous = zone.switchWriter(WriterId.NOBODY);
    try {
      ActionBackoff.review(agent);
      if (!keepsGoalUncontested(agent)) {
        choose(agent, urgent, awaitedBudget);
      }
      zone.dormancy.thought();
    } finally {
      zone.switchWriter(previous);
    }
  }

  private void choose(AgentState agent, boolean urgent, boolean awaitedBudget) {
    clearKeptUpFacts(agent);
    CompiledGoal ordered = reviewOrder(agent);
    CompiledGoal running = agent.goal();
    CompiledGoal[] goals = agent.archetype.goals;
    long ruledOut =
        agent.archetype.prefilter.ruledOut(agent.record, running == null ? 0 : running.bit);
    boolean wanted = scoreGoals(agent, running, ordered, ruledOut);
    if (awaitedBudget && !agent.hasPlan()) {
      putHopelessGoalsLast(agent, ordered);
    }
    plans.cancelIfRequested(agent);
    boolean keepable = !hasStalePlan(agent, running == ordered) && wanted;
    CompiledGoal passedOver = null;
    for (int best = takeStrongest(goals.length); best >= 0; best = takeStrongest(goals.length)) {
      // If the last goal's search threw, cancel now, or the next goal's plan would be the one lost.
      plans.cancelIfRequested(agent);
      if (!agent.isActive()) {
        break;
      }
      CompiledGoal goal = goals[best];
      boolean isOrdered = goal == ordered;
      if (goal == running && keepable && agent.hasPlan()) {
        return;
      }
      boolean holds = zone.now < ActionWaits.heldUntil(agent, goal, isOrdered);
      Attempt attempt = attempt(agent, goal, isOrdered, holds, urgent);
      if (attempt == Attempt.PLANNED) {
        adopt(agent, goal, isOrdered, wanted, passedOver);
      } else if (attempt == Attempt.POSTPONED) {
        adoptNothing(agent, keepable, wanted, passedOver);
      }
      if (attempt != Attempt.NO_WAY) {
        return;
      }
      wakeWhenLockoutsEnd(agent);
      passedOver = passedOver == null || goal == running ? goal : passedOver;
      if (holds) {
        agent.wakeAt(ActionWaits.heldUntil(agent, goal, isOrdered));
        adoptNothing(agent, goal == running || (keepable && !isOrdered), wanted, passedOver);
        return;
      }
    }
    adoptNothing(agent, false, wanted, passedOver);
  }

  private static void clearKeptUpFacts(AgentState agent) {
    for (FactSlot activity : agent.archetype.keptUp) {
      if (agent.raw(activity.key) == 1) {
        Blackboard.store(agent, activity, 0);
      }
    }
  }

  /** A plan made before the order for its goal, or for an order that has ended, can't be kept. */
  private static boolean hasStalePlan(AgentState agent, boolean isOrdered) {
    return agent.hasPlan()
        && (isOrdered ? !ON_ORDER.isSet(agent.record) : ORDER_ENDED.isSet(agent.record));
  }

  private Attempt attempt(
      AgentState agent, CompiledGoal goal, boolean isOrdered, boolean holds, boolean urgent) {
    if (!isOrdered && isScriptSetAside(agent, goal)) {
      return Attempt.NO_WAY;
    }
    int row = GoalBackoff.row(agent, goal.symbol);
    if (row >= 0 && GoalBackoff.cause(agent, row) == GoalBackoff.Cause.JUST_PLANNED) {
      agent.wakeAt(GoalBackoff.until(agent, row));
      return Attempt.POSTPONED;
    }
    if ((holds || !isOrdered) && search.isBackingOff(agent, goal, row)) {
      return Attempt.NO_WAY;
    }
    if (deferIfUninterruptible(agent)) {
      return Attempt.CANNOT_INTERRUPT;
    }
    if (goal.task == null) {
      return Attempt.PLANNED;
    }
    boolean pressing = urgent || isOrdered || goal.definition.rank != Rank.ORDINARY;
    boolean hasPriority = pressing || TIER.index(agent.record) == TierIndex.FULL;
    if (!searchBudget.allows(hasPriority)) {
      AWAITS_BUDGET.flag(agent.record, true);
      AWAITS_URGENTLY.flag(agent.record, pressing);
      return Attempt.POSTPONED;
    }
    return search.search(agent, goal, goal.task, hasPriority, isOrdered && !holds)
        ? Attempt.PLANNED
        : Attempt.NO_WAY;
  }

  private void adopt(
      AgentState agent,
      CompiledGoal goal,
      boolean isOrdered,
      boolean wanted,
      @Nullable CompiledGoal passedOver) {
    long cause = DecisionCause.NONE;
    if (goal != agent.goal()
        || isOrdered != CauseFinder.wasOrdered(agent)
        || (!isOrdered && CauseFinder.hasNewGrounds(agent, goal))) {
      CompiledGoal[] goals = agent.archetype.goals;
      int runnerUp = takeStrongest(goals.length);
      cause =
          CauseFinder.find(agent, goal, wanted, passedOver, runnerUp < 0 ? null : goals[runnerUp]);
    }
    plans.adopt(agent, goal, isOrdered, search.planner, whyEnded(agent, wanted, isOrdered), cause);
  }

  /** A goal that runs a tree has no other way, so it is out for as long as its tree is. */
  private static boolean isScriptSetAside(AgentState agent, CompiledGoal goal) {
    return goal.script != null && BackoffRows.blocking(agent, goal.script, Key.NONE, Key.NONE) >= 0;
  }

  /** A fact expires without notice, and may be all that a goal which was passed over waits for. */
  private static void wakeWhenLockoutsEnd(AgentState agent) {
    for (FactSlot fact : agent.archetype.schema.expiring) {
      if (fact.watched) {
        agent.wakeAt(Blackboard.expiry(agent, fact));
      }
    }
  }

  /** An idle agent that gets few searches must not spend them all on goals that keep failing. */
  private void putHopelessGoalsLast(AgentState agent, @Nullable CompiledGoal ordered) {
    CompiledGoal[] goals = agent.archetype.goals;
    for (int i = 0; i < goals.length; i++) {
      if (strengths[i] > 0
          && goals[i] != ordered
          && GoalBackoff.keepsFailing(agent, goals[i].symbol)) {
        strengths[i] *= LAST_IN_LINE;
      }
    }
  }

  /** The fast path for the commonest think: the running goal is still wanted, and has no rival. */
  private boolean keepsGoalUncontested(AgentState agent) {
    GoalPrefilter prefilter = agent.archetype.prefilter;
    CompiledGoal running = agent.goal();
    return running != null
        && prefilter.leavesUncontested(agent.record, running)
        && GoalOverrides.ROWS.size(agent) == 0
        && AgentOrders.goal(agent) == null
        && agent.pendingCancel == null
        && agent.hasPlan()
        && !ORDER_ENDED.isSet(agent.record)
        && !GoalBackoff.isAfterFault(agent, running.symbol)
        && (prefilter.testsFully(running) || strength(agent, running, true) > 0);
  }

  /** Fills in the strengths, and returns whether the running goal has any. */
  private boolean scoreGoals(
      AgentState agent,
      @Nullable CompiledGoal running,
      @Nullable CompiledGoal ordered,
      long ruledOut) {
    CompiledGoal[] goals = agent.archetype.goals;
    if (strengths.length < goals.length) {
      strengths = new double[goals.length];
    }
    boolean unbreakable = ordered != null && AgentOrders.isUnbreakable(agent);
    boolean wanted = false;
    for (int i = 0; i < goals.length; i++) {
      CompiledGoal goal = goals[i];
      if (goal == ordered) {
        strengths[i] = unbreakable ? Double.MAX_VALUE : GoalScoring.ORDERED;
      } else {
        strengths[i] =
            (ruledOut & goal.bit) != 0 || GoalBackoff.isAfterFault(agent, goal.symbol)
                ? 0
                : strength(agent, goal, goal == running && !ORDER_ENDED.isSet(agent.record));
      }
      wanted |= goal == running && strengths[i] > 0;
    }
    return wanted;
  }

  private double strength(AgentState agent, CompiledGoal goal, boolean running) {
    try {
      return GoalScoring.strength(agent, goal, running);
    } catch (Throwable fault) {
      recovery.backOffAndCancel(agent, goal.symbol, goal.where, fault);
      return 0;
    }
  }

  /** Takes the strongest goal that is left off the list, and returns its number or -1. */
  private int takeStrongest(int count) {
    int best = -1;
    double most = 0;
    for (int i = 0; i < count; i++) {
      if (strengths[i] > most) {
        best = i;
        most = strengths[i];
      }
    }
    if (best >= 0) {
      strengths[best] = 0;
    }
    return best;
  }

  /** Adopts nothing for now, and keeps what is running only if it is still wanted. */
  private void adoptNothing(
      AgentState agent, boolean keep, boolean wanted, @Nullable CompiledGoal passedOver) {
    if (!keep && GOAL.isSet(agent.record) && !deferIfUninterruptible(agent)) {
      long cause = CauseFinder.find(agent, null, wanted, passedOver, null);
      plans.abandon(agent, whyEnded(agent, false, false), cause);
    }
  }

  private boolean deferIfUninterruptible(AgentState agent) {
    CompiledAction action = agent.runningAction();
    if (action == null || !action.tree.isUninterruptible(agent)) {
      return false;
    }
    INTERRUPT_DEFERRED.flag(agent.record, true);
    agent.wakeAt(zone.now + EngineSettings.POLL_MILLIS);
    return true;
  }

  private Reason whyEnded(AgentState agent, boolean wanted, boolean byOrder) {
    CompiledGoal running = agent.goal();
    if (running == null || byOrder) {
      return Reason.NEW_ORDER;
    }
    if (isMet(agent, running)) {
      return Reason.GOAL_MET;
    }
    if (ORDER_ENDED.isSet(agent.record)) {
      return Reason.CANCELLED;
    }
    return wanted ? Reason.BETTER_GOAL : Reason.GOAL_DROPPED;
  }

  /** Ends an order that has been carried out, and returns the goal of one that is under way. */
  private @Nullable CompiledGoal reviewOrder(AgentState agent) {
    CompiledGoal goal = AgentOrders.goal(agent);
    if (goal == null) {
      return null;
    }
    boolean allStepsDone =
        goal.runsOrderedSteps && StepQueue.ORDERED.size(agent) == 0 && !agent.hasPlan();
    if (allStepsDone || isMet(agent, goal)) {
      orders.end(agent, Reason.DONE);
    } else if (GoalBackoff.isAfterFault(agent, goal.symbol)) {
      orders.end(agent, Reason.FAULT);
    }
    return AgentOrders.goal(agent);
  }

  private boolean isMet(AgentState agent, CompiledGoal goal) {
    try {
      return !GoalBackoff.isAfterFault(agent, goal.symbol) && goal.isMet(agent);
    } catch (Throwable fault) {
      recovery.backOffAndCancel(agent, goal.symbol, goal.where, fault);
      return false;
    }
  }
}
