package dev.bestir.world.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** The rules of movement written the obvious way, with Dijkstra's algorithm over them. */
record SlowRouter(RouteMap map, Abilities body, ExtraCost extra) {
  record Edge(long to, Move move, double cost) {}

  private record Reached(long cell, double cost) {}

  private static final int NONE = Integer.MIN_VALUE;

  /** Returns the cost of the cheapest route to every cell that can be reached. */
  Map<Long, Double> costsFrom(long start) {
    Map<Long, Double> costs = new HashMap<>();
    Queue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
    if (stands(start)) {
      open.add(new Reached(start, 0));
    }
    while (!open.isEmpty()) {
      Reached next = open.remove();
      if (costs.putIfAbsent(next.cell(), next.cost()) == null) {
        for (Edge edge : edges(next.cell())) {
          if (!costs.containsKey(edge.to())) {
            open.add(new Reached(edge.to(), next.cost() + edge.cost()));
          }
        }
      }
    }
    return costs;
  }

  /** Walks a route move by move, fails if one is not allowed, and returns what they cost. */
  double follow(long start, RouteSearch route) {
    double cost = 0;
    long at = start;
    for (int i = 0; i < route.waypoints(); i++) {
      long end = route.cell(i);
      Move move = route.move(i);
      int dx = Cells.x(end) - Cells.x(at);
      int dy = Cells.y(end) - Cells.y(at);
      int dz = Cells.z(end) - Cells.z(at);
      int moves = move == Move.WALK ? Math.max(Math.abs(dx), Math.abs(dz)) : 1;
      for (int n = 0; n < moves; n++) {
        long to =
            Cells.of(Cells.x(at) + dx / moves, Cells.y(at) + dy / moves, Cells.z(at) + dz / moves);
        cost +=
            edges(at).stream()
                .filter(edge -> edge.to() == to && edge.move() == move)
                .mapToDouble(Edge::cost)
                .min()
                .orElseThrow(() -> new AssertionError("No " + move + " to " + Cells.toString(to)));
        at = to;
      }
      assertThat(at).isEqualTo(end);
    }
    return cost;
  }

  private List<Edge> edges(long cell) {
    int x = Cells.x(cell);
    int y = Cells.y(cell);
    int z = Cells.z(cell);
    List<Edge> edges = new ArrayList<>();
    for (int dx = -1; dx <= 1; dx++) {
      for (int dz = -1; dz <= 1; dz++) {
        if (dx != 0 && dz != 0) {
          add(edges, cell, x + dx, diagonal(x, y, z, dx, dz), z + dz, Move.WALK);
          boolean level = stands(x + dx, y, z + dz) && stands(x + dx, y, z) && stands(x, y, z + dz);
          if (!map.terrain().isFlat() && !level) {
            addLeaps(edges, cell, dx, dz);
          }
        } else if (dx != 0 || dz != 0) {
          add(edges, cell, x + dx, step(x, y, z, dx, dz), z + dz, Move.WALK);
          if (!map.terrain().isFlat() && !stands(x + dx, y, z + dz)) {
            addLeaps(edges, cell, dx, dz);
          }
        }
      }
    }
    for (Portal portal : map.portals()) {
      long to = portal.from() == cell ? portal.to() : portal.from();
      boolean here = portal.from() == cell || (portal.isTwoWay() && portal.to() == cell);
      if (here && body.portals().contains(portal.kind()) && stands(to)) {
        edges.add(new Edge(to, Move.PORTAL, portal.cost() + extra.at(x, y, z)));
      }
    }
    return edges;
  }

