package dev.bestir.world.route.internal.search;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.internal.graph.NavGraph;
import dev.bestir.world.route.internal.graph.NavTile;
import dev.bestir.world.route.internal.move.GridDirections;
import dev.bestir.world.route.internal.move.MoveCosts;
import dev.bestir.world.route.internal.move.PortalEdge;
import dev.bestir.world.route.internal.move.VerticalMoves;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A* over cells, one step at a time.
 *
 * <p>On regular cells it tries only the moves that {@link GridDirections} keeps, and takes a
 * straight run in one jump, as jump point search does. Diagonal moves stay single, so a step is a
 * bounded amount of work, and an open plain is never scanned away from the goal. On irregular cells
 * it is plain A*. A move is charged at the cell that it leaves.
 */
final class GridAStar {
  private static final int NONE = BucketOpenList.NONE;

  final PathNodePool nodes;
  private final PathGoal goal;
  private final BucketOpenList open = new BucketOpenList();
  private final VerticalMoves.Sink verticalMoveSink = this::reachByVerticalMove;
  private @Nullable NavGraph graph;
  private @Nullable ExtraCost extra;

  /** The cheapest node of the goal found so far, or NONE, and its cost. */
  int best;

  private int bestCost;

  /** Whether a move was dropped because the node pool was full, or its cost would overflow. */
  boolean outOfRoom;

  /** The node being expanded: its cost with the extra, and its terrain's factor. */
  private int current;

  private int paid;
  private int factor;

  GridAStar(int maxPages, PathGoal goal) {
    nodes = new PathNodePool(maxPages);
    this.goal = goal;
  }

  void start(NavGraph graph, @Nullable ExtraCost extra, int x, int y, int z) {
    this.graph = graph;
    this.extra = extra;
    goal.allowFor(graph.portals.shortcuts);
    nodes.clear();
    open.clear(goal.estimate(x, y, z));
    best = NONE;
    bestCost = Integer.MAX_VALUE;
    outOfRoom = false;
    reach(x, y, z, 0, ParentLink.of(0, ParentLink.START));
  }

  /** Returns the next node to expand, or NONE when no cheaper route can be found. */
  int next() {
    while (true) {
      int node = open.pop(bestCost);
      if (node == NONE || nodes.pageOf(node).parentLinks[node & (PathNodePage.CELLS - 1)] >= 0) {
        return node;
      }
    }
  }

  void expand(int node) {
    NavGraph graph = requireNonNull(this.graph);
    PathNodePage page = nodes.pageOf(node);
    NavTile tile = page.tile;
    int cell = node & (PathNodePage.CELLS - 1);
    int x = cell & NavTile.MASK;
    int z = cell >> NavTile.SHIFT;
    int cost = page.cost(cell);
    int arrival = Math.min(ParentLink.kind(page.parentLinks[cell]), GridDirections.ANY);
    page.parentLinks[cell] |= ParentLink.CLOSED;
    if ((page.goalColumns >>> x & page.goalRows >>> z & 1) != 0
        && goal.contains(graph, tile.minX + x, tile.y, tile.minZ + z)) {
      best = node;
      bestCost = cost;
    } else if (cost >= MoveCosts.CEILING) {
      outOfRoom = true;
    } else if (extra != null || tile.isIrregular(x, z)) {
      expandIrregular(graph, page, node, x, z, cost);
    } else {
      expandRegular(page, node, x, z, cost, arrival);
    }
  }

  private void expandRegular(PathNodePage page, int node, int x, int z, int cost, int arrival) {
    NavTile tile = page.tile;
    for (int ways = GridDirections.successors(arrival, tile.around(x, z));
        ways != 0;
        ways &= ways - 1) {
      int direction = Integer.numberOfTrailingZeros(ways);
      int cells = 1;
      int length = MoveCosts.DIAGONAL;
      if (direction < GridDirections.STRAIGHTS) {
        int marked =
            direction < 2
                ? page.goalColumns & -(page.goalRows >>> z & 1)
                : page.goalRows & -(page.goalColumns >>> x & 1);
        cells = tile.jumpDistance(x, z, direction, marked);
        length = cells * MoveCosts.STRAIGHT;
      }
      if (cells != 0) {
        int toX = x + cells * GridDirections.dx(direction);
        int toZ = z + cells * GridDirections.dz(direction);
        reachOnLevel(page, toX, toZ, cost + length, ParentLink.of(node, direction));
      }
    }
  }

