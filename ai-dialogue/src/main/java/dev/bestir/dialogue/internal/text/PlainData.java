package dev.bestir.dialogue.internal.text;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies the structured data of an outcome, which may hold only what JSON can. */
public final class PlainData {
  private static final int MOST_VALUES = 200;
  private static final int MOST_CHARACTERS = 4000;
  private static final int DEEPEST = 4;

  private int values;
  private int characters;

  private PlainData() {}

  public static Map<String, Object> copyOf(Map<String, ?> data) {
    return new PlainData().copyMap(data, 1);
  }

  /** The keys are sorted, because the order of {@code Map.of} differs from run to run. */
  private Map<String, Object> copyMap(Map<?, ?> map, int depth) {
    Map<String, Object> copy = new TreeMap<>();
    map.forEach((key, value) -> copy.put(text(String.valueOf(key)), copy(value, depth)));
    return Collections.unmodifiableMap(copy);
  }

  private Object copy(@Nullable Object value, int depth) {
    if (++values > MOST_VALUES || depth > DEEPEST) {
      throw tooLarge();
    }
    if (value instanceof Map<?, ?> map) {
      return copyMap(map, depth + 1);
    }
    if (value instanceof List<?> list) {
      return list.stream().map(item -> copy(item, depth + 1)).toList();
    }
    if (value instanceof String words) {
      return text(words);
    }
    if (value instanceof Boolean
        || value instanceof Integer
        || value instanceof Long
        || ((value instanceof Double || value instanceof Float)
            && Double.isFinite(((Number) value).doubleValue()))) {
      return value;
    }
    throw new IllegalArgumentException(
        "An outcome's data holds strings, booleans, finite numbers, lists and maps, not "
            + (value == null || value instanceof Number
                ? String.valueOf(value)
                : value.getClass().getName()));
  }

  private String text(String words) {
    characters += words.length();
    if (characters > MOST_CHARACTERS) {
      throw tooLarge();
    }
    return PlainText.clean(words, MOST_CHARACTERS);
  }

  private static IllegalArgumentException tooLarge() {
    return new IllegalArgumentException(
        "An outcome's data is at most %d values and %d characters, nested %d deep"
            .formatted(MOST_VALUES, MOST_CHARACTERS, DEEPEST));
  }
}
