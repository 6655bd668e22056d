package dev.bestir.minestom;

/** A yaw and its direction, kept together to spare the trigonometry while a mob goes straight. */
final class Facing {
  private static final double SAME = 1e-4;

  private float yaw;
  private double x;
  private double z = 1;

  void setYaw(float degrees) {
    if (degrees != yaw) {
      yaw = degrees;
      x = -Math.sin(Math.toRadians(degrees));
      z = Math.cos(Math.toRadians(degrees));
    }
  }

  float yawOf(double directionX, double directionZ) {
    return Math.abs(directionX - x) + Math.abs(directionZ - z) < SAME
        ? yaw
        : (float) Math.toDegrees(Math.atan2(-directionX, directionZ));
  }

  double x() {
    return x;
  }

  double z() {
    return z;
  }
}
