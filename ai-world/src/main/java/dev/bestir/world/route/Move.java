package dev.bestir.world.route;

/** How a waypoint is reached from the one before. Later releases may add constants. */
public enum Move {
  /** In a straight line, on the level or over even steps. */
  WALK,
  /** By one jump along x or z: up a ledge, or over a gap. */
  JUMP,
  /** By walking off an edge into the next column, and falling. */
  DROP,
  /** Through a {@link Portal}. */
  PORTAL
}
