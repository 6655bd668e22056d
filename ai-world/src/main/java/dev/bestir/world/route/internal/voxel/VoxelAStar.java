package dev.bestir.world.route.internal.voxel;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.move.MoveCosts;
import dev.bestir.world.route.internal.search.FoundPath;
import dev.bestir.world.route.internal.shape.BodyCollider;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Weighted A* over {@link VoxelMoves}, one node at a time. Every hill costs more than the estimate
 * allows for, so an unweighted search would flood a wide area to prove its route the cheapest.
 */
final class VoxelAStar implements VoxelMoves.Sink {
  private static final double WEIGHT = 1.25;

  final VoxelNodes nodes = new VoxelNodes();

  /** Holds every node that has been reached, and every portal's exit that has been looked at. */
  final CellBox reached = new CellBox();

  private final VoxelGoal goal;
  private final NodeHeap open = new NodeHeap();
  private double[] costs = new double[64];
  private int[] parents = new int[64];
  private int[] portals = new int[64];
  private Move[] arrivals = new Move[64];
  private boolean[] closed = new boolean[64];
  private @Nullable VoxelMoves moves;
  private @Nullable ExtraCost extra;

  /** The node being expanded: its cost with the extra, and its terrain's factor. */
  private int current;

  private double paid;
  private double factor;

  VoxelAStar(VoxelGoal goal) {
    this.goal = goal;
  }

  void start(VoxelMoves moves, @Nullable ExtraCost extra, int x, double y, int z) {
    this.moves = moves;
    this.extra = extra;
    nodes.clear();
    open.clear();
    current = VoxelNodes.NONE;
    offer(x, y, z, Move.WALK, RouteSearch.NO_PORTAL, 0);
  }

  /** Closes the most promising node and returns it, or NONE if all are closed. */
  int next() {
    int node = open.pop();
    while (node != VoxelNodes.NONE && closed[node]) {
      node = open.pop();
    }
    if (node != VoxelNodes.NONE) {
      closed[node] = true;
    }
    return node;
  }

  void expand(int node) {
    VoxelMoves graph = requireNonNull(moves);
    int x = nodes.x(node);
    double y = nodes.y(node);
    int z = nodes.z(node);
    double added = extra == null ? 0 : extra.at(x, BodyCollider.levelOf(y), z);
    current = node;
    paid = costs[node] + (added > 0 ? Math.min(added, MoveCosts.MOST_EXTRA) : 0);
    factor = graph.collider.costAt(x + graph.collider.offset, y, z + graph.collider.offset);
    graph.forEachFrom(x, y, z, this);
    List<Portal> here = graph.links.at(nodes.cell(node));
    for (int i = 0; i < here.size(); i++) {
      if (graph.canEnter(here.get(i), nodes.cell(node))) {
        long exit = VoxelMoves.otherEnd(here.get(i), nodes.cell(node));
        takePortal(graph, here.get(i), Cells.x(exit), Cells.y(exit), Cells.z(exit));
      }
    }
  }

  @Override
  public boolean ignores(int x, int level, int z) {
    int node = nodes.find(x, level, z);
    return node != VoxelNodes.NONE
        && (closed[node] || costs[node] <= paid + factor * distanceTo(node));
  }

  @Override
  public void accept(int x, double y, int z, Move move, double length) {
    if (CellPacking.isInRange(x, BodyCollider.levelOf(y), z)) {
      offer(x, y, z, move, RouteSearch.NO_PORTAL, paid + factor * length);
    }
  }

  /** Writes the way to a node, leaving out the nodes in the middle of a straight stretch. */
  void trace(int end, FoundPath route) {
    int later = VoxelNodes.NONE;
    for (int node = end; parents[node] != VoxelNodes.NONE; node = parents[node]) {
      if (later == VoxelNodes.NONE || !continues(node, later)) {
        route.addBefore(nodes.cell(node), arrivals[node], portals[node]);
      }
      later = node;
    }
    route.setStart(nodes.cell(0), costs[end]);
  }

  private double distanceTo(int node) {
    double dx = nodes.x(node) - nodes.x(current);
    double dy = nodes.y(node) - nodes.y(current);
    double dz = nodes.z(node) - nodes.z(current);
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  private boolean continues(int node, int later) {
    int earlier = parents[node];
    Move move = arrivals[node];
    return move == arrivals[later]
        && move.isStride()
        && 2 * nodes.x(node) == nodes.x(earlier) + nodes.x(later)
        && 2 * nodes.z(node) == nodes.z(earlier) + nodes.z(later)
        && (move == Move.WALK || 2 * nodes.y(node) == nodes.y(earlier) + nodes.y(later));
  }

  private void takePortal(VoxelMoves graph, Portal portal, int x, int level, int z) {
    reached.include(x, level, z);
    double y = graph.heightAt(x, level, z);
    if (!Double.isNaN(y)) {
      offer(x, y, z, Move.PORTAL, portal.id(), paid + portal.cost());
    }
  }

  private void offer(int x, double y, int z, Move move, int portal, double cost) {
    int level = BodyCollider.levelOf(y);
    int node = nodes.find(x, level, z);
    if (node == VoxelNodes.NONE) {
      makeRoom();
      node = nodes.add(x, y, z);
      closed[node] = false;
      reached.include(x, level, z);
    } else if (closed[node] || costs[node] <= cost) {
      return;
    }
    costs[node] = cost;
    parents[node] = current;
    arrivals[node] = move;
    portals[node] = portal;
    open.push(node, cost + WEIGHT * goal.estimate(requireNonNull(moves), x, y, z));
  }

  private void makeRoom() {
    int size = nodes.size();
    if (size == closed.length) {
      costs = Arrays.copyOf(costs, 2 * size);
      parents = Arrays.copyOf(parents, 2 * size);
      portals = Arrays.copyOf(portals, 2 * size);
      arrivals = Arrays.copyOf(arrivals, 2 * size);
      closed = Arrays.copyOf(closed, 2 * size);
    }
  }
}
