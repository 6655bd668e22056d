package dev.bestir.engine.internal;

import dev.bestir.engine.Stats;
import dev.bestir.engine.internal.monitor.EngineCounters;
import dev.bestir.engine.internal.monitor.PhaseTimer;
import dev.bestir.engine.internal.schedule.Scheduler;
import dev.bestir.engine.internal.schedule.TierManager;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.turn.TurnDispatcher;
import dev.bestir.tree.Detail;

/** The implementation of an engine's stats: a live view of the parts that keep the numbers. */
final class EngineStats implements Stats {
  private final EngineCounters counters;
  private final PhaseTimer timer;
  private final AgentRegistry registry;
  private final TierManager tiers;
  private final Scheduler scheduler;
  private final TurnDispatcher dispatcher;

  EngineStats(
      EngineCounters counters,
      PhaseTimer timer,
      AgentRegistry registry,
      TierManager tiers,
      Scheduler scheduler,
      TurnDispatcher dispatcher) {
    this.counters = counters;
    this.timer = timer;
    this.registry = registry;
    this.tiers = tiers;
    this.scheduler = scheduler;
    this.dispatcher = dispatcher;
  }

  @Override
  public long ticks() {
    return counters.ticks;
  }

  @Override
  public int agents() {
    return registry.size();
  }

  @Override
  public int agents(Detail detail) {
    return tiers.count(detail);
  }

  @Override
  public long turns() {
    return counters.turns;
  }

  @Override
  public int backlog() {
    return scheduler.backlog();
  }

  @Override
  public long backlogMillis() {
    return dispatcher.longestWait();
  }

  @Override
  public long searches() {
    return counters.searches;
  }

  @Override
  public long searchSteps() {
    return counters.searchSteps;
  }

  @Override
  public long searchStepsGranted() {
    return counters.milliStepsGranted / 1000;
  }

  @Override
  public long maxSearchStepsInTick() {
    return counters.maxSearchStepsInTick;
  }

  @Override
  public long searchesWithNoPlan() {
    return counters.searchesWithNoPlan;
  }

  @Override
  public long searchesAtLimit() {
    return counters.searchesAtLimit;
  }

  @Override
  public long faults() {
    return counters.faults;
  }

  @Override
  public long frozenSteps() {
    return counters.frozenSteps;
  }

  @Override
  public long tickNanos() {
    return timer.tickNanos();
  }

  @Override
  public long nanos(Phase phase) {
    return timer.nanos(phase);
  }
}
