package dev.bestir.world.route;

import dev.bestir.world.route.internal.search.PathSearch;
import dev.bestir.world.route.internal.search.SlicedPathSearch;
import dev.bestir.world.route.internal.voxel.VoxelPathSearch;
import org.jspecify.annotations.Nullable;

/**
 * Finds a route, in as many slices as the caller likes. Keep one and reuse it: it holds the memory
 * of its largest search, and then allocates nothing. One caller at a time.
 *
 * <p>A move costs its length (1 straight, the root of 2 diagonally, plus the levels that it climbs
 * or falls, plus 2 for a jump) times the cost of the cell that it leaves. No move cuts a corner.
 * Over the cached tiles of a plain terrain, the route is the cheapest.
 *
 * <p>On a {@link ShapedTerrain}, and among levels for a body that swims or flies, it is a <em>voxel
 * search</em>. That sweeps the body's box, caches nothing, and takes a step for every four voxels
 * that it reads. Its route may cost up to a quarter more than the cheapest, or more if a portal
 * beats the distance that it spans. "No route" takes as many steps as it needs to prove that.
 *
 * <p>If terrain changes near cells that an unfinished search has reached, or near its goal, or if a
 * portal is added or removed, the search starts over, and the steps already spent still count
 * towards its limit. Changes elsewhere cost it nothing.
 *
 * <p>To save an unfinished search, keep the arguments of {@code begin}, {@link #steps} and {@link
 * #progress}. To restore it, call {@code begin} and then {@link #replay}.
 */
public final class RouteSearch {
  /** The id of the portal of a waypoint that is not reached through one. */
  public static final int NO_PORTAL = -1;

  /** A voxel search may hold this many nodes for each tile allowed, in about as much memory. */
  private static final int NODES_FOR_A_TILE = 120;

  private final SlicedPathSearch overTiles;
  private final VoxelPathSearch amongVoxels;
  private PathSearch search;

  /** Makes a search with room for 4,096 tiles, which is at most 33 MB. */
  public RouteSearch() {
    this(4096);
  }

  /**
   * Makes a search that ends at {@link RouteStatus#LIMIT} if it needs more tiles than this. A tile
   * is 32 by 32 cells of one level, and takes 8 KB: the first 32 at once, and the others when
   * needed.
   *
   * @throws IllegalArgumentException unless maxTiles is from 1 to 65,536
   */
  public RouteSearch(int maxTiles) {
    if (maxTiles < 1 || maxTiles > 65_536) {
      throw new IllegalArgumentException("maxTiles must be from 1 to 65,536, not " + maxTiles);
    }
    overTiles = new SlicedPathSearch(maxTiles);
    amongVoxels = new VoxelPathSearch(maxTiles * NODES_FOR_A_TILE);
    search = overTiles;
  }

  /**
   * Begins a search from one cell to another, in place of any earlier one. It does no work yet.
   *
   * @param limit the most steps that it may take in all
   * @throws IllegalArgumentException if the limit is under 1
   */
  public void begin(Router router, long fromCell, long toCell, int limit) {
    double x = Cells.x(toCell) + 0.5;
    double z = Cells.z(toCell) + 0.5;
    begin(router, fromCell, x, Cells.y(toCell), z, 0, limit, null);
  }

  /**
   * Begins a search for a way to come within range of a point, in place of any earlier one. It does
   * no work yet. The route ends in the point's own cell, or in one whose centre is in range and in
   * sight of the point. The point itself may be in something solid, such as a tree.
   *
   * @param limit the most steps that it may take in all
   * @param extra what cells cost beyond their terrain, or null. With it a search visits every cell
   *     on its way, and so takes more steps
   * @throws IllegalArgumentException if the point is not one of {@link Cells}, the range is not
   *     from 0 to 64, or the limit is under 1
   */
  public void begin(
      Router router,
      long fromCell,
      double x,
      double y,
      double z,
      double range,
      int limit,
      @Nullable ExtraCost extra) {
    check(range, limit);
    cancel();
    if (router.graph == null) {
      beginAmongVoxels(router, fromCell, x, y, z, range, limit, extra, false);
    } else {
      overTiles.begin(router.graph, fromCell, x, y, z, range, limit, extra);
      search = overTiles;
    }
  }

