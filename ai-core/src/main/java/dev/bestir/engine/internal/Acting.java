package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ACTION;
import static dev.bestir.engine.internal.MindSlots.ALIVE_AT;
import static dev.bestir.engine.internal.MindSlots.HELD_OFF;
import static dev.bestir.engine.internal.MindSlots.POLLS;
import static dev.bestir.engine.internal.MindSlots.PROGRESSED;
import static dev.bestir.engine.internal.MindSlots.PROMISED_FROM;
import static dev.bestir.engine.internal.MindSlots.SETTLING;
import static dev.bestir.engine.internal.MindSlots.STEP_COST;
import static dev.bestir.engine.internal.MindSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.MindSlots.STEP_SINCE;
import static dev.bestir.engine.internal.MindSlots.STEP_VALUE;
import static dev.bestir.engine.internal.MindSlots.STIRRED;
import static dev.bestir.engine.internal.MindSlots.TIER;
import static dev.bestir.engine.internal.MindSlots.WAKE;

import dev.bestir.engine.Stats;
import dev.bestir.engine.internal.Endings.Blame;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Check;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.Slot;

/**
 * Performs an agent's plan. The stage's clock runs from where one step ended into the next, and on
 * into the next plan, so that coarse visits lose no time.
 */
final class Acting {
  private static final int STEPS_A_VISIT = 16;
  private static final int THINKS_A_VISIT = 2;

  /** A step that is broken off sooner than this counts as failing. */
  private static final long BRIEF_MILLIS = 1000;

  private final Realm realm;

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
        return realm.endings.settle(mind, action);
      }
      return mind.doom != null
          || ((!starting || mayStart(mind, action)) && mayGoOn(mind, action) && tick(mind, action));
    } catch (Throwable fault) {
      realm.faults.report(mind, action.where, fault);
      if (ACTION.isSet(mind.words)) {
        realm.endings.fail(mind, action, Reason.FAULT, -1, Blame.SET_ASIDE);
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
      return realm.endings.fail(mind, action, Reason.TARGET_GONE, -1, Blame.NONE);
    }
    int unmet = Check.firstUnmet(action.requires, mind);
    if (unmet >= 0) {
      return realm.endings.fail(mind, action, Reason.PRECONDITION, unmet, Blame.STRIKE);
    }
    for (int i = 0; i < action.claims.length; i++) {
      long resource = mind.raw(action.claims[i].resource());
      if (resource == Key.NONE) {
        return realm.endings.fail(mind, action, Reason.PRECONDITION, -1, Blame.STRIKE);
      }
      if (!Plans.take(mind, action.claims[i], resource)) {
        return realm.endings.fail(mind, action, Reason.CLAIM_TAKEN, i, Blame.STRIKE);
      }
    }
    PROMISED_FROM.set(mind.words, Promises.baseline(mind, action));
    return true;
  }

  private boolean mayGoOn(Mind mind, Action action) {
    if (realm.endings.failIfTargetGone(mind)) {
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
        ? realm.endings.fail(
            mind,
            action,
            Reason.PRECONDITION,
            action.definition.requires.indexOf(action.lasting[broken]),
            blame)
        : realm.endings.fail(mind, action, Reason.INTERRUPTED, interruption, blame);
  }

  private boolean tick(Mind mind, Action action) {
    long[] words = mind.words;
    if (!POLLS.isSet(words)) {
      Drives.integrate(mind, realm.clock);
    }
    WAKE.clear(words);
    Status status = action.program.tick(mind);
    if (status == Status.SUCCESS) {
      return realm.endings.succeed(mind, action);
    }
    if (status == Status.FAILURE) {
      return realm.endings.treeFailed(mind, action);
    }
    scheduleNextTick(mind, action);
    return realm.endings.isAlive(mind, action);
  }

  private void scheduleNextTick(Mind mind, Action action) {
    long[] words = mind.words;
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
  }
}
