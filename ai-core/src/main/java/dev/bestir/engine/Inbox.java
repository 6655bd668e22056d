package dev.bestir.engine;

import dev.bestir.fact.EntityKey;
import java.util.function.Consumer;

/**
 * The way into an engine for other threads. Every method is safe from any thread and never waits
 * for a tick. Messages are carried out in order by the next tick or drain. The library implements
 * this; users don't.
 *
 * <p>When the host calls {@link Engine#gone}, waiting messages for that entity are dropped, and a
 * waiting write that names it makes the fact unknown. So neither meets the next owner of its id.
 */
public interface Inbox {
  /** Has the code run with the engine at a tick boundary, or returns false if there is no room. */
  boolean post(Consumer<Engine> code);

  /**
   * Writes a host-written fact and wakes the agent, as a hit does with its attacker. Such messages
   * for one agent and key coalesce, and the last wins. One for an entity that has no agent with
   * that key is dropped. Allocates nothing.
   *
   * @return false if there is no room
   */
  boolean postFact(long entity, EntityKey key, long value);

  /** Has the entity's agent detached. Never refused. */
  void postDetach(long entity);

  /** Has {@link Engine#gone} called. Never refused. */
  void postGone(long entity);

  /** Returns a way into the same queue with this much room of its own, which others can't fill. */
  Inbox reserve(int messages);
}
