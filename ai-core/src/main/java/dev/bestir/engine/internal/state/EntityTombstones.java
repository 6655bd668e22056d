package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.FORGOT_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.TARGET_GONE;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.util.LongIntMap;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableArena;
import dev.bestir.tree.internal.store.TableDef;
import java.util.BitSet;

/**
 * The entities that are gone, so that references to them can be cleared lazily.
 *
 * <p>Clearing every reference at once would cost a scan of all agents. Instead, each removed id
 * gets a sequence number, and before a record is read it is <i>purged</i>: its references to ids
 * removed since its last purge are cleared. A reference stored after that means the id's next
 * owner, and stays. When a record is purged makes no difference to the run.
 *
 * <p>Tombstones are kept in two generations, so that a {@link TombstoneSweeper} can drop the older.
 */
public final class EntityTombstones {
  private static final int SWEEP_AFTER = 2048;

  /**
   * A host that reuses a few ids gathers few tombstones, but they must go before the numbers wrap.
   */
  private static final int LONGEST_GENERATION = 1 << 24;

  private static final int HASH_BITS = 17;

  private LongIntMap recent = new LongIntMap(2 * SWEEP_AFTER);
  private LongIntMap older = new LongIntMap(2 * SWEEP_AFTER);

  /** A Bloom filter of one hash. It stays in the cache, so most living entities need no look-up. */
  private BitSet recentHashes = new BitSet(1 << HASH_BITS);

  private BitSet olderHashes = new BitSet(1 << HASH_BITS);
  private int count;
  private int generationBegan;

  public int count() {
    return count;
  }

  public void add(long entity) {
    count = (count + 1) & Integer.MAX_VALUE;
    recent.put(entity, count);
    recentHashes.set(hash(entity));
  }

  /** Returns whether enough have gathered to pay for a sweep of this many agents. */
  boolean needsSweep(int agents) {
    return recent.size() >= SWEEP_AFTER + agents / 64
        || ((count - generationBegan) & Integer.MAX_VALUE) >= LONGEST_GENERATION;
  }

  /** Makes the recent tombstones the older ones, of which there must be none. */
  void startGeneration() {
    generationBegan = count;
    LongIntMap empty = older;
    older = recent;
    recent = empty;
    BitSet none = olderHashes;
    olderHashes = recentHashes;
    recentHashes = none;
  }

  /** Drops the older tombstones, of which every record must have been purged. */
  void dropOlder() {
    older.clear();
    olderHashes.clear();
  }

  public AgentState purged(AgentState agent) {
    if (agent.tombstonesSeen != count) {
      purge(agent);
    }
    return agent;
  }

  GroupRegistry.GroupState purged(GroupRegistry.GroupState group, TableArena arena) {
    if (group.tombstonesSeen != count) {
      clear(arena, group.kind.entitySlots, group.record, group.tombstonesSeen);
      group.tombstonesSeen = count;
    }
    return group;
  }

  private void purge(AgentState agent) {
    CompiledAction action = agent.runningAction();
    boolean holdsAny = agent.archetype.schema.holdsEntities(agent.record);
    if (action != null && (holdsAny || action.tree.entitySlots.length > 0)) {
      for (Slot target : action.targets) {
        if (isGone(target.get(agent.record), agent.tombstonesSeen)) {
          TARGET_GONE.flag(agent.record, true);
        }
      }
      clear(agent.arena(), action.tree.entitySlots, agent.record, agent.tombstonesSeen);
    }
    if (holdsAny) {
      int version = TreeAgent.VERSION.index(agent.record);
      clear(agent.arena(), agent.archetype.schema.entitySlots, agent.record, agent.tombstonesSeen);
      if (version != TreeAgent.VERSION.index(agent.record)) {
        FORGOT_ENTITY.flag(agent.record, true);
      }
    }
    agent.tombstonesSeen = count;
  }

  private void clear(TableArena arena, Slot[] slots, long[] record, int seen) {
    for (Slot slot : slots) {
      if (!slot.isSet(record)) {
        continue;
      }
      TableDef table = slot.table();
      if (table != null) {
        clearRows(arena, table, slot, record, seen);
      } else if (isGone(slot.get(record), seen)) {
        slot.clear(record);
        if (slot.role() == Slot.Role.FACT) {
          Blackboard.bumpVersion(record);
        }
      }
    }
  }

  private void clearRows(TableArena arena, TableDef table, Slot slot, long[] record, int seen) {

    int address = slot.index(record);
    for (int row = arena.rows(address) - 1; row >= 0; row--) {
      for (int i = table.entityColumns.length - 1; i >= 0; i--) {
        Slot column = table.entityColumns[i];
        if (isGone(column.get(arena.chunk(address), table.base(address, row)), seen)) {
          column.set(arena.chunk(address), table.base(address, row), Raw.UNKNOWN);
          if (i == 0 && table.columns[0].type() == ValueType.ENTITY) {
            table.remove(arena, slot, record, row);
          }
        }
      }
    }
  }

  private static int hash(long entity) {
    return (int) ((entity * Raw.GOLDEN_RATIO) >>> (Long.SIZE - HASH_BITS));
  }

  private boolean isGone(long entity, int seen) {
    if (entity == Key.NONE || !(recentHashes.get(hash(entity)) || olderHashes.get(hash(entity)))) {
      return false;
    }
    int sequence = recent.get(entity);
    sequence = sequence < 0 ? older.get(entity) : sequence;
    // The numbers wrap round at 31 bits, so compare them by their distance.
    return sequence >= 0 && (sequence - seen) << 1 > 0;
  }
}
