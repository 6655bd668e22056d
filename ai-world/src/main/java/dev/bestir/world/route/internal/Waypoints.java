package dev.bestir.world.route.internal;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteSearch;
import java.util.Arrays;
import java.util.Objects;

/** A route's turning points. They are found from the goal backward, and kept in that order. */
public final class Waypoints {
  private long[] cells = new long[16];
  private int[] trails = new int[16];
  private int[] portals = new int[16];
  private int size;
  private long start;
  private int cost;

  void clear() {
    size = 0;
    cost = 0;
  }

  void trace(Arena arena, Crossings crossings, int goalNode) {
    Page page = arena.pageOf(goalNode);
    cost = page.cost(goalNode & (Page.CELLS - 1));
    int trail = page.trail[goalNode & (Page.CELLS - 1)];
    long cell = page.place(goalNode);
    long laterHeading = 0;
    while (Trail.kind(trail) != Trail.START) {
      int node = Trail.previous(trail);
      page = arena.pageOf(node);
      long before = page.place(node);
      Move move = Trail.move(trail);
      long heading = move == Move.WALK ? heading(before, cell) : 0;
      if (move == Move.PORTAL) {
        add(cell, trail, crossings.cheapest(page.tile, before, cell));
      } else if (heading == 0 || heading != laterHeading) {
        add(cell, trail, RouteSearch.NO_PORTAL);
      }
      laterHeading = heading;
      cell = before;
      trail = page.trail[node & (Page.CELLS - 1)];
    }
    start = cell;
  }

  private static long heading(long from, long to) {
    return Packing.pack(
        Integer.signum(Cells.x(to) - Cells.x(from)),
        Cells.y(to) - Cells.y(from),
        Integer.signum(Cells.z(to) - Cells.z(from)));
  }

  private void add(long cell, int trail, int portal) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size);
      trails = Arrays.copyOf(trails, 2 * size);
      portals = Arrays.copyOf(portals, 2 * size);
    }
    cells[size] = cell;
    trails[size] = trail;
    portals[size++] = portal;
  }

  public int size() {
    return size;
  }

  public long cell(int waypoint) {
    return cells[index(waypoint)];
  }

  public Move move(int waypoint) {
    return Trail.move(trails[index(waypoint)]);
  }

  public int portal(int waypoint) {
    return portals[index(waypoint)];
  }

  public double cost() {
    return cost / (double) Costs.STRAIGHT;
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
