package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.AgentSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.AgentSlots.GOAL;
import static dev.bestir.engine.internal.AgentSlots.INTERRUPT_DEFERRED;
import static dev.bestir.engine.internal.AgentSlots.ON_ORDER;
import static dev.bestir.engine.internal.AgentSlots.ORDER_ENDED;
import static dev.bestir.engine.internal.AgentSlots.TIER;

import dev.bestir.domain.Rank;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/** Chooses an agent's goal: the strongest that it has a plan for, or can find one for. */
final class GoalSelector {
  private static final int SEARCHES_A_THINK = 3;

  private final ZoneState zone;
  private final PlanSearch search;
  private double[] strengths = new double[16];

  GoalSelector(ZoneState zone) {
    this.zone = zone;
    this.search = new PlanSearch(zone);
  }

  void think(AgentState agent, boolean urgent) {
    long[] record = agent.record;
    AWAITS_BUDGET.clear(record);
    AWAITS_URGENTLY.clear(record);
    INTERRUPT_DEFERRED.clear(record);
    GoalBackoff.dropExpired(agent);
    ActionBackoff.dropExpired(agent);
    zone.claims.releaseGone(agent);
    int before = zone.currentWriter;
    zone.currentWriter = ZoneState.BY_NOBODY;
    if (!keepsGoalUncontested(agent)) {
      InlineBarrier.CHOOSE.send(agent, this, urgent ? 1 : 0);
    }
    zone.currentWriter = before;
  }

  void choose(AgentState agent, boolean urgent) {
    CompiledGoal ordered = zone.orders.review(agent);
    CompiledGoal running = agent.goal();
    CompiledGoal[] goals = agent.archetype.goals;
    long ruledOut =
        agent.archetype.prefilter.ruledOut(agent.record, running == null ? 0 : running.bit);

    boolean wanted = scoreGoals(agent, running, ordered, ruledOut);
    zone.lifecycle.cancelIfDoomed(agent);
    // A plan made before the order for its goal, or for an order that has ended, can't be kept.
    boolean stale =
        agent.hasPlan()
            && (running == ordered
                ? !ON_ORDER.isSet(agent.record)
                : ORDER_ENDED.isSet(agent.record));
    boolean keepable = wanted && !stale;
    int searches = 0;
    for (int best = takeStrongest(goals.length); best >= 0; best = takeStrongest(goals.length)) {
      // A goal whose search threw costs the running plan, and not the next goal's too.
      zone.lifecycle.cancelIfDoomed(agent);
      if (!agent.isActive()) {
        break;
      }
      CompiledGoal goal = goals[best];
      boolean isOrdered = goal == ordered;
      if (goal == running && keepable && agent.hasPlan()) {
        return;
      }
      int row = GoalBackoff.row(agent, goal.symbol);
      if (row >= 0 && GoalBackoff.cause(agent, row) == GoalBackoff.Cause.JUST_PLANNED) {
        agent.wakeAt(GoalBackoff.until(agent, row));
        adoptNothing(agent, keepable);
        return;
      }
      if (searches == SEARCHES_A_THINK || (!isOrdered && search.isBackingOff(agent, goal, row))) {
        continue;
      }
      if (deferIfUninterruptible(agent)) {
        return;
      }
      boolean pressing = urgent || isOrdered || goal.definition.rank != Rank.ORDINARY;
      boolean first = pressing || TIER.index(agent.record) == TierManager.FULL;
      if (goal.task != null && !zone.budget.allows(first)) {
        AWAITS_BUDGET.flag(agent.record, true);
        AWAITS_URGENTLY.flag(agent.record, pressing);
        adoptNothing(agent, keepable);
        return;
      }
      if (goal.task == null || search.search(agent, goal, goal.task, first, isOrdered)) {
        zone.plans.adopt(
            agent, goal, isOrdered, search.planner, whyEnded(agent, wanted, isOrdered));
        return;
      }
      searches++;
    }
    adoptNothing(agent, false);
  }

  /** Settles the commonest think: the running goal is still wanted, and no other comes near it. */
  private boolean keepsGoalUncontested(AgentState agent) {
    GoalPrefilter sieve = agent.archetype.prefilter;
    CompiledGoal running = agent.goal();
    return running != null
        && sieve.leavesUncontested(agent.record, running)
        && GoalScoring.TWEAKS.size(agent) == 0
        && zone.orders.goal(agent) == null
        && agent.pendingCancel == null
        && agent.hasPlan()
        && !ORDER_ENDED.isSet(agent.record)
        && !GoalBackoff.isAfterFault(agent, running.symbol)
        && (sieve.testsFully(running) || strength(agent, running, true) > 0);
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
    boolean unbreakable = ordered != null && zone.orders.isUnbreakable(agent);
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
      zone.faults.shelve(agent, goal.symbol, goal.where, fault);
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
  private void adoptNothing(AgentState agent, boolean keep) {
    if (!keep && GOAL.isSet(agent.record) && !deferIfUninterruptible(agent)) {
      zone.plans.abandon(agent, whyEnded(agent, false, false));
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
    if (zone.plans.isMet(agent, running)) {
      return Reason.GOAL_MET;
    }
    if (ORDER_ENDED.isSet(agent.record)) {
      return Reason.CANCELLED;
    }
    return wanted ? Reason.BETTER_GOAL : Reason.GOAL_DROPPED;
  }
}
