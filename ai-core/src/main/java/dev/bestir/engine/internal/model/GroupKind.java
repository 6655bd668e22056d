package dev.bestir.engine.internal.model;

import dev.bestir.fact.Group;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import java.util.Collection;

/** The shape of the boards of one kind of group. */
public final class GroupKind {
  public final Group group;
  public final int number;
  public final RecordLayout layout;
  public final Slot[] entitySlots;
  public final long[] template;

  /** Where an archetype keeps the id of its agent's group of this kind. */
  public record Membership(GroupKind kind, Slot id) {}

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
