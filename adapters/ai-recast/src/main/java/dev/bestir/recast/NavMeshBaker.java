package dev.bestir.recast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.geom.SimpleInputGeomProvider;

/**
 * Bakes a navmesh of one tile from a level's triangles, for one size of body. Slopes of up to 45
 * degrees can be walked. For a tiled mesh, or other settings, use recast4j itself.
 */
public final class NavMeshBaker {
  private static final long MOST_COLUMNS = 16_000_000;
  private static final int MOST_LEVELS = 8_000;
  private static final int CORNERS = 6;
  private static final float STEEPEST = 45;

  private final LevelGeometry level;
  private final float radius;
  private final float height;
  private final float climb;
  private final List<OffMeshLink> links = new ArrayList<>();

  private record OffMeshLink(List<Float> ends, boolean twoWay) {}

  /**
   * Makes a baker for bodies of this radius and height, which step up and down by {@code climb}.
   *
   * @throws IllegalArgumentException unless the sizes are above 0, and the climb is under the
   *     height
   */
  public NavMeshBaker(LevelGeometry level, double radius, double height, double climb) {
    if (!(radius > 0 && climb > 0 && climb < height && Float.isFinite((float) (radius + height)))) {
      throw new IllegalArgumentException(
          "A body needs a radius and a climb above 0, and a height above its climb, not %s, %s and %s"
              .formatted(radius, climb, height));
    }
    this.level = level;
    this.radius = (float) radius;
    this.height = (float) height;
    this.climb = (float) climb;
  }

  /**
   * Adds an off-mesh link, such as a ladder or a drop, between two points of x, y and z.
   *
   * @throws IllegalArgumentException unless each point is three numbers
   */
  public NavMeshBaker link(float[] from, float[] to, boolean twoWay) {
    if (from.length != 3 || to.length != 3) {
      throw new IllegalArgumentException("Each end of a link is x, y and z");
    }
    links.add(new OffMeshLink(List.of(from[0], from[1], from[2], to[0], to[1], to[2]), twoWay));
    return this;
  }

  /**
   * Bakes the mesh, from voxels that are half the radius wide and a twentieth of the height high.
   *
   * @throws IllegalArgumentException if the level is over 16 million voxels in area or 8,000 high,
   *     nothing in it can be walked, or a link has an end that isn't on the mesh
   */
  public NavMesh bake() {
    // The numbers are the defaults of Recast's own tools, but for a closer fit to walls and floors.
    RecastConfig config =
        new RecastConfig(
            RecastConstants.PartitionType.WATERSHED,
            radius / 2,
            height / 20,
            height,
            radius,
            climb,
            STEEPEST,
            /* regionMinSize= */ 8,
            /* regionMergeSize= */ 20,
            /* edgeMaxLen= */ 20 * radius,
            /* edgeMaxError= */ 1,
            CORNERS,
            /* detailSampleDist= */ 3,
            /* detailSampleMaxError= */ 1,
            new AreaModification(1));
    SimpleInputGeomProvider input = new SimpleInputGeomProvider(level.vertices, level.triangles);
    float[] low = input.getMeshBoundsMin();
    float[] high = input.getMeshBoundsMax().clone();
    high[1] += height;
    double columns = (double) (high[0] - low[0]) / config.cs * (high[2] - low[2]) / config.cs;
    double levels = (high[1] - low[1]) / config.ch;
    if (columns > MOST_COLUMNS || levels > MOST_LEVELS) {
      throw new IllegalArgumentException(
          "The level is %d voxels in area and %d high, but one tile takes 16 million and 8,000. Is the body's size in the level's units?"
              .formatted((long) columns, (long) levels));
    }
    RecastBuilder.RecastBuilderResult built =
        new RecastBuilder().build(input, new RecastBuilderConfig(config, low, high));
    if (built.getMesh().npolys == 0) {
      throw new IllegalArgumentException(
          "Nothing in the level can be walked. Is y up, and do floors run counter-clockwise from above?");
    }
    MeshData data =
        NavMeshBuilder.createNavMeshData(tileParameters(built.getMesh(), built.getMeshDetail()));
    if (data == null) {
      throw new IllegalArgumentException("The mesh needs more than one tile's 65,534 vertices");
    }
    NavMesh mesh = new NavMesh(data, CORNERS, 0);
    requireLinked(mesh.getTile(0));
    return mesh;
  }

  private NavMeshDataCreateParams tileParameters(PolyMesh polygons, PolyMeshDetail detail) {
    NavMeshDataCreateParams tile = new NavMeshDataCreateParams();
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyAreas = polygons.areas;
    tile.polyFlags = ones(polygons.npolys);
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.detailMeshes = detail.meshes;
    tile.detailVerts = detail.verts;
    tile.detailVertsCount = detail.nverts;
    tile.detailTris = detail.tris;
    tile.detailTriCount = detail.ntris;
    tile.walkableHeight = height;
    tile.walkableRadius = radius;
    tile.walkableClimb = climb;
    tile.bmin = polygons.bmin;
    tile.bmax = polygons.bmax;
    tile.cs = polygons.cs;
    tile.ch = polygons.ch;
    tile.buildBvTree = true;

    int count = links.size();
    tile.offMeshConCount = count;
    tile.offMeshConVerts = new float[6 * count];
    tile.offMeshConRad = new float[count];
    tile.offMeshConDir = new int[count];
    tile.offMeshConUserID = new int[count];
    tile.offMeshConAreas = ones(count);
    tile.offMeshConFlags = ones(count);
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < 6; j++) {
        tile.offMeshConVerts[6 * i + j] = links.get(i).ends.get(j);
      }
      // The mesh stops short of a ledge by more than the radius.
      tile.offMeshConRad[i] = 3 * radius;
      tile.offMeshConDir[i] = links.get(i).twoWay ? NavMesh.DT_OFFMESH_CON_BIDIR : 0;
      tile.offMeshConUserID[i] = i;
    }
    return tile;
  }

  /** Detour drops a link that misses the mesh without a word. */
  private void requireLinked(MeshTile tile) {
    int[] ends = new int[links.size()];
    for (int i = 0; i < tile.data.header.offMeshConCount; i++) {
      var connection = tile.data.offMeshCons[i];
      int next = tile.polyLinks[connection.poly];
      for (; next != NavMesh.DT_NULL_LINK; next = tile.links.get(next).next) {
        ends[connection.userId]++;
      }
    }
    for (int i = 0; i < ends.length; i++) {
      if (ends[i] < 2) {
        throw new IllegalArgumentException(
            "The link from %s to %s has an end that is more than 3 radii or a climb from the mesh"
                .formatted(links.get(i).ends.subList(0, 3), links.get(i).ends.subList(3, 6)));
      }
    }
  }

  private static int[] ones(int count) {
    int[] ones = new int[count];
    Arrays.fill(ones, 1);
    return ones;
  }
}
