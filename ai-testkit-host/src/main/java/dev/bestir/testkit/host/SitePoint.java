package dev.bestir.testkit.host;

import dev.bestir.world.Pose;
import dev.bestir.world.WorldFrame;
import java.util.Locale;

/** A point in the engine's cells, which prints itself in the host's coordinates. */
record SitePoint(double x, double y, double z, WorldFrame frame) {
  /** Room for fixed-point and float coordinates, and for a body that hovers over its floor. */
  static final double TOLERANCE = 0.1;

  SitePoint plus(double dx, double dy, double dz) {
    return new SitePoint(x + dx, y + dy, z + dz, frame);
  }

  double distance(SitePoint other) {
    return Math.hypot(Math.hypot(x - other.x, z - other.z), y - other.y);
  }

  boolean isAt(SitePoint other) {
    return distance(other) <= TOLERANCE;
  }

  /** Returns a pose here that faces along x. */
  Pose pose() {
    return pose(1, 0);
  }

  Pose pose(double facingX, double facingZ) {
    Pose pose = new Pose();
    pose.set(x, y, z, facingX, facingZ);
    return pose;
  }

  int cellX() {
    return (int) Math.floor(x);
  }

  int cellY() {
    return (int) Math.floor(y + TOLERANCE);
  }

  int cellZ() {
    return (int) Math.floor(z);
  }

  double hostX() {
    return frame.hostX(x);
  }

  double hostY() {
    return frame.hostY(y);
  }

  double hostZ() {
    return frame.hostZ(z);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "(%.2f, %.2f, %.2f)", hostX(), hostY(), hostZ());
  }
}
