package dev.bestir.engine.internal;

import dev.bestir.fact.Group;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.RecordLayout;
import dev.bestir.tree.internal.Slot;
import java.util.Collection;

/** The shape of the boards of one kind of group. */
final class GroupKind {
  final Group group;
  final int number;
  final RecordLayout layout;
  final Slot[] entitySlots;
  final long[] template;

  /** Where an archetype keeps the id of its agent's group of this kind. */
  record Membership(GroupKind kind, Slot id) {}

  GroupKind(Group group, int number, RecordLayout layout, Collection<FactSlot> sharedFacts) {
    this.group = group;
    this.number = number;
    this.layout = layout;
    this.entitySlots = layout.holding(ValueType.ENTITY);
    this.template = new long[layout.wordCount()];
    sharedFacts.stream()
        .filter(fact -> group.equals(fact.key.spec.group()))
        .forEach(fact -> fact.reset(template));
  }
}
