package dev.bestir.world.route;

/** How a body gets from one point to the next. Later releases may add constants. */
public enum Move {
  /** Along the ground in a straight line, on the level or over steps. */
  WALK,

  /** By one jump, in any of eight directions: up a ledge, or over a gap. */
  JUMP,

  /** By walking off an edge into the next column, and falling. */
  DROP,

  /** Through a {@link Portal}. */
  PORTAL,

  /** In a straight line through a liquid, or out of one. */
  SWIM,

  /** In a straight line through the air. */
  FLY,

  /** In a straight line on something climbable, or off it. */
  CLIMB,

  /** By being put there, without passing what lies between. No route holds this move. */
  TELEPORT;

  /** Returns whether this is one tick's stride, which a host's physics should sweep. */
  public boolean isStride() {
    return this == WALK || this == SWIM || this == FLY || this == CLIMB;
  }
}