  private void addLeaps(List<Edge> edges, long cell, int dx, int dz) {
    int x = Cells.x(cell);
    int y = Cells.y(cell);
    int z = Cells.z(cell);
    boolean diagonal = dx != 0 && dz != 0;
    int longest = 1 + (int) (body.jumpLength() / Math.hypot(dx, dz));
    for (int end = y - body.safeDrop(); end <= y + body.jumpHeight(); end++) {
      if (!diagonal && end < y - body.stepHeight() && passes(x, y, z, dx, dz, 1, y, end)) {
        add(edges, cell, x + dx, end, z + dz, Move.DROP);
      }
      for (int span = end > y + body.stepHeight() ? 1 : 2; span <= longest; span++) {
        for (int top = Math.max(y, end); top <= y + body.jumpHeight(); top++) {
          if (passes(x, y, z, dx, dz, span, top, end)) {
            add(edges, cell, x + dx * span, end, z + dz * span, Move.JUMP);
          }
        }
      }
    }
  }

  private void add(List<Edge> edges, long from, int toX, int toY, int toZ, Move move) {
    int x = Cells.x(from);
    int y = Cells.y(from);
    int z = Cells.z(from);
    if (toY != NONE) {
      double length = Math.hypot(toX - x, toZ - z) + Math.abs(toY - y);
      double cost = (length + (move == Move.JUMP ? 2 : 0)) * map.terrain().cell(x, y, z);
      edges.add(new Edge(Cells.of(toX, toY, toZ), move, cost + extra.at(x, y, z)));
    }
  }

  private int step(int x, int y, int z, int dx, int dz) {
    int most = map.terrain().isFlat() ? 0 : body.stepHeight();
    for (int end = y - most; end <= y + most; end++) {
      if (passes(x, y, z, dx, dz, 1, Math.max(y, end), end)) {
        return end;
      }
    }
    return NONE;
  }

  private int diagonal(int x, int y, int z, int dx, int dz) {
    int byX = step(x, y, z, dx, 0);
    int byZ = step(x, y, z, 0, dz);
    int end = byX == NONE || byZ == NONE ? NONE : step(x + dx, byX, z, 0, dz);
    boolean even =
        end != NONE
            && end == step(x, byZ, z + dz, dx, 0)
            && Math.abs(end - y) <= body.stepHeight()
            && (byX - y) * (byX - end) <= 0
            && (byZ - y) * (byZ - end) <= 0
            && fits(x, Math.max(y, end), z)
            && fits(x + dx, Math.max(y, end), z + dz);
    return even ? end : NONE;
  }

  /** Whether the body can rise to a top, cross a span, and come down to stand at an end. */
  private boolean passes(int x, int y, int z, int dx, int dz, int span, int top, int end) {
    boolean clear = stands(x + dx * span, end, z + dz * span);
    for (int level = y + 1; clear && level <= top; level++) {
      clear = fits(x, level, z);
    }
    for (int i = 1; clear && i < span; i++) {
      clear = fits(x + dx * i, top, z + dz * i);
    }
    for (int i = 1; clear && dx != 0 && dz != 0 && i <= span; i++) {
      clear = fits(x + dx * (i - 1), top, z + dz * i) && fits(x + dx * i, top, z + dz * (i - 1));
    }
    for (int level = top; clear && level > end; level--) {
      clear = fits(x + dx * span, level, z + dz * span);
    }
    return clear;
  }

  boolean stands(long cell) {
    return stands(Cells.x(cell), Cells.y(cell), Cells.z(cell));
  }

  private boolean stands(int x, int y, int z) {
    boolean borne = map.terrain().isFlat();
    for (int i = 0; !borne && i < body.width() * body.width(); i++) {
      borne = under(i, x, y - 1, z) == Terrain.SOLID;
    }
    return borne && fits(x, y, z);
  }

  private boolean fits(int x, int y, int z) {
    int area = body.width() * body.width();
    for (int i = 0; i < area * body.height(); i++) {
      if (under(i % area, x, y + i / area, z) < Terrain.OPEN) {
        return false;
      }
    }
    return true;
  }

  private int under(int part, int x, int y, int z) {
    int back = (body.width() - 1) / 2;
    return map.terrain().cell(x - back + part % body.width(), y, z - back + part / body.width());
  }
}
