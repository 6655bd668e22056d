package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ACTION;
import static dev.bestir.engine.internal.MindSlots.ALIVE_AT;
import static dev.bestir.engine.internal.MindSlots.GOAL;
import static dev.bestir.engine.internal.MindSlots.HELD_OFF;
import static dev.bestir.engine.internal.MindSlots.ON_ORDER;
import static dev.bestir.engine.internal.MindSlots.POLLS;
import static dev.bestir.engine.internal.MindSlots.PROGRESSED;
import static dev.bestir.engine.internal.MindSlots.PROMISED_FROM;
import static dev.bestir.engine.internal.MindSlots.SETTLING;
import static dev.bestir.engine.internal.MindSlots.STEP_COST;
import static dev.bestir.engine.internal.MindSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.MindSlots.STEP_SINCE;
import static dev.bestir.engine.internal.MindSlots.STEP_VALUE;
import static dev.bestir.engine.internal.MindSlots.STIRRED;
import static dev.bestir.engine.internal.MindSlots.TARGET_GONE;
import static dev.bestir.engine.internal.MindSlots.TIER;
import static dev.bestir.engine.internal.MindSlots.WAKE;

import dev.bestir.domain.Claim;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Stats;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Change;
import dev.bestir.fact.internal.Check;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.Actor;
import dev.bestir.tree.internal.Slot;

/**
 * Performs an agent's plan. The stage's clock runs from where one step ended into the next, and on
 * into the next plan, so that coarse visits lose no time.
 */
final class Acting {
  private static final int STEPS_A_VISIT = 16;
  private static final int THINKS_A_VISIT = 2;

  /** How long a promised effect may take to be seen, and how often it is looked for. */
  private static final long SETTLE_MILLIS = 1000;

  private static final long SETTLE_LOOK_MILLIS = 50;

  /** A step that is broken off sooner than this counts as failing. */
  private static final long BRIEF_MILLIS = 1000;

  private final Realm realm;
  private long[] results = new long[8];

  Acting(Realm realm) {
    this.realm = realm;
  }

  void act(Mind mind) {
    long[] words = mind.words;
    realm.stirred = STIRRED.isSet(words);
    STIRRED.clear(words);
    int before = realm.writing;
    realm.writing = Realm.BY_LEAF;
    int thinks = 0;
    for (int steps = 0; mind.doom == null && mind.hasPlan(); steps++) {
      if (steps == STEPS_A_VISIT) {
        WAKE.set(words, realm.now);
        break;
      }
      if (advance(mind)) {
        break;
      }
      if (!mind.hasPlan() && mind.doom == null) {
        thinkAgain(mind, ++thinks);
      }
    }
    if (!mind.hasPlan()) {
      WAKE.clear(words);
    }
    realm.writing = before;
  }

  private void thinkAgain(Mind mind, int thinks) {
    if (thinks > THINKS_A_VISIT) {
      mind.wakeAt(realm.now);
      return;
    }
    long clock = realm.clock;
    realm.dispatcher.charge();
    realm.counters.lap(Stats.Phase.ACT);
    realm.thinking.think(mind, false);
    realm.counters.lap(Stats.Phase.THINK);
    realm.clock = clock;
  }

  /** Starts or continues one step, and returns whether it is still under way. */
  private boolean advance(Mind mind) {
    Action action = mind.action();
    boolean starting = action == null;
    action = action == null ? begin(mind) : action;
    try {
      if (SETTLING.isSet(mind.words)) {
        return settle(mind, action);
      }
      return mind.doom != null
          || ((!starting || mayStart(mind, action)) && mayGoOn(mind, action) && tick(mind, action));
    } catch (Throwable fault) {
      realm.faults.report(mind, action.where, fault);
      if (ACTION.isSet(mind.words)) {
        fail(mind, action, Reason.FAULT, -1, Blame.SET_ASIDE);
      }
      return false;
    }
  }

  private Action begin(Mind mind) {
    long[] words = mind.words;
    StepQueue plan = StepQueue.PLAN;
    Action action = plan.action(mind, 0);
    Drives.integrate(mind, realm.clock);
    ACTION.set(words, action.symbol);
    STEP_ENTITY.set(words, plan.entity(mind, 0));
    STEP_VALUE.set(words, plan.value(mind, 0));
    STEP_COST.set(words, plan.costBits(mind, 0));
    STEP_SINCE.set(words, realm.clock);
    ALIVE_AT.set(words, realm.now);
    PROGRESSED.clear(words);
    plan.rows.remove(mind, 0);
    if (mind.program != action.program) {
      mind.program = action.program;
    }
    realm.events.stepStarted(mind, action);
    return action;
  }

