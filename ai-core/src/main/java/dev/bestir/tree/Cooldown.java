package dev.bestir.tree;

import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.runtime.AgentTimers;
import dev.bestir.tree.internal.store.Slot;

/**
 * A named timer that belongs to the agent, so that it outlives plans and archetype changes.
 * Cooldowns with equal names are one timer. An agent can have 64 running; one more replaces the one
 * that ends first.
 */
public final class Cooldown {
  private final String name;
  private final long id;

  private Cooldown(String name) {
    this.name = name;
    this.id = Raw.hash(name);
  }

  /** Returns the cooldown of this name. Keep it in a constant. */
  public static Cooldown of(String name) {
    return new Cooldown(name);
  }

  /** Starts the timer, or starts it again. */
  public void start(Context context, long millis) {
    AgentTimers.start(context, id, context.now() + Math.min(millis, Slot.FOREVER));
  }

  /** Ends the timer now. */
  public void clear(Context context) {
    AgentTimers.clear(context, id);
  }

  /** Returns when the timer runs out, or the present time if it isn't running. */
  public long readyAt(Context context) {
    return Math.max(context.now(), AgentTimers.end(context, id));
  }

  /** Returns whether the timer isn't running. */
  public boolean isReady(Context context) {
    return readyAt(context) == context.now();
  }

  @Override
  public String toString() {
    return name;
  }
}
