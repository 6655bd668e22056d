package dev.bestir.profile.internal;

import dev.bestir.fact.internal.FieldDef;
import dev.bestir.profile.SetupException.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every domain's fields by dotted name, to tell which keys of a file mean something. */
final class FieldIndex {
  private final NavigableMap<String, List<Declared>> byName = new TreeMap<>();
  private final List<Problem> problems = new ArrayList<>();

  record Declared(String domain, FieldDef<?> field) {}

  FieldIndex(Map<String, List<FieldDef<?>>> fieldsByDomain) {
    new TreeMap<>(fieldsByDomain)
        .forEach((domain, fields) -> fields.forEach(field -> add(domain, field)));
  }

  /** Returns the faults of the declarations themselves. */
  List<Problem> problems() {
    return problems;
  }

  static boolean isReserved(FieldDef<?> field) {
    return CoreFields.ALL.contains(UserText.fold(field.path.get(0)));
  }

  /** Returns the fields whose names have one meaning, whichever domains a profile has. */
  List<FieldDef<?>> unshared() {
    return byName.entrySet().stream()
        .filter(e -> e.getValue().size() == 1 && below(e.getKey()).findAny().isEmpty())
        .<FieldDef<?>>map(e -> e.getValue().get(0).field())
        .toList();
  }

  /**
   * Returns whether another of these domains makes a value of a name that the field is nested in.
   * The field then keeps its default, so a library's new section can't break an older domain.
   */
  boolean isShadowed(FieldDef<?> field, Predicate<String> domains) {
    return field.fallback() != null
        && IntStream.range(1, field.path.size())
            .mapToObj(depth -> UserText.fold(String.join(".", field.path.subList(0, depth))))
            .flatMap(outer -> named(outer).stream())
            .anyMatch(outer -> domains.test(outer.domain()) && !declares(outer.domain(), field));
  }

  private boolean declares(String domain, FieldDef<?> field) {
    return named(UserText.fold(field.name())).contains(new Declared(domain, field));
  }

  /** Reports a name that one of these domains makes a value, and another a map of fields. */
  void checkCompatible(Predicate<String> domains, YamlNode.At at, ProfileFaults faults) {
    byName.forEach(
        (name, declarations) -> {
          for (Declared outer : declarations) {
            below(name)
                .filter(inner -> domains.test(outer.domain()) && domains.test(inner.domain()))
                .filter(inner -> !isShadowed(inner.field(), domains))
                .forEach(
                    inner ->
                        faults.add(
                            at,
                            "the field '%s' of %s and the field '%s' of %s can't be in one profile"
                                .formatted(
                                    outer.field(), outer.domain(), inner.field(), inner.domain())));
          }
        });
  }

  /** Returns the declarations of exactly this folded, dotted name. */
  List<Declared> named(String name) {
    return byName.getOrDefault(name, List.of());
  }

  Stream<Declared> all() {
    return byName.values().stream().flatMap(List::stream);
  }

  /** Returns the declarations of the fields nested in this folded, dotted name. */
  Stream<Declared> below(String name) {
    return byName.subMap(name + ".", name + "/").values().stream().flatMap(List::stream);
  }

  private void add(String domain, FieldDef<?> field) {
    if (isReserved(field)) {
      problems.add(
          Problem.of(
              "the domain %s can't declare the field '%s': every profile has '%s'"
                  .formatted(domain, field, field.path.get(0))));
    } else {
      byName
          .computeIfAbsent(UserText.fold(field.name()), k -> new ArrayList<>())
          .add(new Declared(domain, field));
    }
  }
}
