package dev.bestir.profile.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One profile's list of goals or of actions, while its short names are being resolved. */
final class NameListResolver {
  private final ListableNames catalogue;
  private final ProfileFaults faults;
  private final List<Item> items = new ArrayList<>();
  private boolean understood = true;

  private record Item(YamlNode.Scalar name, List<String> matches, OptionalDouble number) {}

  NameListResolver(ListableNames catalogue, YamlNode.Mapping profile, ProfileFaults faults) {
    this.catalogue = catalogue;
    this.faults = faults;
    YamlNode node = profile.get(catalogue.field);
    if (node instanceof YamlNode.Sequence list) {
      list.items().forEach(this::read);
    } else if (node != null) {
      understood = false;
      faults.mustBe(node, "'" + catalogue.field + "'", "a list ([name, ...], or [] for none)");
    }
  }

  /** Tells whether every entry named something, so that the profile's domains are certain. */
  boolean isUnderstood() {
    return understood;
  }

  /** Returns the names that can mean only one thing. */
  Stream<String> unambiguous() {
    return items.stream().filter(i -> i.matches().size() == 1).map(i -> i.matches().get(0));
  }

  /** Returns all that the names could mean. */
  Stream<String> candidates() {
    return items.stream().flatMap(item -> item.matches().stream());
  }

  /** With {@code partial}, an ambiguous name is left for the profiles that inherit it. */
  List<Profile.Listed> resolve(UsedDomains used, boolean partial) {
    Map<String, Profile.Listed> listed = new LinkedHashMap<>();
    for (Item item : items) {
      YamlNode.At at = item.name().at();
      List<String> near = used.nearest(item.matches());
      if (near.size() == 1) {
        String name = near.get(0);
        Profile.Listed first =
            listed.putIfAbsent(name, new Profile.Listed(name, item.number(), at.file(), at.line()));
        if (first != null) {
          faults.add(
              at, describe(item.name()) + " is listed twice; it is also on line " + first.line());
        }
      } else if (!partial) {
        understood = false;
        faults.add(
            at,
            describe(item.name())
                + " is ambiguous; write '"
                + String.join("' or '", item.matches())
                + "'");
      }
    }
    return List.copyOf(listed.values());
  }

  /** Returns resolved entries in the shape of a file. */
  List<Map<String, Object>> plain(List<Profile.Listed> listed) {
    List<Map<String, Object>> entries = new ArrayList<>();
    for (Profile.Listed one : listed) {
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put("name", one.name());
      one.number().ifPresent(number -> entry.put(catalogue.numberName, number));
      entries.add(Collections.unmodifiableMap(entry));
    }
    return List.copyOf(entries);
  }

  private void read(YamlNode entry) {
    YamlNode name = entry;
    OptionalDouble number = OptionalDouble.empty();
    if (entry instanceof YamlNode.Mapping map) {
      ValueBinder.checkMembers(faults, map, catalogue.field, List.of("name", catalogue.numberName));
      name = map.get("name");
      number = number(map.get(catalogue.numberName));
    }
    if (!(name instanceof YamlNode.Scalar scalar)) {
      understood = false;
      faults.add(
          entry.at(),
          "each %s needs a name: write 'Name' or '{ name: Name, %s: 1 }'"
              .formatted(catalogue.noun, catalogue.numberName));
      return;
    }
    String written = UserText.strip(scalar.text());
    List<String> matches = catalogue.matches(written);
    if (matches.isEmpty()) {
      understood = false;
      faults.add(
          scalar.at(),
          "unknown %s %s%s"
              .formatted(
                  catalogue.noun,
                  scalar.describe(),
                  faults.suggestion(written, catalogue.spelledLike(written))));
    } else {
      items.add(new Item(scalar, matches, number));
    }
  }

  private OptionalDouble number(@Nullable YamlNode node) {
    Double number =
        node == null
            ? null
            : new ScalarReader(faults)
                .number(node, "'" + catalogue.numberName + "'", 0, catalogue.numberMax);
    return number == null ? OptionalDouble.empty() : OptionalDouble.of(number);
  }

  private String describe(YamlNode.Scalar name) {
    return "the " + catalogue.noun + " " + name.describe();
  }
}
