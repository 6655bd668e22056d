package dev.bestir.world.internal.path;

import dev.bestir.world.route.Portal;
import dev.bestir.world.route.RouteMap;
import org.eclipse.collections.impl.map.mutable.primitive.IntDoubleHashMap;

/** The costs of a map's portals by id, read again only after the map has changed. */
public final class PortalCosts {
  private final IntDoubleHashMap costs = new IntDoubleHashMap();
  private long version = -1;

  /** Returns NaN for a portal that is no longer there. */
  public double of(RouteMap map, int id) {
    if (version != map.version()) {
      version = map.version();
      costs.clear();
      for (Portal portal : map.portals()) {
        costs.put(portal.id(), portal.cost());
      }
    }
    return costs.getIfAbsent(id, Double.NaN);
  }
}
