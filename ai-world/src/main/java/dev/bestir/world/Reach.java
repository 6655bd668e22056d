package dev.bestir.world;

import dev.bestir.tree.Service;

/**
 * The port of a host where blows are stopped by other things than sight is, such as glass. It
 * decides whether an attack is possible, and whether a walk has arrived. Without it {@link Sight}
 * answers, or else {@link Ground}. Called during ticks.
 */
@FunctionalInterface
public interface Reach {
  /** The key of this port. */
  Service<Reach> SERVICE = Service.of(Reach.class);

  /** Returns whether a blow gets from one point to another. Both are above the ground. */
  boolean canTouch(double fromX, double fromY, double fromZ, double toX, double toY, double toZ);
}
