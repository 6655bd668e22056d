package dev.bestir.world;

import dev.bestir.tree.Service;

/**
 * The port of a host that knows what hides what, with cells or without. It takes the place of
 * {@link Ground} for sight. Called during ticks.
 */
@FunctionalInterface
public interface Sight {
  /** The key of this port. */
  Service<Sight> SERVICE = Service.of(Sight.class);

  /** For a world where nothing hides anything. Supply it to say so, and boot doesn't warn. */
  Sight UNOBSTRUCTED = (fromX, fromY, fromZ, toX, toY, toZ) -> true;

  /** Returns whether nothing hides one point from another. Both are above the ground. */
  boolean canSee(double fromX, double fromY, double fromZ, double toX, double toY, double toZ);
}
