package dev.bestir.world.grid;

import dev.bestir.engine.Engine;
import dev.bestir.world.BodyEvents;
import org.jspecify.annotations.Nullable;

/** Changes the grid world's bodies, and reports that to the connected engine. */
final class GridReports {
  private final BodyStore bodies;
  private @Nullable BodyEvents events;

  /** Whether something has changed while no engine was there to hear of it. */
  private boolean unreported;

  GridReports(BodyStore bodies) {
    this.bodies = bodies;
  }

  void connect(Engine engine) {
    events = BodyEvents.areTakenBy(engine.context()) ? BodyEvents.of(engine.context()) : null;
    if (unreported && engine.stats().agents() > 0) {
      worldChanged();
    }
    unreported = false;
  }

  void disconnect() {
    events = null;
  }

  void move(int body, double x, double y, double z, boolean onSegment) {
    double fromX = bodies.xOf(body);
    double fromY = bodies.yOf(body);
    double fromZ = bodies.zOf(body);
    bodies.move(body, x, y, z);
    long id = bodies.idOf(body);
    if (events == null) {
      unreported = true;
    } else if (onSegment) {
      events.advanced(
          id, fromX, fromY, fromZ, bodies.xOf(body), bodies.yOf(body), bodies.zOf(body));
    } else {
      events.moved(id, fromX, fromY, fromZ, bodies.xOf(body), bodies.yOf(body), bodies.zOf(body));
    }
  }

  void setHealth(int body, double health) {
    if ((float) health == bodies.health(body)) {
      return;
    }
    bodies.setHealth(body, health);
    if (events == null) {
      unreported = true;
    } else {
      events.healthChanged(bodies.idOf(body));
    }
  }

  void spawned(long entity) {
    if (events == null) {
      unreported = true;
    } else {
      events.changed(entity);
    }
  }

  void worldChanged() {
    if (events == null) {
      unreported = true;
    } else {
      events.worldChanged();
    }
  }
}
