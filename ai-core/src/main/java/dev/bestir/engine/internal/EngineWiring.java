package dev.bestir.engine.internal;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.engine.internal.explain.CompositeLens;
import dev.bestir.engine.internal.explain.Explainer;
import dev.bestir.engine.internal.lifecycle.AgentLifecycle;
import dev.bestir.engine.internal.lifecycle.ArchetypeMigration;
import dev.bestir.engine.internal.lifecycle.DomainTasks;
import dev.bestir.engine.internal.lifecycle.FaultRecovery;
import dev.bestir.engine.internal.lifecycle.ListenerDispatch;
import dev.bestir.engine.internal.lifecycle.OrderLifecycle;
import dev.bestir.engine.internal.lifecycle.PlanLifecycle;
import dev.bestir.engine.internal.lifecycle.ReentryLimit;
import dev.bestir.engine.internal.lifecycle.StepCleanup;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledProfiles;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.monitor.EngineCounters;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.monitor.JfrBridge;
import dev.bestir.engine.internal.monitor.ListenerList;
import dev.bestir.engine.internal.monitor.PhaseTimer;
import dev.bestir.engine.internal.recorder.RunningRecorder;
import dev.bestir.engine.internal.schedule.DormantSweep;
import dev.bestir.engine.internal.schedule.RecordPrefetcher;
import dev.bestir.engine.internal.schedule.Scheduler;
import dev.bestir.engine.internal.schedule.SearchBudget;
import dev.bestir.engine.internal.schedule.TierManager;
import dev.bestir.engine.internal.schedule.TriggerEvaluator;
import dev.bestir.engine.internal.schedule.TurnBudget;
import dev.bestir.engine.internal.snapshot.AgentImporter;
import dev.bestir.engine.internal.snapshot.SnapshotLoader;
import dev.bestir.engine.internal.snapshot.SnapshotWriter;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Cadence;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.EngineCallbacks;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.GroupRegistry;
import dev.bestir.engine.internal.state.PendingCancels;
import dev.bestir.engine.internal.state.TombstoneSweeper;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.turn.AgentGrounding;
import dev.bestir.engine.internal.turn.AgentTurn;
import dev.bestir.engine.internal.turn.GoalSelector;
import dev.bestir.engine.internal.turn.PlanExecutor;
import dev.bestir.engine.internal.turn.PlanSearch;
import dev.bestir.engine.internal.turn.SenseRunner;
import dev.bestir.engine.internal.turn.StepCompletion;
import dev.bestir.engine.internal.turn.TurnDispatcher;
import dev.bestir.tree.Reason;
import java.util.function.Supplier;

/**
 * Builds the parts of one engine, lowest layer first, and hands each the parts that it uses.
 *
 * <p>What must be saved is in the records of the zone, the groups and the agents. The parts hold
 * only what can be derived from those, and scratch space.
 */
final class EngineWiring implements EngineCallbacks {
  final ZoneState zone;
  final ListenerList listeners = new ListenerList();
  final Engine engine;
  private final Scheduler scheduler;
  private final TierManager tiers;
  private final FaultRecovery recovery;
  private final ListenerDispatch events;

