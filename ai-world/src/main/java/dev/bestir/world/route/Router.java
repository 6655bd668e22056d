package dev.bestir.world.route;

import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.graph.NavGraph;
import dev.bestir.world.route.internal.graph.NavRegion;

/**
 * A {@link RouteMap} as one kind of body meets it. A body's position is that of its feet, so one
 * standing in cell (3, 5, 7) is at about (3.5, 5, 7.5). On flat terrain y is ignored.
 */
public final class Router {
  /** The level that is returned where there is none. */
  public static final int NO_LEVEL = Integer.MIN_VALUE;

  final NavGraph graph;

  private final Abilities abilities;

  Router(Abilities abilities, NavGraph graph) {
    this.abilities = abilities;
    this.graph = graph;
  }

  /** Returns the body's abilities. */
  public Abilities abilities() {
    return abilities;
  }

  /** Whether the body fits in a cell, with solid ground under some part of it. */
  public boolean canStand(int x, int y, int z) {
    return graph.walkability.stands(x, graph.walkability.level(y), z);
  }

  /**
   * Returns the level where the body lands if it falls from a cell, which is y if it stands there.
   * Returns {@link #NO_LEVEL} if it doesn't fit there, or meets no solid ground within a depth.
   */
  public int landing(int x, int y, int z, int depth) {
    int top = graph.walkability.level(y);
    return graph.walkability.landing(x, top, z, top - Math.max(0, Math.min(depth, 4096)));
  }

  /**
   * Whether the body can walk straight from one point to another, over steps but with no jump or
   * drop. It must be able to stand in each cell on the line, and on both sides of a corner that the
   * line touches. Terrain costs are not weighed.
   */
  public boolean canWalkStraight(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    int level = levelAfterWalk(fromX, fromY, fromZ, toX, toZ);
    return level != NO_LEVEL && level == graph.walkability.level(CellPacking.floor(toY));
  }

  /**
   * Follows the ground as {@link #canWalkStraight} does, and returns the level at the end, or
   * {@link #NO_LEVEL} if the way is barred.
   */
  public int levelAfterWalk(double fromX, double fromY, double fromZ, double toX, double toZ) {
    return graph.walkability.walk(fromX, CellPacking.floor(fromY), fromZ, toX, toZ);
  }

  /**
   * Whether some route leads from one cell to another, answered from regions without a search. A
   * drop or a portal can make this true one way only.
   */
  public boolean connected(long fromCell, long toCell) {
    NavRegion from = graph.regionAt(fromCell);
    NavRegion to = graph.regionAt(toCell);
    return from != null && to != null && graph.connectivity.leads(from, to);
  }

  /**
   * Reads the terrain in the box between two cells now, so that no later tick pays for the time and
   * memory. No answer changes.
   */
  public void prepare(long minCell, long maxCell) {
    graph.prepare(minCell, maxCell);
  }
}
