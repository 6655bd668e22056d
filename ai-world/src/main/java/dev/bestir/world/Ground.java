package dev.bestir.world;

import dev.bestir.tree.Service;
import dev.bestir.world.route.RouteMap;

/** The port of a host that has cells. Without it nothing blocks sight, and walks go straight. */
@FunctionalInterface
public interface Ground {
  /** The key of this port. */
  Service<Ground> SERVICE = Service.of(Ground.class);

  /** Returns the map of the host's terrain. Called once, when the engine is built. */
  RouteMap routeMap();
}
