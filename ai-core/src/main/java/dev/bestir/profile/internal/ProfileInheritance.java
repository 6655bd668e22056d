package dev.bestir.profile.internal;

import dev.bestir.fact.internal.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows {@code extends} among the drafts of one load. */
final class ProfileInheritance {
  private final Map<String, ProfileDraft> byIdentifier = new HashMap<>();
  private final List<String> identifiers = new ArrayList<>();
  private final Map<String, String> hints = new HashMap<>();
  private final boolean someUnread;

  ProfileInheritance(List<ProfileDraft> drafts, boolean someUnread) {
    this.someUnread = someUnread;
    for (ProfileDraft draft : drafts) {
      YamlNode.Scalar name = draft.identifier;
      if (name == null) {
        continue;
      }
      ProfileDraft first = byIdentifier.putIfAbsent(UserText.fold(name.text()), draft);
      if (first == null) {
        identifiers.add(name.text());
      } else {
        draft.faults.add(
            name.at(), "duplicate identifier " + name.describe() + "; it is also at " + first.at());
      }
    }
  }

  /**
   * Returns a draft and then its ancestors, nearest first. If the line is broken, the last one
   * still has a parent, and the fault is reported for the draft that breaks it.
   */
  List<ProfileDraft> lineage(ProfileDraft draft) {
    List<ProfileDraft> line = new ArrayList<>(List.of(draft));
    YamlNode.Scalar written = draft.parent;
    for (YamlNode.Scalar name = written; written != null && name != null; ) {
      ProfileDraft parent = byIdentifier.get(UserText.fold(name.text()));
      if (parent == null) {
        if (line.size() == 1) {
          draft.faults.add(
              name.at(),
              "there is no profile " + name.describe() + " to extend" + hint(name.text()));
        }
        break;
      }
      if (line.contains(parent)) {
        if (parent.equals(draft)) {
          draft.faults.add(written.at(), "'extends' makes a cycle: " + cycle(line));
        }
        break;
      }
      if (line.size() > LoadLimits.ANCESTORS) {
        draft.faults.add(
            written.at(), "'extends' passes the limit of " + LoadLimits.ANCESTORS + " ancestors");
        break;
      }
      line.add(parent);
      name = parent.parent;
    }
    return line;
  }

  /** Tells whether a lineage ends in a profile that extends nothing. */
  static boolean isWhole(List<ProfileDraft> lineage) {
    return lineage.get(lineage.size() - 1).own.get(CoreFields.EXTENDS) == null;
  }

  /** Returns what the first draft says, laid over what it inherits. */
  static YamlNode.Mapping merged(List<ProfileDraft> lineage) {
    YamlNode.Mapping merged = lineage.get(lineage.size() - 1).own;
    for (int i = lineage.size() - 2; i >= 0; i--) {
      merged = lineage.get(i).own.over(merged, (inherited, own) -> {});
    }
    return merged;
  }

  private String hint(String missing) {
    if (someUnread) {
      return " among the files that could be read";
    }
    // Each hint compares a name with every identifier.
    String suggestion =
        hints.size() < LoadLimits.PARENT_HINTS
            ? hints.computeIfAbsent(missing, name -> Names.suggestion(name, identifiers))
            : hints.getOrDefault(missing, "");
    return suggestion.isEmpty() ? "; load the parent's file together with this one" : suggestion;
  }

  private static String cycle(List<ProfileDraft> line) {
    return Stream.concat(line.stream(), Stream.of(line.get(0)))
        .map(draft -> Objects.requireNonNull(draft.identifier).describe())
        .collect(Collectors.joining(" -> "));
  }
}
