package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.model.ZoneSlots.FIRST_TICK_MILLIS;

import dev.bestir.engine.Engine;
import dev.bestir.engine.Stats;
import dev.bestir.engine.internal.lifecycle.AgentLifecycle;
import dev.bestir.engine.internal.lifecycle.DomainTasks;
import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.engine.internal.monitor.EngineCounters;
import dev.bestir.engine.internal.monitor.JfrBridge;
import dev.bestir.engine.internal.monitor.PhaseTimer;
import dev.bestir.engine.internal.schedule.DormantSweep;
import dev.bestir.engine.internal.schedule.Scheduler;
import dev.bestir.engine.internal.schedule.SearchBudget;
import dev.bestir.engine.internal.schedule.TierManager;
import dev.bestir.engine.internal.state.TombstoneSweeper;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.turn.TurnDispatcher;

/** The order of one tick. */
final class TickRunner {

  private final ZoneState zone;
  private final InboxQueue inbox;
  private final SearchBudget searchBudget;
  private final TombstoneSweeper sweeper;
  private final DormantSweep dormantSweep;
  private final DomainTasks tasks;
  private final TierManager tiers;
  private final AgentLifecycle lifecycle;
  private final Scheduler scheduler;
  private final TurnDispatcher dispatcher;
  private final EngineCounters counters;
  private final PhaseTimer timer;
  private final JfrBridge jfr;
  private final Stats stats;

  TickRunner(
      ZoneState zone,
      InboxQueue inbox,
      SearchBudget searchBudget,
      TombstoneSweeper sweeper,
      DormantSweep dormantSweep,
      DomainTasks tasks,
      TierManager tiers,
      AgentLifecycle lifecycle,
      Scheduler scheduler,
      TurnDispatcher dispatcher,
      EngineCounters counters,
      PhaseTimer timer,
      JfrBridge jfr,
      Stats stats) {
    this.zone = zone;
    this.inbox = inbox;
    this.searchBudget = searchBudget;
    this.sweeper = sweeper;
    this.dormantSweep = dormantSweep;
    this.tasks = tasks;
    this.tiers = tiers;
    this.lifecycle = lifecycle;
    this.scheduler = scheduler;
    this.dispatcher = dispatcher;
    this.counters = counters;
    this.timer = timer;
    this.jfr = jfr;
    this.stats = stats;
  }

  /** Runs a tick of the engine, which is what messages in the inbox are given. */
  void tick(Engine engine, long nanos) {
    jfr.beginTick(stats);
    counters.beginTick();
    timer.beginTick();

    inbox.drain(engine);
    timer.lap(Stats.Phase.INBOX);

    long from = zone.now;
    long elapsed = advanceClock(nanos);
    long budgeted = budgetedMillis(elapsed);
    searchBudget.refill(budgeted);
    sweeper.sweepSome();
    tasks.runEveryTick(elapsed);
    dormantSweep.run(budgeted);
    timer.lap(Stats.Phase.ZONE);

    tiers.promote(from);
    lifecycle.applyPendingChanges();
    timer.lap(Stats.Phase.DETAIL);

    scheduler.beginTick(from);
    dispatcher.run(budgeted);
    zone.servedUntil = zone.now;

    counters.endTick();
    timer.endTick();
    jfr.endTick(stats);
  }

  private long advanceClock(long nanos) {
    long elapsed = zone.advance(nanos);
    ZoneSlots.NOW.set(zone.zoneAgent.record, zone.now);
    ZoneSlots.SPARE_NANOS.set(zone.zoneAgent.record, zone.spareNanos);
    return elapsed;
  }

  /**
   * Returns the time that the tick's budgets are for, and updates the usual length of a tick. A
   * stall gets the budgets of an ordinary tick, or it would cause the next.
   */
  private long budgetedMillis(long elapsed) {
    long usual = ZoneSlots.USUAL_ELAPSED.orElse(zone.zoneAgent.record, FIRST_TICK_MILLIS);
    ZoneSlots.USUAL_ELAPSED.set(zone.zoneAgent.record, usual + (elapsed - usual) / 4);
    return elapsed > 4 * Math.max(usual, FIRST_TICK_MILLIS / 2) ? Math.max(usual, 1) : elapsed;
  }
}
