package dev.bestir.profile.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.NamedData;
import dev.bestir.domain.internal.DataEntries;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.profile.SetupException.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files of one load that hold named data. All names are known before any entry is bound. */
final class DataFiles implements NamedData.Loaded {
  final Map<FieldDef<?>, DataEntries> entries = new LinkedHashMap<>();

  private final Map<String, FieldDef<?>> kinds = new LinkedHashMap<>();
  private final Map<String, Written> written = new LinkedHashMap<>();
  private final List<ProfileFaults> files = new ArrayList<>();
  private final List<Problem> clashes = new ArrayList<>();

  /** Whether a file couldn't be read, so that a name that seems to be missing may be in it. */
  private boolean incomplete;

  private record Written(FieldDef<?> kind, YamlNode.Entry entry, ProfileFaults faults) {}

  DataFiles(List<FieldDef<?>> declared) {
    for (FieldDef<?> kind : declared) {
      entries.put(kind, new DataEntries(kind.name()));
      if (kinds.putIfAbsent(UserText.fold(kind.name()), kind) != null) {
        clashes.add(Problem.of("Two kinds of data are named '" + kind + "'"));
      }
    }
  }

  /** Takes the file if it has no identifier, and has a section or something spelt much like one. */
  boolean take(YamlNode.Mapping file, ProfileFaults faults) {
    if (file.get(CoreFields.IDENTIFIER) != null || !looksLikeData(file.entries().keySet())) {
      return false;
    }
    files.add(faults);
    file.entries().forEach((key, section) -> readSection(key, section, faults));
    return true;
  }

  /** "goals" is spelt much like the section "goods", but more likely lacks its identifier. */
  private boolean looksLikeData(Set<String> keys) {
    return keys.stream().anyMatch(kinds::containsKey)
        || (keys.stream().noneMatch(CoreFields.ALL::contains)
            && keys.stream().anyMatch(key -> !Names.suggestion(key, kinds.keySet()).isEmpty()));
  }

  boolean isEmpty() {
    return files.isEmpty();
  }

  /** Binds every entry, and returns the faults of all the data files. */
  List<Problem> bind(boolean someFileIsUnread, List<Consumer<NamedData.Loaded>> checks) {
    incomplete |= someFileIsUnread;
    for (Written one : written.values()) {
      String name = one.entry.key();
      ValueBinder.Bound bound =
          new ValueBinder(one.faults, false, this)
              .field(one.kind, one.entry.value(), one.kind + "." + name, one.entry.at());
      if (bound != null) {
        entriesOf(one.kind).define(name, bound.value(), String.valueOf(bound.plain()));
      }
    }
    if (!incomplete && clashes.isEmpty() && files.stream().allMatch(ProfileFaults::isEmpty)) {
      checks.forEach(this::check);
    }
    List<Problem> problems = new ArrayList<>(clashes);
    files.forEach(faults -> problems.addAll(faults.problems()));
    return problems;
  }

  private void check(Consumer<NamedData.Loaded> check) {
    try {
      check.accept(this);
    } catch (RuntimeException e) {
      clashes.add(
          Problem.of("The code that checks named data failed: " + UserText.reason(e.toString())));
    }
  }

  @Override
  public <T> List<NamedData.Entry<T>> all(NamedData<T> kind) {
    return entriesOf(FieldDef.of(kind.entry())).all();
  }

  @Override
  public void refuse(NamedData<?> kind, long id, String cause) {
    String name = entriesOf(FieldDef.of(kind.entry())).name(id);
    Written one = requireNonNull(written.get(kind + " " + UserText.fold(name)), "no such entry");
    one.faults.add(one.entry.at(), "'%s.%s': %s".formatted(kind, name, cause));
  }

  /** Returns the id of the entry that a field names. */
  @Nullable Long resolve(
      String section, String name, YamlNode.At at, String label, ProfileFaults faults) {
    FieldDef<?> kind = kinds.get(UserText.fold(section));
    if (kind != null && entriesOf(kind).has(name)) {
      return DataEntries.idOf(name);
    }
    if (!incomplete) {
      faults.add(
          at,
          "%s names %s, which no file has under '%s'%s"
              .formatted(
                  label,
                  UserText.quoted(name),
                  section,
                  kind == null ? "" : faults.suggestion(name, entriesOf(kind).names())));
    }
    return null;
  }

  private void readSection(String key, YamlNode.Entry section, ProfileFaults faults) {
    FieldDef<?> kind = kinds.get(key);
    if (kind == null) {
      if (!key.startsWith(CoreFields.SCRATCH)) {
        String hint = faults.suggestion(key, kinds.keySet());
        incomplete = true;
        faults.add(
            section.at(),
            "unknown section %s%s"
                .formatted(
                    UserText.quoted(section.key()),
                    hint.isEmpty()
                        ? "; a file with no 'identifier' takes " + String.join(", ", kinds.keySet())
                        : hint));
      }
    } else if (section.value() instanceof YamlNode.Mapping map) {
      map.entries().values().forEach(entry -> readEntry(new Written(kind, entry, faults)));
    } else if (!(section.value() instanceof YamlNode.Blank)) {
      incomplete = true;
      faults.mustBe(section.value(), "'" + kind + "'", "a map from names to entries");
    }
  }

  private void readEntry(Written one) {
    String name = one.entry.key();
    if (!ProfileDraft.IDENTIFIER.matcher(name).matches()) {
      one.faults.add(
          one.entry.at(),
          "a name under '%s' is up to 100 letters, digits and _-.:/, not %s"
              .formatted(one.kind, UserText.quoted(name)));
      return;
    }
    Written earlier = written.putIfAbsent(one.kind + " " + UserText.fold(name), one);
    if (earlier == null) {
      entriesOf(one.kind).declare(name);
    } else {
      one.faults.add(
          one.entry.at(),
          "'%s' is already under '%s', at %s".formatted(name, one.kind, earlier.entry.at()));
    }
  }

  private DataEntries entriesOf(FieldDef<?> kind) {
    return requireNonNull(entries.get(kind));
  }
}
