package dev.bestir.world;

import dev.bestir.tree.Service;

/**
 * The port of a host whose doors open for its agents. Without it, a {@linkplain
 * dev.bestir.world.route.Voxel#asClosedDoor closed door} is a wall. Called during ticks, for bodies
 * that the built-in navigator moves and that may use doors. It may edit the terrain.
 */
public interface Doors {
  /** The key of this port. */
  Service<Doors> SERVICE = Service.of(Doors.class);

  /**
   * Returns whether the cell holds a door, open or closed. It is asked about cells at foot level.
   */
  boolean isDoor(int x, int y, int z);

  /** A body is about to enter a door's cell. Open it, now or within a second. */
  void doorAhead(long entity, int x, int y, int z);

  /**
   * The body has left that door behind, has turned away from it, or is gone. Each {@link
   * #doorAhead} is followed by one such call. Others may still be in the doorway.
   */
  void doorPassed(long entity, int x, int y, int z);
}
