package dev.bestir.profile.internal;

import dev.bestir.fact.Field;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.FieldShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns nodes into the values that fields declare. A method returns null if it has no value. */
public final class ValueBinder {
  private static final List<String> ENDS = List.of("min", "max");

  private final ProfileFaults faults;
  private final ScalarReader scalars;
  private final boolean partial;
  private final DataFiles data;

  /**
   * A field's value.
   *
   * @param plain the same as maps, lists, strings, numbers and booleans; null for a default that a
   *     domain made itself, which can't be taken apart
   */
  record Bound(Object value, @Nullable Object plain) {}

  /** With {@code partial}, what is missing is no fault, because another profile may supply it. */
  ValueBinder(ProfileFaults faults, boolean partial, DataFiles data) {
    this.data = data;
    this.faults = faults;
    this.scalars = new ScalarReader(faults);
    this.partial = partial;
  }

  /** Binds a field that may be left out. If it must not be, the fault goes to {@code owner}. */
  @Nullable Bound field(
      FieldDef<?> field, @Nullable YamlNode node, String path, YamlNode.At owner) {
    if (node != null) {
      return bind(field.shape, node, path);
    }
    Object fallback = field.fallback();
    if (fallback != null) {
      return new Bound(fallback, plain(field.shape, fallback));
    }
    missing(owner, path);
    return null;
  }

  /** Reports each key of a map that is none of its members, and tells whether there was none. */
  static boolean checkMembers(
      ProfileFaults faults, YamlNode.Mapping map, String path, List<String> members) {
    List<String> known = members.stream().map(UserText::fold).toList();
    map.entries()
        .forEach(
            (key, entry) -> {
              if (!known.contains(key)) {
                String hint = faults.suggestion(entry.key(), members);
                faults.add(
                    entry.at(),
                    "unknown field %s in '%s'%s"
                        .formatted(
                            UserText.quoted(entry.key()),
                            path,
                            hint.isEmpty() ? "; it takes " + String.join(", ", members) : hint));
              }
            });
    return known.containsAll(map.entries().keySet());
  }

  private @Nullable Bound bind(FieldShape shape, YamlNode node, String path) {
    if (shape instanceof FieldShape.ListOf list) {
      return list(list.item(), node, path);
    }
    if (shape instanceof FieldShape.RecordOf members) {
      return members(members, node, path);
    }
    if (shape instanceof FieldShape.Reference reference) {
      return reference(reference.section(), node, "'" + path + "'");
    }
    if (shape instanceof FieldShape.KeyedBy keyed) {
      return keyed(keyed, node, path);
    }
    Object value = single(shape, node, path);
    return value == null ? null : new Bound(value, plain(shape, value));
  }

  private @Nullable Bound reference(String section, YamlNode node, String label) {
    String name = scalars.text(node, label);
    Long id = name == null ? null : data.resolve(section, name, node.at(), label, faults);
    return id == null ? null : new Bound(id, name);
  }

  private @Nullable Bound keyed(FieldShape.KeyedBy shape, YamlNode node, String path) {
    String label = "'" + path + "'";
    if (!(node instanceof YamlNode.Mapping map)) {
      faults.mustBe(
          node, label, "a map from names under '%s' to values".formatted(shape.section()));
      return null;
    }
    Map<Long, Object> values = new LinkedHashMap<>();
    Map<String, @Nullable Object> plain = new LinkedHashMap<>();
    for (YamlNode.Entry entry : map.entries().values()) {
      Long id = data.resolve(shape.section(), entry.key(), entry.at(), label, faults);
      Bound bound = bind(shape.value().shape, entry.value(), path + "." + entry.key());
      if (id != null && bound != null) {
        values.put(id, bound.value());
        plain.put(entry.key(), bound.plain());
      }
    }
    return values.size() < map.entries().size()
        ? null
        : new Bound(Collections.unmodifiableMap(values), Collections.unmodifiableMap(plain));
  }

  private @Nullable Object single(FieldShape shape, YamlNode node, String path) {
    String label = "'" + path + "'";
    if (shape instanceof FieldShape.Real real) {
      return scalars.number(node, label, real.min(), real.max());
    }
    if (shape instanceof FieldShape.WholeOrReal either) {
      return single(either.bounds(), node, path);
    }
    if (shape instanceof FieldShape.Whole whole) {
      return scalars.whole(node, label, whole.min(), whole.max());
    }
    if (shape instanceof FieldShape.Choice choice) {
      Integer index =
          scalars.choice(node, label, choice.constants().stream().map(Enum::name).toList());
      return index == null ? null : choice.constants().get(index);
    }
    if (shape instanceof FieldShape.Span span) {
      return range(span.bounds(), node, path);
    }
    return shape instanceof FieldShape.Flag ? scalars.flag(node, label) : scalars.text(node, label);
  }

  private FieldDef.@Nullable Range range(FieldShape.Real bounds, YamlNode node, String path) {
    String label = "'" + path + "'";
    YamlNode first = node;
    YamlNode second = node;
    if (node instanceof YamlNode.Mapping map) {
      checkMembers(faults, map, path, ENDS);
      first = map.get("min");
      second = map.get("max");
      if (first == null || second == null) {
        missing(map.at(), path + (first == null ? ".min" : ".max"));
        return null;
      }
    } else if (node instanceof YamlNode.Sequence list && list.items().size() == 2) {
      first = list.items().get(0);
      second = list.items().get(1);
    } else if (!(node instanceof YamlNode.Scalar)) {
      faults.mustBe(node, label, "one number, [low, high] or {min: low, max: high}");
      return null;
    }
    Double low = scalars.number(first, label, bounds.min(), bounds.max());
    Double high = scalars.number(second, label, bounds.min(), bounds.max());
    if (low == null || high == null) {
      return null;
    }
    if (low > high) {
      faults.add(
          node.at(),
          "%s runs backwards, from %s down to %s"
              .formatted(label, first.describe(), second.describe()));
      return null;
    }
    return new FieldDef.Range(low, high);
  }

