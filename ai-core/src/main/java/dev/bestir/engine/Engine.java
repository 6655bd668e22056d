package dev.bestir.engine;

import dev.bestir.engine.internal.Assembly;
import dev.bestir.fact.Board;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The AI of one zone. The host calls {@link #tick} from its own loop; the engine starts no thread
 * and reads no clock. The library implements this; users don't.
 *
 * <p>One caller at a time, on any thread: a call that overlaps another thread's throws
 * IllegalStateException. Other threads use the {@link #inbox}. Leaves, senses, listeners and ports
 * may call back into the engine, except where a method says that it needs a tick boundary.
 */
public interface Engine {
  /** Returns a builder. */
  static EngineBuilder builder() {
    return new Assembly();
  }

  /**
   * Gives an entity a mind. It looks and thinks on its first turn.
   *
   * @throws IllegalArgumentException if the entity has one, or there is no such archetype
   */
  Agent attach(long entity, String archetype);

  /** Returns the entity's agent, or null. */
  @Nullable Agent agent(long entity);

  /** Calls the code with the entity of every agent. */
  void forEachAgent(LongConsumer code);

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
   * @throws IllegalArgumentException if the time is negative; nothing has changed then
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

  /** Returns the live counters. */
  Stats stats();

  /** Adds a listener, which is called after those added before it. */
  void addListener(Listener listener);

  /** Removes a listener, if it was added. */
  void removeListener(Listener listener);

  /** Returns the identifiers of the archetypes, sorted. */
  List<String> archetypes();

  /**
   * Returns an archetype's profile with every default filled in, as plain maps, lists and scalars.
   *
   * @throws IllegalArgumentException if there is no such archetype
   */
  Map<String, Object> profile(String archetype);

  /** Returns the host's lens, the detail policy's and the domains', in that order, as one. */
  Lens lens();

  /** Returns what boot found suspicious but not wrong. */
  List<String> warnings();

  /** Returns what domains {@linkplain Vocabulary#contributes contributed} under the key. */
  <T> List<T> contributions(Service<T> kind);
}
