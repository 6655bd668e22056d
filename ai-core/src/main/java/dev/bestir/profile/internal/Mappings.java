package dev.bestir.profile.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes maps out of keys and values, as people write them. */
final class Mappings {
  private static final String MERGE = "<<";
  private static final Pattern DIGITS = Pattern.compile("[+-]?[0-9][0-9.,]{0,40}");

  private Mappings() {}

  /** Pairs up alternating keys and values, and applies YAML's merge keys. */
  static Node.Mapping of(Node.At at, List<Node> keysAndValues, Faults faults) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    for (Node.Entry entry : pairs(keysAndValues, faults)) {
      Node.Entry first = entries.putIfAbsent(Words.fold(entry.key()), entry);
      if (first != null) {
        setTwice(first, entry, faults);
      }
    }
    Node.Entry merge = entries.remove(MERGE);
    if (merge != null) {
      List<Node> bases =
          merge.value() instanceof Node.Sequence list ? list.items() : List.of(merge.value());
      for (Node base : bases) {
        if (base instanceof Node.Mapping map) {
          map.entries().forEach(entries::putIfAbsent);
        } else {
          faults.add(merge.at(), "'<<' merges a map or a list of maps, not " + base.describe());
        }
      }
    }
    return new Node.Mapping(at, entries);
  }

  /** Rewrites {@code a.b: 1}, which is how the docs name a field, as {@code a: {b: 1}}. */
  static Node.Mapping withDotsNested(Node.Mapping root, Faults faults) {
    Map<String, List<Node.Entry>> groups = new LinkedHashMap<>();
    for (Node.Entry entry : root.entries().values()) {
      Node.Entry nested = nest(entry);
      groups.computeIfAbsent(Words.fold(nested.key()), k -> new ArrayList<>()).add(nested);
    }
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    groups.forEach((key, group) -> entries.put(key, join(group, faults)));
    return new Node.Mapping(root.at(), entries);
  }

  private static Node.Entry nest(Node.Entry entry) {
    List<String> parts = List.of(entry.key().split("\\.", Limits.DEPTH));
    if (parts.contains("")) {
      return entry;
    }
    Node.Entry nested = new Node.Entry(entry.at(), parts.get(parts.size() - 1), entry.value());
    for (int i = parts.size() - 2; i >= 0; i--) {
      Node parent = new Node.Mapping(entry.at(), Map.of(Words.fold(nested.key()), nested));
      nested = new Node.Entry(entry.at(), parts.get(i), parent);
    }
    return nested;
  }

  /** Joins halves, because joining one by one would copy a growing map for each entry. */
  private static Node.Entry join(List<Node.Entry> group, Faults faults) {
    if (group.size() == 1) {
      return group.get(0);
    }
    Node.Entry first = join(group.subList(0, group.size() / 2), faults);
    Node.Entry second = join(group.subList(group.size() / 2, group.size()), faults);
    return Node.Mapping.merge(first, second, (a, b) -> setTwice(a, b, faults));
  }

  private static List<Node.Entry> pairs(List<Node> keysAndValues, Faults faults) {
    List<Node.Entry> pairs = new ArrayList<>();
    for (int i = 0; i < keysAndValues.size(); i += 2) {
      Node value = keysAndValues.get(i + 1);
      if (!(keysAndValues.get(i) instanceof Node.Scalar key)) {
        faults.mustBe(keysAndValues.get(i), "a key", "a name");
      } else if (!rejoinDecimalComma(pairs, key, value)) {
        pairs.add(new Node.Entry(key.at(), key.text(), value));
      }
    }
    return pairs;
  }

  /** YAML reads {@code {a: 1,5}} as {@code a: 1} and a key "5". The writer meant one number. */
  private static boolean rejoinDecimalComma(List<Node.Entry> pairs, Node.Scalar key, Node value) {
    if (pairs.isEmpty() || !(value instanceof Node.Blank) || !isDigits(key)) {
      return false;
    }
    Node.Entry last = pairs.get(pairs.size() - 1);
    if (!(last.value() instanceof Node.Scalar whole)
        || !isDigits(whole)
        || !whole.at().equals(key.at())) {
      return false;
    }
    Node joined = new Node.Scalar(whole.at(), whole.text() + "," + key.text());
    pairs.set(pairs.size() - 1, new Node.Entry(last.at(), last.key(), joined));
    return true;
  }

  private static boolean isDigits(Node.Scalar scalar) {
    return DIGITS.matcher(scalar.text()).matches();
  }

  private static void setTwice(Node.Entry first, Node.Entry second, Faults faults) {
    faults.add(
        second.at(),
        "duplicate key "
            + Words.quoted(second.key())
            + "; it is also on line "
            + first.at().line());
  }
}
