package dev.bestir.world.route;

/** A way in which a body gets about. Later releases may add constants. */
public enum Locomotion {
  /** On the ground, and through water that leaves its head clear. */
  WALK,

  /** Through water. A body that doesn't also walk or fly never leaves it. */
  SWIM,

  /** Through the air. */
  FLY,

  /** Up and down {@linkplain Voxel#asClimbable climbable} voxels. */
  CLIMB
}
