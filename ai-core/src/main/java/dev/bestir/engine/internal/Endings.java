package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ACTION;
import static dev.bestir.engine.internal.MindSlots.ALIVE_AT;
import static dev.bestir.engine.internal.MindSlots.GOAL;
import static dev.bestir.engine.internal.MindSlots.ON_ORDER;
import static dev.bestir.engine.internal.MindSlots.ORDER_OVER;
import static dev.bestir.engine.internal.MindSlots.POLLS;
import static dev.bestir.engine.internal.MindSlots.PROGRESSED;
import static dev.bestir.engine.internal.MindSlots.PROMISED_FROM;
import static dev.bestir.engine.internal.MindSlots.SETTLING;
import static dev.bestir.engine.internal.MindSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.MindSlots.STEP_SINCE;
import static dev.bestir.engine.internal.MindSlots.STEP_VALUE;
import static dev.bestir.engine.internal.MindSlots.STIRRED;
import static dev.bestir.engine.internal.MindSlots.TARGET_GONE;
import static dev.bestir.engine.internal.MindSlots.WAKE;

import dev.bestir.domain.Claim;
import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Change;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.Actor;

/**
 * Ends steps. However one ends, its leaves are stopped, its claims are freed and the listeners are
 * told, once. A step that has succeeded <i>settles</i> until its promised effects are seen. Unless
 * it says otherwise, a method returns whether the step is still under way.
 */
final class Endings {
  /** How long a promised effect may take to be seen, and how often it is looked for. */
  private static final long SETTLE_MILLIS = 1000;

  private static final long SETTLE_LOOK_MILLIS = 50;

  private final Realm realm;
  private long[] results = new long[8];

  Endings(Realm realm) {
    this.realm = realm;
  }

  /** What a failure does to the action's standing. */
  enum Blame {
    NONE,
    STRIKE,
    SET_ASIDE
  }

  boolean succeed(Mind mind, Action action) {
    Drives.integrate(mind, realm.clock);
    record(mind, action.recorded);
    SETTLING.flag(mind.words, true);
    STEP_SINCE.set(mind.words, realm.now);
    if (ON_ORDER.isSet(mind.words)) {
      realm.orders.stepSucceeded(mind);
    }
    ended(mind, action, Listener.Ending.SUCCEEDED, Reason.DONE);
    return mind.doom != null || settle(mind, action);
  }

  /** All effects read the state as it was before any of them. */
  private void record(Mind mind, Change[] changes) {
    if (results.length < changes.length) {
      results = new long[changes.length];
    }
    for (int i = 0; i < changes.length; i++) {
      results[i] = changes[i].result(mind);
    }
    for (int i = 0; i < changes.length; i++) {
      Blackboard.store(mind, mind.archetype.record.fact(changes[i].key()), results[i]);
    }
  }

  /** Looks for what the step promised, and returns whether that is still being waited for. */
  boolean settle(Mind mind, Action action) {
    long[] words = mind.words;
    WAKE.clear(words);
    realm.sensing.run(mind, action.witnesses);
    int broken = Promises.firstBroken(mind, action, (int) PROMISED_FROM.get(words));
    long waited = realm.now - STEP_SINCE.get(words);
    boolean excused = PROGRESSED.isSet(words);
    if (broken >= 0 && !excused && waited < SETTLE_MILLIS) {
      mind.actBy(
          Math.min(
              realm.now + Math.max(waited, SETTLE_LOOK_MILLIS),
              realm.now - waited + SETTLE_MILLIS));
      return true;
    }
    if (broken >= 0 && !excused) {
      return fail(mind, action, Reason.EFFECT_MISSING, broken, Blame.STRIKE);
    }
    Strikes.forgive(mind, action);
    clearStep(mind);
    if (StepQueue.PLAN.size(mind) == 0) {
      if (ON_ORDER.isSet(words)) {
        realm.orders.planSpent(mind);
      }
      realm.plans.end(mind, true);
    } else if (ORDER_OVER.isSet(words) || (broken >= 0 && !ON_ORDER.isSet(words))) {
      realm.plans.end(mind, false);
    }
    return false;
  }

  /** Returns whether it failed the step. */
  boolean failIfTargetGone(Mind mind) {
    Action action = TARGET_GONE.isSet(mind.words) ? mind.running() : null;
    if (action != null) {
      fail(mind, action, Reason.TARGET_GONE, -1, Blame.NONE);
    }
    return action != null;
  }