  private boolean mayStart(Mind mind, Action action) {
    long entity = STEP_ENTITY.get(mind.words);
    if (action.definition.entityParameter != null && entity == Key.NONE) {
      return fail(mind, action, Reason.TARGET_GONE, -1, Blame.NONE);
    }
    int unmet = Check.firstUnmet(action.requires, mind);
    if (unmet >= 0) {
      return fail(mind, action, Reason.PRECONDITION, unmet, Blame.STRIKE);
    }
    for (int i = 0; i < action.claims.length; i++) {
      long resource = mind.raw(action.claims[i].resource());
      if (resource == Key.NONE) {
        return fail(mind, action, Reason.PRECONDITION, -1, Blame.STRIKE);
      }
      if (!Plans.take(mind, action.claims[i], resource)) {
        return fail(mind, action, Reason.CLAIM_TAKEN, i, Blame.STRIKE);
      }
    }
    PROMISED_FROM.set(mind.words, Promises.baseline(mind, action));
    return true;
  }

  private boolean mayGoOn(Mind mind, Action action) {
    if (failIfTargetGone(mind)) {
      return false;
    }
    realm.heldOff = HELD_OFF.isSet(mind.words);
    int broken = Check.firstUnmet(action.lasting, mind);
    int interruption = action.interruptions.length - 1;
    while (interruption >= 0 && !action.interruptions[interruption].test(mind)) {
      interruption--;
    }
    if (broken < 0 && interruption < 0) {
      return true;
    }
    if (action.program.isShielded(mind)) {
      realm.heldOff = true;
      return true;
    }
    Blame blame = realm.now - STEP_SINCE.get(mind.words) < BRIEF_MILLIS ? Blame.STRIKE : Blame.NONE;
    return broken >= 0
        ? fail(
            mind,
            action,
            Reason.PRECONDITION,
            action.definition.requires.indexOf(action.lasting[broken]),
            blame)
        : fail(mind, action, Reason.INTERRUPTED, interruption, blame);
  }

  private boolean tick(Mind mind, Action action) {
    long[] words = mind.words;
    if (!POLLS.isSet(words)) {
      Drives.integrate(mind, realm.clock);
    }
    WAKE.clear(words);
    Status status = action.program.tick(mind);
    if (status == Status.SUCCESS) {
      return succeed(mind, action);
    }
    if (status == Status.FAILURE) {
      Reason reason = realm.reason;
      boolean hopeless = reason != null && realm.hopeless;
      return failIfTargetGone(mind)
          ? false
          : fail(
              mind,
              action,
              reason == null ? Reason.FAILED : reason,
              -1,
              hopeless ? Blame.SET_ASIDE : Blame.STRIKE);
    }
    boolean polls = realm.polls || realm.heldOff;
    POLLS.flag(words, polls);
    long wake = realm.wake;
    if (!polls && wake < Slot.FOREVER) {
      ALIVE_AT.set(words, Math.max(wake, ALIVE_AT.get(words)));
    }
    if (polls && TIER.index(words) != Tiers.FULL) {
      wake = Math.min(wake, realm.now + Tuning.POLL_MILLIS * mind.stretch());
    }
    for (FactSlot fact : action.watchedExpiring) {
      wake = Math.min(wake, Blackboard.expiry(mind, fact));
    }
    mind.actBy(wake);
    return isAlive(mind, action);
  }

  private boolean succeed(Mind mind, Action action) {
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
  private boolean settle(Mind mind, Action action) {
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
    } else if (broken >= 0 && !ON_ORDER.isSet(words)) {
      realm.plans.end(mind, false);
    }
    return false;
  }

  boolean failIfTargetGone(Mind mind) {
    Action action = TARGET_GONE.isSet(mind.words) ? mind.running() : null;
    return action != null && !fail(mind, action, Reason.TARGET_GONE, -1, Blame.NONE);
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
  private boolean isAlive(Mind mind, Action action) {
    if (realm.now - ALIVE_AT.get(mind.words) <= action.definition.patienceMillis) {
      return true;
    }
    realm.faults.reportFrozen(mind, action);
    return fail(mind, action, Reason.NO_PROGRESS, -1, Blame.SET_ASIDE);
  }

  /** What a failure does to the action's standing. */
  private enum Blame {
    NONE,
    STRIKE,
    SET_ASIDE
  }

  /**
   * Ends the step and its plan, and returns false. The note is an index that the reason explains.
   */
  private boolean fail(Mind mind, Action action, Reason reason, int note, Blame blame) {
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