  private void expandIrregular(
      NavGraph graph, PathNodePage page, int node, int x, int z, int cost) {
    NavTile tile = page.tile;
    int worldX = tile.minX + x;
    int worldZ = tile.minZ + z;
    current = node;
    factor = 1 + tile.surcharge(NavTile.cell(x, z));
    paid = cost;
    if (extra != null) {
      double added = extra.at(worldX, tile.y, worldZ);
      paid += added > 0 ? MoveCosts.of(Math.min(added, MoveCosts.MOST_EXTRA)) : 0;
    }
    int straight = paid + factor * MoveCosts.STRAIGHT;
    int diagonal = paid + factor * MoveCosts.DIAGONAL;
    int around = tile.around(x, z);
    int ways = GridDirections.successors(GridDirections.ANY, around);
    int leaving = ways & PathNodePage.leaving(x, z);
    int cell = NavTile.cell(x, z);
    ways &= ~leaving & page.cheaperAround(cell, straight, diagonal);
    for (; ways != 0; ways &= ways - 1) {
      int direction = Integer.numberOfTrailingZeros(ways);
      int total = straight + (direction >> 2) * (diagonal - straight);
      queue(page, cell + PathNodePage.offset(direction), total, ParentLink.of(node, direction));
    }
    // These go last, so that among equals a diagonal is still on top, and routes don't zigzag.
    for (int out = leaving; out != 0; out &= out - 1) {
      int direction = Integer.numberOfTrailingZeros(out);
      int toX = x + GridDirections.dx(direction);
      int toZ = z + GridDirections.dz(direction);
      int total = direction < GridDirections.STRAIGHTS ? straight : diagonal;
      reachOnLevel(page, toX, toZ, total, ParentLink.of(node, direction));
    }
    if (graph.verticalMoves.possible) {
      graph.verticalMoves.forEachFrom(worldX, tile.y, worldZ, around, verticalMoveSink);
    }
    if (tile.hasPortals) {
      expandPortals(graph, tile.portals, page.cellOf(node));
    }
  }

  private void expandPortals(NavGraph graph, List<PortalEdge> portals, long here) {
    for (int i = 0; i < portals.size(); i++) {
      PortalEdge edge = portals.get(i);
      int x = Cells.x(edge.to());
      int y = Cells.y(edge.to());
      int z = Cells.z(edge.to());
      // The exit's page is taken even if the exit is blocked, so that clearing it is noticed.
      if (edge.from() == here && pageAt(x, y, z) != null && graph.walkability.stands(x, y, z)) {
        reach(x, y, z, paid + edge.cost(), ParentLink.of(current, ParentLink.kindOf(Move.PORTAL)));
      }
    }
  }

  private void reachByVerticalMove(int x, int y, int z, Move move, int length) {
    reach(x, y, z, paid + factor * length, ParentLink.of(current, ParentLink.kindOf(move)));
  }

  private void reach(int x, int y, int z, int cost, int link) {
    PathNodePage page = pageAt(x, y, z);
    if (page != null) {
      offer(page, NavTile.cell(x, z), cost, link);
    }
  }

  /** Takes coordinates within a page, or one cell beyond it. */
  private void reachOnLevel(PathNodePage from, int x, int z, int cost, int link) {
    PathNodePage page = NavTile.contains(x, z) ? from : neighbour(from, x, z);
    if (page != null) {
      offer(page, NavTile.cell(x, z), cost, link);
    }
  }

  private @Nullable PathNodePage neighbour(PathNodePage from, int x, int z) {
    int side = (z >> NavTile.SHIFT) * 3 + (x >> NavTile.SHIFT) + 4;
    if (from.neighbours[side] == null) {
      from.neighbours[side] = pageAt(from.tile.minX + x, from.tile.y, from.tile.minZ + z);
    }
    return from.neighbours[side];
  }

  private @Nullable PathNodePage pageAt(int x, int y, int z) {
    PathNodePage page = nodes.pageAt(requireNonNull(graph).tiles, x, y, z, goal.box);
    outOfRoom |= page == null;
    return page;
  }

  private void offer(PathNodePage page, int cell, int cost, int link) {
    if (cost < page.cost(cell)) {
      queue(page, cell, cost, link);
    }
  }

  private void queue(PathNodePage page, int cell, int cost, int link) {
    page.record(cell, cost, link);
    NavTile tile = page.tile;
    int x = tile.minX + (cell & NavTile.MASK);
    int z = tile.minZ + (cell >> NavTile.SHIFT);
    int rest = goal.estimate(x, tile.y, z);
    // Short of the goal and of portals, the cell's own cost is sure to be paid. Counting it now
    // halves the nodes that are queued twice.
    if (rest != 0 && !tile.hasPortals) {
      rest += tile.surcharge(cell) * MoveCosts.STRAIGHT;
    }
    open.push(page.firstNode | cell, cost + rest);
  }
}
