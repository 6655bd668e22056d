package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The agents, by index and by entity. A newcomer gets the lowest free index. */
final class AgentRegistry {
  /** The table memory that is taken up front for each agent. */
  private static final int TABLE_WORDS = 3;

  /** The use of a few agents swings more than that of many, so the first ones bring more. */
  private static final int FEW = 256;

  private static final int SPARE_WORDS = 64;

  private final ZoneState zone;
  private final LongIntMap byEntity = new LongIntMap(16);
  private final IndexSet freeIndexes = new IndexSet();
  private @Nullable AgentState[] agents = new AgentState[0];
  private int end;

  AgentRegistry(ZoneState zone) {
    this.zone = zone;
  }

  int size() {
    return byEntity.size();
  }

  /** Returns an index that every agent's is below. */
  int end() {
    return end;
  }

  AgentState at(int index) {
    return requireNonNull(agents[index]);
  }

  @Nullable AgentState orNull(int index) {
    return agents[index];
  }

  /** Returns the entity's agent, cleared of what is gone. */
  @Nullable AgentState find(long entity) {
    AgentState agent = findUnpurged(entity);
    return agent == null ? null : zone.tombstones.purged(agent);
  }

  /** As {@link #find}, for a caller that reads none of the agent's entities. */
  @Nullable AgentState findUnpurged(long entity) {
    int index = indexOf(entity);
    return index < 0 ? null : at(index);
  }

  /** Returns the index of the entity's agent, or -1. */
  int indexOf(long entity) {
    return byEntity.get(entity);
  }

  int freeIndex() {
    return freeIndexes.size() > 0 ? freeIndexes.nextFrom(0) : end;
  }

  void add(AgentState agent, int index) {
    if (index >= agents.length) {
      agents = Arrays.copyOf(agents, index + index / 8 + Long.SIZE);
      freeIndexes.makeRoom(agents.length);
      zone.scheduler.makeRoom(agents.length);
      zone.tiers.makeRoom(agents.length);
    }
    while (end <= index) {
      freeIndexes.add(end++);
    }
    freeIndexes.remove(index);
    agents[index] = agent;
    agent.index = index;
    byEntity.put(agent.entity, index);
    zone.arena.reserve((long) size() * TABLE_WORDS + Math.min(size(), FEW) * (long) SPARE_WORDS);
  }

  /** Frees the entity id at once. The index stays taken until the agent has been wound up. */
  void releaseEntityId(AgentState agent) {
    byEntity.remove(agent.entity);
  }

  void remove(AgentState agent) {
    agents[agent.index] = null;
    freeIndexes.add(agent.index);
    agent.index = -1;
  }
}
