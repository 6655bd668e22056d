package dev.bestir.world.route.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A* over cells, one step at a time.
 *
 * <p>On even ground it tries only the moves that {@link Directions} keeps, and takes a straight run
 * in one stride. Diagonal moves stay single, so a step is a bounded amount of work, and an open
 * plain is never scanned away from the goal. On rough cells it is plain A*. A move is charged at
 * the cell that it leaves.
 */
final class Frontier {
  private static final int NONE = OpenList.NONE;

  final Arena arena;
  private final Goal goal;
  private final OpenList open = new OpenList();
  private final Leaps.Sink leaper = this::leap;
  private @Nullable Mover mover;
  private @Nullable ExtraCost extra;

  /** The cheapest node of the goal found so far, or NONE, and its cost. */
  int best;

  private int bestCost;

  /** Whether a move was dropped for want of a page, or of digits for its cost. */
  boolean outOfRoom;

  /** The node being looked onward from: its cost with the extra, and its terrain's factor. */
  private int current;

  private int paid;
  private int factor;

  Frontier(int maxPages, Goal goal) {
    arena = new Arena(maxPages);
    this.goal = goal;
  }

  void start(Mover mover, @Nullable ExtraCost extra, int x, int y, int z) {
    this.mover = mover;
    this.extra = extra;
    goal.allowFor(mover.crossings.shortcuts);
    arena.clear();
    open.clear(goal.estimate(x, y, z));
    best = NONE;
    bestCost = Integer.MAX_VALUE;
    outOfRoom = false;
    reach(x, y, z, 0, Trail.of(0, Trail.START));
  }

  /** Returns the next node to look onward from, or NONE when no cheaper route can be found. */
  int next() {
    while (true) {
      int node = open.pop(bestCost);
      if (node == NONE || arena.pageOf(node).trail[node & (Page.CELLS - 1)] >= 0) {
        return node;
      }
    }
  }

  void expand(int node) {
    Mover mover = requireNonNull(this.mover);
    Page page = arena.pageOf(node);
    Tile tile = page.tile;
    int cell = node & (Page.CELLS - 1);
    int x = cell & Tile.MASK;
    int z = cell >> Tile.SHIFT;
    int cost = page.cost(cell);
    int arrival = Math.min(Trail.kind(page.trail[cell]), Directions.ANY);
    page.trail[cell] |= Trail.CLOSED;
    if ((page.goalColumns >>> x & page.goalRows >>> z & 1) != 0
        && goal.holds(mover, tile.minX + x, tile.y, tile.minZ + z)) {
      best = node;
      bestCost = cost;
    } else if (cost >= Costs.CEILING) {
      outOfRoom = true;
    } else if (extra != null || tile.isRough(x, z)) {
      expandRough(mover, page, node, x, z, cost);
    } else {
      expandEven(page, node, x, z, cost, arrival);
    }
  }

  private void expandEven(Page page, int node, int x, int z, int cost, int arrival) {
    Tile tile = page.tile;
    for (int ways = Directions.onward(arrival, tile.around(x, z)); ways != 0; ways &= ways - 1) {
      int direction = Integer.numberOfTrailingZeros(ways);
      int cells = 1;
      int length = Costs.DIAGONAL;
      if (direction < Directions.STRAIGHTS) {
        int marked =
            direction < 2
                ? page.goalColumns & -(page.goalRows >>> z & 1)
                : page.goalRows & -(page.goalColumns >>> x & 1);
        cells = tile.run(x, z, direction, marked);
        length = cells * Costs.STRAIGHT;
      }
      if (cells != 0) {
        int toX = x + cells * Directions.dx(direction);
        int toZ = z + cells * Directions.dz(direction);
        reachOnLevel(page, toX, toZ, cost + length, Trail.of(node, direction));
      }
    }
  }

