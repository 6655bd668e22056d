package dev.bestir.engine.internal.schedule;

import static dev.bestir.engine.internal.model.ZoneSlots.SEARCH_BALANCE;
import static dev.bestir.engine.internal.model.ZoneSlots.SEARCH_RESERVE;

import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.monitor.EngineCounters;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.tree.internal.store.Slot;

/**
 * A token bucket of search steps, in thousandths, that all agents share. A search may start while
 * there is any balance, and what it overruns is repaid. A quarter goes into a reserve for agents
 * without priority, which are those neither urgent nor FULL, and spills over when they don't use
 * it.
 */
public final class SearchBudget {
  private static final long THOUSAND = 1000;
  private static final long BURST_MILLIS = 100;

  private final ZoneState zone;
  private final EngineSettings settings;
  private final AgentRegistry registry;
  private final EngineCounters counters;

  public SearchBudget(
      ZoneState zone, EngineSettings settings, AgentRegistry registry, EngineCounters counters) {
    this.zone = zone;
    this.settings = settings;
    this.registry = registry;
    this.counters = counters;
  }

  public void refill(long millis) {

    long[] zoneRecord = zone.zoneAgent.record;
    long perSecond =
        Math.max(settings.stepsPerSecond(), (long) settings.stepsPerAgent() * registry.size());
    long granted = perSecond * millis;
    long burst = Math.max(granted, perSecond * BURST_MILLIS);
    long reserve = SEARCH_RESERVE.orElse(zoneRecord, 0) + granted / 4;
    long spilt = Math.max(0, reserve - burst / 4);
    SEARCH_RESERVE.set(zoneRecord, reserve - spilt);
    long balance = SEARCH_BALANCE.orElse(zoneRecord, 0) + granted - granted / 4 + spilt;
    SEARCH_BALANCE.set(zoneRecord, Math.min(balance, Math.max(granted, burst - burst / 4)));
    counters.milliStepsGranted += granted;
  }

  public boolean allows(boolean hasPriority) {
    return account(hasPriority).orElse(zone.zoneAgent.record, 0) > 0;
  }

  public void charge(boolean hasPriority, int steps) {
    Slot account = account(hasPriority);
    account.set(zone.zoneAgent.record, account.orElse(zone.zoneAgent.record, 0) - steps * THOUSAND);
  }

  private Slot account(boolean hasPriority) {
    return !hasPriority && SEARCH_RESERVE.orElse(zone.zoneAgent.record, 0) > 0
        ? SEARCH_RESERVE
        : SEARCH_BALANCE;
  }
}
