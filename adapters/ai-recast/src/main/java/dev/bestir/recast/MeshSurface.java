package dev.bestir.recast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.Poly;
import org.recast4j.detour.PolyQuery;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.RaycastHit;

/**
 * Answers the questions about a navmesh that need no route. Its tolerances follow from the size of
 * body that the mesh was baked for, so they suit any units.
 */
final class MeshSurface {
  /** Stands for any polygon. Detour has no reference 0. */
  static final long ANYWHERE = 0;

  final NavMesh mesh;
  final QueryFilter filter;

  /** The height of a body. */
  final double height;

  /** How far from the mesh a point may be and count as on it: half a metre for a person. */
  final double slack;

  private final NavMeshQuery query;
  private MeshIslands islands;

  MeshSurface(NavMesh mesh, QueryFilter filter) {
    this.mesh = mesh;
    this.filter = filter;
    height = bodyHeight(mesh);
    slack = height / 4;
    query = new NavMeshQuery(mesh);
    islands = new MeshIslands(mesh, filter);
  }

  void refresh() {
    islands = new MeshIslands(mesh, filter);
  }

  boolean leads(long from, long to) {
    return islands.leads(from, to);
  }

  /** Returns the point that a body's feet are on, or null if they are off the mesh. */
  @Nullable MeshPoint under(double x, double y, double z) {
    return nearest(x, y, z, slack, height, ANYWHERE);
  }

  /** Returns the nearest point in a cylinder, of those that can be reached from a polygon. */
  @Nullable MeshPoint nearest(
      double x, double y, double z, double radius, double upOrDown, long from) {
    float[] centre = {(float) x, (float) y, (float) z};
    var search =
        new PolyQuery() {
          @Nullable MeshPoint best;

          @Override
          public void process(MeshTile tile, Poly poly, long polygon) {
            if (MeshIslands.isGround(poly) && (from == ANYWHERE || leads(from, polygon))) {
              float[] closest = query.closestPointOnPoly(polygon, centre).result.getClosest();
              MeshPoint point = inset(tile, poly, polygon, closest);
              if (point.distanceAcross(x, z) <= radius + slack / 16
                  && Math.abs(point.y() - y) <= upOrDown
                  && (best == null || point.distance(x, y, z) < best.distance(x, y, z))) {
                best = point;
              }
            }
          }
        };
    float[] extents = {(float) radius, (float) upOrDown, (float) radius};
    query.queryPolygons(centre, extents, filter, search);
    return search.best;
  }

  /** Returns whether the mesh is unbroken along a line. */
  boolean isStraight(@Nullable MeshPoint from, @Nullable MeshPoint to) {
    if (from == null || to == null) {
      return false;
    }
    RaycastHit hit =
        query.raycast(from.polygon(), from.position(), to.position(), filter, 0, 0).result;
    // Detour's ray ignores height, so it may end on another storey.
    List<Long> crossed = hit.path;
    return hit.t >= 1 && crossed.get(crossed.size() - 1) == to.polygon();
  }

  /** Sight for a host without triangles: along the mesh, between the floors below two points. */
  boolean canSee(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return isStraight(below(fromX, fromY, fromZ), below(toX, toY, toZ));
  }

  /** A player can stand nearer to a wall than the mesh goes, so this looks further than usual. */
  private @Nullable MeshPoint below(double x, double y, double z) {
    return nearest(x, y - height / 2, z, 2 * slack, height, ANYWHERE);
  }

  /** Moves a point a hair towards its polygon's middle, since rays from an edge go astray. */
  private MeshPoint inset(MeshTile tile, Poly poly, long polygon, float[] point) {
    double dx = 0;
    double dz = 0;
    for (int i = 0; i < poly.vertCount; i++) {
      dx += (tile.data.verts[3 * poly.verts[i]] - point[0]) / (double) poly.vertCount;
      dz += (tile.data.verts[3 * poly.verts[i] + 2] - point[2]) / (double) poly.vertCount;
    }
    double share = Math.min(1, slack / 64 / Math.sqrt(dx * dx + dz * dz));
    return new MeshPoint(
        polygon, (float) (point[0] + dx * share), point[1], (float) (point[2] + dz * share));
  }

  private static double bodyHeight(NavMesh mesh) {
    for (int i = 0; i < mesh.getMaxTiles(); i++) {
      if (mesh.getTile(i).data != null && mesh.getTile(i).data.header.walkableHeight > 0) {
        return mesh.getTile(i).data.header.walkableHeight;
      }
    }
    throw new IllegalArgumentException("The navmesh needs a tile whose walkableHeight is set");
  }
}
