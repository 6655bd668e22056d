package dev.bestir.inspector;

import dev.bestir.engine.Engine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The engines on show, by name, in the order in which they were added. Safe from any thread. */
final class InspectedEngines {
  private final Map<String, InspectedEngine> byName = new LinkedHashMap<>();
  private boolean closed;

  synchronized void add(String name, Engine engine) {
    if (closed) {
      throw new IllegalStateException("The inspector is closed");
    }
    if (name.isEmpty() || name.length() > 100) {
      throw new IllegalArgumentException("An engine's name is 1 to 100 characters");
    }
    if (byName.containsKey(name)) {
      throw new IllegalArgumentException("There is already an engine named '" + name + "'");
    }
    byName.put(name, new InspectedEngine(name, engine));
  }

  synchronized void remove(String name) {
    InspectedEngine zone = byName.remove(name);
    if (zone != null) {
      zone.close();
    }
  }

  synchronized List<InspectedEngine> all() {
    return List.copyOf(byName.values());
  }

  synchronized @Nullable InspectedEngine named(String name) {
    return byName.get(name);
  }

  synchronized @Nullable InspectedEngine namedOrFirst(String name) {
    InspectedEngine zone = byName.get(name);
    return zone != null || byName.isEmpty() ? zone : byName.values().iterator().next();
  }

  synchronized void close() {
    closed = true;
    byName.values().forEach(InspectedEngine::close);
    byName.clear();
  }
}
