package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Finds people by identity and by entity. */
final class PersonIndex {
  /** Someone whom the host declined to spawn, and who is offered again. */
  static final Cell.OfInt DECLINED = Cell.ofInt("declined_newcomer").perZone();

  private final TownParts parts;
  private final LongObjectHashMap<PersonState> byIdentity = new LongObjectHashMap<>();

  /** The engine clears a person's entity when that is gone, so an entry here may be stale. */
  private final LongObjectHashMap<PersonState> byEntity = new LongObjectHashMap<>();

  PersonIndex(TownParts parts) {
    this.parts = parts;
  }

  void rebuild() {
    byIdentity.clear();
    byEntity.clear();
    for (PersonState person : parts.people) {
      byIdentity.put(person.identity(), person);
      index(person, person.entity());
    }
  }

  @Nullable PersonState of(long entity) {
    PersonState person = byEntity.get(entity);
    return person != null && person.entity() == entity ? person : null;
  }

  PersonState identify(long entity, long identity, String name) {
    if (entity == Key.NONE) {
      throw new IllegalArgumentException("A person needs an entity");
    }
    PersonState person = byIdentity.get(identity);
    person = person == null ? add(identity, name) : person;
    person.rename(name);
    bind(person, entity);
    return person;
  }

  PersonState newcomer(String name) {
    PersonState person = TownParts.at(parts.people, DECLINED.get(parts.zone));
    DECLINED.set(parts.zone, 0);
    if (person != null && person.entity() == Key.NONE) {
      return person;
    }
    long identity;
    do {
      identity = Long.MIN_VALUE / 2 + (long) (parts.zone.random() * (1L << 53));
    } while (byIdentity.containsKey(identity));
    return add(identity, name);
  }

  void keepForNextNewcomer(PersonState person) {
    DECLINED.set(parts.zone, TableRow.number(person));
  }

  void bind(PersonState person, long entity) {
    PersonState before = of(entity);
    if (before != null) {
      before.setEntity(Key.NONE);
    }
    // The agent that they had is a stranger from now on.
    person.wake();
    person.setEntity(entity);
    index(person, entity);
    person.wake();
  }

  private PersonState add(long identity, String name) {
    PersonState person = PersonState.add(parts, identity, name);
    byIdentity.put(identity, person);
    return person;
  }

  private void index(PersonState person, long entity) {
    if (person.equals(byEntity.get(person.indexedAs))) {
      byEntity.remove(person.indexedAs);
    }
    person.indexedAs = entity;
    if (entity != Key.NONE) {
      byEntity.put(entity, person);
    }
  }
}
