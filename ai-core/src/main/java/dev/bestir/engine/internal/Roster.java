package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The agents, by index and by entity. A newcomer gets the lowest free index. */
final class Roster {
  /** The table memory that is taken up front for each agent. */
  private static final int TABLE_WORDS = 3;

  /** The use of a few agents swings more than that of many, so the first ones bring more. */
  private static final int FEW = 256;

  private static final int SPARE_WORDS = 64;

  private final Realm realm;
  private final LongIntMap byEntity = new LongIntMap(16);
  private final IndexSet gaps = new IndexSet();
  private @Nullable Mind[] minds = new Mind[0];
  private int end;

  Roster(Realm realm) {
    this.realm = realm;
  }

  int size() {
    return byEntity.size();
  }

  /** Returns an index that every agent's is below. */
  int end() {
    return end;
  }

  Mind at(int index) {
    return requireNonNull(minds[index]);
  }

  @Nullable Mind orNull(int index) {
    return minds[index];
  }

  /** Returns the entity's agent, cleared of what is gone. */
  @Nullable Mind find(long entity) {
    Mind mind = findUncleared(entity);
    return mind == null ? null : realm.graves.cleared(mind);
  }

  /** As {@link #find}, for a caller that reads none of the agent's entities. */
  @Nullable Mind findUncleared(long entity) {
    int index = indexOf(entity);
    return index < 0 ? null : at(index);
  }

  /** Returns the index of the entity's agent, or -1. */
  int indexOf(long entity) {
    return byEntity.get(entity);
  }

  int freeIndex() {
    return gaps.size() > 0 ? gaps.nextFrom(0) : end;
  }

  void add(Mind mind, int index) {
    if (index >= minds.length) {
      minds = Arrays.copyOf(minds, index + index / 8 + Long.SIZE);
      gaps.makeRoom(minds.length);
      realm.schedule.makeRoom(minds.length);
      realm.tiers.makeRoom(minds.length);
    }
    while (end <= index) {
      gaps.add(end++);
    }
    gaps.remove(index);
    minds[index] = mind;
    mind.index = index;
    byEntity.put(mind.entity, index);
    realm.arena.reserve((long) size() * TABLE_WORDS + Math.min(size(), FEW) * (long) SPARE_WORDS);
  }

  /** Frees the entity id at once. The index stays taken until the agent has been wound up. */
  void unlist(Mind mind) {
    byEntity.remove(mind.entity);
  }

  void remove(Mind mind) {
    minds[mind.index] = null;
    gaps.add(mind.index);
    mind.index = -1;
  }
}
