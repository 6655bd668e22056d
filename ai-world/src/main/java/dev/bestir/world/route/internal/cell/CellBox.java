package dev.bestir.world.route.internal.cell;

/** A reusable box of cells, both corners included. */
public final class CellBox {
  /** Beyond every cell, and far from overflow. */
  private static final int FAR = 1 << 26;

  public int minX;
  public int minY;
  public int minZ;
  public int maxX;
  public int maxY;
  public int maxZ;

  public void set(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    this.minX = clamp(minX);
    this.minY = clamp(minY);
    this.minZ = clamp(minZ);
    this.maxX = clamp(maxX);
    this.maxY = clamp(maxY);
    this.maxZ = clamp(maxZ);
  }

  public void set(CellBox other) {
    set(other.minX, other.minY, other.minZ, other.maxX, other.maxY, other.maxZ);
  }

  public void include(int x, int y, int z) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    minZ = Math.min(minZ, z);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
    maxZ = Math.max(maxZ, z);
  }

  public void grow(int sideways, int vertically) {
    minX -= sideways;
    minY -= vertically;
    minZ -= sideways;
    maxX += sideways;
    maxY += vertically;
    maxZ += sideways;
  }

  public boolean overlaps(CellBox other) {
    return overlaps(other.minX, other.minY, other.minZ, other.maxX, other.maxY, other.maxZ);
  }

  public boolean overlaps(int lowX, int lowY, int lowZ, int highX, int highY, int highZ) {
    return lowX <= maxX
        && highX >= minX
        && lowY <= maxY
        && highY >= minY
        && lowZ <= maxZ
        && highZ >= minZ;
  }

  private static int clamp(int coordinate) {
    return Math.max(-FAR, Math.min(coordinate, FAR));
  }
}
