package dev.bestir.engine.internal;

import dev.bestir.plan.Planner;
import dev.bestir.plan.Task;
import dev.bestir.plan.internal.SearchFingerprint;
import dev.bestir.tree.Reason;

/** Searches for the plans of goals, pays for that, and backs off from those that have none. */
final class PlanSearch {
  /** What even the shortest search costs, with starting its plan or shelving its goal. */
  private static final int SETTING_UP_STEPS = 8;

  final Planner planner = new Planner();
  private final ZoneState zone;
  private final AgentGrounding options;

  PlanSearch(ZoneState zone) {
    this.zone = zone;
    this.options = new AgentGrounding(zone);
  }

  /** Returns whether the goal, at this row of the shelf or -1, is to be passed over. */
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
      zone.faults.shelve(agent, goal.symbol, goal.where, fault);
      return true;
    }
  }

  /** Returns whether the planner now holds a plan. If it doesn't, the goal has been shelved. */
  boolean search(AgentState agent, CompiledGoal goal, Task task, boolean first, boolean isOrdered) {
    Reason failure;
    try {
      zone.counters.flight.beginSearch();
      Planner.Outcome outcome =
          planner.search(task, agent, options.of(agent), zone.settings.searchLimit());
      zone.counters.flight.endSearch(agent, goal, outcome, planner.steps());
      zone.budget.charge(first, planner.steps() + SETTING_UP_STEPS);
      zone.counters.searched(outcome, planner.steps() + SETTING_UP_STEPS);
      if (outcome == Planner.Outcome.FOUND) {
        return true;
      }
      boolean proved = outcome == Planner.Outcome.NO_PLAN;
      failure = proved ? Reason.NO_PLAN : Reason.SEARCH_LIMIT;
      GoalBackoff.afterSearch(
          agent,
          goal.symbol,
          proved ? GoalBackoff.Cause.NO_PLAN : GoalBackoff.Cause.SEARCH_LIMIT,
          fingerprint(agent, task));
      zone.events.goalShelved(agent, goal, failure);
    } catch (Throwable fault) {
      failure = Reason.FAULT;
      zone.faults.shelve(agent, goal.symbol, goal.where, fault);
    }
    if (isOrdered) {
      zone.orders.end(agent, failure);
    }
    return false;
  }

  private int fingerprint(AgentState agent, Task task) {
    return (int) (SearchFingerprint.of(planner, task, agent, options.of(agent)) >>> 33);
  }
}
