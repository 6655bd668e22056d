package dev.bestir.profile.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Nested maps, built from dotted names. Where two domains share a name, the first one shows. */
final class PlainTree {
  private final Map<String, Object> entries = new LinkedHashMap<>();

  void put(List<String> path, @Nullable Object value) {
    if (value == null) {
      return;
    }
    if (path.size() == 1) {
      entries.putIfAbsent(path.get(0), value);
    } else if (entries.computeIfAbsent(path.get(0), k -> new PlainTree()) instanceof PlainTree t) {
      t.put(path.subList(1, path.size()), value);
    }
  }

  Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    entries.forEach((key, value) -> map.put(key, value instanceof PlainTree t ? t.toMap() : value));
    return Collections.unmodifiableMap(map);
  }
}
