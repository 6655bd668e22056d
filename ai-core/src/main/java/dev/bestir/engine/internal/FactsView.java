package dev.bestir.engine.internal;

import dev.bestir.engine.Agent;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawBoard;

/** An agent's facts, or the zone's, as the host reads and writes them. */
final class FactsView extends RawBoard {
  private final AgentState agent;
  private final boolean overrides;

  FactsView(AgentState agent, boolean overrides) {
    this.agent = agent;
    this.overrides = overrides;
  }

  @Override
  public long raw(KeyDef<?> key) {
    return isAlive() ? agent.raw(key) : Raw.UNKNOWN;
  }

  @Override
  public int version() {
    return isAlive() ? agent.version() : 0;
  }

  @Override
  public void write(KeyDef<?> key, long raw) {
    ThreadGuard guard = agent.zone().guard;
    guard.enter();
    try {
      if (isAlive() && overrides) {
        Blackboard.override(agent, key, raw);
      } else if (isAlive()) {
        Blackboard.write(agent, key, raw, ZoneState.BY_HOST);
      }
    } finally {
      guard.exit();
    }
  }

  private boolean isAlive() {
    agent.zone().guard.check();
    return agent.state() != Agent.State.DETACHED && agent.zone().tombstones.purged(agent) == agent;
  }
}
