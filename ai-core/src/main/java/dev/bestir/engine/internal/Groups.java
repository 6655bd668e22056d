package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The groups that have members. One comes into being with its first, and goes with its last. */
final class Groups {
  private final Realm realm;
  private final LongIntMap[] numbers;
  private final List<@Nullable Band> bands = new ArrayList<>();
  private final IntArrayList gaps = new IntArrayList();
  private final IntArrayList nobody = new IntArrayList(0);

  /** One group: its board, and its members' indexes in order. */
  static final class Band {
    final GroupKind kind;
    final long id;
    final long[] words;
    final IntArrayList members = new IntArrayList(6);
    int gravesSeen;

    private Band(GroupKind kind, long id, int gravesSeen) {
      this.kind = kind;
      this.id = id;
      this.words = kind.template.clone();
      this.gravesSeen = gravesSeen;
    }
  }

  Groups(Realm realm, Foundation foundation) {
    this.realm = realm;
    this.numbers =
        foundation.groupKinds.stream().map(kind -> new LongIntMap(4)).toArray(LongIntMap[]::new);
  }

  /** Returns the agent's group of a kind, cleared of what is gone, or null. */
  @Nullable Band of(Mind mind, GroupKind.Membership membership) {
    int number = numbers[membership.kind().number].get(membership.id().get(mind.words));
    return number < 0 ? null : realm.graves.cleared(requireNonNull(bands.get(number)));
  }

  long idOf(Mind mind, Group kind) {
    GroupKind.Membership membership = membership(mind, kind);
    return membership == null ? Key.NONE : membership.id().get(mind.words);
  }

  IntArrayList members(Mind mind, Group kind) {
    GroupKind.Membership membership = membership(mind, kind);
    Band band = membership == null ? null : of(mind, membership);
    return band == null ? nobody : band.members;
  }

  void join(Mind mind, Group kind, long id) {
    GroupKind.Membership membership = membership(mind, kind);
    if (membership == null) {
      throw new IllegalArgumentException(
          "No domain of the archetype '"
              + mind.archetype.identifier
              + "' has groups of the kind '"
              + kind.name()
              + "'");
    }
    if (membership.id().get(mind.words) != id && mind.index >= 0) {
      strikeOff(mind, membership);
      membership.id().set(mind.words, id);
      enrol(mind, membership);
      mind.actBy(realm.now);
    }
  }

  /** Adds the agent to the group that its record names, if it names one. */
  void enrol(Mind mind, GroupKind.Membership membership) {
    long id = membership.id().get(mind.words);
    if (id == Key.NONE) {
      return;
    }
    Band band = of(mind, membership);
    if (band == null) {
      band = new Band(membership.kind(), id, realm.graves.count());
      if (gaps.isEmpty()) {
        gaps.add(bands.size());
        bands.add(null);
      }
      int number = gaps.removeAtIndex(gaps.size() - 1);
      bands.set(number, band);
      numbers[band.kind.number].put(id, number);
    }
    band.members.addAtIndex(-band.members.binarySearch(mind.index) - 1, mind.index);
  }

  /** Takes the agent out of the group that its record names, and leaves the record as it is. */
  void strikeOff(Mind mind, GroupKind.Membership membership) {
    Band band = of(mind, membership);
    if (band == null) {
      return;
    }
    band.members.removeAtIndex(band.members.binarySearch(mind.index));
    if (band.members.isEmpty()) {
      int number = numbers[band.kind.number].get(band.id);
      numbers[band.kind.number].remove(band.id);
      bands.set(number, null);
      gaps.add(number);
    }
  }

  private static GroupKind.@Nullable Membership membership(Mind mind, Group kind) {
    for (GroupKind.Membership membership : mind.archetype.record.memberships) {
      if (membership.kind().group.name().equals(kind.name())) {
        return membership;
      }
    }
    return null;
  }
}
