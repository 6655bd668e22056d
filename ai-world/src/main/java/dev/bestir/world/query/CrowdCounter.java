package dev.bestir.world.query;

import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;

/** Counts the bodies near a spot. It is its own visitor, so that counting allocates nothing. */
final class CrowdCounter implements Bodies.Visitor {
  static final Service<CrowdCounter> SERVICE = Service.of(CrowdCounter.class);

  private static final int MOST = 16;

  private final Bodies bodies;
  private long asker;
  private long spot;
  private double radius;
  private int count;

  CrowdCounter(Bodies bodies) {
    this.bodies = bodies;
  }

  int count(long except, long at, double within) {
    asker = except;
    spot = at;
    radius = within;
    count = 0;
    bodies.near(Places.x(at), Places.y(at), Places.z(at), within, this);
    return count;
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    double dx = x - Places.x(spot);
    double dy = y - Places.y(spot);
    double dz = z - Places.z(spot);
    if (entity != asker && dx * dx + dy * dy + dz * dz <= radius * radius) {
      count++;
    }
    return count < MOST;
  }
}
