package dev.bestir.domain.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.store.CellDef;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The keys and lasting cells of a set of domains: the qualified name of each, the writer of each
 * key, and which domains draw on which. A thing is named after the domain that declares it, or
 * failing that after the first that mentions it.
 */
public final class KeyIndex {
  private final Map<Object, String> names = new HashMap<>();
  private final Map<String, Object> named = new HashMap<>();
  private final Map<KeyDef<?>, KeyWriter> writers = new LinkedHashMap<>();
  private final Map<String, Set<KeyDef<?>>> keysByDomain = new LinkedHashMap<>();
  private final Map<String, Set<CellDef>> cellsByDomain = new LinkedHashMap<>();
  private final Set<KeyDef<?>> watched = new HashSet<>();
  private final Consumer<String> faults;

  KeyIndex(Consumer<String> faults) {
    this.faults = faults;
  }

  public String name(Object keyOrCell) {
    return requireNonNull(names.get(keyOrCell));
  }

  public boolean has(KeyDef<?> key) {
    return names.containsKey(key);
  }

  public KeyWriter writer(KeyDef<?> key) {
    return writers.getOrDefault(key, KeyWriter.BELIEF);
  }

  /** Returns whether a change to the key may matter to some running step. */
  public boolean isWatched(KeyDef<?> key) {
    return watched.contains(key);
  }

  public List<KeyDef<?>> keys(Collection<Declarations> domains) {
    return drawnOn(keysByDomain, domains);
  }

  public List<CellDef> cells(Collection<Declarations> domains) {
    return drawnOn(cellsByDomain, domains);
  }

  private static <T> List<T> drawnOn(
      Map<String, Set<T>> byDomain, Collection<Declarations> domains) {
    return domains.stream()
        .flatMap(domain -> byDomain.getOrDefault(domain.name, Set.of()).stream())
        .distinct()
        .toList();
  }

  void declare(Declarations domain) {
    domain.senses.forEach(
        sense -> sense.writes.forEach(key -> declare(domain, key, KeyWriter.SENSE)));
    domain.drives.forEach(drive -> declare(domain, drive.key, KeyWriter.DRIVE));
    domain.settings.keySet().forEach(key -> declare(domain, key, KeyWriter.PROFILE));
    domain.hostKeys.forEach(key -> declare(domain, key, KeyWriter.HOST));
    domain.beliefs.forEach(key -> declare(domain, key, KeyWriter.BELIEF));
    domain.actions.forEach(
        action -> action.parameters().forEach(key -> declare(domain, key, KeyWriter.PARAMETER)));
    domain.cells.forEach(cell -> mention(domain, cell));
  }

  void declare(Declarations domain, KeyDef<?> key, KeyWriter writer) {
    name(domain, "key", key, key.name());
    keysByDomain.computeIfAbsent(domain.name, unused -> new LinkedHashSet<>()).add(key);
    KeyWriter earlier = writers.putIfAbsent(key, writer);
    if (earlier != null && earlier != writer) {
      faults.accept(
          "The key %s has two kinds of writer, %s and %s"
              .formatted(name(key), earlier.label, writer.label));
    }
    boolean plain = key.spec.group() == null && !key.spec.world() && !key.spec.expires();
    if (!plain
        && (writer == KeyWriter.DRIVE
            || writer == KeyWriter.PROFILE
            || writer == KeyWriter.PARAMETER)) {
      faults.accept(
          "The key %s %s; it can't be shared or expire".formatted(name(key), writer.rule));
    }
    if (writer == KeyWriter.DRIVE && key.spec.initial() == Raw.UNKNOWN) {
      faults.accept("The drive " + name(key) + " needs a key with an initial value");
    }
  }

  void mention(Declarations domain, KeyDef<?> key) {
    name(domain, "key", key, key.name());
    keysByDomain.computeIfAbsent(domain.name, unused -> new LinkedHashSet<>()).add(key);
    KeyDef<?> lifetime = key.spec.lifetimeSeconds();
    if (lifetime != null) {
      mention(domain, lifetime);
    }
  }

  void mention(Declarations domain, CellDef cell) {
    name(domain, "cell", cell, cell.name());
    cellsByDomain.computeIfAbsent(domain.name, unused -> new LinkedHashSet<>()).add(cell);
  }

  void watch(ConditionDef check) {
    watched.addAll(check.reads());
  }

  private void name(Declarations domain, String kind, Object thing, String shortName) {
    String qualified = domain.name + ":" + shortName;
    if (names.putIfAbsent(thing, qualified) == null
        && named.putIfAbsent(kind + qualified, thing) != null) {
      faults.accept(
          "Two %ss are named %s; refining one makes another, so keep each in one constant"
              .formatted(kind, qualified));
    }
  }
}
