package dev.bestir.recast;

/** A point on a navmesh, and Detour's reference to the polygon that holds it. */
record MeshPoint(long polygon, float x, float y, float z) {
  float[] position() {
    return new float[] {x, y, z};
  }

  double distanceAcross(double otherX, double otherZ) {
    return Math.sqrt((x - otherX) * (x - otherX) + (z - otherZ) * (z - otherZ));
  }

  double distance(double otherX, double otherY, double otherZ) {
    double across = distanceAcross(otherX, otherZ);
    return Math.sqrt(across * across + (y - otherY) * (y - otherY));
  }
}
