package dev.bestir.engine.internal;

import dev.bestir.plan.Planner;
import dev.bestir.plan.Task;
import dev.bestir.plan.internal.Fingerprint;
import dev.bestir.tree.Reason;

/** Searches for the plans of goals, pays for that, and backs off from those that have none. */
final class Searching {
  /** What even the shortest search costs, with starting its plan or shelving its goal. */
  private static final int SETTING_UP_STEPS = 8;

  final Planner planner = new Planner();
  private final Realm realm;
  private final Options options;

  Searching(Realm realm) {
    this.realm = realm;
    this.options = new Options(realm);
  }

  /** Returns whether the goal, at this row of the shelf or -1, is to be passed over. */
  boolean isShelved(Mind mind, Goal goal, int row) {
    if (row < 0 || realm.now >= Shelf.unchangedUntil(mind, row)) {
      return false;
    }
    if (realm.now < Shelf.until(mind, row) || goal.task == null) {
      return true;
    }
    try {
      return fingerprint(mind, goal.task) == Shelf.fingerprint(mind, row);
    } catch (Throwable fault) {
      realm.faults.shelve(mind, goal.symbol, goal.where, fault);
      return true;
    }
  }

  /** Returns whether the planner now holds a plan. If it doesn't, the goal has been shelved. */
  boolean search(Mind mind, Goal goal, Task task, boolean first, boolean isOrdered) {
    Reason failure;
    try {
      realm.counters.flight.beginSearch();
      Planner.Outcome outcome =
          planner.search(task, mind, options.of(mind), realm.tuning.searchLimit());
      realm.counters.flight.endSearch(mind, goal, outcome, planner.steps());
      realm.budget.charge(first, planner.steps() + SETTING_UP_STEPS);
      realm.counters.searched(outcome, planner.steps() + SETTING_UP_STEPS);
      if (outcome == Planner.Outcome.FOUND) {
        return true;
      }
      boolean proved = outcome == Planner.Outcome.NO_PLAN;
      failure = proved ? Reason.NO_PLAN : Reason.SEARCH_LIMIT;
      Shelf.afterSearch(
          mind,
          goal.symbol,
          proved ? Shelf.Why.NO_PLAN : Shelf.Why.SEARCH_LIMIT,
          fingerprint(mind, task));
      realm.events.goalShelved(mind, goal, failure);
    } catch (Throwable fault) {
      failure = Reason.FAULT;
      realm.faults.shelve(mind, goal.symbol, goal.where, fault);
    }
    if (isOrdered) {
      realm.orders.end(mind, failure);
    }
    return false;
  }

  private int fingerprint(Mind mind, Task task) {
    return (int) (Fingerprint.of(planner, task, mind, options.of(mind)) >>> 33);
  }
}
