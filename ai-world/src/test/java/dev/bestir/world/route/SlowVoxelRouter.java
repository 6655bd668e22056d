package dev.bestir.world.route;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The manual's rules for moves among voxels, over a {@link SlowCollider}, and plain Dijkstra. */
final class SlowVoxelRouter {
  record Edge(long to, Move move, double cost) {}

  private final SlowCollider box;
  private final Abilities body;
  private final List<Portal> portals;
  private final double offset;
  private final Map<Long, Double> heights = new HashMap<>();
  private final Map<Long, List<Edge>> edges = new HashMap<>();

  SlowVoxelRouter(ShapedTerrain terrain, Abilities body, List<Portal> portals) {
    this.body = body;
    this.portals = portals;
    box = new SlowCollider(terrain, body);
    offset = body.width() % 2 == 0 ? 1 : 0.5;
  }

  /** Returns the height of the body's feet in a cell, or NaN if it can't be there. */
  double height(long cell) {
    return heights.computeIfAbsent(cell, it -> height(middleX(it), Cells.y(it), middleZ(it)));
  }

  /** Returns the least cost of each cell that can be reached. */
  Map<Long, Double> costsFrom(long start) {
    Map<Long, Double> costs = new HashMap<>();
    PriorityQueue<Edge> open = new PriorityQueue<>(Comparator.comparingDouble(Edge::cost));
    open.add(new Edge(start, Move.WALK, 0));
    for (Edge next = open.poll(); next != null; next = open.poll()) {
      if (costs.putIfAbsent(next.to, next.cost) == null) {
        for (Edge edge : from(next.to)) {
          open.add(new Edge(edge.to, edge.move, next.cost + edge.cost));
        }
      }
    }
    return costs;
  }

  List<Edge> from(long cell) {
    return edges.computeIfAbsent(cell, this::findEdges);
  }

  private double height(double x, int level, double z) {
    double floor = floorIn(x, level, z);
    boolean floats = Double.isNaN(floor) && holder(x, level, z) != null && box.fits(x, level, z);
    return floats ? level : floor;
  }

  private double floorIn(double x, int level, double z) {
    double y = box.firstBelow(x, level + 0.99, z, level);
    while (!Double.isNaN(y) && !box.stands(x, y, z)) {
      y = box.firstBelow(x, y - 0.01, z, level);
    }
    return y;
  }

  private boolean isGrounded(long cell) {
    return !Double.isNaN(floorIn(middleX(cell), Cells.y(cell), middleZ(cell)));
  }

  private @Nullable Move holder(double x, double y, double z) {
    Move medium = box.medium(x, y, z);
    return medium != null ? medium : box.medium(x, y - 0.5, z);
  }

  private List<Edge> findEdges(long cell) {
    List<Edge> found = new ArrayList<>();
    boolean walks = box.can(Locomotion.WALK) && isGrounded(cell);
    for (int i = 0; i < 27; i++) {
      int dx = i % 3 - 1;
      int dz = i / 3 % 3 - 1;
      int dy = i / 9 - 1;
      if (dy == 0 && (dx != 0 || dz != 0) && walks) {
        overGround(found, cell, dx, dz);
      }
      if (dx != 0 || dy != 0 || dz != 0) {
        offGround(
            found, cell, Cells.of(Cells.x(cell) + dx, Cells.y(cell) + dy, Cells.z(cell) + dz));
      }
    }
    for (Portal portal : portals) {
      long exit = portal.from() == cell ? portal.to() : portal.from();
      if ((portal.from() == cell || (portal.isTwoWay() && portal.to() == cell))
          && body.portals().contains(portal.kind())
          && !Double.isNaN(height(exit))) {
        found.add(new Edge(exit, Move.PORTAL, portal.cost()));
      }
    }
    return found;
  }

