package dev.bestir.engine.internal.schedule;

import static dev.bestir.engine.internal.model.ZoneSlots.USUAL_TURNS;

import dev.bestir.engine.internal.monitor.EngineCounters;
import dev.bestir.engine.internal.state.ZoneState;

/**
 * Caps the turns of a tick at half as many again as usual. So the backlog after a stall is worked
 * off over several ticks, while demand that lasts raises the cap until it is met.
 */
public final class TurnBudget {
  private static final int FEWEST_TURNS = 1000;
  private static final int TICKS_AVERAGED = 64;
  private static final int THOUSAND = 1000;

  private final ZoneState zone;
  private final TierManager tiers;
  private final EngineCounters counters;
  private long cap;
  private long left;

  public TurnBudget(ZoneState zone, TierManager tiers, EngineCounters counters) {
    this.zone = zone;
    this.tiers = tiers;
    this.counters = counters;
  }

  /** Sets the cap for a tick of this length, and returns it. */
  public long beginTick(long millis) {
    long usual = USUAL_TURNS.orElse(zone.zoneAgent.record, 0) / THOUSAND;
    cap = Math.max(FEWEST_TURNS, Math.max(usual, tiers.turnsIn(millis)) * 3 / 2);
    left = cap;
    return cap;
  }

  public long left() {
    return left;
  }

  /** Counts a turn. */
  public void charge() {
    left--;
    counters.turns++;
  }

  /** Adds the tick's turns to the moving average. */
  public void endTick() {
    long[] zoneRecord = zone.zoneAgent.record;
    long usual = USUAL_TURNS.orElse(zoneRecord, 0);
    USUAL_TURNS.set(zoneRecord, usual + ((cap - left) * THOUSAND - usual) / TICKS_AVERAGED);
  }
}
