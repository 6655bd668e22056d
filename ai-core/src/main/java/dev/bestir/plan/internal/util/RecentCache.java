package dev.bestir.plan.internal.util;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Keeps the few values that were last asked for. Threads may share it. */
public final class RecentCache<K, V> {
  private final int capacity;
  private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);

  public RecentCache(int capacity) {
    this.capacity = capacity;
  }

  public synchronized V get(K key, Function<K, V> make) {
    V value = values.computeIfAbsent(key, make);
    if (values.size() > capacity) {
      values.remove(values.keySet().iterator().next());
    }
    return value;
  }
}
