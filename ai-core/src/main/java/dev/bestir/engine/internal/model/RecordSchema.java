package dev.bestir.engine.internal.model;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.KeyIndex;
import dev.bestir.fact.Group;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.profile.internal.Profile;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.OrdinalMap;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The part of an archetype's record that lasts for life: the engine's slots, facts and cells. */
public final class RecordSchema {
  public final RecordLayout layout;
  public final OrdinalMap<FactSlot> byKey = new OrdinalMap<>();
  public final List<FactSlot> facts;
  public final FactSlot[] expiring;
  public final OrdinalMap<Slot> cells;
  public final GroupKind.Membership[] memberships;
  public final Slot[] entitySlots;
  public final Slot[] tableSlots;
  final long[] template;
  public final long[] directory;

  /** The symbols of its domains' senses. */
  private final int[] senses;

  /** The words that have entity slots, each followed by the bits of those. */
  private final long[] entityBits;

  private RecordSchema(
      RecordLayout layout,
      List<FactSlot> facts,
      OrdinalMap<Slot> cells,
      List<GroupKind.Membership> memberships,
      int[] senses,
      boolean isZone) {
    this.senses = senses;
    this.layout = layout;
    this.facts = facts;
    this.cells = cells;
    this.memberships = memberships.toArray(GroupKind.Membership[]::new);
    this.expiring = facts.stream().filter(fact -> fact.expiry != null).toArray(FactSlot[]::new);
    this.entitySlots = layout.holding(ValueType.ENTITY);
    this.entityBits =
        Arrays.stream(entitySlots)
            .collect(
                Collectors.groupingBy(
                    Slot::word,
                    TreeMap::new,
                    Collectors.reducing(0L, slot -> slot.mask() << slot.shift(), Long::sum)))
            .entrySet()
            .stream()
            .flatMapToLong(word -> LongStream.of(word.getKey(), word.getValue()))
            .toArray();
    this.tableSlots = layout.holding(ValueType.TABLE);
    this.template = new long[layout.wordCount()];
    for (FactSlot fact : facts) {
      byKey.put(fact.key.ordinal, fact);

      if (isZone || !fact.isShared()) {
        fact.reset(template);
      }
    }
    this.directory = FactDirectory.of(facts, senses);
  }

  static RecordSchema ofZone(CompiledDomains compiled) {
    List<FactSlot> facts =
        compiled.shared.values().stream().filter(fact -> fact.key.spec.world()).toList();
    return new RecordSchema(
        compiled.zoneLayout, facts, compiled.zoneCells, List.of(), new int[0], true);
  }

  static RecordSchema ofAgent(CompiledDomains compiled, List<Declarations> domains) {
    KeyIndex keyIndex = compiled.catalog.keyIndex;
    RecordLayout layout = AgentSlots.LAYOUT.copy();
    List<Group> groups = compiled.groups(domains);
    List<GroupKind.Membership> memberships =
        compiled.groupKinds.stream()
            .filter(kind -> groups.contains(kind.group))
            .map(
                kind ->
                    new GroupKind.Membership(
                        kind, layout.add(SavedNames.group(kind.group.name()), ValueType.LONG)))
            .toList();
    List<FactSlot> facts = new ArrayList<>();
    for (KeyDef<?> key : keyIndex.keys(domains)) {
      FactSlot shared = compiled.shared.get(key);
      if (shared != null) {
        facts.add(
            memberships.stream()
                .filter(member -> member.kind().group.equals(key.spec.group()))
                .findAny()
                .map(shared::through)
                .orElse(shared));
      } else {
        facts.add(
            switch (keyIndex.writer(key)) {
              case PROFILE -> FactSlot.permanent(compiled, key, key.spec.initial());
              case PARAMETER -> FactSlot.parameter(compiled, key);
              default -> FactSlot.stored(compiled, key, layout);
            });
      }
    }
    OrdinalMap<Slot> cells = new OrdinalMap<>();

    for (CellDef cell : keyIndex.cells(domains)) {
      if (cell.owner == CellDef.Owner.AGENT) {
        cells.put(cell.ordinal, layout.add(SavedNames.cell(keyIndex.name(cell)), cell));
      }
    }
    int[] senses =
        domains.stream()
            .flatMap(domain -> domain.senses.stream())
            .mapToInt(sense -> compiled.symbol(SymbolKind.SENSE, sense.name))
            .toArray();
    return new RecordSchema(layout, List.copyOf(facts), cells, memberships, senses, false);
  }

  /** Returns the values that a profile gives the permanent facts, in the order of the facts. */
  List<Long> settings(List<Declarations> domains, Profile profile) {
    return facts.stream()
        .filter(fact -> fact.slot == null)
        .map(fact -> setting(fact.key, domains, profile))
        .toList();
  }

  /** Returns a schema with the same layout, whose permanent facts have these {@link #settings}. */
  RecordSchema withSettings(List<Long> settings) {
    Iterator<Long> values = settings.iterator();
    List<FactSlot> tuned = new ArrayList<>();
    facts.forEach(fact -> tuned.add(fact.slot == null ? fact.withConstant(values.next()) : fact));
    return new RecordSchema(layout, List.copyOf(tuned), cells, List.of(memberships), senses, false);
  }

  public boolean holdsEntities(long[] record) {
    long any = 0;
    for (int at = 0; at + 1 < entityBits.length; at += 2) {
      any |= record[(int) entityBits[at]] & entityBits[at + 1];
    }
    return any != 0;
  }

  public FactSlot fact(KeyDef<?> key) {
    return requireNonNull(byKey.get(key.ordinal));
  }

  private static long setting(KeyDef<?> key, List<Declarations> domains, Profile profile) {
    for (Declarations domain : domains) {
      FieldDef<?> field = domain.settings.get(key);
      Object value = field == null ? null : profile.values().get(field);
      if (value instanceof Boolean flag) {
        return flag ? 1 : 0;
      } else if (value instanceof Double real) {
        return Raw.ofReal(real);
      } else if (value instanceof Integer whole) {
        return whole;
      } else if (value instanceof Enum<?> constant) {
        return constant.ordinal();
      }
    }
    return key.spec.initial();
  }

  /** Returns each fact that one of the conditions reads, once. */
  Stream<FactSlot> factsReadBy(Stream<ConditionDef> conditions) {
    return conditions.flatMap(check -> check.reads().stream()).distinct().map(this::fact);
  }
}
