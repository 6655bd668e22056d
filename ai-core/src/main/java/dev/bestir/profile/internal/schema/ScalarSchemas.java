package dev.bestir.profile.internal.schema;

import static dev.bestir.profile.internal.schema.JsonNodes.object;

import dev.bestir.fact.internal.Names;
import dev.bestir.profile.internal.ScalarReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Schemas for single values. An editor types a value by YAML's rules and the loader by its field,
 * so each schema gives the usual form, which the editor offers, and also lets the other forms pass.
 */
final class ScalarSchemas {
  /** Not in the standard: yaml-language-server shows it in place of the pattern. */
  private static final String MESSAGE = "patternErrorMessage";

  private ScalarSchemas() {}

  static Map<String, Object> real(double min, double max) {
    Map<String, Object> schema = number("number", "Expected a number.");
    if (min > -Double.MAX_VALUE) {
      schema.put("minimum", min);
    }
    if (max < Double.MAX_VALUE) {
      schema.put("maximum", max);
    }
    return schema;
  }

  static Map<String, Object> whole(int min, int max) {
    Map<String, Object> schema = number("integer", "Expected a whole number.");
    schema.putAll(object("minimum", min, "maximum", max));
    return schema;
  }

  static Map<String, Object> flag() {
    List<String> words =
        Stream.concat(ScalarReader.YES.stream(), ScalarReader.NO.stream()).toList();
    Map<String, Object> schema =
        object("type", List.of("boolean", "string", "integer"), "minimum", 0, "maximum", 1);
    schema.putAll(matching(NamePatterns.anyOf(words), "Expected true or false."));
    return schema;
  }

  /** Naming "boolean" as a type would make an editor offer true and false. */
  static Map<String, Object> text() {
    Object otherScalar =
        object("not", object("type", List.of("string", "object", "array", "null")));
    return object("anyOf", List.of(object("type", "string"), otherScalar));
  }

  static Map<String, Object> identifier() {
    Map<String, Object> schema = text();
    schema.putAll(
        matching(NamePatterns.IDENTIFIER, "Expected one name of letters, digits and _-.:/"));
    return schema;
  }

  static Map<String, Object> entryName() {
    return object(
        "pattern",
        "^" + NamePatterns.IDENTIFIER + "$",
        MESSAGE,
        "Expected a name of letters, digits and _-.:/");
  }

  static Map<String, Object> choice(List<String> names) {
    return choice(names, "Expected one of " + String.join(", ", names) + ".");
  }

  /** Offers the names as they are given, and accepts them in any letter case. */
  static Map<String, Object> choice(List<String> names, String message) {
    if (names.isEmpty()) {
      return object("not", object());
    }
    Map<String, Object> anyCase = object("type", "string");
    anyCase.putAll(matching(NamePatterns.anyOf(names), message));
    List<Object> forms =
        new ArrayList<>(List.of(object("enum", names.stream().distinct().toList()), anyCase));
    if (names.stream()
        .map(Names::fold)
        .anyMatch(name -> ScalarReader.YES.contains(name) || ScalarReader.NO.contains(name))) {
      forms.add(object("type", "boolean")); // YAML may have read the name as one.
    }
    return object("anyOf", forms);
  }

  private static Map<String, Object> number(String type, String message) {
    Map<String, Object> schema = object("type", List.of(type, "string"));
    schema.putAll(matching(ScalarReader.NUMBER.pattern(), message));
    return schema;
  }

  private static Map<String, Object> matching(String pattern, String message) {
    return object("pattern", NamePatterns.padded(pattern), MESSAGE, message);
  }
}
