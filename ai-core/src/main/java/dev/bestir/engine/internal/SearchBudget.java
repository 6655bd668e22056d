package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.ZoneSlots.SEARCH_BALANCE;
import static dev.bestir.engine.internal.ZoneSlots.SEARCH_RESERVE;

import dev.bestir.tree.internal.Slot;

/**
 * The search steps that all agents share, in thousandths. A search may start while there is any
 * balance, and what it overruns is repaid. A quarter goes into a reserve that urgent and FULL
 * agents can't touch, and spills over when the rest don't use it.
 */
final class SearchBudget {
  private static final long THOUSAND = 1000;
  private static final long BURST_MILLIS = 100;

  private final ZoneState zone;

  SearchBudget(ZoneState zone) {
    this.zone = zone;
  }

  void refill(long millis) {
    EngineSettings settings = zone.settings;
    long[] zoneRecord = zone.zoneAgent.record;
    long perSecond =
        Math.max(settings.stepsPerSecond(), (long) settings.stepsPerAgent() * zone.registry.size());
    long granted = perSecond * millis;
    long burst = Math.max(granted, perSecond * BURST_MILLIS);
    long reserve = SEARCH_RESERVE.orElse(zoneRecord, 0) + granted / 4;
    long spilt = Math.max(0, reserve - burst / 4);
    SEARCH_RESERVE.set(zoneRecord, reserve - spilt);
    long balance = SEARCH_BALANCE.orElse(zoneRecord, 0) + granted - granted / 4 + spilt;
    SEARCH_BALANCE.set(zoneRecord, Math.min(balance, Math.max(granted, burst - burst / 4)));
    zone.counters.milliStepsGranted += granted;
  }

  boolean allows(boolean first) {
    return account(first).orElse(zone.zoneAgent.record, 0) > 0;
  }

  void charge(boolean first, int steps) {
    Slot account = account(first);
    account.set(zone.zoneAgent.record, account.orElse(zone.zoneAgent.record, 0) - steps * THOUSAND);
  }

  private Slot account(boolean first) {
    return !first && SEARCH_RESERVE.orElse(zone.zoneAgent.record, 0) > 0
        ? SEARCH_RESERVE
        : SEARCH_BALANCE;
  }
}
