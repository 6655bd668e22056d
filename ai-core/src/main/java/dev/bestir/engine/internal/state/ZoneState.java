package dev.bestir.engine.internal.state;

import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledProfiles;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.model.SymbolTable;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the agents of one engine share: its clock, its settings and the zone's own record.
 *
 * <p>An agent holds one reference to this, so that it stays small, and answers its {@code Context}
 * from the registries here. Those are hidden from other packages, whose classes are handed the ones
 * that they use.
 */
public final class ZoneState extends TickState {
  public final EngineSettings settings;
  public final SymbolTable symbols;

  /** Holds the zone's facts and cells, and is the context of its tasks. It never has a turn. */
  public final AgentState zoneAgent;

  /** Replaced by a reload. */
  public CompiledProfiles profiles;

  /** What the builder found suspicious in the host's objects. */
  public List<String> builderWarnings = List.of();

  /** The index of the agent that is being visited, or -1. */
  public int visiting = -1;

  /** The time up to which periodic turns have fallen due: now, except during a tick. */
  public long servedUntil;

  public final Dormancy dormancy = new Dormancy();

  /** Whether the senses that confirm the present step's effects have just run. */
  public boolean effectsSensed;

  /** What left the engine's own work half done, after which it refuses to go on. */
  public @Nullable Throwable brokenBy;

  /** The flight recorder's events, or null while it is off. */
  public @Nullable EventRing recorded;

  final Cadence cadence;
  final AgentRegistry registry;
  final EntityTombstones tombstones;
  final GroupRegistry groups;
  final ClaimRegistry claims;
  final EngineCallbacks callbacks;

  /** The {@link WriterId} of the code that is running. */
  int currentWriter = WriterId.HOST;

  public ZoneState(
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
  public int switchWriter(int writer) {
    int previous = currentWriter;
    currentWriter = writer;
    return previous;
  }

  public void breakDown(Throwable cause) {
    if (brokenBy == null) {
      brokenBy = cause;
    }
  }

  /** Adds an event to the flight recorder, if that is on. */
  public void record(
      AgentState agent,
      Recording.Kind kind,
      @Nullable Object subject,
      @Nullable Object detail,
      long number) {
    if (recorded != null) {
      recorded.add(agent, kind, subject, detail, number);
    }
  }
}
