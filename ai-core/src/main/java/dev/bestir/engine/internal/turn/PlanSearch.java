package dev.bestir.engine.internal.turn;

import dev.bestir.engine.internal.lifecycle.FaultRecovery;
import dev.bestir.engine.internal.lifecycle.ListenerDispatch;
import dev.bestir.engine.internal.lifecycle.OrderLifecycle;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.monitor.EngineCounters;
import dev.bestir.engine.internal.monitor.JfrBridge;
import dev.bestir.engine.internal.schedule.SearchBudget;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Task;
import dev.bestir.plan.internal.SearchFingerprint;
import dev.bestir.tree.Reason;

/**
 * Runs the planner for a goal, charges the search budget, and backs off a goal that has no plan. It
 * asks for a good plan, since an agent with one is better off than an agent that stands idle.
 */
public final class PlanSearch {
  /**
   * What even the shortest search costs, counting the start of its plan or the back-off of its
   * goal.
   */
  private static final int SETUP_STEPS = 8;

  final Planner planner = new Planner();
  private final ZoneState zone;
  private final EngineSettings settings;
  private final AgentGrounding grounding;
  private final SearchBudget searchBudget;
  private final EngineCounters counters;
  private final JfrBridge jfr;
  private final ListenerDispatch events;
  private final OrderLifecycle orders;
  private final FaultRecovery recovery;

  public PlanSearch(
      ZoneState zone,
      EngineSettings settings,
      AgentGrounding grounding,
      SearchBudget searchBudget,
      EngineCounters counters,
      JfrBridge jfr,
      ListenerDispatch events,
      OrderLifecycle orders,
      FaultRecovery recovery) {
    this.zone = zone;
    this.settings = settings;
    this.grounding = grounding;
    this.searchBudget = searchBudget;
    this.counters = counters;
    this.jfr = jfr;
    this.events = events;
    this.orders = orders;
    this.recovery = recovery;
  }

  /** Returns whether the goal, with this back-off row or -1, is to be passed over. */
  boolean isBackingOff(AgentState agent, CompiledGoal goal, int row) {
    if (row < 0 || zone.now >= GoalBackoff.unchangedUntil(agent, row)) {
      return false;
    }
    if (zone.now < GoalBackoff.until(agent, row) || goal.task == null) {
      return true;
    }
    try {
      return fingerprint(agent, goal.task) == GoalBackoff.fingerprint(agent, row);
    } catch (Throwable fault) {
      recovery.backOffAndCancel(agent, goal.symbol, goal.where, fault);
      return true;
    }
  }

  /**
   * Returns whether the planner now holds a plan. If it doesn't, the goal is backing off, and the
   * order has ended if that was asked for.
   */
  boolean search(
      AgentState agent, CompiledGoal goal, Task task, boolean hasPriority, boolean endsOrder) {
    Reason failure;
    try {
      jfr.beginSearch();
      Planner.Outcome outcome =
          planner.searchForGoodPlan(task, agent, grounding.of(agent), settings.searchLimit());
      jfr.endSearch(agent, goal, outcome, planner.steps());
      searchBudget.charge(hasPriority, planner.steps() + SETUP_STEPS);
      counters.searched(outcome, planner.steps() + SETUP_STEPS);
      if (outcome == Planner.Outcome.FOUND) {
        return true;
      }
      boolean proved = outcome == Planner.Outcome.NO_PLAN;
      failure = proved ? Reason.NO_PLAN : Reason.SEARCH_LIMIT;
      GoalBackoff.afterSearch(
          agent,
          goal,
          proved ? GoalBackoff.Cause.NO_PLAN : GoalBackoff.Cause.SEARCH_LIMIT,
          fingerprint(agent, task));
      events.goalShelved(agent, goal, failure);
    } catch (Throwable fault) {
      failure = Reason.FAULT;
      recovery.backOffAndCancel(agent, goal.symbol, goal.where, fault);
    }
    if (endsOrder) {
      orders.end(agent, failure);
    }
    return false;
  }

  private int fingerprint(AgentState agent, Task task) {
    return (int) (SearchFingerprint.of(planner, task, agent, grounding.of(agent)) >>> 33);
  }
}
