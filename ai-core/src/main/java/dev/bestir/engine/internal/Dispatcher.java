package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.ZoneSlots.CURSORS;
import static dev.bestir.engine.internal.ZoneSlots.USUAL_TURNS;

import dev.bestir.tree.internal.Slot;
import java.util.stream.Stream;

/**
 * Serves the lanes, within a cap on turns: half as many again as usual, so that a stall's backlog
 * is worked off over several ticks, while demand that lasts raises the cap until it is met. Each
 * lane resumes where it stopped, and a quarter of the turns is kept for the far ones, so that
 * nobody starves.
 */
final class Dispatcher {
  private static final int FEWEST_TURNS = 1000;
  private static final int TICKS_AVERAGED = 64;
  private static final int THOUSAND = 1000;

  private final Realm realm;
  private final Lookahead lookahead = new Lookahead();
  private final Laps[] laps =
      Stream.generate(Laps::new).limit(Lane.POLL.ordinal()).toArray(Laps[]::new);
  private long tickBegan;
  private long turnsLeft;

  Dispatcher(Realm realm) {
    this.realm = realm;
  }

  /** Gives turns for a tick that, leaving any stall aside, is this long. */
  void run(long usualMillis) {
    tickBegan = realm.now - usualMillis;
    long[] zone = realm.zone.words;
    long usual = USUAL_TURNS.orElse(zone, 0);
    long expected = realm.tiers.turnsIn(usualMillis);
    long cap = Math.max(FEWEST_TURNS, Math.max(usual / THOUSAND, expected) * 3 / 2);
    turnsLeft = cap;
    Schedule schedule = realm.schedule;
    long keptForFar =
        Math.min(
            cap / 4, schedule.due(Lane.FAR).size() + (long) schedule.due(Lane.FAR_SEARCH).size());
    long keptForRoutine = keptForFar + Math.min(cap / 4, schedule.due(Lane.NEAR).size());
    serve(Lane.URGENT_SEARCH, keptForRoutine);
    serve(Lane.URGENT, keptForRoutine);
    serve(Lane.NEAR_SEARCH, keptForRoutine);
    serve(Lane.NEAR, keptForFar);
    serve(Lane.FAR_SEARCH, Math.min(cap / 8, schedule.due(Lane.FAR).size()));
    serve(Lane.FAR, 0);
    IndexSet polled = schedule.due(Lane.POLL);
    for (int index = polled.nextFrom(0); index >= 0; index = polled.nextFrom(index)) {
      lookahead.before(realm, polled, index);
      polled.remove(index);
      realm.turns.poll(realm.roster.at(index));
    }
    USUAL_TURNS.set(zone, usual + ((cap - turnsLeft) * THOUSAND - usual) / TICKS_AVERAGED);
  }

  long longestWait() {
    long longest = 0;
    for (Laps lane : laps) {
      longest = Math.max(longest, lane.waited());
    }
    return longest;
  }

  /** Counts a turn. */
  void charge() {
    turnsLeft--;
    realm.counters.turns++;
  }

  private void serve(Lane lane, long turnsKept) {
    IndexSet due = realm.schedule.due(lane);
    Slot cursor = CURSORS.get(lane.ordinal());
    int index = (int) cursor.orElse(realm.zone.words, 0);
    while (due.size() > 0 && turnsLeft > turnsKept && hasBudget(lane)) {
      index = due.nextFrom(index);
      lookahead.before(realm, due, index);
      realm.turns.visit(realm.roster.at(index));
      index++;
    }
    cursor.set(realm.zone.words, due.size() == 0 ? 0 : index);
    if (due.size() == 0) {
      laps[lane.ordinal()].emptied(realm.now);
    } else {
      laps[lane.ordinal()].stopped(tickBegan, realm.now, due.nextFrom(index), realm.roster.end());
    }
  }

  private boolean hasBudget(Lane lane) {
    return switch (lane) {
      case URGENT_SEARCH, NEAR_SEARCH -> realm.budget.allows(true);
      case FAR_SEARCH -> realm.budget.allows(false);
      default -> true;
    };
  }
}
