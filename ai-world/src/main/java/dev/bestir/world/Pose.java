package dev.bestir.world;

/** Where a body's feet are, and which way it faces. x and z are horizontal, and y is up. Reused. */
public final class Pose {
  private double x;
  private double y;
  private double z;
  private double facingX;
  private double facingZ;

  /** Makes a pose at the origin that faces no way. */
  public Pose() {}

  /** Sets everything. The facing has length 1, or is (0, 0) for a body that sees all round. */
  public void set(double x, double y, double z, double facingX, double facingZ) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.facingX = facingX;
    this.facingZ = facingZ;
  }

  /** Returns x. */
  public double x() {
    return x;
  }

  /** Returns y. */
  public double y() {
    return y;
  }

  /** Returns z. */
  public double z() {
    return z;
  }

  /** Returns the x part of the facing. */
  public double facingX() {
    return facingX;
  }

  /** Returns the z part of the facing. */
  public double facingZ() {
    return facingZ;
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ", " + z + ") facing (" + facingX + ", " + facingZ + ")";
  }
}
