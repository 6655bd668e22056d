package dev.bestir.engine.internal.state;

import dev.bestir.engine.internal.model.GroupKind;

/**
 * Bounds the memory of the tombstones. When many have gathered, it purges every record over several
 * ticks, and then drops them.
 */
public final class TombstoneSweeper {
  private static final int AGENTS_A_TICK = 512;

  private final ZoneState zone;
  private final EntityTombstones tombstones;
  private final AgentRegistry registry;
  private final GroupRegistry groups;

  /** The index of the next agent to purge, or -1 between sweeps. */
  private int next = -1;

  public TombstoneSweeper(
      ZoneState zone, EntityTombstones tombstones, AgentRegistry registry, GroupRegistry groups) {
    this.zone = zone;
    this.tombstones = tombstones;
    this.registry = registry;
    this.groups = groups;
  }

  public void sweepSome() {
    if (next < 0 && tombstones.needsSweep(registry.size())) {
      tombstones.startGeneration();
      next = 0;
    }
    if (next < 0) {
      return;
    }
    for (int stop = Math.min(next + AGENTS_A_TICK, registry.end()); next < stop; next++) {
      AgentState agent = registry.orNull(next);
      if (agent != null) {
        purgeWithGroups(agent);
      }
    }
    if (next >= registry.end()) {
      tombstones.purged(zone.zoneAgent);
      tombstones.dropOlder();
      next = -1;
    }
  }

  private void purgeWithGroups(AgentState agent) {
    tombstones.purged(agent);
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      // Finding a group purges it.
      groups.of(agent, membership);
    }
  }
}
