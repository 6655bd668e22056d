package dev.bestir.engine.internal;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.TickState;
import dev.bestir.tree.internal.TreeAgent;

/**
 * One engine's parts, each of which reaches the others through this. What must be saved is in the
 * records of the zone, the groups and the agents; the parts hold only what follows from those, and
 * scratch space.
 */
final class ZoneState extends TickState {
  /** Values of {@link #writing}, beside the symbols of senses. */
  static final int BY_HOST = -1;

  static final int BY_LEAF = -2;
  static final int BY_NOBODY = -3;

  final EngineSettings settings;
  final DetailPolicy policy;
  final SymbolTable symbols;
  final AgentState zoneAgent;
  final GroupRegistry groups;
  final ClaimRegistry claims;
  final InboxQueue inbox;
  final AgentRegistry registry = new AgentRegistry(this);
  final Cadence cadence;
  final Scheduler scheduler = new Scheduler(this);
  final TurnDispatcher dispatcher = new TurnDispatcher(this);
  final SearchBudget budget = new SearchBudget(this);
  final AgentTurn turns = new AgentTurn(this);
  final TierManager tiers = new TierManager(this);
  final SenseRunner senses = new SenseRunner(this);
  final GoalSelector selector = new GoalSelector(this);
  final PlanExecutor executor = new PlanExecutor(this);
  final StepCompletion completion = new StepCompletion(this);
  final PlanLifecycle plans = new PlanLifecycle(this);
  final OrderLifecycle orders = new OrderLifecycle(this);
  final AgentLifecycle lifecycle = new AgentLifecycle(this);
  final ArchetypeMigration migration = new ArchetypeMigration(this);
  final EntityTombstones tombstones = new EntityTombstones(this);
  final ListenerDispatch events = new ListenerDispatch(this);
  final FaultReporter faults = new FaultReporter(this);
  final EngineCounters counters = new EngineCounters(this);
  final ThreadGuard guard = new ThreadGuard(this);
  final DefaultEngine engine;
  CompiledProfiles profiles;

  /** Whose code is running, which decides the keys that it may write. */
  int currentWriter = BY_HOST;

  /** The index of the agent whose turn it is, or -1. */
  int visiting = -1;

  ZoneState(CompiledProfiles profiles, EngineSettings settings, DetailPolicy policy, long seed) {
    CompiledDomains compiled = profiles.domains;
    this.profiles = profiles;
    this.settings = settings;
    this.policy = policy;
    this.cadence = new Cadence(settings);
    this.symbols = new SymbolTable(compiled.symbols);
    this.zoneAgent = new AgentState(this, Key.NONE, Archetype.ofZone(compiled));
    this.groups = new GroupRegistry(this, compiled);
    this.claims = new ClaimRegistry(this, compiled);
    this.inbox = new InboxQueue(this, settings.inboxCapacity());
    this.engine = new DefaultEngine(this, compiled);
    ZoneSlots.ENGINE_SEED.set(zoneAgent.record, seed);
    TreeAgent.RANDOM.set(zoneAgent.record, Raw.mix(seed));
  }
}
