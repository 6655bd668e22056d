package dev.bestir.profile.internal;

import dev.bestir.profile.internal.FieldIndex.Declared;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Reports each key of one profile that is no field of its domains, so that none goes unread. */
record UnknownKeyCheck(FieldIndex index, ProfileDraft draft, Predicate<String> domains) {

  void check(YamlNode.Mapping profile) {
    profile
        .entries()
        .forEach(
            (key, entry) -> {
              if (!isScratch(key) && !CoreFields.ALL.contains(key)) {
                check(entry.key(), entry);
              }
            });
  }

  private boolean isScratch(String key) {
    return key.startsWith(CoreFields.SCRATCH)
        && index.named(key).isEmpty()
        && index.below(key).findAny().isEmpty();
  }

  private void check(String path, YamlNode.Entry entry) {
    if (entry.key().contains(".")) {
      // Only the top level is rewritten from dots to maps, so this key would never be read.
      unknown(path, entry);
      return;
    }
    String name = UserText.fold(path);
    List<Declared> here = index.named(name);
    List<Declared> below = index.below(name).toList();
    if (isUsed(here)) {
      return;
    }
    if (!below.isEmpty() && entry.value() instanceof YamlNode.Mapping map) {
      map.entries().values().forEach(inner -> check(path + "." + inner.key(), inner));
    } else if (!here.isEmpty() && !isUsed(below)) {
      foreign(path, entry, here);
    } else if (below.isEmpty()) {
      unknown(path, entry);
    } else if (!(entry.value() instanceof YamlNode.Blank)) {
      draft.faults.mustBe(entry.value(), UserText.quoted(path), "a map of fields");
    }
  }

  private boolean isUsed(List<Declared> declarations) {
    return declarations.stream().map(Declared::domain).anyMatch(domains);
  }

  private void foreign(String path, YamlNode.Entry entry, List<Declared> owners) {
    draft.faults.add(
        entry.at(),
        "the field %s belongs to the domain %s, which %s doesn't use; list one of its goals or actions, or name it in 'domains'"
            .formatted(
                UserText.quoted(path),
                String.join(" or ", owners.stream().map(Declared::domain).distinct().toList()),
                draft.identifier == null ? "this profile" : draft.identifier.describe()));
  }

  private void unknown(String path, YamlNode.Entry entry) {
    // An ancestor reports its own, and with the hint that suits its own domains.
    if (entry.at().file().equals(draft.at().file())) {
      draft.faults.add(entry.at(), "unknown field " + UserText.quoted(path) + hint(path, entry));
    }
  }

  private String hint(String path, YamlNode.Entry entry) {
    if (entry.key().contains(".")) {
      return "; nest it, in place of the dot";
    }
    if (entry.value() instanceof YamlNode.Blank && entry.key().contains(":")) {
      return "; put a space after the colon";
    }
    Set<String> names = new LinkedHashSet<>(CoreFields.ALL);
    for (Declared declared : index.all().filter(d -> domains.test(d.domain())).toList()) {
      List<String> parts = declared.field().path;
      if (parts.get(parts.size() - 1).equalsIgnoreCase(entry.key())) {
        return "; did you mean '" + declared.field() + "'?"; // Right name, wrong indentation.
      }
      for (int i = 1; i <= parts.size(); i++) {
        names.add(String.join(".", parts.subList(0, i)));
      }
    }
    return draft.faults.suggestion(path, names);
  }
}