  private void overGround(List<Edge> found, long cell, int dx, int dz) {
    double x = middleX(cell);
    double y = height(cell);
    double z = middleZ(cell);
    double step = body.exactStepHeight();
    double unit = Math.hypot(dx, dz);
    double end = box.walk(x, y, z, dx, dz);
    if (unit > 1) {
      double byX = box.walk(x, y, z, dx, 0);
      double byZ = box.walk(x, y, z, 0, dz);
      boolean even =
          Math.min(byX, byZ) >= Math.min(y, end) && Math.max(byX, byZ) <= Math.max(y, end);
      end = even && Math.abs(end - y) <= step ? end : Double.NaN;
    }
    if (Math.abs(end - y) <= Math.max(1, 2 * step)) {
      add(found, cell, dx, end, dz, Move.WALK, unit + Math.abs(end - y));
    }
    if (box.can(Locomotion.FLY) || end == y) {
      return;
    }
    if (unit == 1 && Double.isNaN(end) && box.isClear(x, y, z, x + dx, y, z + dz)) {
      double landing = landing(x + dx, y, z + dz, y);
      add(found, cell, dx, landing < y ? landing : Double.NaN, dz, Move.DROP, 1 + y - landing);
    }
    for (int lift = 0; lift <= body.jumpHeight() && box.isClear(x, y, z, x, y + lift, z); lift++) {
      for (int n = 1; (n - 1) * unit <= body.jumpLength(); n++) {
        double toX = x + n * dx;
        double toZ = z + n * dz;
        if (!box.isClear(toX - dx, y + lift, toZ - dz, toX, y + lift, toZ)) {
          break;
        }
        double landing = landing(toX, y + lift, toZ, y);
        if (n > 1 || landing > y + step) {
          add(
              found,
              cell,
              n * dx,
              landing,
              n * dz,
              Move.JUMP,
              n * unit + Math.abs(landing - y) + 2);
        }
      }
    }
  }

  private double landing(double x, double top, double z, double takeOff) {
    double lowest = takeOff - body.safeDrop();
    double floor = box.firstBelow(x, top, z, lowest);
    for (double y = Math.floor(top); y >= (Double.isNaN(floor) ? lowest : floor); y--) {
      if (box.medium(x, y, z) != null && box.isClear(x, top, z, x, y, z)) {
        return y;
      }
    }
    return !Double.isNaN(floor) && box.stands(x, floor, z) ? floor : Double.NaN;
  }

  private void offGround(List<Edge> found, long cell, long to) {
    double x = middleX(cell);
    double y = height(cell);
    double z = middleZ(cell);
    double toX = middleX(to);
    double toZ = middleZ(to);
    Move move = box.medium(x, y, z);
    if (move == null && isGrounded(cell)) {
      move = Cells.y(to) == Cells.y(cell) ? holder(toX, Cells.y(to), toZ) : null;
    } else if (move == null && (box.medium(toX, Cells.y(to), toZ) != null || isGrounded(to))) {
      move = holder(x, y, z);
    }
    double end = move == null ? Double.NaN : height(to);
    if (move != null && !Double.isNaN(end) && box.isClear(x, y, z, toX, end, toZ)) {
      double length = Math.hypot(Math.hypot(toX - x, toZ - z), end - y);
      add(found, cell, (int) (toX - x), end, (int) (toZ - z), move, length);
    }
  }

  private void add(
      List<Edge> found, long cell, int dx, double y, int dz, Move move, double length) {
    long to = Cells.of(Cells.x(cell) + dx, (int) Math.floor(y), Cells.z(cell) + dz);
    if (!Double.isNaN(y) && height(to) == y) {
      double in = box.costOf(box.at(middleX(cell), height(cell), middleZ(cell)));
      Voxel under = box.at(middleX(cell), height(cell) - 0.01, middleZ(cell));
      double on = under.boxCount() == 0 ? 1 : box.costOf(under);
      double factor = Math.max(Double.isFinite(in) ? in : 1, Double.isFinite(on) ? on : 1);
      found.add(new Edge(to, move, length * factor));
    }
  }

  private double middleX(long cell) {
    return Cells.x(cell) + offset;
  }

  private double middleZ(long cell) {
    return Cells.z(cell) + offset;
  }
}
