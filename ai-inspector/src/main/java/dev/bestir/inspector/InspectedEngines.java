package dev.bestir.inspector;

import dev.bestir.engine.Engine;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The engines on show, by name, in the order in which they were added. They are held weakly, so one
 * that the host drops leaves the page when it is collected. Safe from any thread.
 */
final class InspectedEngines {
  private final Map<String, WeakReference<InspectedEngine>> byName = new LinkedHashMap<>();
  private boolean closed;

  synchronized void add(String name, Engine engine) {
    if (closed) {
      throw new IllegalStateException("The inspector is closed");
    }
    if (name.isEmpty() || name.length() > 100) {
      throw new IllegalArgumentException("An engine's name is 1 to 100 characters");
    }
    byName.values().removeIf(zone -> zone.refersTo(null));
    if (byName.containsKey(name)) {
      throw new IllegalArgumentException("There is already an engine named '" + name + "'");
    }
    byName.put(name, new WeakReference<>(new InspectedEngine(name, engine)));
  }

  synchronized void remove(String name) {
    InspectedEngine zone = named(name);
    byName.remove(name);
    if (zone != null) {
      zone.close();
    }
  }

  synchronized List<InspectedEngine> all() {
    return byName.values().stream().map(WeakReference::get).filter(Objects::nonNull).toList();
  }

  synchronized @Nullable InspectedEngine named(String name) {
    WeakReference<InspectedEngine> zone = byName.get(name);
    return zone == null ? null : zone.get();
  }

  synchronized @Nullable InspectedEngine namedOrFirst(String name) {
    InspectedEngine zone = named(name);
    return zone != null ? zone : all().stream().findFirst().orElse(null);
  }

  synchronized void close() {
    closed = true;
    all().forEach(InspectedEngine::close);
    byName.clear();
  }
}
