package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.tree.Context;
import org.jspecify.annotations.Nullable;

/** Finds one engine's agents and their contexts by entity id. */
final class NpcLookup {
  private final Engine engine;

  NpcLookup(Engine engine) {
    this.engine = engine;
  }

  long now() {
    return engine.now();
  }

  Context zone() {
    return engine.context();
  }

  /** Returns the context of an agent that isn't detached. */
  Context contextOf(Agent npc) {
    return requireNonNull(zone().other(npc.entity()));
  }

  /** Returns the entity's agent in whatever state, or null. */
  @Nullable Agent agent(long entity) {
    return engine.agent(entity);
  }

  /** Returns the entity's agent if it is one that can listen and act, or null. */
  @Nullable Agent active(long entity) {
    Agent agent = engine.agent(entity);
    return agent != null && agent.state() == Agent.State.ACTIVE ? agent : null;
  }
}
