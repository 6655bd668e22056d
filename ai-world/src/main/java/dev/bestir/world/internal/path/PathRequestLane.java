package dev.bestir.world.internal.path;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.Coordinates;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.PortFaults;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.internal.voxel.VoxelPathSearch;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A queue of agents that wait for routes, and the one search that serves it.
 *
 * <p>A request is only an entity and a number. It counts while that agent is still waiting with
 * that number, so nothing has to be taken out when a walk is cancelled or an agent goes. The search
 * under way is kept as its arguments and its steps, from which a restored engine replays it.
 */
final class PathRequestLane {
  private static final Cell.OfLong WHO = Cell.ofLong("who");
  private static final int MOST_WAITING = 1_000_000;

  /** A request's number is its lane's tag and a serial number that wraps. */
  private static final int SERIALS = (1 << 28) - 1;

  /** A search that looks at more cells than this starts again in the lane for long searches. */
  private static final int SHORT_SEARCH = 256;

  /** How far off the straight way a mark can matter. */
  private static final double MARGIN = 8;

  /**
   * The cells of a lane. Rows before {@code head} are done with, and row 0 has the serial {@code
   * base}.
   */
  record SavedCells(
      int tag,
      Table queue,
      Cell.OfInt head,
      Cell.OfInt base,
      Cell.OfLong from,
      Cell.OfInt steps,
      Cell.OfInt progress,
      Table social) {
    static SavedCells named(int tag, String name) {
      return new SavedCells(
          tag << 28,
          Table.of(name, MOST_WAITING, WHO).perZone(),
          Cell.ofInt(name + "_head").perZone(),
          Cell.ofInt(name + "_base").perZone(),
          Cell.ofPlace(name + "_from").perZone(),
          Cell.ofInt(name + "_steps").perZone(),
          Cell.ofInt(name + "_progress").perZone(),
          SocialField.table(name + "_social"));
    }

    Stream<Cell> all() {
      return Stream.of(queue, head, base, from, steps, progress, social);
    }
  }

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final PortFaults faults;
  private final SavedCells cells;
  private final int limit;
  private final @Nullable PathRequestLane longSearches;
  private final RouteSearch search = new RouteSearch();
  private final SocialField social;
  private final Pose at = new Pose();

