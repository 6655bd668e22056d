package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.TARGET_GONE;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.Slot;
import dev.bestir.tree.internal.TableArena;
import dev.bestir.tree.internal.TableDef;
import java.util.BitSet;

/**
 * The entities that are gone. Finding every reference at once would cost a scan of all agents, so
 * each grave is numbered, and a record is cleared of newer graves just before anything reads it. A
 * reference stored after that is to the id's next owner, and stays. When many have gathered, a
 * sweep over several ticks clears every record, and they are dropped. When a record is cleared
 * makes no difference to the run.
 */
final class EntityTombstones {
  private static final int SWEEP_AFTER = 2048;
  private static final int SWEPT_A_TICK = 512;
  private static final int HASH_BITS = 17;

  private final ZoneState zone;
  private LongIntMap recent = new LongIntMap(2 * SWEEP_AFTER);
  private LongIntMap older = new LongIntMap(2 * SWEEP_AFTER);

  /** Small enough to stay in the cache, so that most living entities need no look-up. */
  private BitSet recentHashes = new BitSet(1 << HASH_BITS);

  private BitSet olderHashes = new BitSet(1 << HASH_BITS);
  private int count;
  private int sweptTo = -1;

  EntityTombstones(ZoneState zone) {
    this.zone = zone;
  }

  int count() {
    return count;
  }

  void add(long entity) {
    count = (count + 1) & Integer.MAX_VALUE;
    recent.put(entity, count);
    recentHashes.set(hash(entity));
    zone.claims.entityGone(entity);
    if (zone.visiting >= 0) {
      purged(zone.registry.at(zone.visiting));
    }
  }

  void sweepSome() {
    if (sweptTo < 0 && recent.size() >= SWEEP_AFTER + zone.registry.size() / 64) {
      LongIntMap empty = older;
      older = recent;
      recent = empty;
      BitSet none = olderHashes;
      olderHashes = recentHashes;
      recentHashes = none;
      sweptTo = 0;
    }
    if (sweptTo < 0) {
      return;
    }
    for (int stop = Math.min(sweptTo + SWEPT_A_TICK, zone.registry.end());
        sweptTo < stop;
        sweptTo++) {
      AgentState agent = zone.registry.orNull(sweptTo);
      if (agent != null) {
        for (GroupKind.Membership membership : purged(agent).archetype.schema.memberships) {
          zone.groups.of(agent, membership);
        }
      }
    }
    if (sweptTo >= zone.registry.end()) {
      purged(zone.zoneAgent);
      older.clear();
      olderHashes.clear();
      sweptTo = -1;
    }
  }

  AgentState purged(AgentState agent) {
    if (agent.tombstonesSeen != count) {
      InlineBarrier.CLEAR.send(agent, this, 0);
    }
    return agent;
  }

  GroupRegistry.GroupState purged(GroupRegistry.GroupState group) {
    if (group.tombstonesSeen != count) {
      clear(group.kind.entitySlots, group.record, group.tombstonesSeen);
      group.tombstonesSeen = count;
    }
    return group;
  }

  void clear(AgentState agent) {
    CompiledAction action = agent.runningAction();
    boolean holdsAny = agent.archetype.schema.holdsEntities(agent.record);
    if (action != null && (holdsAny || action.tree.entitySlots.length > 0)) {
      for (Slot target : action.targets) {
        if (isGone(target.get(agent.record), agent.tombstonesSeen)) {
          TARGET_GONE.flag(agent.record, true);
        }
      }
      clear(action.tree.entitySlots, agent.record, agent.tombstonesSeen);
    }
    if (holdsAny) {
      clear(agent.archetype.schema.entitySlots, agent.record, agent.tombstonesSeen);
    }
    agent.tombstonesSeen = count;
  }

  private void clear(Slot[] slots, long[] record, int seen) {
    for (Slot slot : slots) {
      if (!slot.isSet(record)) {
        continue;
      }
      TableDef table = slot.table();
      if (table != null) {
        clearRows(table, slot, record, seen);
      } else if (isGone(slot.get(record), seen)) {
        slot.clear(record);
        if (slot.name().startsWith("key ")) {
          Blackboard.bumpVersion(record);
        }
      }
    }
  }

  private void clearRows(TableDef table, Slot slot, long[] record, int seen) {
    TableArena arena = zone.arena;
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
    sequence = sequence < 0 && sweptTo >= 0 ? older.get(entity) : sequence;
    // The numbers wrap round at 31 bits, so compare them by their distance.
    return sequence >= 0 && (sequence - seen) << 1 > 0;
  }
}
