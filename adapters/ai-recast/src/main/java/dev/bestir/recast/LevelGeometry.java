package dev.bestir.recast;

import dev.bestir.world.Sight;
import java.util.Arrays;
import java.util.Comparator;

/**
 * A level's triangles, from which a navmesh is baked, and which block sight from both sides. They
 * are kept in a bounding volume hierarchy, so a ray tests few of them and allocates nothing.
 * Immutable, so engines may share it.
 */
public final class LevelGeometry implements Sight {
  private static final int LEAF_SIZE = 4;

  /** Triangles and boxes are this much too large, so that no ray slips through a shared edge. */
  private static final double OVERLAP = 1e-7;

  final float[] vertices;
  final int[] triangles;

  /** The triangles' numbers. Node 1 holds them all, and node n gives half each to 2n and 2n + 1. */
  private final int[] order;

  /** The lowest and then the highest corner of each node. */
  private final float[] boxes;

  private LevelGeometry(float[] vertices, int[] triangles) {
    this.vertices = vertices;
    this.triangles = triangles;
    Integer[] sorted = new Integer[triangles.length / 3];
    Arrays.setAll(sorted, i -> i);
    boxes = new float[6 * 4 * Integer.highestOneBit(sorted.length / LEAF_SIZE + 1)];
    split(1, sorted, 0, sorted.length);
    order = Arrays.stream(sorted).mapToInt(Integer::intValue).toArray();
  }

  /**
   * Returns a level, made of copies of the arrays.
   *
   * @param vertices x, y and z of each vertex
   * @param triangles three vertex numbers each, from 0. A floor's run counter-clockwise from above.
   * @throws IllegalArgumentException if there is no triangle, or an array holds something else
   */
  public static LevelGeometry of(float[] vertices, int[] triangles) {
    if (triangles.length == 0 || triangles.length % 3 != 0 || vertices.length % 3 != 0) {
      throw new IllegalArgumentException(
          "A level needs 3 numbers for each vertex and for each of 1 or more triangles, but has %d and %d"
              .formatted(vertices.length, triangles.length));
    }
    for (int i = 0; i < vertices.length; i++) {
      if (!Float.isFinite(vertices[i])) {
        throw new IllegalArgumentException("Vertex " + i / 3 + " holds " + vertices[i]);
      }
    }
    for (int i = 0; i < triangles.length; i++) {
      if (triangles[i] < 0 || triangles[i] >= vertices.length / 3) {
        throw new IllegalArgumentException(
            "Triangle %d names vertex %d, but they run from 0 to %d"
                .formatted(i / 3, triangles[i], vertices.length / 3 - 1));
      }
    }
    return new LevelGeometry(vertices.clone(), triangles.clone());
  }

  @Override
  public boolean canSee(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return !hits(1, 0, order.length, fromX, fromY, fromZ, toX - fromX, toY - fromY, toZ - fromZ);
  }

  private void split(int node, Integer[] sorted, int from, int to) {
    int box = 6 * node;
    int longest = 0;
    for (int axis = 0; axis < 3; axis++) {
      float low = Float.POSITIVE_INFINITY;
      float high = Float.NEGATIVE_INFINITY;
      for (int corner = 3 * from; corner < 3 * to; corner++) {
        float value = vertices[3 * triangles[3 * sorted[corner / 3] + corner % 3] + axis];
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
      boxes[box + axis] = Math.nextDown(low);
      boxes[box + 3 + axis] = Math.nextUp(high);
      if (high - low > boxes[box + 3 + longest] - boxes[box + longest]) {
        longest = axis;
      }
    }
    if (to - from > LEAF_SIZE) {
      int axis = longest;
      Arrays.sort(
          sorted,
          from,
          to,
          Comparator.comparingDouble(t -> at(t, 0, axis) + at(t, 1, axis) + at(t, 2, axis)));
      split(2 * node, sorted, from, (from + to) / 2);
      split(2 * node + 1, sorted, (from + to) / 2, to);
    }
  }

  private boolean hits(
      int node, int from, int to, double x, double y, double z, double dx, double dy, double dz) {
    if (!entersBox(6 * node, x, y, z, dx, dy, dz)) {
      return false;
    }
    if (to - from > LEAF_SIZE) {
      return hits(2 * node, from, (from + to) / 2, x, y, z, dx, dy, dz)
          || hits(2 * node + 1, (from + to) / 2, to, x, y, z, dx, dy, dz);
    }
    for (int i = from; i < to; i++) {
      if (crosses(order[i], x, y, z, dx, dy, dz)) {
        return true;
      }
    }
    return false;
  }

  private boolean entersBox(
      int box, double x, double y, double z, double dx, double dy, double dz) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 3; axis++) {
      double start = axis == 0 ? x : axis == 1 ? y : z;
      double delta = axis == 0 ? dx : axis == 1 ? dy : dz;
      double low = (boxes[box + axis] - start) / delta;
      double high = (boxes[box + 3 + axis] - start) / delta;
      enter = Math.max(enter, Math.min(low, high));
      leave = Math.min(leave, Math.max(low, high));
    }
    return enter <= leave + OVERLAP;
  }

  /** The test of Möller and Trumbore. A ray in the triangle's plane gives NaN, and misses. */
  private boolean crosses(int t, double x, double y, double z, double dx, double dy, double dz) {
    double ax = at(t, 1, 0) - at(t, 0, 0);
    double ay = at(t, 1, 1) - at(t, 0, 1);
    double az = at(t, 1, 2) - at(t, 0, 2);
    double bx = at(t, 2, 0) - at(t, 0, 0);
    double by = at(t, 2, 1) - at(t, 0, 1);
    double bz = at(t, 2, 2) - at(t, 0, 2);
    double sx = x - at(t, 0, 0);
    double sy = y - at(t, 0, 1);
    double sz = z - at(t, 0, 2);
    double px = dy * bz - dz * by;
    double py = dz * bx - dx * bz;
    double pz = dx * by - dy * bx;
    double qx = sy * az - sz * ay;
    double qy = sz * ax - sx * az;
    double qz = sx * ay - sy * ax;
    double determinant = ax * px + ay * py + az * pz;
    double u = (sx * px + sy * py + sz * pz) / determinant;
    double v = (dx * qx + dy * qy + dz * qz) / determinant;
    double along = (bx * qx + by * qy + bz * qz) / determinant;
    return u >= -OVERLAP && v >= -OVERLAP && u + v <= 1 + OVERLAP && along > 0 && along < 1;
  }

  private double at(int triangle, int corner, int axis) {
    return vertices[3 * triangles[3 * triangle + corner] + axis];
  }
}
