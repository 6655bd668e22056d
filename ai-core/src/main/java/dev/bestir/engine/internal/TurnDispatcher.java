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
final class TurnDispatcher {
  private static final int FEWEST_TURNS = 1000;
  private static final int TICKS_AVERAGED = 64;
  private static final int THOUSAND = 1000;

  private final ZoneState zone;
  private final RecordPrefetcher lookahead = new RecordPrefetcher();
  private final WaitEstimator[] laps =
      Stream.generate(WaitEstimator::new)
          .limit(DueQueue.POLL.ordinal())
          .toArray(WaitEstimator[]::new);
  private long tickBegan;
  private long turnsLeft;

  TurnDispatcher(ZoneState zone) {
    this.zone = zone;
  }

  /** Gives turns for a tick that, leaving any stall aside, is this long. */
  void run(long usualMillis) {
    tickBegan = zone.now - usualMillis;
    long[] zoneRecord = zone.zoneAgent.record;
    long usual = USUAL_TURNS.orElse(zoneRecord, 0);
    long expected = zone.tiers.turnsIn(usualMillis);
    long cap = Math.max(FEWEST_TURNS, Math.max(usual / THOUSAND, expected) * 3 / 2);
    turnsLeft = cap;
    Scheduler scheduler = zone.scheduler;
    long keptForFar =
        Math.min(
            cap / 4,
            scheduler.due(DueQueue.BELOW_FULL).size()
                + (long) scheduler.due(DueQueue.BELOW_FULL_SEARCH).size());
    long keptForRoutine = keptForFar + Math.min(cap / 4, scheduler.due(DueQueue.FULL).size());
    serve(DueQueue.URGENT_SEARCH, keptForRoutine);
    serve(DueQueue.URGENT, keptForRoutine);
    serve(DueQueue.FULL_SEARCH, keptForRoutine);
    serve(DueQueue.FULL, keptForFar);
    serve(DueQueue.BELOW_FULL_SEARCH, Math.min(cap / 8, scheduler.due(DueQueue.BELOW_FULL).size()));
    serve(DueQueue.BELOW_FULL, 0);
    IndexSet polled = scheduler.due(DueQueue.POLL);
    for (int index = polled.nextFrom(0); index >= 0; index = polled.nextFrom(index)) {
      lookahead.before(zone, polled, index);
      polled.remove(index);
      zone.turns.poll(zone.registry.at(index));
    }
    USUAL_TURNS.set(zoneRecord, usual + ((cap - turnsLeft) * THOUSAND - usual) / TICKS_AVERAGED);
  }

  long longestWait() {
    long longest = 0;
    for (WaitEstimator lane : laps) {
      longest = Math.max(longest, lane.waited());
    }
    return longest;
  }

  /** Counts a turn. */
  void charge() {
    turnsLeft--;
    zone.counters.turns++;
  }

  private void serve(DueQueue queue, long turnsKept) {
    IndexSet due = zone.scheduler.due(queue);
    Slot cursor = CURSORS.get(queue.ordinal());
    int index = (int) cursor.orElse(zone.zoneAgent.record, 0);
    while (due.size() > 0 && turnsLeft > turnsKept && hasBudget(queue)) {
      index = due.nextFrom(index);
      lookahead.before(zone, due, index);
      zone.turns.visit(zone.registry.at(index));
      index++;
    }
    cursor.set(zone.zoneAgent.record, due.size() == 0 ? 0 : index);
    if (due.size() == 0) {
      laps[queue.ordinal()].emptied(zone.now);
    } else {
      laps[queue.ordinal()].stopped(tickBegan, zone.now, due.nextFrom(index), zone.registry.end());
    }
  }

  private boolean hasBudget(DueQueue queue) {
    return switch (queue) {
      case URGENT_SEARCH, FULL_SEARCH -> zone.budget.allows(true);
      case BELOW_FULL_SEARCH -> zone.budget.allows(false);
      default -> true;
    };
  }
}
