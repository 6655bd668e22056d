package dev.bestir.profile.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes maps out of keys and values, as people write them. */
final class MappingBuilder {
  private static final String MERGE = "<<";
  private static final Pattern DIGITS = Pattern.compile("[+-]?[0-9][0-9.,]{0,40}");

  private MappingBuilder() {}

  /** Pairs up alternating keys and values, and applies YAML's merge keys. */
  static YamlNode.Mapping of(YamlNode.At at, List<YamlNode> keysAndValues, ProfileFaults faults) {
    Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
    for (YamlNode.Entry entry : pairs(keysAndValues, faults)) {
      YamlNode.Entry first = entries.putIfAbsent(UserText.fold(entry.key()), entry);
      if (first != null) {
        setTwice(first, entry, faults);
      }
    }
    YamlNode.Entry merge = entries.remove(MERGE);
    if (merge != null) {
      List<YamlNode> bases =
          merge.value() instanceof YamlNode.Sequence list ? list.items() : List.of(merge.value());
      for (YamlNode base : bases) {
        if (base instanceof YamlNode.Mapping map) {
          map.entries().forEach(entries::putIfAbsent);
        } else {
          faults.add(merge.at(), "'<<' merges a map or a list of maps, not " + base.describe());
        }
      }
    }
    return new YamlNode.Mapping(at, entries);
  }

  /** Rewrites {@code a.b: 1}, which is how the docs name a field, as {@code a: {b: 1}}. */
  static YamlNode.Mapping withDotsNested(YamlNode.Mapping root, ProfileFaults faults) {
    Map<String, List<YamlNode.Entry>> groups = new LinkedHashMap<>();
    for (YamlNode.Entry entry : root.entries().values()) {
      YamlNode.Entry nested = nest(entry);
      groups.computeIfAbsent(UserText.fold(nested.key()), k -> new ArrayList<>()).add(nested);
    }
    Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
    groups.forEach((key, group) -> entries.put(key, join(group, faults)));
    return new YamlNode.Mapping(root.at(), entries);
  }

  private static YamlNode.Entry nest(YamlNode.Entry entry) {
    List<String> parts = List.of(entry.key().split("\\.", LoadLimits.DEPTH));
    if (parts.contains("")) {
      return entry;
    }
    YamlNode.Entry nested =
        new YamlNode.Entry(entry.at(), parts.get(parts.size() - 1), entry.value());
    for (int i = parts.size() - 2; i >= 0; i--) {
      YamlNode parent =
          new YamlNode.Mapping(entry.at(), Map.of(UserText.fold(nested.key()), nested));
      nested = new YamlNode.Entry(entry.at(), parts.get(i), parent);
    }
    return nested;
  }

  /** Joins halves, because joining one by one would copy a growing map for each entry. */
  private static YamlNode.Entry join(List<YamlNode.Entry> group, ProfileFaults faults) {
    if (group.size() == 1) {
      return group.get(0);
    }
    YamlNode.Entry first = join(group.subList(0, group.size() / 2), faults);
    YamlNode.Entry second = join(group.subList(group.size() / 2, group.size()), faults);
    return YamlNode.Mapping.merge(first, second, (a, b) -> setTwice(a, b, faults));
  }

  private static List<YamlNode.Entry> pairs(List<YamlNode> keysAndValues, ProfileFaults faults) {
    List<YamlNode.Entry> pairs = new ArrayList<>();
    for (int i = 0; i < keysAndValues.size(); i += 2) {
      YamlNode value = keysAndValues.get(i + 1);
      if (!(keysAndValues.get(i) instanceof YamlNode.Scalar key)) {
        faults.mustBe(keysAndValues.get(i), "a key", "a name");
      } else if (!rejoinDecimalComma(pairs, key, value)) {
        pairs.add(new YamlNode.Entry(key.at(), key.text(), value));
      }
    }
    return pairs;
  }

  /** YAML reads {@code {a: 1,5}} as {@code a: 1} and a key "5". The writer meant one number. */
  private static boolean rejoinDecimalComma(
      List<YamlNode.Entry> pairs, YamlNode.Scalar key, YamlNode value) {
    if (pairs.isEmpty() || !(value instanceof YamlNode.Blank) || !isDigits(key)) {
      return false;
    }
    YamlNode.Entry last = pairs.get(pairs.size() - 1);
    if (!(last.value() instanceof YamlNode.Scalar whole)
        || !isDigits(whole)
        || !whole.at().equals(key.at())) {
      return false;
    }
    YamlNode joined = new YamlNode.Scalar(whole.at(), whole.text() + "," + key.text());
    pairs.set(pairs.size() - 1, new YamlNode.Entry(last.at(), last.key(), joined));
    return true;
  }

  private static boolean isDigits(YamlNode.Scalar scalar) {
    return DIGITS.matcher(scalar.text()).matches();
  }

  private static void setTwice(YamlNode.Entry first, YamlNode.Entry second, ProfileFaults faults) {
    faults.add(
        second.at(),
        "duplicate key "
            + UserText.quoted(second.key())
            + "; it is also on line "
            + first.at().line());
  }
}
