package dev.bestir.engine;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import java.util.function.Consumer;

/**
 * The way into an engine for other threads. Every method is safe from any thread and never waits
 * for a tick. Messages are carried out in order by the next tick or drain. The library implements
 * this; users don't.
 *
 * <p>When the host calls {@link Engine#gone}, waiting messages for that entity are dropped, and a
 * waiting write that names it makes the fact unknown. So neither meets the next owner of its id. A
 * call of {@code gone} that a message makes has that message's place in the queue: the messages
 * behind it are about the next owner.
 */
public interface Inbox {
  /** Has the code run with the engine at a tick boundary, or returns false if there is no room. */
  boolean post(Consumer<Engine> code);

  /**
   * Writes a host-written fact and wakes the agent, as a hit does with its attacker. Such messages
   * for one agent and key coalesce, and the last wins, but none overtakes posted code. One for an
   * entity that has no agent with that key is dropped. Allocates nothing.
   *
   * @return false if there is no room
   */
  boolean postFact(long entity, EntityKey key, long value);

  /** As {@link #postFact(long, EntityKey, long)}, for a place. */
  boolean postFact(long entity, PlaceKey key, long place);

  /** As {@link #postFact(long, EntityKey, long)}, for a flag. */
  boolean postFact(long entity, BoolKey key, boolean value);

  /**
   * As {@link #postFact(long, EntityKey, long)}, for a number, which is clamped to the key's range.
   */
  boolean postFact(long entity, IntKey key, int value);

  /**
   * As {@link #postFact(long, EntityKey, long)}, for a number, which is clamped to the key's range.
   *
   * @throws IllegalArgumentException for NaN
   */
  boolean postFact(long entity, RealKey key, double value);

  /** As {@link #postFact(long, EntityKey, long)}, for an enum's constant. */
  <E extends Enum<E>> boolean postFact(long entity, EnumKey<E> key, E value);

  /** Has the entity's agent detached. Never refused. */
  void postDetach(long entity);

  /** Has {@link Engine#gone} called. Never refused. */
  void postGone(long entity);

  /**
   * Returns a way into the same queue with this much room of its own, which others can't fill.
   *
   * @throws IllegalArgumentException if that is under 1
   */
  Inbox reserve(int messages);
}
