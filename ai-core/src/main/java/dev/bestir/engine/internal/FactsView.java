package dev.bestir.engine.internal;

import dev.bestir.engine.Agent;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawBoard;

/** An agent's facts, or the zone's, as the host reads and writes them. */
final class FactsView extends RawBoard {
  private final Mind mind;
  private final boolean overrides;

  FactsView(Mind mind, boolean overrides) {
    this.mind = mind;
    this.overrides = overrides;
  }

  @Override
  public long raw(KeyDef<?> key) {
    return isAlive() ? mind.raw(key) : Raw.UNKNOWN;
  }

  @Override
  public int version() {
    return isAlive() ? mind.version() : 0;
  }

  @Override
  public void write(KeyDef<?> key, long raw) {
    Gate gate = mind.realm().gate;
    gate.enter();
    try {
      if (isAlive() && overrides) {
        Blackboard.override(mind, key, raw);
      } else if (isAlive()) {
        Blackboard.write(mind, key, raw, Realm.BY_HOST);
      }
    } finally {
      gate.exit();
    }
  }

  private boolean isAlive() {
    mind.realm().gate.check();
    return mind.state() != Agent.State.DETACHED && mind.realm().graves.cleared(mind) == mind;
  }
}
