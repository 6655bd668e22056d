package dev.bestir.dialogue.internal.support;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.tree.Context;
import org.jspecify.annotations.Nullable;

/** Finds one engine's agents and their contexts by entity id. */
public final class NpcLookup {
  private final Engine engine;

  public NpcLookup(Engine engine) {
    this.engine = engine;
  }

  public long now() {
    return engine.now();
  }

  public Context zone() {
    return engine.context();
  }

  /** Returns the context of an agent that isn't detached. */
  public Context contextOf(Agent npc) {
    return requireNonNull(zone().other(npc.entity()));
  }

  /** Returns the entity's agent in whatever state, or null. */
  public @Nullable Agent agent(long entity) {
    return engine.agent(entity);
  }

  /** Returns the entity's agent if it is one that can listen and act, or null. */
  public @Nullable Agent active(long entity) {
    Agent agent = engine.agent(entity);
    return agent != null && agent.state() == Agent.State.ACTIVE ? agent : null;
  }
}
