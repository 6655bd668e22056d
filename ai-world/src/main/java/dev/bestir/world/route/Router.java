package dev.bestir.world.route;

import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.graph.NavGraph;
import dev.bestir.world.route.internal.graph.NavRegion;
import dev.bestir.world.route.internal.shape.BodyCollider;
import dev.bestir.world.route.internal.voxel.VoxelMoves;
import org.jspecify.annotations.Nullable;

/**
 * A {@link RouteMap} as one kind of body meets it. A body's position is that of its feet, so one
 * standing in cell (3, 5, 7) is at about (3.5, 5, 7.5). On flat terrain y is ignored.
 */
public final class Router {
  /** The level that is returned where there is none. */
  public static final int NO_LEVEL = Integer.MIN_VALUE;

  /** The most steps that {@link #connected} gives a voxel search. */
  private static final int MOST_STEPS = 1_000_000;

  /** Null where routes are found among voxels. */
  final @Nullable NavGraph graph;

  final VoxelMoves moves;
  final boolean flat;
  private final Abilities abilities;
  private @Nullable RouteSearch search;

  Router(Abilities abilities, boolean flat, @Nullable NavGraph graph, VoxelMoves moves) {
    this.abilities = abilities;
    this.flat = flat;
    this.graph = graph;
    this.moves = moves;
  }

  /** Returns the body's abilities. */
  public Abilities abilities() {
    return abilities;
  }

  /**
   * Whether the body fits in a cell, with solid ground under some part of it, or with water, air or
   * a ladder that holds it up. On a part-high floor it is in the cell that holds its feet.
   */
  public boolean canStand(int x, int y, int z) {
    return graph == null
        ? !Double.isNaN(moves.heightAt(x, y, z))
        : graph.walkability.stands(x, graph.walkability.level(y), z);
  }

  /**
   * Returns the level where the body lands if it falls from a cell, which is y if it stands there.
   * Returns {@link #NO_LEVEL} if it doesn't fit there, or meets no solid ground within a depth.
   */
  public int landing(int x, int y, int z, int depth) {
    int most = Math.max(0, Math.min(depth, 4096));
    if (graph != null) {
      int top = graph.walkability.level(y);
      return graph.walkability.landing(x, top, z, top - most);
    }
    BodyCollider collider = moves.collider;
    double middleX = x + collider.offset;
    double middleZ = z + collider.offset;
    if (canStand(x, y, z)) {
      return y;
    }
    return collider.fits(middleX, y, middleZ, 0)
        ? levelOf(collider.landing(middleX, y, middleZ, most))
        : NO_LEVEL;
  }

  /**
   * Whether the body can walk straight from one point to another, over steps but with no jump or
   * drop. It must be able to stand in each cell on the line, and on both sides of a corner that the
   * line touches. On a {@link ShapedTerrain} its box is swept. Terrain costs are not weighed.
   */
  public boolean canWalkStraight(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    int level = levelAfterWalk(fromX, fromY, fromZ, toX, toZ);
    return level != NO_LEVEL && level == (flat ? 0 : CellPacking.floor(toY));
  }

  /**
   * Follows the ground as {@link #canWalkStraight} does, and returns the level at the end, or
   * {@link #NO_LEVEL} if the way is barred.
   */
  public int levelAfterWalk(double fromX, double fromY, double fromZ, double toX, double toZ) {
    int level = CellPacking.floor(fromY);
    if (graph != null) {
      return graph.walkability.walk(fromX, level, fromZ, toX, toZ);
    }
    double y = moves.collider.floorIn(fromX, level, fromZ);
    return Double.isNaN(y) || !moves.collider.rules.walks
        ? NO_LEVEL
        : levelOf(moves.collider.walk(fromX, y, fromZ, toX, toZ, 0));
  }

  /**
   * Whether some route leads from one cell to another, answered from regions without a search. A
   * drop or a portal can make this true one way only. Where routes need a {@linkplain RouteSearch
   * voxel search} this runs one, and is false if a million steps find no route.
   */
  public boolean connected(long fromCell, long toCell) {
    if (graph == null) {
      search = search == null ? new RouteSearch() : search;
      search.begin(this, fromCell, toCell, MOST_STEPS);
      return search.finish() == RouteStatus.FOUND;
    }
    NavRegion from = graph.regionAt(fromCell);
    NavRegion to = graph.regionAt(toCell);
    return from != null && to != null && graph.connectivity.leads(from, to);
  }

  /**
   * Reads the terrain in the box between two cells now, so that no later tick pays for the time and
   * memory. No answer changes.
   */
  public void prepare(long minCell, long maxCell) {
    if (graph != null) {
      graph.prepare(minCell, maxCell);
    }
  }

  private static int levelOf(double height) {
    return Double.isNaN(height) ? NO_LEVEL : BodyCollider.levelOf(height);
  }
}
