package dev.bestir.engine.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.internal.util.IndexSet;
import dev.bestir.engine.internal.util.LongIntMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The agents, by index and by entity. A newcomer gets the lowest free index. */
public final class AgentRegistry {
  /** The table memory that is taken up front for each agent. */
  private static final int TABLE_WORDS = 3;

  /** The table use of a small population varies more, so the first agents each reserve extra. */
  private static final int FEW = 256;

  private static final int SPARE_WORDS = 64;

  private final EntityTombstones tombstones;
  private final LongIntMap byEntity = new LongIntMap(16);
  private final IndexSet freeIndexes = new IndexSet();
  private final List<BitSet> addedDuringLoops = new ArrayList<>();
  private @Nullable AgentState[] agents = new AgentState[0];
  private int end;

  public AgentRegistry(EntityTombstones tombstones) {
    this.tombstones = tombstones;
  }

  public int size() {
    return byEntity.size();
  }

  /** Returns an index that every agent's is below. */
  public int end() {
    return end;
  }

  /** Returns the index after the last agent's, which is the same in a restored zone. */
  public int occupiedEnd() {
    int occupied = end;
    while (occupied > 0 && agents[occupied - 1] == null) {
      occupied--;
    }
    return occupied;
  }

  public AgentState at(int index) {
    return requireNonNull(agents[index]);
  }

  public @Nullable AgentState orNull(int index) {
    return agents[index];
  }

  /** Returns the entity's agent, purged of references to entities that are gone. */
  public @Nullable AgentState find(long entity) {
    AgentState agent = findUnpurged(entity);
    return agent == null ? null : tombstones.purged(agent);
  }

  /** As {@link #find}, for a caller that reads none of the agent's entities. */
  public @Nullable AgentState findUnpurged(long entity) {
    int index = byEntity.get(entity);
    return index < 0 ? null : at(index);
  }

  /** Calls the code for each agent that was here at the start, and still is when its turn comes. */
  public void forEachEntity(LongConsumer code) {
    BitSet added = new BitSet(0);
    addedDuringLoops.add(added);
    try {
      for (int index = 0, last = end; index < last; index++) {
        AgentState agent = agents[index];
        if (agent != null && agent.state() != Agent.State.DETACHED && !added.get(index)) {
          code.accept(agent.entity);
        }
      }
    } finally {
      addedDuringLoops.remove(addedDuringLoops.size() - 1);
    }
  }

  public int freeIndex() {
    return freeIndexes.size() > 0 ? freeIndexes.nextFrom(0) : end;
  }

  /** Returns how many indexes there is room for. */
  public int capacity() {
    return agents.length;
  }

  public void add(AgentState agent, int index) {
    if (index >= agents.length) {
      agents = Arrays.copyOf(agents, index + index / 8 + Long.SIZE);
      freeIndexes.makeRoom(agents.length);
    }
    while (end <= index) {
      freeIndexes.add(end++);
    }
    freeIndexes.remove(index);
    agents[index] = agent;
    agent.index = index;
    for (int loop = 0; loop < addedDuringLoops.size(); loop++) {
      addedDuringLoops.get(loop).set(index);
    }
    byEntity.put(agent.entity, index);
    agent.arena().reserve((long) size() * TABLE_WORDS + Math.min(size(), FEW) * (long) SPARE_WORDS);
  }

  /** Frees the entity id at once. The index stays taken until the agent is removed. */
  public void releaseEntityId(AgentState agent) {
    byEntity.remove(agent.entity);
  }

  public void remove(AgentState agent) {
    agents[agent.index] = null;
    freeIndexes.add(agent.index);
    agent.index = -1;
  }
}
