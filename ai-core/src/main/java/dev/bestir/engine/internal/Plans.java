package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.GOAL;
import static dev.bestir.engine.internal.MindSlots.ON_ORDER;
import static dev.bestir.engine.internal.MindSlots.ORDER_OVER;
import static dev.bestir.engine.internal.MindSlots.PLANNED_AT;
import static dev.bestir.engine.internal.MindSlots.WAKE;

import dev.bestir.domain.Claim;
import dev.bestir.domain.internal.ActionDef;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.plan.Planner;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Begins and ends plans and goals. Every way of ending one comes through here, and so frees claims.
 */
final class Plans {
  /** The least time between two searches for one goal. */
  private static final long SEARCH_INTERVAL_MILLIS = 250;

  private final Realm realm;

  Plans(Realm realm) {
    this.realm = realm;
  }

  /**
   * Replaces the plan with the goal's: its script, its order's steps, or what the planner found.
   */
  void adopt(Mind mind, Goal goal, boolean isOrdered, Planner found, Reason whyOldEnds) {
    int order = realm.orders.number(mind);
    cancel(mind, whyOldEnds);
    setGoal(mind, goal);
    // A cancelled leaf or a listener may have changed the agent's state or its order.
    if (mind.doom != null
        || (isOrdered && (order != realm.orders.number(mind) || realm.orders.goal(mind) != goal))) {
      return;
    }
    Shelf.remove(mind, goal.symbol);
    StepQueue plan = StepQueue.PLAN;
    if (goal.runsOrderedSteps) {
      StepQueue ordered = StepQueue.ORDERED;
      for (int step = 0; step < ordered.size(mind); step++) {
        plan.add(
            mind,
            ordered.action(mind, step),
            ordered.entity(mind, step),
            ordered.value(mind, step),
            0);
      }
    } else if (goal.script != null) {
      plan.add(mind, goal.script, Key.NONE, Key.NONE, 0);
    } else {
      for (int step = 0; step < found.length(); step++) {
        plan.add(
            mind,
            mind.archetype.actions[found.operator(step)],
            found.entity(step),
            found.value(step),
            found.cost(step));
      }
    }
    ON_ORDER.flag(mind.words, isOrdered);
    PLANNED_AT.set(mind.words, realm.now);
    WAKE.set(mind.words, realm.now);
    try {
      claimAhead(mind);
    } catch (Throwable fault) {
      realm.faults.shelve(mind, goal.symbol, goal.where, fault);
    }
  }

  /** What can't be had now is left for its step, which will fail honestly if it is still taken. */
  private static void claimAhead(Mind mind) {
    StepQueue plan = StepQueue.PLAN;
    for (int step = 0; step < plan.size(mind); step++) {
      Action action = plan.action(mind, step);
      for (ActionDef.ClaimNeed need : action.claims) {
        if (need.span() != Claim.Span.STEP && action.isParameter(need.resource())) {
          take(
              mind,
              need,
              action.resolve(
                  mind, need.resource(), plan.entity(mind, step), plan.value(mind, step)));
        }
      }
    }
  }

  static boolean take(Mind mind, ActionDef.ClaimNeed need, long resource) {
    return need.kind()
        .take(
            mind, resource, Math.max(need.amount(), need.kind().held(mind, resource)), need.span());
  }

  /** Ends the plan and the goal. */
  void abandon(Mind mind, Reason why) {
    cancel(mind, why);
    setGoal(mind, null);
  }

  /** Ends the plan, and cancels its running step. */
  void cancel(Mind mind, Reason why) {
    if (mind.hasPlan()) {
      realm.endings.cancelStep(mind, why);
      end(mind, why.equals(Reason.GOAL_MET));
    }
    ORDER_OVER.clear(mind.words);
  }

  /** Ends a plan that has no running step. The goal stays until the agent has thought again. */
  void end(Mind mind, boolean achieved) {
    long[] words = mind.words;
    StepQueue.PLAN.rows.clear(mind);
    realm.claims.release(mind, Claim.Span.PLAN);
    WAKE.clear(words);
    ON_ORDER.clear(words);
    Goal goal = mind.goal();
    long again = PLANNED_AT.get(words) + SEARCH_INTERVAL_MILLIS;
    if (goal == null
        || goal.runsOrderedSteps
        || Shelf.row(mind, goal.symbol) >= 0
        || ORDER_OVER.isSet(words)) {
      return;
    }
    if (achieved && goal.definition.restMillis > 0) {
      Shelf.rest(
          mind,
          goal.symbol,
          Shelf.Why.RESTING,
          Math.max(again, realm.now + goal.definition.restMillis));
    } else if (realm.now < again) {
      Shelf.rest(mind, goal.symbol, Shelf.Why.JUST_PLANNED, again);
    }
  }

  boolean isMet(Mind mind, Goal goal) {
    try {
      return !Shelf.holdsFaulty(mind, goal.symbol) && goal.isMet(mind);
    } catch (Throwable fault) {
      realm.faults.shelve(mind, goal.symbol, goal.where, fault);
      return false;
    }
  }

  private void setGoal(Mind mind, @Nullable Goal goal) {
    Goal before = mind.goal();
    if (before != goal) {
      realm.claims.release(mind, Claim.Span.GOAL);
      GOAL.set(mind.words, goal == null ? Raw.UNKNOWN : goal.symbol);
      realm.events.goalChanged(mind, before, goal);
    }
  }
}
