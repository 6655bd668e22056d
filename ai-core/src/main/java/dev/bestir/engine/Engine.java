package dev.bestir.engine;

import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.internal.DefaultEngineBuilder;
import dev.bestir.engine.internal.PreparedProfiles;
import dev.bestir.engine.internal.snapshot.AgentImporter;
import dev.bestir.engine.internal.snapshot.SnapshotWriter;
import dev.bestir.fact.Board;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The AI of one zone. The host calls {@link #tick} from its own loop; the engine starts no thread
 * and reads no clock. The library implements this; users don't.
 *
 * <p>One caller at a time, on any thread: a call that overlaps another thread's throws
 * IllegalStateException. Other threads use the {@link #inbox}. Leaves, senses, listeners and ports
 * may call back into the engine, except where a method says that it needs a tick boundary: that
 * throws IllegalStateException from inside a tick.
 */
public interface Engine {
  /** Returns a builder. Safe from any thread. */
  static EngineBuilder builder() {
    return new DefaultEngineBuilder();
  }

  /**
   * Gives an entity an agent. It senses and thinks on its first turn.
   *
   * @throws IllegalArgumentException if the entity has one, or there is no such archetype
   */
  Agent attach(long entity, String archetype);

  /** Returns the entity's agent, or null. */
  @Nullable Agent agent(long entity);

  /** Calls the code with the entity of every agent, but not of those that the code attaches. */
  void forEachAgent(LongConsumer code);

  /**
   * Returns a number that every agent's slot is below. An agent keeps its slot while it is
   * attached, also across a save, so the slots let a module visit a few agents on each tick.
   */
  int slotCount();

  /** Returns the entity of the agent in this slot, or {@link dev.bestir.fact.Key#NONE}. */
  long entityInSlot(int slot);

  /**
   * Says that an entity, an agent or not, has ceased to exist. Its agent is detached, every
   * reference to it is forgotten, and its id may be used again. For an entity that is only
   * unloaded, {@linkplain Agent#detach detach} it instead.
   */
  void gone(long entity);

  /**
   * Drains the inbox, moves game time on, and gives their turns to the agents that are due. With no
   * time elapsed, only those that were woken or are acting on every tick are due. Needs a tick
   * boundary.
   *
   * @throws IllegalArgumentException if the time is negative, or takes game time past 69 years;
   *     nothing has changed then
   */
  void tick(Duration elapsed);

  /** As {@link #tick}, for a loop that counts nanoseconds. */
  void tickNanos(long elapsed);

  /** Drains the inbox without moving time on. Needs a tick boundary. */
  void drain();

  /**
   * Sets the host's calendar, which stays as it is until the next call: noon on day 0 at first.
   *
   * @throws IllegalArgumentException unless the hour is from 0 up to 24
   */
  void setCalendar(int day, double hour);

  /** Returns the game time in milliseconds: the sum of all that has elapsed. */
  long now();

  /** Returns the board that all agents share. It takes writes to host-written keys. */
  Board facts();

  /**
   * Returns the zone's own context, by which a module's host-side code reaches per-zone cells and
   * {@linkplain Context#other agents} without allocating. It isn't guarded against other threads.
   */
  Context context();

  /** Returns the way in for other threads. Safe from any thread. */
  Inbox inbox();

  /** Returns the flight recorder, which is off until it is started. */
  FlightRecorder recorder();

  /** Returns the live counters. */
  Stats stats();

  /** Adds a listener, which is called after those added before it. */
  void addListener(Listener listener);

  /** Removes a listener, if it was added. */
  void removeListener(Listener listener);

  /**
   * Returns a snapshot of every agent, group and zone cell, and of the time. Messages still in the
   * inbox and the builder's settings aren't in it. Saving changes nothing. Needs a tick boundary.
   */
  byte[] save();

  /**
   * Writes a {@linkplain #save() snapshot} to a file, which a crash leaves either old or new.
   * {@link AtomicFile#write} says what becomes of interrupts, permissions and links.
   *
   * @throws UncheckedIOException if it can't be written; an older file is still there then
   */
  void save(Path file);

  /**
   * Replaces all agents and state with a snapshot's, and says what no longer fitted. The agents
   * that were here are dropped as they stand: their handles are detached, no leaf is cancelled and
   * no listener is told. Needs a tick boundary.
   *
   * @throws SnapshotException if the data is truncated, damaged or newer, or has an agent whose
   *     archetype the engine lacks; nothing has changed then
   */
  LoadReport load(byte[] snapshot);

  /**
   * Returns a hash of all that a snapshot would hold, to compare two runs of one release. It costs
   * as much as saving. Needs a tick boundary.
   */
  long digest();

  /**
   * Attaches an {@linkplain Agent#export exported} agent, which goes on where it was. It takes its
   * claims again, or its step fails as "claim taken". Needs a tick boundary.
   *
   * @param entities gives this engine's id for each entity that the agent knew, itself included, or
   *     {@link Key#NONE} for one that is gone
   * @param away how long it has been gone, by which its drives, memories and timers age
   * @throws SnapshotException as {@link #load} does
   * @throws IllegalArgumentException if its entity has an agent, or the time is negative; nothing
   *     has changed then
   */
  Imported importAgent(byte[] exported, LongUnaryOperator entities, Duration away);

  /** Imports an agent with the same entity ids, for which no time has passed. */
  default Imported importAgent(byte[] exported) {
    return importAgent(exported, LongUnaryOperator.identity(), Duration.ZERO);
  }

  /** The result of an import. */
  sealed interface Imported permits AgentImporter.Result {
    /** Returns the new agent. */
    Agent agent();

    /** Returns what no longer fitted. */
    LoadReport report();
  }

  /**
   * Exports the entities' agents together, for {@link #importAgents}. A batch names each field
   * once, so it is much smaller and quicker than {@linkplain Agent#export single exports}. The
   * agents stay as they are. Needs a tick boundary.
   *
   * @param maxBytes the most that the batch may take. It holds the entities from the start of the
   *     list, up to the first that doesn't fit.
   * @throws IllegalArgumentException if an entity that it reaches has no agent or is listed twice,
   *     or if not even the first fits
   */
  ExportedBatch exportAgents(List<Long> entities, int maxBytes);

  /** Exports all the entities' agents as one batch, whatever its size. */
  default ExportedBatch exportAgents(List<Long> entities) {
    return exportAgents(entities, Integer.MAX_VALUE);
  }

  /** The result of a batch export. */
  sealed interface ExportedBatch permits SnapshotWriter.Batch {
    /** Returns the data, which needs no other batch to be read. The array isn't copied. */
    byte[] bytes();

    /** Returns the entities whose agents it holds, in order. */
    List<Long> entities();
  }

  /**
   * Attaches all the agents of an {@linkplain #exportAgents exported batch}, or none. Each is
   * treated as by {@link #importAgent}, and all are attached before a listener hears of any. Needs
   * a tick boundary.
   *
   * @throws SnapshotException as {@link #load} does
   * @throws IllegalArgumentException if one of the entities has an agent, two are given one id, or
   *     the time is negative; nothing has changed then
   */
  ImportedBatch importAgents(byte[] batch, LongUnaryOperator entities, Duration away);

  /** Imports a batch with the same entity ids, for which no time has passed. */
  default ImportedBatch importAgents(byte[] batch) {
    return importAgents(batch, LongUnaryOperator.identity(), Duration.ZERO);
  }

  /** The result of a batch import. */
  sealed interface ImportedBatch permits AgentImporter.BatchResult {
    /** Returns the new agents, in the order in which they were exported. */
    List<Agent> agents();

    /** Returns what no longer fitted. */
    LoadReport report();
  }

  /**
   * Replaces all profiles with these. Agents keep their facts and memories, and their plans unless
   * the goal or an action is gone. Needs a tick boundary.
   *
   * @throws SetupException with every fault in them, such as that an agent's archetype is missing;
   *     the old profiles stay then
   */
  void reload(Profiles profiles);

  /**
   * Applies profiles that are already compiled, as {@link #reload(Profiles)} would. Needs a tick
   * boundary.
   *
   * @throws SetupException if an agent's archetype is missing, or a service that the profiles need;
   *     the old profiles stay then
   * @throws IllegalArgumentException unless this engine prepared them, or one that {@linkplain
   *     EngineBuilder#build shares} its compiled domains
   */
  void reload(PreparedReload prepared);

  /**
   * Reads, checks and compiles profiles for a later reload, and changes nothing. Safe from any
   * thread, also while the engine ticks.
   *
   * @throws SetupException with every fault in them
   */
  PreparedReload prepareReload(Profiles profiles);

  /** Compiled profiles. Immutable, and usable any number of times, by several engines. */
  sealed interface PreparedReload permits PreparedProfiles {
    /** Returns what was found suspicious in them but not wrong. */
    List<String> warnings();
  }

  /** Returns the identifiers of the archetypes, sorted. */
  List<String> archetypes();

  /**
   * Returns an archetype's profile with its defaults filled in, as plain maps, lists and scalars. A
   * default that holds a record is left out, unless it is what the members' own defaults make.
   *
   * @throws IllegalArgumentException if there is no such archetype
   */
  Map<String, Object> profile(String archetype);

  /**
   * Returns the value that an archetype's profile gives a field, or the field's default.
   *
   * @throws IllegalArgumentException if there is no such archetype, or none of its domains declares
   *     the field
   */
  <T> T field(String archetype, Field<T> field);

  /** Returns the host's lens, the detail policy's and the domains', in that order, as one. */
  Lens lens();

  /** Returns what boot found suspicious but not wrong. */
  List<String> warnings();

  /** Returns what domains {@linkplain Vocabulary#contributes contributed} under the key. */
  <T> List<T> contributions(Service<T> kind);
}
