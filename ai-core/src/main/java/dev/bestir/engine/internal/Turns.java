package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ALARM;
import static dev.bestir.engine.internal.MindSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.MindSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.MindSlots.LAST_TURN;
import static dev.bestir.engine.internal.MindSlots.LOOKED;
import static dev.bestir.engine.internal.MindSlots.POLLS;
import static dev.bestir.engine.internal.MindSlots.STIRRED;
import static dev.bestir.engine.internal.MindSlots.TARGET_GONE;
import static dev.bestir.engine.internal.MindSlots.TIER;
import static dev.bestir.engine.internal.MindSlots.URGENT;
import static dev.bestir.engine.internal.MindSlots.WAKE;

import dev.bestir.engine.Stats;

/**
 * One agent's visit: whichever of its stages are due, in order. All of an agent's stages run
 * together, so that its record is fetched from memory once.
 */
final class Turns {
  private final Realm realm;

  Turns(Realm realm) {
    this.realm = realm;
  }

  void visit(Mind mind) {
    realm.schedule.take(mind.index);
    enter(mind);
    if (!mind.isStill()) {
      live(mind);
    }
    leave(mind);
  }

  /** Ticks the tree of a FULL agent that has nothing else due, or whose turn has had to wait. */
  void poll(Mind mind) {
    long[] words = mind.words;
    long wake = WAKE.get(words);
    long alarm = ALARM.get(words);
    int tier = TIER.index(words);
    enter(mind);
    if (POLLS.isSet(words)) {
      Errand.ACT.send(mind, realm.acting, 0);
    }
    boolean unchanged =
        wake == WAKE.get(words) && alarm == ALARM.get(words) && tier == TIER.index(words);
    if (unchanged
        && POLLS.isSet(words)
        && !realm.lifecycle.hasWork()
        && !AWAITS_BUDGET.isSet(words)
        && !URGENT.isSet(words)) {
      realm.counters.lap(Stats.Phase.ACT);
      realm.visiting = -1;
      realm.schedule.pollAgain(mind);
    } else {
      // Its turn may be overdue, and must stay in its lane only for as long as it is.
      realm.schedule.take(mind.index);
      leave(mind);
    }
  }

  private void enter(Mind mind) {
    realm.counters.beginVisit();
    realm.visiting = mind.index;
    realm.graves.cleared(mind);
    realm.clock = realm.now;
  }

  private void leave(Mind mind) {
    realm.counters.lap(Stats.Phase.ACT);
    realm.visiting = -1;
    realm.schedule.update(mind);
    realm.lifecycle.settle();
  }

  private void live(Mind mind) {
    long[] words = mind.words;
    boolean urgent = URGENT.isSet(words) || AWAITS_URGENTLY.isSet(words);
    boolean lostTarget = realm.endings.failIfTargetGone(mind);
    boolean woken = takeAlarm(words) || lostTarget || !LOOKED.isSet(words);
    boolean hasTurn = woken || realm.beats.nextTurn(mind) <= realm.now;
    boolean thinks = AWAITS_BUDGET.isSet(words);
    if (hasTurn || thinks) {
      realm.dispatcher.charge();
    }
    if (hasTurn) {
      thinks |= takeStock(mind, woken);
    }
    realm.lifecycle.cancelIfDoomed(mind);
    if (!mind.isActive()) {
      return;
    }
    if (thinks) {
      realm.endings.failIfFrozen(mind);
      realm.clock = realm.now;
      realm.thinking.think(mind, urgent);
      realm.counters.lap(Stats.Phase.THINK);
    }
    if (isStepDue(mind)) {
      Errand.ACT.send(mind, realm.acting, 0);
    }
  }

  /** Runs the stages before thinking that are due, and returns whether the agent is to think. */
  private boolean takeStock(Mind mind, boolean woken) {
    long[] words = mind.words;
    boolean first = !LOOKED.isSet(words);
    boolean keepsHouse = isDue(mind, Tuning.HOUSEKEEPING_MILLIS);
    if (first || keepsHouse) {
      realm.tiers.choose(mind);
    }
    realm.counters.lap(Stats.Phase.DETAIL);
    realm.sensing.runDue(mind, woken, first);
    realm.counters.lap(Stats.Phase.SENSES);
    if (woken || keepsHouse) {
      Drives.integrate(mind, realm.now);
    }
    realm.counters.lap(Stats.Phase.DRIVES);
    boolean thinks = woken || isDue(mind, realm.tuning.thinkMillis());
    LOOKED.flag(words, true);
    LAST_TURN.set(words, realm.now);
    // What its own senses found urgent is thought about now.
    return takeAlarm(words) || thinks;
  }

  private boolean isStepDue(Mind mind) {
    long[] words = mind.words;
    Action action = mind.running();
    return WAKE.orElse(words, Long.MAX_VALUE) <= realm.now
        || STIRRED.isSet(words)
        || TARGET_GONE.isSet(words)
        || (POLLS.isSet(words) && TIER.index(words) == Tiers.FULL)
        || (action != null && action.watchesEntity);
  }

  private boolean isDue(Mind mind, long cadence) {
    return realm.beats.next(mind, cadence) <= realm.now;
  }

  private boolean takeAlarm(long[] words) {
    if (ALARM.orElse(words, Long.MAX_VALUE) > realm.now) {
      return false;
    }
    ALARM.clear(words);
    URGENT.clear(words);
    return true;
  }
}
