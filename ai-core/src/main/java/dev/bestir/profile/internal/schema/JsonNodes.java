package dev.bestir.profile.internal.schema;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Builds JSON out of maps, lists, strings, numbers and booleans, and prints it. */
final class JsonNodes {
  private JsonNodes() {}

  /** Returns a modifiable map of alternating keys and values, in that order. */
  static Map<String, Object> object(Object... keysAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return object;
  }

  /** Prints a value in ASCII, with a line for each member of a map or of a list of maps. */
  static String print(Object value) {
    return print(value, "\n");
  }

  private static String print(Object value, String newLine) {
    String inner = newLine + "  ";
    if (value instanceof Map<?, ?> map && !map.isEmpty()) {
      return map.entrySet().stream()
          .map(entry -> quoted(entry.getKey().toString()) + ": " + print(entry.getValue(), inner))
          .collect(Collectors.joining("," + inner, "{" + inner, newLine + "}"));
    }
    if (value instanceof List<?> list) {
      List<String> items = list.stream().map(item -> print(item, inner)).toList();
      return list.stream().anyMatch(Map.class::isInstance)
          ? "[" + inner + String.join("," + inner, items) + newLine + "]"
          : "[" + String.join(", ", items) + "]";
    }
    if (value instanceof Double number) {
      BigDecimal digits = BigDecimal.valueOf(number).stripTrailingZeros();
      return Math.abs(number) < 1e15 ? digits.toPlainString() : digits.toString();
    }
    return value instanceof String text ? quoted(text) : value.toString();
  }

  private static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~') {
        quoted.append("\\u%04x".formatted((int) c));
      } else {
        quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
