package dev.bestir.engine.internal;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.TickState;
import dev.bestir.tree.internal.TreeAgent;

/**
 * What the agents of one engine share: its clock, its settings and the zone's own record.
 *
 * <p>An agent holds one reference to this, so that it stays small, and answers its {@code Context}
 * from the registries here. Those are hidden from other packages, whose classes are handed the ones
 * that they use.
 */
final class ZoneState extends TickState {
  final EngineSettings settings;
  final SymbolTable symbols;

  /** Holds the zone's facts and cells, and is the context of its tasks. It never has a turn. */
  final AgentState zoneAgent;

  /** Replaced by a reload. */
  CompiledProfiles profiles;

  /** The index of the agent that is being visited, or -1. */
  int visiting = -1;

  final Cadence cadence;
  final AgentRegistry registry;
  final EntityTombstones tombstones;
  final GroupRegistry groups;
  final ClaimRegistry claims;
  final EngineCallbacks callbacks;

  /** The {@link WriterId} of the code that is running. */
  int currentWriter = WriterId.HOST;

  ZoneState(
      CompiledProfiles profiles,
      EngineSettings settings,
      long seed,
      Cadence cadence,
      AgentRegistry registry,
      EntityTombstones tombstones,
      GroupRegistry groups,
      ClaimRegistry claims,
      EngineCallbacks callbacks) {
    this.profiles = profiles;
    this.settings = settings;
    this.cadence = cadence;
    this.registry = registry;
    this.tombstones = tombstones;
    this.groups = groups;
    this.claims = claims;
    this.callbacks = callbacks;
    this.symbols = new SymbolTable(profiles.domains.symbols);
    this.zoneAgent = new AgentState(this, Key.NONE, Archetype.ofZone(profiles.domains));
    ZoneSlots.ENGINE_SEED.set(zoneAgent.record, seed);
    TreeAgent.RANDOM.set(zoneAgent.record, Raw.mix(seed));
  }

  /**
   * Sets the current {@link WriterId}, and returns the last one, for a finally block to restore.
   */
  int switchWriter(int writer) {
    int previous = currentWriter;
    currentWriter = writer;
    return previous;
  }
}
