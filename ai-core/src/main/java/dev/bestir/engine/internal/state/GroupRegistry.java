package dev.bestir.engine.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.internal.model.CompiledDomains;
import dev.bestir.engine.internal.model.GroupKind;
import dev.bestir.engine.internal.util.LongIntMap;
import dev.bestir.engine.internal.util.SortedIntList;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The groups that have members. One comes into being with its first, and goes with its last. */
public final class GroupRegistry {
  private final EntityTombstones tombstones;
  private final LongIntMap[] numbers;
  private final List<@Nullable GroupState> groups = new ArrayList<>();
  private final IntArrayList freeNumbers = new IntArrayList();
  private final SortedIntList nobody = new SortedIntList();

  /** One group: its board, and its members' indexes in order. */
  public static final class GroupState {
    public final GroupKind kind;
    public final long id;
    public final long[] record;
    final SortedIntList members = new SortedIntList();
    int tombstonesSeen;

    private GroupState(GroupKind kind, long id, int tombstonesSeen) {
      this.kind = kind;
      this.id = id;
      this.record = kind.template.clone();
      this.tombstonesSeen = tombstonesSeen;
    }
  }

  public GroupRegistry(EntityTombstones tombstones, CompiledDomains compiled) {
    this.tombstones = tombstones;
    this.numbers =
        compiled.groupKinds.stream().map(kind -> new LongIntMap(4)).toArray(LongIntMap[]::new);
  }

  /** Returns the agent's group of a kind, purged of entities that are gone, or null. */
  @Nullable GroupState of(AgentState agent, GroupKind.Membership membership) {
    int number = numbers[membership.kind().number].get(membership.id().get(agent.record));
    return number < 0 ? null : tombstones.purged(requireNonNull(groups.get(number)), agent.arena());
  }

  /** Collects the groups of which the agent is the first member, so that each is listed once. */
  public void addGroupsLedBy(AgentState agent, List<GroupState> led) {
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      GroupState group = of(agent, membership);
      if (group != null && group.members.get(0) == agent.index) {
        led.add(group);
      }
    }
  }

  long idOf(AgentState agent, Group kind) {
    GroupKind.Membership membership = membership(agent, kind);
    return membership == null ? Key.NONE : membership.id().get(agent.record);
  }

  SortedIntList members(AgentState agent, Group kind) {
    GroupKind.Membership membership = membership(agent, kind);
    GroupState group = membership == null ? null : of(agent, membership);
    return group == null ? nobody : group.members;
  }

  void join(AgentState agent, Group kind, long id) {
    GroupKind.Membership membership = membership(agent, kind);
    if (membership == null) {
      throw new IllegalArgumentException(
          "No domain of the archetype '"
              + agent.archetype.identifier
              + "' has groups of the kind '"
              + kind.name()
              + "'");
    }
    if (membership.id().get(agent.record) != id && agent.index >= 0) {
      removeMember(agent, membership);
      membership.id().set(agent.record, id);
      addMember(agent, membership);
      agent.actBy(agent.now());
    }
  }

  /** Adds the agent to the group that its record names, if it names one. */
  public void addMember(AgentState agent, GroupKind.Membership membership) {
    long id = membership.id().get(agent.record);
    if (id == Key.NONE) {
      return;
    }
    GroupState group = of(agent, membership);
    if (group == null) {
      group = new GroupState(membership.kind(), id, tombstones.count());
      if (freeNumbers.isEmpty()) {
        freeNumbers.add(groups.size());
        groups.add(null);
      }
      int number = freeNumbers.removeAtIndex(freeNumbers.size() - 1);
      groups.set(number, group);
      numbers[group.kind.number].put(id, number);
    }
    group.members.add(agent.index);
  }

  /** Takes the agent out of the group that its record names, and leaves the record as it is. */
  public void removeMember(AgentState agent, GroupKind.Membership membership) {
    GroupState group = of(agent, membership);
    if (group == null) {
      return;
    }
    group.members.remove(agent.index);
    if (group.members.size() == 0) {
      int number = numbers[group.kind.number].get(group.id);
      numbers[group.kind.number].remove(group.id);
      groups.set(number, null);
      freeNumbers.add(number);
    }
  }

  private static GroupKind.@Nullable Membership membership(AgentState agent, Group kind) {
    for (GroupKind.Membership membership : agent.archetype.schema.memberships) {
      if (membership.kind().group.name().equals(kind.name())) {
        return membership;
      }
    }
    return null;
  }
}