  /**
   * As {@code begin}, but where there is no way to the goal, or the limit comes first, it ends at
   * {@link RouteStatus#NEAREST}, with the way to the nearest cell that it reached. It is a voxel
   * search on any terrain.
   */
  public void beginOrNearest(
      Router router,
      long fromCell,
      double x,
      double y,
      double z,
      double range,
      int limit,
      @Nullable ExtraCost extra) {
    check(range, limit);
    cancel();
    beginAmongVoxels(router, fromCell, x, y, z, range, limit, extra, true);
  }

  /**
   * Takes at most so many steps, and returns the status. Over tiles, a step looks onward from one
   * cell, and an answer of no route takes one step. A search that has ended stays as it is.
   */
  public RouteStatus advance(int maxSteps) {
    return search.advance(maxSteps, true);
  }

  /**
   * As {@link #advance}, but never waits for the map to be {@linkplain RouteMap#repair repaired}.
   * It finds the same route in the same steps. A goal that is cut off is found out only by visiting
   * every cell that can be reached, so the search may end at {@link RouteStatus#LIMIT} instead.
   */
  public RouteStatus advanceWithoutRepair(int maxSteps) {
    return search.advance(maxSteps, false);
  }

  /** Runs to the end, and returns the status. */
  public RouteStatus finish() {
    while (search.status() == RouteStatus.SEARCHING) {
      search.advance(Integer.MAX_VALUE, true);
    }
    return search.status();
  }

  /** Abandons the search. */
  public void cancel() {
    search.end(RouteStatus.IDLE);
  }

  /** Returns the status. */
  public RouteStatus status() {
    return search.status();
  }

  /** Returns the steps taken since {@code begin}. */
  public int steps() {
    return search.steps();
  }

  /** Returns the steps taken since the search last started over. */
  public int progress() {
    return search.progress();
  }

  /**
   * Brings a search that was just begun to where a saved, unfinished one stood. On equal terrain
   * and portals, it goes on exactly as that one would have.
   *
   * @throws IllegalStateException if the search has taken steps, or is not begun
   * @throws IllegalArgumentException unless 0 &le; progress &le; steps
   */
  public void replay(int steps, int progress) {
    if (status() != RouteStatus.SEARCHING || steps() != 0) {
      throw new IllegalStateException("Only a search that was just begun can be replayed");
    }
    if (progress < 0 || progress > steps) {
      throw new IllegalArgumentException("A progress of " + progress + " in " + steps + " steps");
    }
    search.replay(steps, progress);
  }

  /**
   * Returns the number of waypoints: the cells where the route turns or changes its kind of move,
   * and its last. The start is not one. It is 0 if no route is found, or the start is at the goal.
   */
  public int waypoints() {
    return search.route().size();
  }

  /**
   * Returns a waypoint's cell. Legs run from the centre of one cell to the centre of the next. A
   * box that is an even number of cells wide stands on the corner towards +x and +z instead.
   *
   * @throws IndexOutOfBoundsException unless the index is under {@link #waypoints}
   */
  public long cell(int waypoint) {
    return search.route().cell(waypoint);
  }

  /** Returns how a waypoint is reached. Throws as {@link #cell} does. */
  public Move move(int waypoint) {
    return search.route().move(waypoint);
  }

  /** Returns the id of the portal that leads to a waypoint, or {@link #NO_PORTAL}. */
  public int portal(int waypoint) {
    return search.route().portal(waypoint);
  }

  /** Returns the sum of the straight legs of the route found, portals aside, or else 0. */
  public double length() {
    return search.route().length();
  }

  /** Returns what the route found costs, in cells of open ground, or else 0. */
  public double cost() {
    return search.route().cost();
  }

  private void beginAmongVoxels(
      Router router,
      long fromCell,
      double x,
      double y,
      double z,
      double range,
      int limit,
      @Nullable ExtraCost extra,
      boolean orNearest) {
    long from = router.flat ? Cells.of(Cells.x(fromCell), 0, Cells.z(fromCell)) : fromCell;
    amongVoxels.begin(
        router.moves, from, x, router.flat ? 0 : y, z, range, limit, extra, orNearest);
    search = amongVoxels;
  }

  private static void check(double range, int limit) {
    if (!(range >= 0 && range <= SlicedPathSearch.MAX_RANGE)) {
      throw new IllegalArgumentException("A goal's range must be from 0 to 64, not " + range);
    }
    if (limit < 1) {
      throw new IllegalArgumentException("A search's limit must be at least 1, not " + limit);
    }
  }
}