  /** Fails a step whose tree failed, for the reason that the tree left on the stage. */
  boolean treeFailed(Mind mind, Action action) {
    if (failIfTargetGone(mind)) {
      return false;
    }
    Reason reason = realm.reason;
    return reason == null
        ? fail(mind, action, Reason.FAILED, -1, Blame.STRIKE)
        : fail(mind, action, reason, -1, realm.hopeless ? Blame.SET_ASIDE : Blame.STRIKE);
  }

  /** Fails the running step, if there is one, from outside the agent's turn. */
  void failStep(Mind mind, Reason reason) {
    Action action = mind.running();
    if (action != null) {
      realm.clock = realm.now;
      fail(mind, action, reason, -1, Blame.NONE);
    }
  }

  /** Looks at a step that sleeps. One that is about to be ticked gets that chance first. */
  void failIfFrozen(Mind mind) {
    Action action = mind.running();
    if (action != null
        && !POLLS.isSet(mind.words)
        && !STIRRED.isSet(mind.words)
        && WAKE.orElse(mind.words, Long.MAX_VALUE) > realm.now) {
      isAlive(mind, action);
    }
  }

  /** Fails a step that has shown no sign of life for too long, and returns whether it goes on. */
  boolean isAlive(Mind mind, Action action) {
    if (realm.now - ALIVE_AT.get(mind.words) <= action.definition.patienceMillis) {
      return true;
    }
    realm.faults.reportFrozen(mind, action);
    return fail(mind, action, Reason.NO_PROGRESS, -1, Blame.SET_ASIDE);
  }

  /**
   * Ends the step and its plan, and returns false. The note is an index that the reason explains.
   */
  boolean fail(Mind mind, Action action, Reason reason, int note, Blame blame) {
    boolean running = !SETTLING.isSet(mind.words);
    if (running) {
      stopTree(mind, action);
    }
    History.failed(mind, action, reason, note);
    if (blame == Blame.SET_ASIDE || (blame == Blame.STRIKE && !PROGRESSED.isSet(mind.words))) {
      Strikes.add(mind, action, reason, note, blame == Blame.SET_ASIDE);
    } else if (blame == Blame.STRIKE) {
      Strikes.forgive(mind, action);
    }
    if (action.isScript) {
      restScript(mind, action);
    }
    clearStep(mind);
    if (running) {
      ended(mind, action, Listener.Ending.FAILED, reason);
    }
    if (ON_ORDER.isSet(mind.words)) {
      realm.orders.stepFailed(mind, reason);
    }
    realm.plans.end(mind, false);
    return false;
  }

  /**
   * No planner stands between a script and its goal, so setting the one aside shelves the other.
   */
  private static void restScript(Mind mind, Action script) {
    int row = Strikes.barring(mind, script, Key.NONE, Key.NONE);
    if (row >= 0) {
      Shelf.rest(
          mind,
          GOAL.index(mind.words),
          Shelf.Why.RESTING,
          Strikes.ROWS.get(mind, row, Strikes.UNTIL));
    }
  }

  void cancelStep(Mind mind, Reason why) {
    Action action = mind.running();
    if (action != null) {
      stopTree(mind, action);
    }
    clearStep(mind);
    if (action != null) {
      ended(mind, action, Listener.Ending.CANCELLED, why);
    }
  }

  private void stopTree(Mind mind, Action action) {
    Drives.integrate(mind, realm.now);
    int before = realm.writing;
    realm.writing = Realm.BY_LEAF;
    try {
      action.program.cancel(mind);
    } catch (Throwable fault) {
      realm.faults.report(mind, "cancelling " + action.where, fault);
    }
    realm.writing = before;
  }

  private void ended(Mind mind, Action action, Listener.Ending ending, Reason reason) {
    if (mind.restored) {
      mind.restored = false;
      Records.empty(mind, action.program.layout);
    }
    Actor.MOVING.clear(mind.words);
    POLLS.clear(mind.words);
    realm.claims.release(mind, Claim.Span.STEP);
    History.ended(mind, action, reason);
    realm.events.stepEnded(mind, action, ending, reason);
  }

  private static void clearStep(Mind mind) {
    long[] words = mind.words;
    ACTION.clear(words);
    STEP_ENTITY.clear(words);
    STEP_VALUE.clear(words);
    SETTLING.clear(words);
    TARGET_GONE.clear(words);
  }
}
