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

  private final Realm realm;

  SearchBudget(Realm realm) {
    this.realm = realm;
  }

  void refill(long millis) {
    Tuning tuning = realm.tuning;
    long[] zone = realm.zone.words;
    long perSecond =
        Math.max(tuning.stepsPerSecond(), (long) tuning.stepsPerAgent() * realm.roster.size());
    long granted = perSecond * millis;
    long burst = Math.max(granted, perSecond * BURST_MILLIS);
    long reserve = SEARCH_RESERVE.orElse(zone, 0) + granted / 4;
    long spilt = Math.max(0, reserve - burst / 4);
    SEARCH_RESERVE.set(zone, reserve - spilt);
    long balance = SEARCH_BALANCE.orElse(zone, 0) + granted - granted / 4 + spilt;
    SEARCH_BALANCE.set(zone, Math.min(balance, Math.max(granted, burst - burst / 4)));
    realm.counters.milliStepsGranted += granted;
  }

  boolean allows(boolean first) {
    return account(first).orElse(realm.zone.words, 0) > 0;
  }

  void charge(boolean first, int steps) {
    Slot account = account(first);
    account.set(realm.zone.words, account.orElse(realm.zone.words, 0) - steps * THOUSAND);
  }

  private Slot account(boolean first) {
    return !first && SEARCH_RESERVE.orElse(realm.zone.words, 0) > 0
        ? SEARCH_RESERVE
        : SEARCH_BALANCE;
  }
}
