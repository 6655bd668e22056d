package dev.bestir.world.route.internal.search;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.graph.NavGraph;
import dev.bestir.world.route.internal.graph.NavRegion;
import dev.bestir.world.route.internal.move.MoveCosts;
import dev.bestir.world.route.internal.move.PortalEdge;
import dev.bestir.world.route.internal.move.Walkability;
import java.util.List;

/** The cells where a search may end, and a lower bound on the cost of getting to one. */
final class PathGoal {
  /** Holds every cell of the goal. */
  final CellBox box = new CellBox();

  private double pointX;
  private double pointY;
  private double pointZ;
  private double range;
  private int cellX;
  private int cellY;
  private int cellZ;

  /** How much nearer than the point's own cell the goal may be, sideways and in levels. */
  private int slack;

  private int slackLevels;

  /** No estimate exceeds this, the least that any route by a shortcut costs. */
  private int ceiling;

  void set(Walkability walkability, double x, double y, double z, double range) {
    pointY = walkability.flat ? 0 : y;
    long cell = Cells.at(x, pointY, z);
    pointX = x;
    pointZ = z;
    this.range = range;
    cellX = Cells.x(cell);
    cellY = Cells.y(cell);
    cellZ = Cells.z(cell);
    box.set(
        Math.min(cellX, (int) Math.ceil(x - 0.5 - range)),
        walkability.level(Math.min(cellY, (int) Math.ceil(y - range))),
        Math.min(cellZ, (int) Math.ceil(z - 0.5 - range)),
        Math.max(cellX, CellPacking.floor(x - 0.5 + range)),
        walkability.level(CellPacking.floor(y + range)),
        Math.max(cellZ, CellPacking.floor(z - 0.5 + range)));
    double offCentre = Math.abs(x - cellX - 0.5) + Math.abs(z - cellZ - 0.5);
    slack = range == 0 ? 0 : MoveCosts.of(range * MoveCosts.OCTILE_EXCESS + offCentre) + 1;
    slackLevels = Math.max(box.maxY - cellY, cellY - box.minY);
  }

  /** Lowers the estimates to what the last shortcut of any route would leave to pay. */
  void allowFor(List<PortalEdge> shortcuts) {
    ceiling = MoveCosts.CEILING;
    for (int i = 0; i < shortcuts.size(); i++) {
      long exit = shortcuts.get(i).to();
      int after = estimate(Cells.x(exit), Cells.y(exit), Cells.z(exit));
      ceiling = Math.min(ceiling, shortcuts.get(i).cost() + after);
    }
  }

  /** Never falls by more than a move costs, so a search meets cells in order of cost. */
  int estimate(int x, int y, int z) {
    int sideways = Math.max(0, MoveCosts.octile(x - cellX, z - cellZ) - slack);
    int levels = Math.max(0, Math.abs(y - cellY) - slackLevels);
    return Math.min(sideways + levels * MoveCosts.STRAIGHT, ceiling);
  }

  /** Whether a body that stands in this cell has arrived. */
  boolean contains(NavGraph graph, int x, int y, int z) {
    if (x == cellX && y == cellY && z == cellZ) {
      return true;
    }
    return isInRange(x, y, z)
        && (isSeenFrom(graph, x, y, z)
            || (graph.walkability.height > 1
                && isSeenFrom(graph, x, y + graph.walkability.height - 1, z)));
  }

  private boolean isInRange(int x, int y, int z) {
    double dx = x + 0.5 - pointX;
    double dy = y - pointY;
    double dz = z + 0.5 - pointZ;
    return dx * dx + dy * dy + dz * dz <= range * range;
  }

  private boolean isSeenFrom(NavGraph graph, int x, int y, int z) {
    return graph.sight.isClear(x + 0.5, y + 0.5, z + 0.5, pointX, cellY + 0.5, pointZ);
  }

  /**
   * Returns SEARCHING if a route leads here from a cell, and otherwise why none does. Without
   * {@code useRegions} it only checks that the body can stand at both ends.
   */
  RouteStatus checkReachable(NavGraph graph, int fromX, int fromY, int fromZ, boolean useRegions) {
    Terrain terrain = graph.walkability.terrain;
    NavRegion from = graph.tiles.regionAt(fromX, fromY, fromZ);
    if (from == null) {
      boolean unloaded = terrain.cell(fromX, fromY, fromZ) == Terrain.UNLOADED;
      return unloaded ? RouteStatus.UNLOADED : RouteStatus.START_BLOCKED;
    }
    NavRegion own = graph.tiles.regionAt(cellX, cellY, cellZ);
    if (own != null && (!useRegions || graph.connectivity.leads(from, own))) {
      return RouteStatus.SEARCHING;
    }
    RouteStatus near =
        range == 0 ? RouteStatus.GOAL_BLOCKED : checkReachableInRange(graph, from, useRegions);
    if (near != RouteStatus.GOAL_BLOCKED) {
      return near;
    }
    if (own != null) {
      return RouteStatus.UNREACHABLE;
    }
    return terrain.cell(cellX, cellY, cellZ) == Terrain.UNLOADED ? RouteStatus.UNLOADED : near;
  }

  private RouteStatus checkReachableInRange(NavGraph graph, NavRegion from, boolean useRegions) {
    NavRegion refused = null;
    for (int y = box.minY; y <= box.maxY; y++) {
      for (int z = box.minZ; z <= box.maxZ; z++) {
        for (int x = box.minX; x <= box.maxX; x++) {
          if (!isInRange(x, y, z) || !graph.walkability.stands(x, y, z)) {
            continue;
          }
          NavRegion region = graph.tiles.regionAt(x, y, z);
          if (region != null && region != refused && contains(graph, x, y, z)) {
            if (!useRegions || graph.connectivity.leads(from, region)) {
              return RouteStatus.SEARCHING;
            }
            refused = region;
          }
        }
      }
    }
    return refused == null ? RouteStatus.GOAL_BLOCKED : RouteStatus.UNREACHABLE;
  }
}