  private void expandRough(Mover mover, Page page, int node, int x, int z, int cost) {
    Tile tile = page.tile;
    int worldX = tile.minX + x;
    int worldZ = tile.minZ + z;
    current = node;
    factor = 1 + tile.surcharge(Tile.cell(x, z));
    paid = cost;
    if (extra != null) {
      double added = extra.at(worldX, tile.y, worldZ);
      paid += added > 0 ? Costs.of(Math.min(added, Costs.MOST_EXTRA)) : 0;
    }
    int straight = paid + factor * Costs.STRAIGHT;
    int diagonal = paid + factor * Costs.DIAGONAL;
    int around = tile.around(x, z);
    int ways = Directions.onward(Directions.ANY, around);
    int leaving = ways & Directions.leaving(x, z);
    int cell = Tile.cell(x, z);
    ways &= ~leaving & page.cheaperAround(cell, straight, diagonal);
    for (; ways != 0; ways &= ways - 1) {
      int direction = Integer.numberOfTrailingZeros(ways);
      int total = straight + (direction >> 2) * (diagonal - straight);
      queue(page, cell + Directions.offset(direction), total, Trail.of(node, direction));
    }
    // These go last, so that among equals a diagonal is still on top, and routes don't zigzag.
    for (int out = leaving; out != 0; out &= out - 1) {
      int direction = Integer.numberOfTrailingZeros(out);
      int toX = x + Directions.dx(direction);
      int toZ = z + Directions.dz(direction);
      int total = direction < Directions.STRAIGHTS ? straight : diagonal;
      reachOnLevel(page, toX, toZ, total, Trail.of(node, direction));
    }
    if (mover.leaps.possible) {
      mover.leaps.from(worldX, tile.y, worldZ, around, leaper);
    }
    if (tile.hasCrossings) {
      cross(mover, tile.crossings, page.place(node));
    }
  }

  private void cross(Mover mover, List<Crossing> crossings, long here) {
    for (int i = 0; i < crossings.size(); i++) {
      Crossing crossing = crossings.get(i);
      int x = Cells.x(crossing.to());
      int y = Cells.y(crossing.to());
      int z = Cells.z(crossing.to());
      // The exit's page is taken even if the exit is blocked, so that clearing it is noticed.
      if (crossing.from() == here && pageAt(x, y, z) != null && mover.footing.stands(x, y, z)) {
        reach(x, y, z, paid + crossing.cost(), Trail.of(current, Trail.kindOf(Move.PORTAL)));
      }
    }
  }

  private void leap(int x, int y, int z, Move move, int length) {
    reach(x, y, z, paid + factor * length, Trail.of(current, Trail.kindOf(move)));
  }

  private void reach(int x, int y, int z, int cost, int trail) {
    Page page = pageAt(x, y, z);
    if (page != null) {
      offer(page, Tile.cell(x, z), cost, trail);
    }
  }

  /** Takes coordinates within a page, or one cell beyond it. */
  private void reachOnLevel(Page from, int x, int z, int cost, int trail) {
    Page page = Tile.holds(x, z) ? from : neighbour(from, x, z);
    if (page != null) {
      offer(page, Tile.cell(x, z), cost, trail);
    }
  }

  private @Nullable Page neighbour(Page from, int x, int z) {
    int side = (z >> Tile.SHIFT) * 3 + (x >> Tile.SHIFT) + 4;
    if (from.neighbours[side] == null) {
      from.neighbours[side] = pageAt(from.tile.minX + x, from.tile.y, from.tile.minZ + z);
    }
    return from.neighbours[side];
  }

  private @Nullable Page pageAt(int x, int y, int z) {
    Page page = arena.pageAt(requireNonNull(mover).tiles, x, y, z, goal.box);
    outOfRoom |= page == null;
    return page;
  }

  private void offer(Page page, int cell, int cost, int trail) {
    if (cost < page.cost(cell)) {
      queue(page, cell, cost, trail);
    }
  }

  private void queue(Page page, int cell, int cost, int trail) {
    page.record(cell, cost, trail);
    Tile tile = page.tile;
    int x = tile.minX + (cell & Tile.MASK);
    int z = tile.minZ + (cell >> Tile.SHIFT);
    int rest = goal.estimate(x, tile.y, z);
    // Short of the goal and of portals, the cell's own cost is sure to be paid. Counting it now
    // halves the nodes that are queued twice.
    if (rest != 0 && !tile.hasCrossings) {
      rest += tile.surcharge(cell) * Costs.STRAIGHT;
    }
    open.push(page.firstNode | cell, cost + rest);
  }
}
