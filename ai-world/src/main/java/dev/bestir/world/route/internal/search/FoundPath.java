package dev.bestir.world.route.internal.search;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.graph.PortalIndex;
import dev.bestir.world.route.internal.move.MoveCosts;
import java.util.Arrays;
import java.util.Objects;

/** A route's turning points. They are found from the goal backward, and kept in that order. */
public final class FoundPath {
  private long[] cells = new long[16];
  private Move[] moves = new Move[16];
  private int[] portals = new int[16];
  private int size;
  private long start;
  private double cost;

  public void clear() {
    size = 0;
    cost = 0;
  }

  void trace(PathNodePool nodes, PortalIndex portals, int goalNode) {
    PathNodePage page = nodes.pageOf(goalNode);
    int total = page.cost(goalNode & (PathNodePage.CELLS - 1));
    int link = page.parentLinks[goalNode & (PathNodePage.CELLS - 1)];
    long cell = page.cellOf(goalNode);
    long laterHeading = 0;
    while (ParentLink.kind(link) != ParentLink.START) {
      int node = ParentLink.previous(link);
      page = nodes.pageOf(node);
      long before = page.cellOf(node);
      Move move = ParentLink.move(link);
      long heading = move == Move.WALK ? heading(before, cell) : 0;
      if (move == Move.PORTAL) {
        addBefore(cell, move, portals.cheapest(page.tile, before, cell));
      } else if (heading == 0 || heading != laterHeading) {
        addBefore(cell, move, RouteSearch.NO_PORTAL);
      }
      laterHeading = heading;
      cell = before;
      link = page.parentLinks[node & (PathNodePage.CELLS - 1)];
    }
    setStart(cell, total / (double) MoveCosts.STRAIGHT);
  }

  /** Completes the route with where it starts, and what it costs in all. */
  public void setStart(long cell, double total) {
    start = cell;
    cost = total;
  }

  private static long heading(long from, long to) {
    return CellPacking.pack(
        Integer.signum(Cells.x(to) - Cells.x(from)),
        Cells.y(to) - Cells.y(from),
        Integer.signum(Cells.z(to) - Cells.z(from)));
  }

  /** Adds a waypoint that comes before all those added so far. */
  public void addBefore(long cell, Move move, int portal) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size);
      moves = Arrays.copyOf(moves, 2 * size);
      portals = Arrays.copyOf(portals, 2 * size);
    }
    cells[size] = cell;
    moves[size] = move;
    portals[size++] = portal;
  }

  public int size() {
    return size;
  }

  public long cell(int waypoint) {
    return cells[index(waypoint)];
  }

  public Move move(int waypoint) {
    return moves[index(waypoint)];
  }

  public int portal(int waypoint) {
    return portals[index(waypoint)];
  }

  public double cost() {
    return cost;
  }

  public double length() {
    double length = 0;
    long from = start;
    for (int i = 0; i < size; i++) {
      long to = cell(i);
      double dx = Cells.x(to) - Cells.x(from);
      double dy = Cells.y(to) - Cells.y(from);
      double dz = Cells.z(to) - Cells.z(from);
      length += move(i) == Move.PORTAL ? 0 : Math.sqrt(dx * dx + dy * dy + dz * dz);
      from = to;
    }
    return length;
  }

  private int index(int waypoint) {
    return size - 1 - Objects.checkIndex(waypoint, size);
  }
}
