package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ALARM;
import static dev.bestir.engine.internal.MindSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.MindSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.MindSlots.LOOKED;
import static dev.bestir.engine.internal.MindSlots.POLLS;
import static dev.bestir.engine.internal.MindSlots.TIER;
import static dev.bestir.engine.internal.MindSlots.URGENT;
import static dev.bestir.engine.internal.MindSlots.WAKE;

/**
 * Who is due, and when. All of it follows from the agents' records, through {@link #update}, so
 * none of it is saved.
 */
final class Schedule {
  private static final int TURN_LANES = Lane.URGENT.bit() | Lane.NEAR.bit() | Lane.FAR.bit();

  private final Realm realm;
  private final Wheel wheel = new Wheel();
  private final Lanes lanes = new Lanes();

  Schedule(Realm realm) {
    this.realm = realm;
  }

  void makeRoom(int indexes) {
    wheel.makeRoom(indexes);
    lanes.makeRoom(indexes);
  }

  /** Fills the lanes for a tick that began at this time. */
  void open(long from) {
    lanes.open();
    wheel.expire(from, realm.now, lanes);
  }

  IndexSet due(Lane lane) {
    return lanes.due(lane);
  }

  int backlog() {
    return lanes.backlog();
  }

  /** Takes the agent out of every lane, as its visit begins. */
  void take(int index) {
    lanes.leave(Lanes.ALL, index);
  }

  void remove(int index) {
    take(index);
    wheel.remove(index);
  }

  /** Schedules the agent as its record asks. One that is being visited is scheduled afterwards. */
  void update(Mind mind) {
    if (mind.index < 0 || mind.index == realm.visiting) {
      return;
    }
    if (mind.isStill()) {
      remove(mind.index);
      return;
    }
    long[] words = mind.words;
    boolean near = TIER.index(words) == Tiers.FULL;
    if (near && POLLS.isSet(words)) {
      lanes.addForNextTick(Lane.POLL, mind.index);
    }
    if (AWAITS_BUDGET.isSet(words)) {
      Lane queue =
          AWAITS_URGENTLY.isSet(words)
              ? Lane.URGENT_SEARCH
              : near ? Lane.NEAR_SEARCH : Lane.FAR_SEARCH;
      lanes.addForNextTick(queue, mind.index);
      if (near) {
        // It may have been promoted while it waited.
        lanes.leave(Lane.FAR_SEARCH.bit(), mind.index);
      }
    }
    long time = Math.min(ALARM.orElse(words, Long.MAX_VALUE), WAKE.orElse(words, Long.MAX_VALUE));
    time = LOOKED.isSet(words) ? Math.min(time, realm.beats.nextTurn(mind)) : realm.now;
    Lane lane = URGENT.isSet(words) ? Lane.URGENT : near ? Lane.NEAR : Lane.FAR;
    lanes.leave(time > realm.now ? TURN_LANES : TURN_LANES & ~lane.bit(), mind.index);
    if (time <= realm.now) {
      wheel.remove(mind.index);
      lanes.addForNextTick(lane, mind.index);
    } else {
      wheel.set(mind.index, time, lane);
    }
  }

  /** Returns something of what is kept for the agent here, to bring that into the cache. */
  long touch(int index) {
    return wheel.touch(index) + lanes.touch(index);
  }

  /** Keeps an agent that was only polled in that lane; its place on the wheel stands. */
  void pollAgain(Mind mind) {
    lanes.addForNextTick(Lane.POLL, mind.index);
  }
}
