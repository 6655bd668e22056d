package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ALARM;
import static dev.bestir.engine.internal.MindSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.MindSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.MindSlots.LAST_TURN;
import static dev.bestir.engine.internal.MindSlots.LOOKED;
import static dev.bestir.engine.internal.MindSlots.POLLS;
import static dev.bestir.engine.internal.MindSlots.TIER;
import static dev.bestir.engine.internal.MindSlots.URGENT;
import static dev.bestir.engine.internal.MindSlots.WAKE;

import dev.bestir.fact.internal.Raw;
import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Who is due, and when. All of it follows from the agents' records, through {@link #update}, so
 * none of it is saved. Lanes are sets, served in index order, so that a run doesn't depend on the
 * order in which agents came onto the wheel, and memory is read from front to back.
 *
 * <p>An agent that falls due during a tick waits in a second set of lanes for the next one.
 */
final class Schedule {
  private static final Lane[] TURN_LANES = {Lane.URGENT, Lane.NEAR, Lane.FAR};

  /**
   * Below FULL, a run of 16 ids shares a phase. Such agents were mostly spawned together, so their
   * records, bodies and surroundings are neighbours in memory too, and are fetched once for all.
   */
  private static final int UNSEEN_RUN_BITS = 4;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private final Realm realm;
  private final Wheel wheel = new Wheel();
  private final IndexSet[] due = lanes();
  private final IndexSet[] dueNext = lanes();

  /** The stages' cadences that don't always fall on one of perception's turns. */
  private final long[] offBeat;

  Schedule(Realm realm, Tuning tuning) {
    this.realm = realm;
    this.offBeat =
        LongStream.of(tuning.thinkMillis(), Tuning.DRIVE_MILLIS, Tuning.DETAIL_MILLIS)
            .filter(cadence -> cadence % tuning.perceiveMillis() != 0)
            .distinct()
            .toArray();
  }

  private static IndexSet[] lanes() {
    return Stream.generate(IndexSet::new).limit(Lane.values().length).toArray(IndexSet[]::new);
  }

  void makeRoom(int indexes) {
    wheel.makeRoom(indexes);
    Stream.concat(Arrays.stream(due), Arrays.stream(dueNext))
        .forEach(lane -> lane.makeRoom(indexes));
  }

  /** Fills the lanes for a tick that began at this time. */
  void open(long from) {
    for (int lane = 0; lane < due.length; lane++) {
      dueNext[lane].drainTo(due[lane]);
    }
    wheel.expire(from, realm.now, due);
  }

  IndexSet due(Lane lane) {
    return due[lane.ordinal()];
  }

  int backlog() {
    int size =
        dueNext[Lane.URGENT_SEARCH.ordinal()].size()
            + dueNext[Lane.NEAR_SEARCH.ordinal()].size()
            + dueNext[Lane.FAR_SEARCH.ordinal()].size();
    for (IndexSet lane : due) {
      size += lane.size();
    }
    return size;
  }

  /** Takes the agent out of every lane, as its visit begins. */
  void take(int index) {
    for (int lane = 0; lane < due.length; lane++) {
      due[lane].remove(index);
      dueNext[lane].remove(index);
    }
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
      dueNext[Lane.POLL.ordinal()].add(mind.index);
    }
    if (AWAITS_BUDGET.isSet(words)) {
      Lane queue =
          AWAITS_URGENTLY.isSet(words)
              ? Lane.URGENT_SEARCH
              : near ? Lane.NEAR_SEARCH : Lane.FAR_SEARCH;
      dueNext[queue.ordinal()].add(mind.index);
      if (near) {
        // It may have been promoted while it waited.
        due[Lane.FAR_SEARCH.ordinal()].remove(mind.index);
        dueNext[Lane.FAR_SEARCH.ordinal()].remove(mind.index);
      }
    }
    long time = Math.min(ALARM.orElse(words, Long.MAX_VALUE), WAKE.orElse(words, Long.MAX_VALUE));
    time = LOOKED.isSet(words) ? Math.min(time, nextTurn(mind)) : realm.now;
    Lane lane = URGENT.isSet(words) ? Lane.URGENT : near ? Lane.NEAR : Lane.FAR;
    for (Lane other : TURN_LANES) {
      if (other != lane || time > realm.now) {
        due[other.ordinal()].remove(mind.index);
        dueNext[other.ordinal()].remove(mind.index);
      }
    }
    if (time <= realm.now) {
      wheel.remove(mind.index);
      dueNext[lane.ordinal()].add(mind.index);
    } else {
      wheel.set(mind.index, time, lane);
    }
  }

  /** Keeps an agent that was only polled in that lane; its place on the wheel stands. */
  void pollAgain(Mind mind) {
    dueNext[Lane.POLL.ordinal()].add(mind.index);
  }

  /** Returns when any of the agent's cadences next comes round. */
  long nextTurn(Mind mind) {
    Tuning tuning = realm.tuning;
    long time = next(mind, tuning.perceiveMillis());
    for (long cadence : offBeat) {
      time = Math.min(time, next(mind, cadence));
    }
    for (long cadence : mind.archetype.senseIntervals) {
      if (cadence % tuning.perceiveMillis() != 0) {
        time = Math.min(time, next(mind, cadence));
      }
    }
    return time;
  }

  /** Returns a word of the agent's place on the wheel, to bring that into the cache. */
  long touch(int index) {
    return wheel.touch(index);
  }

  /** Returns when the cadence first comes round after the agent's last turn. */
  long next(Mind mind, long cadence) {
    return after(mind, LAST_TURN.get(mind.words), cadence);
  }

  /** Returns when the cadence, stretched by the agent's tier, first comes round after a time. */
  long after(Mind mind, long time, long cadence) {
    long interval = cadence * mind.stretch();
    return time + interval - Math.floorMod(time + phase(mind), interval);
  }

  /**
   * Multiples of the golden ratio spread ids over perception's interval more evenly than chance
   * would. Other bits choose among the intervals of a longer cadence.
   */
  private long phase(Mind mind) {
    long id = mind.entity >> (TIER.index(mind.words) <= Tiers.FULL ? 0 : UNSEEN_RUN_BITS);
    long beat = realm.tuning.perceiveMillis() * mind.stretch();
    return ((((id * GOLDEN_RATIO) >>> 40) * beat) >>> 24) + beat * (Raw.mix(id) >>> 48);
  }
}
