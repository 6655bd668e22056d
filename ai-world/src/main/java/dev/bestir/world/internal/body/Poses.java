package dev.bestir.world.internal.body;

import dev.bestir.world.Places;
import dev.bestir.world.Pose;

/** Operations on a {@link Pose} that are not part of its exported API. */
public final class Poses {
  private Poses() {}

  /** Returns the position as a packed place. */
  public static long place(Pose pose) {
    return Places.of(pose.x(), pose.y(), pose.z());
  }

  /** Returns the level of the feet, forgiving a physics engine's rounding. */
  public static int level(Pose pose) {
    return Coordinates.floor(pose.y() + 0.05);
  }

  /** Changes the position, and keeps the facing. */
  public static void setPosition(Pose pose, double x, double y, double z) {
    pose.set(x, y, z, pose.facingX(), pose.facingZ());
  }

  /** Changes the facing, and keeps the position. */
  public static void setFacing(Pose pose, double x, double z) {
    pose.set(pose.x(), pose.y(), pose.z(), x, z);
  }
}
