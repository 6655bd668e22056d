package dev.bestir.recast;

import java.util.List;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.Poly;
import org.recast4j.detour.PolyDetail;
import org.recast4j.detour.StraightPathItem;

/**
 * A route and a position on it. It has a waypoint at every polygon's edge, so that each segment
 * lies in one polygon, whose detail triangles give the height. Following it allocates nothing.
 */
final class MeshRoute {
  private final float[][] points;
  private final MeshData[] tiles;
  private final Poly[] polygons;

  /** From this waypoint on, the route is one straight line. */
  private final int lastTurn;

  /** The waypoint that was passed last. */
  private int passed;

  double x;
  double y;
  double z;
  double facingX;
  double facingZ;

  MeshRoute(NavMesh mesh, List<StraightPathItem> waypoints, long lastPolygon) {
    int count = waypoints.size();
    points = new float[count][];
    tiles = new MeshData[count];
    polygons = new Poly[count];
    for (int i = 0; i < count; i++) {
      StraightPathItem waypoint = waypoints.get(i);
      boolean last = (waypoint.getFlags() & NavMeshQuery.DT_STRAIGHTPATH_END) != 0;
      var entered = mesh.getTileAndPolyByRef(last ? lastPolygon : waypoint.getRef()).result;
      points[i] = waypoint.getPos();
      tiles[i] = entered.first.data;
      polygons[i] = entered.second;
    }
    lastTurn = findLastTurn();
    x = points[0][0];
    y = points[0][1];
    z = points[0][2];
  }

  boolean isOver() {
    return passed == points.length - 1;
  }

  boolean isAtLink() {
    return !MeshIslands.isGround(polygons[passed]);
  }

  /** Whether no corner is left, and so no wall is between here and the end. */
  boolean isOnLastStraight() {
    return passed >= lastTurn;
  }

  /** Goes up to a distance, but no further than the next waypoint, and returns what is left. */
  double advance(double distance) {
    float[] next = points[passed + 1];
    double dx = next[0] - x;
    double dz = next[2] - z;
    double length = Math.sqrt(dx * dx + dz * dz);
    if (length > 0) {
      facingX = dx / length;
      facingZ = dz / length;
    }
    if (length > distance) {
      x += facingX * distance;
      y += (next[1] - y) * distance / length;
      z += facingZ * distance;
      followSurface();
      return 0;
    }
    x = next[0];
    y = next[1];
    z = next[2];
    followSurface();
    passed++;
    return distance - length;
  }

  private int findLastTurn() {
    float[] end = points[points.length - 1];
    double walked = 0;
    for (int i = points.length - 2; i >= 0; i--) {
      walked += across(points[i], points[i + 1]);
      if (!MeshIslands.isGround(polygons[i]) || walked > across(points[i], end) * 1.000_01) {
        return i + 1;
      }
    }
    return 0;
  }

  /** Takes the height of the detail triangle that the position is deepest in. */
  private void followSurface() {
    PolyDetail[] details = tiles[passed].detailMeshes;
    if (isAtLink() || details == null) {
      return;
    }
    PolyDetail detail = details[polygons[passed].index];
    double deepest = Double.NEGATIVE_INFINITY;
    for (int t = detail.triBase; t < detail.triBase + detail.triCount && deepest < 0; t++) {
      double ax = corner(t, 0, 0) - x;
      double az = corner(t, 0, 2) - z;
      double bx = corner(t, 1, 0) - x;
      double bz = corner(t, 1, 2) - z;
      double cx = corner(t, 2, 0) - x;
      double cz = corner(t, 2, 2) - z;
      double area = (bx - ax) * (cz - az) - (bz - az) * (cx - ax);
      double a = (bx * cz - bz * cx) / area;
      double b = (cx * az - cz * ax) / area;
      double depth = Math.min(Math.min(a, b), 1 - a - b);
      if (depth > deepest && depth > -0.5) {
        deepest = depth;
        y = a * corner(t, 0, 1) + b * corner(t, 1, 1) + (1 - a - b) * corner(t, 2, 1);
      }
    }
  }

  private double corner(int triangle, int corner, int axis) {
    MeshData tile = tiles[passed];
    Poly polygon = polygons[passed];
    int vertex = tile.detailTris[4 * triangle + corner];
    int extra = tile.detailMeshes[polygon.index].vertBase + vertex - polygon.vertCount;
    return vertex < polygon.vertCount
        ? tile.verts[3 * polygon.verts[vertex] + axis]
        : tile.detailVerts[3 * extra + axis];
  }

  private static double across(float[] from, float[] to) {
    double dx = to[0] - from[0];
    double dz = to[2] - from[2];
    return Math.sqrt(dx * dx + dz * dz);
  }
}