  EngineWiring(CompiledProfiles profiles, EngineSettings settings, DetailPolicy policy, long seed) {
    // State.
    var cadence = new Cadence(settings);
    var tombstones = new EntityTombstones();
    var registry = new AgentRegistry(tombstones);
    var groups = new GroupRegistry(tombstones, profiles.domains);
    var claims = new ClaimRegistry(registry, tombstones, profiles.domains);
    var cancels = new PendingCancels();
    zone =
        new ZoneState(
            profiles, settings, seed, cadence, registry, tombstones, groups, claims, this);
    var sweeper = new TombstoneSweeper(zone, tombstones, registry, groups);

    // Monitoring.
    var counters = new EngineCounters();
    var timer = new PhaseTimer();
    var jfr = new JfrBridge();
    var faults = new FaultReporter(zone, counters, listeners);

    // Scheduling.
    scheduler = new Scheduler(zone, cadence, policy);
    tiers = new TierManager(zone, settings, policy, registry, scheduler, faults);
    var searchBudget = new SearchBudget(zone, settings, registry, counters);
    var turnBudget = new TurnBudget(zone, tiers, counters);
    var dormantSweep = new DormantSweep(zone, settings, registry, tiers.aboveBackground);
    var triggers = new TriggerEvaluator(zone, cadence, registry, dormantSweep, faults);
    var prefetcher = new RecordPrefetcher(registry, scheduler);

    // Beginning and ending steps, plans, orders and agents.
    recovery = new FaultRecovery(faults, cancels);
    var reentry = new ReentryLimit(registry);
    events = new ListenerDispatch(zone, listeners, faults, cancels);
    var orders = new OrderLifecycle(events);
    var cleanup = new StepCleanup(zone, claims, events, faults);
    var plans = new PlanLifecycle(zone, claims, cleanup, events, recovery);
    var lifecycle =
        new AgentLifecycle(
            zone,
            registry,
            tombstones,
            groups,
            claims,
            cancels,
            scheduler,
            tiers,
            plans,
            orders,
            faults,
            reentry);
    var migration =
        new ArchetypeMigration(
            zone,
            registry,
            tombstones,
            groups,
            cancels,
            scheduler,
            tiers,
            lifecycle,
            events,
            reentry);

    // Turns.
    var senses = new SenseRunner(zone, settings, cadence, recovery);
    var grounding = new AgentGrounding(registry);
    var search =
        new PlanSearch(
            zone, settings, grounding, searchBudget, counters, jfr, events, orders, recovery);
    var selector = new GoalSelector(zone, claims, searchBudget, search, plans, orders, recovery);
    var completion = new StepCompletion(zone, senses, cleanup, plans, orders, faults);
    var executor =
        new PlanExecutor(zone, selector, senses, completion, events, faults, turnBudget, timer);
    var turns =
        new AgentTurn(
            zone,
            settings,
            cadence,
            tombstones,
            cancels,
            scheduler,
            turnBudget,
            tiers,
            triggers,
            senses,
            selector,
            executor,
            completion,
            plans,
            lifecycle,
            timer);
    var dispatcher =
        new TurnDispatcher(zone, registry, scheduler, turnBudget, searchBudget, prefetcher, turns);
    var tasks = new DomainTasks(zone, lifecycle, faults);

    // Snapshots and explanations.
    var snapshots = new SnapshotWriter(zone, registry, tombstones, groups);
    var loader =
        new SnapshotLoader(zone, registry, tombstones, groups, lifecycle, tasks, triggers, faults);
    var importer =
        new AgentImporter(zone, registry, cancels, lifecycle, completion, events, faults);
    Supplier<Lens> lenses = () -> new CompositeLens(zone, policy);
    var explainer = new Explainer(zone, registry, tombstones, claims, lenses);

    // What the host calls.
    var guard = new ThreadGuard(zone, migration, reentry, faults);
    var inbox = new InboxQueue(zone, registry, lifecycle, faults, guard);
    var stats = new EngineStats(counters, timer, registry, tiers, scheduler, dispatcher);
    var ticker =
        new TickRunner(
            zone,
            inbox,
            searchBudget,
            sweeper,
            dormantSweep,
            tasks,
            tiers,
            lifecycle,
            scheduler,
            dispatcher,
            counters,
            timer,
            jfr,
            stats);
    var recorder =
        new RecorderHandle(
            zone,
            guard,
            bytes ->
                new RunningRecorder(zone, registry, tiers.aboveBackground, lenses.get(), bytes));
    var handles =
        new AgentHandle.Parts(
            guard, tombstones, tiers, lifecycle, migration, orders, snapshots, explainer);
    engine =
        new DefaultEngine(
            zone, guard, registry, listeners, lifecycle, migration, inbox, ticker, snapshots,
            loader, importer, stats, recorder, lenses, handles);
  }

  @Override
  public void reschedule(AgentState agent) {
    scheduler.update(agent);
  }

  @Override
  public void engage(AgentState agent) {
    tiers.engage(agent);
  }

  @Override
  public void raiseToPolicy(AgentState agent) {
    tiers.raiseToPolicy(agent);
  }

  @Override
  public void driveThrew(AgentState agent, Archetype.Drive drive, Throwable fault) {
    recovery.backOffAndCancel(agent, drive.symbol(), drive.where(), fault);
  }

  @Override
  public void choiceMade(AgentState agent, String fact, long subject, Reason reason) {
    events.choiceMade(agent, fact, subject, reason);
  }
}
