package dev.bestir.profile.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A YAML value that knows where it was written, even once another profile has inherited it. Scalars
 * stay text until a field says what they should be, so a faction named "no" is not false.
 */
sealed interface YamlNode {
  At at();

  /** Names the value in a message. */
  String describe();

  /** A place in a file. */
  record At(String file, int line) {
    @Override
    public String toString() {
      return file + ":" + line;
    }
  }

  /** No value: nothing, {@code ~} or {@code null}. */
  record Blank(At at) implements YamlNode {
    @Override
    public String describe() {
      return "empty";
    }
  }

  /** A number, a word or text. */
  record Scalar(At at, String text) implements YamlNode {
    @Override
    public String describe() {
      return UserText.quoted(text);
    }
  }

  /** A list. */
  record Sequence(At at, List<YamlNode> items) implements YamlNode {
    @Override
    public String describe() {
      return "a list of " + items.size();
    }
  }

  /** A key, as it was written, and its value. */
  record Entry(At at, String key, YamlNode value) {}

  /** A map, whose entries are found by their {@linkplain UserText#fold folded} keys. */
  record Mapping(At at, Map<String, Entry> entries) implements YamlNode {
    @Override
    public String describe() {
      return "a map";
    }

    @Nullable YamlNode get(String name) {
      Entry entry = entries.get(UserText.fold(name));
      return entry == null ? null : entry.value();
    }

    /** Returns the value at the end of a path through nested maps, if there is one. */
    @Nullable YamlNode find(List<String> path) {
      YamlNode node = this;
      for (String part : path) {
        node = node instanceof Mapping map ? map.get(part) : null;
      }
      return node;
    }

    /**
     * Lays this map over another: maps merge, and anything else replaces what was there.
     *
     * @param replaced told of each entry that is replaced, and the one that replaces it
     */
    Mapping over(Mapping base, BiConsumer<Entry, Entry> replaced) {
      Map<String, Entry> merged = new LinkedHashMap<>(base.entries);
      entries.forEach((key, entry) -> merged.merge(key, entry, (a, b) -> merge(a, b, replaced)));
      return new Mapping(at, merged);
    }

    static Entry merge(Entry under, Entry over, BiConsumer<Entry, Entry> replaced) {
      if (under.value() instanceof Mapping base && over.value() instanceof Mapping map) {
        return new Entry(over.at(), over.key(), map.over(base, replaced));
      }
      if (under.value() instanceof Mapping && over.value() instanceof Blank) {
        return under; // Every line below the key was commented out.
      }
      replaced.accept(under, over);
      return over;
    }
  }
}
