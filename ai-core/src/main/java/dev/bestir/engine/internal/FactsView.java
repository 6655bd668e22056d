package dev.bestir.engine.internal;

import dev.bestir.engine.Agent;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawBoard;

/** An agent's facts, or the zone's, as the host reads and writes them. */
final class FactsView extends RawBoard {
  private final ThreadGuard guard;
  private final EntityTombstones tombstones;
  private final AgentState agent;
  private final boolean overrides;

  FactsView(ThreadGuard guard, EntityTombstones tombstones, AgentState agent, boolean overrides) {
    this.guard = guard;
    this.tombstones = tombstones;
    this.agent = agent;
    this.overrides = overrides;
  }

  @Override
  public long raw(KeyDef<?> key) {
    guard.acquire();
    try {
      return isAlive() ? agent.raw(key) : Raw.UNKNOWN;
    } finally {
      guard.release();
    }
  }

  @Override
  public int version() {
    guard.acquire();
    try {
      return isAlive() ? agent.version() : 0;
    } finally {
      guard.release();
    }
  }

  @Override
  public void write(KeyDef<?> key, long raw) {

    guard.enter();
    try {
      if (isAlive() && overrides) {
        Blackboard.override(agent, key, raw);
      } else if (isAlive()) {
        Blackboard.write(agent, key, raw, WriterId.HOST);
      }
    } finally {
      guard.exit();
    }
  }

  private boolean isAlive() {

    return agent.state() != Agent.State.DETACHED && tombstones.purged(agent) == agent;
  }
}
