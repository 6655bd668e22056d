package dev.bestir.world;

import dev.bestir.tree.Service;

/**
 * The port of a host that knows where its bodies can be, as a navmesh does. It takes the place of
 * {@link Ground} behind {@link Spots}. All points are where feet would be. Called during ticks.
 */
public interface SpotPicker {
  /** The key of this port. */
  Service<SpotPicker> SERVICE = Service.of(SpotPicker.class);

  /**
   * Finds the nearest point where an entity's body can be, and returns false if there is none
   * within the radius sideways and about 4 cells up or down. The facing is ignored.
   */
  boolean nearestSpot(long entity, double x, double y, double z, double radius, Pose into);

  /** Returns whether some route leads from an entity's body to a point. It should be quick. */
  boolean isReachable(long entity, double x, double y, double z);

  /** Returns whether an entity's body could go straight from one point to another. */
  boolean canGoStraight(
      long entity, double fromX, double fromY, double fromZ, double toX, double toY, double toZ);
}
