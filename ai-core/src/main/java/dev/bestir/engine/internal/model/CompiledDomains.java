package dev.bestir.engine.internal.model;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.DomainCatalog;
import dev.bestir.domain.internal.GoalDef;
import dev.bestir.engine.internal.util.LongIntMap;
import dev.bestir.fact.Group;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Raw;
import dev.bestir.profile.internal.ProfileSchema;
import dev.bestir.tree.Service;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.OrdinalMap;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is compiled from the domains alone, and so outlives any reload of profiles. Immutable. */
public final class CompiledDomains {
  /** The name of the domain that the engine itself declares. */
  public static final String CORE = "bestir";

  public final DomainCatalog catalog;
  public final List<String> symbols = new ArrayList<>();
  public final List<GroupKind> groupKinds = new ArrayList<>();

  /** Where each shared key lives, as seen from the zone. */
  public final Map<KeyDef<?>, FactSlot> shared = new LinkedHashMap<>();

  public final RecordLayout zoneLayout = ZoneSlots.LAYOUT.copy();
  final OrdinalMap<Slot> zoneCells = new OrdinalMap<>();
  public final LongIntMap claimSymbols = new LongIntMap(4);
  private final Map<String, Integer> symbolNumbers = new HashMap<>();

  public CompiledDomains(DomainCatalog catalog) {
    this.catalog = catalog;
    Collection<Declarations> domains = catalog.domains.all();
    catalog.claimKinds.forEach(
        kind -> claimSymbols.put(Raw.hash(kind), define(SymbolKind.CLAIM, kind)));
    for (GoalDef goal : catalog.goals.values()) {
      define(SymbolKind.GOAL, goal.name);
      define(SymbolKind.SCRIPT, goal.name);
    }
    catalog.actions.keySet().forEach(name -> define(SymbolKind.ACTION, name));
    for (Declarations domain : domains) {
      domain.senses.forEach(sense -> define(SymbolKind.SENSE, sense.name));
      domain.drives.forEach(drive -> define(SymbolKind.DRIVE, drive.name));
    }
    Map<Group, RecordLayout> boards = new LinkedHashMap<>();
    groups(domains).forEach(group -> boards.put(group, TreeAgent.LAYOUT.copy()));
    for (KeyDef<?> key : catalog.keyIndex.keys(domains)) {
      RecordLayout board = key.spec.world() ? zoneLayout : boards.get(key.spec.group());
      if (board != null) {
        shared.put(key, FactSlot.stored(this, key, board));
      }
    }
    boards.forEach(
        (group, layout) ->
            groupKinds.add(new GroupKind(group, groupKinds.size(), layout, shared.values())));
    for (CellDef cell : catalog.keyIndex.cells(domains)) {
      if (cell.owner == CellDef.Owner.ZONE) {
        zoneCells.put(
            cell.ordinal, zoneLayout.add(SavedNames.cell(catalog.keyIndex.name(cell)), cell));
      }
    }
  }

  int symbol(SymbolKind kind, String name) {
    return requireNonNull(symbolNumbers.get(kind.prefix + name));
  }

  List<Group> groups(Collection<Declarations> domains) {
    return Stream.concat(
            domains.stream().flatMap(domain -> domain.groups.stream()),
            catalog.keyIndex.keys(domains).stream()
                .map(key -> key.spec.group())
                .filter(Objects::nonNull))
        .distinct()
        .toList();
  }

  /** Returns whether the cell is one of the engine's own tables, and not a domain's. */
  public boolean isEngineCell(CellDef cell) {
    return Names.domainOf(catalog.keyIndex.name(cell)).equals(CORE);
  }

  public ProfileSchema schema() {
    Map<String, List<FieldDef<?>>> fields = new LinkedHashMap<>();
    Map<String, Set<String>> used = new LinkedHashMap<>();
    for (Declarations domain : catalog.domains.all()) {
      fields.put(domain.name, domain.fields.stream().distinct().toList());
      used.put(domain.name, catalog.domains.closure(domain));
    }
    return new ProfileSchema(
        catalog.goals.values().stream()
            .filter(goal -> !goal.byOrderOnly)
            .map(goal -> goal.name)
            .toList(),
        catalog.actions.values().stream()
            .filter(action -> !action.byOrderOnly)
            .map(action -> action.name)
            .toList(),
        fields,
        used,
        catalog.domains.all().stream().flatMap(domain -> domain.data.stream()).distinct().toList(),
        catalog.domains.all().stream().flatMap(domain -> domain.dataChecks.stream()).toList(),
        catalog.domains.all().stream().flatMap(domain -> domain.fieldChecks.stream()).toList(),
        catalog.goals.values().stream()
            .filter(goal -> goal.implicit)
            .map(goal -> goal.name)
            .collect(Collectors.toSet()));
  }

  /** Returns what the domains contributed under a service key, in their order. */
  public <T> List<T> contributions(Service<T> kind) {
    return catalog.domains.all().stream()
        .flatMap(domain -> domain.contributions.stream())
        .filter(entry -> entry.getKey().equals(kind))
        .map(entry -> kind.type().cast(entry.getValue()))
        .toList();
  }

  private int define(SymbolKind kind, String name) {
    symbols.add(kind.prefix + name);
    symbolNumbers.put(kind.prefix + name, symbols.size() - 1);
    return symbols.size() - 1;
  }
}
