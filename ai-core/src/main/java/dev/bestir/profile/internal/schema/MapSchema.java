package dev.bestir.profile.internal.schema;

import static dev.bestir.profile.internal.schema.JsonNodes.object;

import java.util.Map;

/** The schema of a map that has a fixed set of keys, in any letter case. */
final class MapSchema {
  private final Map<String, Object> properties = object();
  private final Map<String, Object> patterns = object();

  /** Adds a key, which an editor offers as it is spelt here. */
  MapSchema with(String key, Object schema) {
    properties.put(key, schema);
    // Without the lookahead, a fault would be reported twice.
    return matching("^(?!" + key + "$)" + NamePatterns.anyCase(key) + "$", schema);
  }

  /** Adds keys that are accepted, and not offered. */
  MapSchema matching(String pattern, Object schema) {
    patterns.put(pattern, schema);
    return this;
  }

  Map<String, Object> toSchema(Object type) {
    return object(
        "type",
        type,
        "properties",
        properties,
        "patternProperties",
        patterns,
        "additionalProperties",
        false);
  }
}
