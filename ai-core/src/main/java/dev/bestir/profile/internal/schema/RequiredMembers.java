package dev.bestir.profile.internal.schema;

import static dev.bestir.profile.internal.schema.JsonNodes.object;

import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.FieldShape;
import java.util.List;
import java.util.Map;

/**
 * Schemas that only ask for the required members of records. They are kept apart from the rest,
 * because they don't hold for a file that inherits members or sets them with dotted keys.
 */
final class RequiredMembers {
  private RequiredMembers() {}

  /** Returns an empty schema if nothing within the shape is required. */
  static Map<String, Object> of(FieldShape shape) {
    if (shape instanceof FieldShape.ListOf list) {
      return under("items", of(list.item().shape));
    }
    if (shape instanceof FieldShape.KeyedBy keyed) {
      return under("additionalProperties", of(keyed.value().shape));
    }
    if (shape instanceof FieldShape.Span) {
      return among(List.of("min", "max"), List.of("min", "max"));
    }
    if (!(shape instanceof FieldShape.RecordOf record)) {
      return object();
    }
    Map<String, Object> members = object();
    record.members().forEach(member -> members.putAll(member(member.name(), of(member.shape))));
    Map<String, Object> schema = inMap(members);
    List<String> required =
        record.members().stream()
            .filter(member -> member.fallback() == null)
            .map(FieldDef::name)
            .toList();
    if (!required.isEmpty()) {
      schema.putAll(among(record.members().stream().map(FieldDef::name).toList(), required));
    }
    return schema;
  }

  /** "required" compares letter case, so it applies only where every key is spelt as declared. */
  static Map<String, Object> among(List<String> members, List<String> required) {
    return object(
        "if",
        object("propertyNames", object("enum", members)),
        "then",
        object("required", required));
  }

  /** Returns what a key of a map requires, for {@link #inMap}. */
  static Map<String, Object> member(String key, Map<String, Object> schema) {
    return under("^" + NamePatterns.anyCase(key) + "$", schema);
  }

  /** With "properties", an editor would offer each of these keys a second time. */
  static Map<String, Object> inMap(Map<String, Object> members) {
    return under("patternProperties", members);
  }

  private static Map<String, Object> under(String key, Map<String, Object> schema) {
    return schema.isEmpty() ? object() : object(key, schema);
  }
}
