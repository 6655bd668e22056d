package example.zones;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Move;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The bodies in one zone of an open plain, which is cut into strips along x. Entity ids and
 * coordinates are the whole world's, so what an NPC remembers stays true across a border.
 */
final class Plain implements Bodies {
  static final int ZONES = 4;
  static final double ZONE_WIDTH = 16;
  static final double LENGTH = ZONES * ZONE_WIDTH;

  /** Where an NPC stands and which way it faces. */
  record Body(long entity, double x, double z, double facingX, double facingZ) {
    int zone() {
      return Math.max(0, Math.min(ZONES - 1, (int) (x / ZONE_WIDTH)));
    }
  }

  private final Map<Long, Body> bodies = new TreeMap<>();

  void put(Body body) {
    bodies.put(body.entity(), body);
  }

  void remove(long entity) {
    bodies.remove(entity);
  }

  List<Body> all() {
    return List.copyOf(bodies.values());
  }

  @Override
  public boolean locate(long entity, Pose into) {
    Body body = bodies.get(entity);
    if (body != null) {
      into.set(body.x(), 0, body.z(), body.facingX(), body.facingZ());
    }
    return body != null;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    // The library ignores those that are too far. A crowded zone would ask a spatial index.
    for (Body body : bodies.values()) {
      if (!visitor.visit(body.entity(), body.x(), 0, body.z())) {
        return;
      }
    }
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    put(new Body(entity, to.x(), to.z(), to.facingX(), to.facingZ()));
  }
}
