package dev.bestir.world.route.internal;

/** A reusable box of cells, both corners included. */
final class Box {
  /** Beyond every cell, and far from overflow. */
  private static final int FAR = 1 << 26;

  int minX;
  int minY;
  int minZ;
  int maxX;
  int maxY;
  int maxZ;

  void set(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    this.minX = clamp(minX);
    this.minY = clamp(minY);
    this.minZ = clamp(minZ);
    this.maxX = clamp(maxX);
    this.maxY = clamp(maxY);
    this.maxZ = clamp(maxZ);
  }

  void grow(int sideways, int vertically) {
    minX -= sideways;
    minY -= vertically;
    minZ -= sideways;
    maxX += sideways;
    maxY += vertically;
    maxZ += sideways;
  }

  double tileCount() {
    double across = (maxX >> Tile.SHIFT) - (minX >> Tile.SHIFT) + 1;
    double along = (maxZ >> Tile.SHIFT) - (minZ >> Tile.SHIFT) + 1;
    return across * along * (maxY - minY + 1);
  }

  boolean overlaps(Box other) {
    return overlaps(other.minX, other.minY, other.minZ, other.maxX, other.maxY, other.maxZ);
  }

  boolean overlaps(Tile tile) {
    return overlaps(
        tile.minX, tile.y, tile.minZ, tile.minX + Tile.MASK, tile.y, tile.minZ + Tile.MASK);
  }

  private boolean overlaps(int lowX, int lowY, int lowZ, int highX, int highY, int highZ) {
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
