package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.MindSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.MindSlots.GOAL;
import static dev.bestir.engine.internal.MindSlots.HELD_OFF;
import static dev.bestir.engine.internal.MindSlots.ON_ORDER;
import static dev.bestir.engine.internal.MindSlots.ORDER_OVER;
import static dev.bestir.engine.internal.MindSlots.TIER;

import dev.bestir.domain.Rank;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/** Chooses an agent's goal: the strongest that it has a plan for, or can find one for. */
final class Thinking {
  private static final int SEARCHES_A_THINK = 3;

  private final Realm realm;
  private final Searching searching;
  private double[] strengths = new double[16];

  Thinking(Realm realm) {
    this.realm = realm;
    this.searching = new Searching(realm);
  }

  void think(Mind mind, boolean urgent) {
    long[] words = mind.words;
    AWAITS_BUDGET.clear(words);
    AWAITS_URGENTLY.clear(words);
    HELD_OFF.clear(words);
    Shelf.tidy(mind);
    Strikes.tidy(mind);
    realm.claims.releaseGone(mind);
    int before = realm.writing;
    realm.writing = Realm.BY_NOBODY;
    if (!isUnrivalled(mind)) {
      Errand.CHOOSE.send(mind, this, urgent ? 1 : 0);
    }
    realm.writing = before;
  }

  void choose(Mind mind, boolean urgent) {
    Goal ordered = realm.orders.review(mind);
    Goal running = mind.goal();
    Goal[] goals = mind.archetype.goals;
    long ruledOut = mind.archetype.sieve.ruledOut(mind.words, running == null ? 0 : running.bit);

    boolean wanted = weigh(mind, running, ordered, ruledOut);
    realm.lifecycle.cancelIfDoomed(mind);
    // A plan made before the order for its goal, or for an order that has ended, can't be kept.
    boolean stale =
        mind.hasPlan()
            && (running == ordered ? !ON_ORDER.isSet(mind.words) : ORDER_OVER.isSet(mind.words));
    boolean keepable = wanted && !stale;
    int searches = 0;
    for (int best = strongest(goals.length); best >= 0; best = strongest(goals.length)) {
      // A goal whose search threw costs the running plan, and not the next goal's too.
      realm.lifecycle.cancelIfDoomed(mind);
      if (!mind.isActive()) {
        break;
      }
      Goal goal = goals[best];
      boolean isOrdered = goal == ordered;
      if (goal == running && keepable && mind.hasPlan()) {
        return;
      }
      int row = Shelf.row(mind, goal.symbol);
      if (row >= 0 && Shelf.why(mind, row) == Shelf.Why.JUST_PLANNED) {
        mind.wakeAt(Shelf.until(mind, row));
        waitWith(mind, keepable);
        return;
      }
      if (searches == SEARCHES_A_THINK || (!isOrdered && searching.isShelved(mind, goal, row))) {
        continue;
      }
      if (isHeldOff(mind)) {
        return;
      }
      boolean pressing = urgent || isOrdered || goal.definition.rank != Rank.ORDINARY;
      boolean first = pressing || TIER.index(mind.words) == Tiers.FULL;
      if (goal.task != null && !realm.budget.allows(first)) {
        AWAITS_BUDGET.flag(mind.words, true);
        AWAITS_URGENTLY.flag(mind.words, pressing);
        waitWith(mind, keepable);
        return;
      }
      if (goal.task == null || searching.search(mind, goal, goal.task, first, isOrdered)) {
        realm.plans.adopt(
            mind, goal, isOrdered, searching.planner, whyEnded(mind, wanted, isOrdered));
        return;
      }
      searches++;
    }
    waitWith(mind, false);
  }

  /** Settles the commonest think: the running goal is still wanted, and no other comes near it. */
  private boolean isUnrivalled(Mind mind) {
    Sieve sieve = mind.archetype.sieve;
    Goal running = mind.goal();
    return running != null
        && sieve.leavesUnrivalled(mind.words, running)
        && Scores.TWEAKS.size(mind) == 0
        && realm.orders.goal(mind) == null
        && mind.doom == null
        && mind.hasPlan()
        && !ORDER_OVER.isSet(mind.words)
        && !Shelf.holdsFaulty(mind, running.symbol)
        && (sieve.testsFully(running) || strength(mind, running, true) > 0);
  }

  /** Fills in the strengths, and returns whether the running goal has any. */
  private boolean weigh(Mind mind, @Nullable Goal running, @Nullable Goal ordered, long ruledOut) {
    Goal[] goals = mind.archetype.goals;
    if (strengths.length < goals.length) {
      strengths = new double[goals.length];
    }
    boolean firm = ordered != null && realm.orders.isFirm(mind);
    boolean wanted = false;
    for (int i = 0; i < goals.length; i++) {
      Goal goal = goals[i];
      if (goal == ordered) {
        strengths[i] = firm ? Double.MAX_VALUE : Scores.ORDERED;
      } else {
        strengths[i] =
            (ruledOut & goal.bit) != 0 || Shelf.holdsFaulty(mind, goal.symbol)
                ? 0
                : strength(mind, goal, goal == running && !ORDER_OVER.isSet(mind.words));
      }
      wanted |= goal == running && strengths[i] > 0;
    }
    return wanted;
  }

  private double strength(Mind mind, Goal goal, boolean running) {
    try {
      return Scores.strength(mind, goal, running);
    } catch (Throwable fault) {
      realm.faults.shelve(mind, goal.symbol, goal.where, fault);
      return 0;
    }
  }

  /** Takes the strongest goal that is left off the list, and returns its number or -1. */
  private int strongest(int count) {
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
  private void waitWith(Mind mind, boolean keep) {
    if (!keep && GOAL.isSet(mind.words) && !isHeldOff(mind)) {
      realm.plans.abandon(mind, whyEnded(mind, false, false));
    }
  }

  private boolean isHeldOff(Mind mind) {
    Action action = mind.running();
    if (action == null || !action.program.isShielded(mind)) {
      return false;
    }
    HELD_OFF.flag(mind.words, true);
    mind.wakeAt(realm.now + Tuning.POLL_MILLIS);
    return true;
  }

  private Reason whyEnded(Mind mind, boolean wanted, boolean byOrder) {
    Goal running = mind.goal();
    if (running == null || byOrder) {
      return Reason.NEW_ORDER;
    }
    if (realm.plans.isMet(mind, running)) {
      return Reason.GOAL_MET;
    }
    if (ORDER_OVER.isSet(mind.words)) {
      return Reason.CANCELLED;
    }
    return wanted ? Reason.BETTER_GOAL : Reason.GOAL_DROPPED;
  }
}
