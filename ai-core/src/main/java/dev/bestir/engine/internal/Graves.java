package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.TARGET_GONE;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.Arena;
import dev.bestir.tree.internal.Slot;
import dev.bestir.tree.internal.TableDef;
import java.util.BitSet;

/**
 * The entities that are gone. Finding every reference at once would cost a scan of all agents, so
 * each grave is numbered, and a record is cleared of newer graves just before anything reads it. A
 * reference stored after that is to the id's next owner, and stays. When many have gathered, a
 * sweep over several ticks clears every record, and they are dropped. When a record is cleared
 * makes no difference to the run.
 */
final class Graves {
  private static final int SWEEP_AFTER = 2048;
  private static final int SWEPT_A_TICK = 512;
  private static final int HASH_BITS = 17;

  private final Realm realm;
  private LongIntMap recent = new LongIntMap(2 * SWEEP_AFTER);
  private LongIntMap older = new LongIntMap(2 * SWEEP_AFTER);

  /** Small enough to stay in the cache, so that most living entities need no look-up. */
  private BitSet recentHashes = new BitSet(1 << HASH_BITS);

  private BitSet olderHashes = new BitSet(1 << HASH_BITS);
  private int count;
  private int sweptTo = -1;

  Graves(Realm realm) {
    this.realm = realm;
  }

  int count() {
    return count;
  }

  void add(long entity) {
    count = (count + 1) & Integer.MAX_VALUE;
    recent.put(entity, count);
    recentHashes.set(hash(entity));
    realm.claims.gone(entity);
    if (realm.visiting >= 0) {
      cleared(realm.roster.at(realm.visiting));
    }
  }

  void sweepSome() {
    if (sweptTo < 0 && recent.size() >= SWEEP_AFTER + realm.roster.size() / 64) {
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
    for (int stop = Math.min(sweptTo + SWEPT_A_TICK, realm.roster.end());
        sweptTo < stop;
        sweptTo++) {
      Mind mind = realm.roster.orNull(sweptTo);
      if (mind != null) {
        for (GroupKind.Membership membership : cleared(mind).archetype.record.memberships) {
          realm.groups.of(mind, membership);
        }
      }
    }
    if (sweptTo >= realm.roster.end()) {
      cleared(realm.zone);
      older.clear();
      olderHashes.clear();
      sweptTo = -1;
    }
  }

  Mind cleared(Mind mind) {
    if (mind.gravesSeen != count) {
      Errand.CLEAR.send(mind, this, 0);
    }
    return mind;
  }

  Groups.Band cleared(Groups.Band band) {
    if (band.gravesSeen != count) {
      clear(band.kind.entitySlots, band.words, band.gravesSeen);
      band.gravesSeen = count;
    }
    return band;
  }

  void clear(Mind mind) {
    Action action = mind.running();
    boolean holdsAny = mind.archetype.record.holdsEntities(mind.words);
    if (action != null && (holdsAny || action.program.entitySlots.length > 0)) {
      for (Slot target : action.targets) {
        if (isGone(target.get(mind.words), mind.gravesSeen)) {
          TARGET_GONE.flag(mind.words, true);
        }
      }
      clear(action.program.entitySlots, mind.words, mind.gravesSeen);
    }
    if (holdsAny) {
      clear(mind.archetype.record.entitySlots, mind.words, mind.gravesSeen);
    }
    mind.gravesSeen = count;
  }

  private void clear(Slot[] slots, long[] words, int seen) {
    for (Slot slot : slots) {
      if (!slot.isSet(words)) {
        continue;
      }
      TableDef table = slot.table();
      if (table != null) {
        clearRows(table, slot, words, seen);
      } else if (isGone(slot.get(words), seen)) {
        slot.clear(words);
        if (slot.name().startsWith("key ")) {
          Blackboard.bumpVersion(words);
        }
      }
    }
  }

  private void clearRows(TableDef table, Slot slot, long[] words, int seen) {
    Arena arena = realm.arena;
    int address = slot.index(words);
    for (int row = arena.rows(address) - 1; row >= 0; row--) {
      for (int i = table.entityColumns.length - 1; i >= 0; i--) {
        Slot column = table.entityColumns[i];
        if (isGone(column.get(arena.chunk(address), table.base(address, row)), seen)) {
          column.set(arena.chunk(address), table.base(address, row), Raw.UNKNOWN);
          if (i == 0 && table.columns[0].type() == ValueType.ENTITY) {
            table.remove(arena, slot, words, row);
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
    int grave = recent.get(entity);
    grave = grave < 0 && sweptTo >= 0 ? older.get(entity) : grave;
    // The numbers wrap round at 31 bits, so compare them by their distance.
    return grave >= 0 && (grave - seen) << 1 > 0;
  }
}