  private @Nullable Bound list(FieldDef<?> item, YamlNode node, String path) {
    if (!(node instanceof YamlNode.Sequence list)) {
      faults.mustBe(node, "'" + path + "'", "a list ([" + item.name() + ", ...], or [] for none)");
      return null;
    }
    List<Bound> items = new ArrayList<>();
    for (int i = 0; i < list.items().size(); i++) {
      Bound bound = bind(item.shape, list.items().get(i), path + "[" + (i + 1) + "]");
      if (bound != null) {
        items.add(bound);
      }
    }
    return items.size() < list.items().size()
        ? null
        : new Bound(
            items.stream().map(Bound::value).toList(), items.stream().map(Bound::plain).toList());
  }

  private @Nullable Bound members(FieldShape.RecordOf shape, YamlNode node, String path) {
    List<String> names = shape.members().stream().map(FieldDef::name).toList();
    if (!(node instanceof YamlNode.Mapping map)) {
      faults.mustBe(node, "'" + path + "'", "a map of " + String.join(", ", names));
      return null;
    }
    boolean allKnown = checkMembers(faults, map, path, names);
    Map<Field<?>, Object> values = new HashMap<>();
    Map<String, Object> plain = new LinkedHashMap<>();
    for (FieldDef<?> member : shape.members()) {
      Bound bound = field(member, map.get(member.name()), path + "." + member.name(), map.at());
      if (bound != null) {
        values.put(member, bound.value());
        if (bound.plain() != null) {
          plain.put(member.name(), bound.plain());
        }
      }
    }
    // A partial record is not made: its defaults may clash with values that a child replaces.
    if (partial || !allKnown || values.size() < names.size()) {
      return null;
    }
    try {
      Object made = shape.make().apply(new MemberValues(values));
      return new Bound(
          Objects.requireNonNull(made, "it returned null"), Collections.unmodifiableMap(plain));
    } catch (IllegalArgumentException e) {
      faults.add(map.at(), "'" + path + "': " + UserText.reason(e));
    } catch (RuntimeException e) {
      faults.add(
          map.at(), "the code that makes '" + path + "' failed: " + UserText.reason(e.toString()));
    }
    return null;
  }

  void check(FieldDef.Check check, Map<FieldDef<?>, Object> values, YamlNode.At at) {
    String path = check.field().name();
    try {
      check.code().accept(new MemberValues(new HashMap<>(values)));
    } catch (IllegalArgumentException e) {
      faults.add(at, "'" + path + "': " + UserText.reason(e));
    } catch (RuntimeException e) {
      faults.add(
          at, "the code that checks '" + path + "' failed: " + UserText.reason(e.toString()));
    }
  }

  private void missing(YamlNode.At owner, String path) {
    if (!partial) {
      faults.add(owner, "the required field '" + path + "' is missing");
    }
  }

  /** Returns a value as a file would give it, or null if it can't be taken apart. */
  public static @Nullable Object plain(FieldShape shape, Object value) {
    if (shape instanceof FieldShape.RecordOf members) {
      return plainDefaults(members, value);
    }
    if (shape instanceof FieldShape.ListOf list) {
      List<?> items = ((List<?>) value).stream().map(v -> plain(list.item().shape, v)).toList();
      return items.stream().anyMatch(Objects::isNull) ? null : items;
    }
    if (shape instanceof FieldShape.Reference) {
      return null;
    }
    if (shape instanceof FieldShape.WholeOrReal
        && value instanceof Double number
        && number == number.intValue()) {
      return number.intValue();
    }
    if (value instanceof FieldDef.Range range) {
      Map<String, Object> ends = new LinkedHashMap<>();
      ends.put("min", range.low());
      ends.put("max", range.high());
      return Collections.unmodifiableMap(ends);
    }
    return value instanceof Enum<?> constant ? UserText.fold(constant.name()) : value;
  }

  /** A value can't be taken apart, but it may be just what its members' defaults make. */
  private static @Nullable Object plainDefaults(FieldShape.RecordOf shape, Object value) {
    Map<Field<?>, Object> values = new HashMap<>();
    Map<String, Object> plain = new LinkedHashMap<>();
    for (FieldDef<?> member : shape.members()) {
      Object fallback = member.fallback();
      Object part = fallback == null ? null : plain(member.shape, fallback);
      if (fallback == null || part == null) {
        return null;
      }
      values.put(member, fallback);
      plain.put(member.name(), part);
    }
    try {
      return value.equals(shape.make().apply(new MemberValues(values)))
          ? Collections.unmodifiableMap(plain)
          : null;
    } catch (RuntimeException refused) {
      return null;
    }
  }

  private record MemberValues(Map<Field<?>, Object> values) implements Field.Values {
    @Override
    @SuppressWarnings("unchecked") // Each value was bound by the shape of its own field.
    public <V> V get(Field<V> member) {
      Object value = values.get(member);
      if (value == null) {
        throw new IllegalArgumentException(
            "the field '" + member.name() + "' is not among this record's members");
      }
      return (V) value;
    }
  }
}
