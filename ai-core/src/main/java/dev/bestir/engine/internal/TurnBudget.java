package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.ZoneSlots.USUAL_TURNS;

/**
 * Caps the turns of a tick at half as many again as usual. So the backlog after a stall is worked
 * off over several ticks, while demand that lasts raises the cap until it is met.
 */
final class TurnBudget {
  private static final int FEWEST_TURNS = 1000;
  private static final int TICKS_AVERAGED = 64;
  private static final int THOUSAND = 1000;

  private final ZoneState zone;
  private final TierManager tiers;
  private final EngineCounters counters;
  private long cap;
  private long left;

  TurnBudget(ZoneState zone, TierManager tiers, EngineCounters counters) {
    this.zone = zone;
    this.tiers = tiers;
    this.counters = counters;
  }

  /** Sets the cap for a tick of this length, and returns it. */
  long beginTick(long millis) {
    long usual = USUAL_TURNS.orElse(zone.zoneAgent.record, 0) / THOUSAND;
    cap = Math.max(FEWEST_TURNS, Math.max(usual, tiers.turnsIn(millis)) * 3 / 2);
    left = cap;
    return cap;
  }

  long left() {
    return left;
  }

  /** Counts a turn. */
  void charge() {
    left--;
    counters.turns++;
  }

  /** Adds the tick's turns to the moving average. */
  void endTick() {
    long[] zoneRecord = zone.zoneAgent.record;
    long usual = USUAL_TURNS.orElse(zoneRecord, 0);
    USUAL_TURNS.set(zoneRecord, usual + ((cap - left) * THOUSAND - usual) / TICKS_AVERAGED);
  }
}