  PathRequestLane(
      Bodies bodies,
      WorldGeometry geometry,
      PortFaults faults,
      SavedCells cells,
      int limit,
      @Nullable PathRequestLane longSearches) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.faults = faults;
    this.cells = cells;
    this.limit = limit;
    this.longSearches = longSearches;
    social = new SocialField(bodies, geometry.isFlat());
  }

  /** If the lane is full the agent isn't queued, and its walk asks again later. */
  void enqueue(Context agent) {
    int row = cells.queue.add(agent);
    if (row >= 0) {
      cells.queue.set(agent, row, WHO, agent.entity());
    }
    WalkState.ROW.set(agent, row < 0 ? -1 : numberOf(agent, row));
  }

  boolean contains(Context agent) {
    int number = WalkState.ROW.get(agent);
    int row = (number - cells.base.get(agent)) & SERIALS;
    return (number & ~SERIALS) == cells.tag
        && row >= cells.head.get(agent)
        && row < cells.queue.size(agent)
        && cells.queue.get(agent, row, WHO) == agent.entity();
  }

  /** Takes up to so many steps, and returns how many it took. */
  int advance(Context zone, int steps) {
    int spent = 0;
    while (spent < steps && cells.head.get(zone) < cells.queue.size(zone)) {
      Context agent = waitingAtHead(zone);
      if (agent == null) {
        dequeue(zone);
        continue;
      }
      spent += serve(zone, agent, steps - spent);
      if (search.status() != RouteStatus.SEARCHING) {
        dequeue(zone);
      }
    }
    return spent;
  }

  /** Saves how far the search has got. A change to the terrain can set it back. */
  void saveProgress(Context zone) {
    if (search.status() == RouteStatus.SEARCHING) {
      cells.steps.set(zone, search.steps());
      cells.progress.set(zone, search.progress());
    }
  }

  void restore(Context zone) {
    search.cancel();
    Context agent = cells.from.get(zone) == Key.NONE ? null : waitingAtHead(zone);
    if (agent != null) {
      social.load(zone, cells.social);
      begin(agent, cells.from.get(zone));
      search.replay(cells.steps.get(zone), cells.progress.get(zone));
    }
  }

  /** Returns the steps taken. If a port throws, this request alone is answered with a fault. */
  private int serve(Context zone, Context agent, int steps) {
    int before = -1;
    try {
      boolean fresh = search.status() != RouteStatus.SEARCHING;
      long from = fresh ? beginAtBody(agent) : Key.NONE;
      if (fresh && from == Key.NONE) {
        return 1;
      }
      before = search.steps();
      RouteStatus status =
          RepairBudget.isBehind(zone) ? search.advanceWithoutRepair(steps) : search.advance(steps);
      boolean ranOut =
          status == RouteStatus.LIMIT
              || (status == RouteStatus.NEAREST && search.steps() >= limitFor(agent));
      if (status == RouteStatus.SEARCHING) {
        if (fresh) {
          cells.from.set(zone, from);
          social.save(zone, cells.social);
        }
        saveProgress(zone);
      } else if (ranOut && longSearches != null && limitFor(agent) < limit) {
        longSearches.enqueue(agent);
      } else if (status == RouteStatus.LIMIT
          && footing(agent).tiled
          && RepairBudget.isWorthWaitingFor(zone)) {
        // The repaired map may show that there is no route.
        enqueue(agent);
      } else {
        // The rest of a route that is cut short is searched for later, so it isn't the nearest yet.
        boolean whole = PathCorridor.setFrom(agent, search, footing(agent));
        answer(agent, whole ? status : RouteStatus.FOUND);
      }
    } catch (Throwable thrown) {
      faults.hold(thrown);
      search.cancel();
      answer(agent, RouteStatus.IDLE);
    }
    return before < 0 ? 1 : Math.max(1, search.steps() - before);
  }

  /** Begins a search, and returns its start, or none if the agent has no body. */
  private long beginAtBody(Context agent) {
    if (!bodies.locate(agent.entity(), at)) {
      return Key.NONE;
    }
    Footing footing = footing(agent);
    footing.settle(at);
    long from = Coordinates.centreOf(footing.startCell(at));
    social.gather(agent, Poses.place(at), WalkState.GOAL_PLACE.get(agent), MARGIN);
    begin(agent, from);
    return from;
  }

  private static void answer(Context agent, RouteStatus status) {
    WalkState.PATH_STATUS.set(agent, status);
    WalkState.STAGE.set(agent, WalkState.Stage.ANSWERED);
    agent.stir();
  }

  private void begin(Context agent, long from) {
    footing(agent)
        .begin(
            search,
            Coordinates.cellOf(from),
            WalkState.GOAL_PLACE.get(agent),
            WalkState.rangeOf(agent),
            limitFor(agent),
            social.isEmpty() ? null : social,
            wantsNearest(agent));
  }

  private int limitFor(Context agent) {
    int stepsForACell =
        footing(agent).tiled && !wantsNearest(agent) ? 1 : VoxelPathSearch.STEPS_FOR_A_NODE;
    return longSearches == null ? limit : Math.min(limit, SHORT_SEARCH * stepsForACell);
  }

  private static boolean wantsNearest(Context agent) {
    return WalkState.PATH_STATUS.get(agent) == RouteStatus.NEAREST;
  }

  private Footing footing(Context agent) {
    return requireNonNull(geometry.footing(agent));
  }

  /** Returns the agent at the head, or null if it no longer waits for that request. */
  private @Nullable Context waitingAtHead(Context zone) {
    int head = cells.head.get(zone);
    Context agent =
        geometry.map() == null || head >= cells.queue.size(zone)
            ? null
            : zone.other(cells.queue.get(zone, head, WHO));
    return agent != null
            && agent.has(WalkState.STAGE)
            && WalkState.STAGE.get(agent) == WalkState.Stage.AWAITING_ROUTE
            && WalkState.ROW.get(agent) == numberOf(zone, head)
        ? agent
        : null;
  }

  private int numberOf(Context context, int row) {
    return cells.tag | ((cells.base.get(context) + row) & SERIALS);
  }

  /**
   * Moves on to the next request. Rows move up only when half are done with, so each moves about
   * once.
   */
  private void dequeue(Context zone) {
    search.cancel();
    cells.from.set(zone, Key.NONE);
    cells.social.clear(zone);
    Table queue = cells.queue;
    int head = cells.head.get(zone) + 1;
    int size = queue.size(zone);
    if (2 * head >= size) {
      for (int row = head; row < size; row++) {
        queue.set(zone, row - head, WHO, queue.get(zone, row, WHO));
      }
      for (int row = size - 1; row >= size - head; row--) {
        queue.remove(zone, row);
      }
      cells.base.set(zone, (cells.base.get(zone) + head) & SERIALS);
      head = 0;
    }
    cells.head.set(zone, head);
  }
}
