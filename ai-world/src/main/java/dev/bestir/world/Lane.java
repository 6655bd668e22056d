package dev.bestir.world;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.Router;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A queue of agents that wait for routes, and the one search that serves it.
 *
 * <p>A request is only an entity and a number. It counts while that agent is still waiting with
 * that number, so nothing has to be taken out when a walk is cancelled or an agent goes. The search
 * under way is kept as its arguments and its steps, from which a restored engine replays it.
 */
final class Lane {
  private static final Cell.OfLong WHO = Cell.ofLong("who");
  private static final int MOST_WAITING = 1_000_000;

  /** A request's number is its lane's tag and a serial number that wraps. */
  private static final int SERIALS = (1 << 28) - 1;

  /** How far off the straight way a mark can matter. */
  private static final double MARGIN = 8;

  /**
   * The cells of a lane. Rows before {@code head} are done with, and row 0 has the serial {@code
   * base}.
   */
  record State(
      int tag,
      Table queue,
      Cell.OfInt head,
      Cell.OfInt base,
      Cell.OfLong from,
      Cell.OfInt steps,
      Cell.OfInt progress,
      Table social) {
    static State named(int tag, String name) {
      return new State(
          tag << 28,
          Table.of(name, MOST_WAITING, WHO).perZone(),
          Cell.ofInt(name + "_head").perZone(),
          Cell.ofInt(name + "_base").perZone(),
          Cell.ofPlace(name + "_from").perZone(),
          Cell.ofInt(name + "_steps").perZone(),
          Cell.ofInt(name + "_progress").perZone(),
          SocialField.table(name + "_social"));
    }

    Stream<Cell> cells() {
      return Stream.of(queue, head, base, from, steps, progress, social);
    }
  }

  private final Space space;
  private final State state;
  private final int limit;
  private final @Nullable Lane longer;
  private final RouteSearch search = new RouteSearch();
  private final SocialField social;
  private final Pose at = new Pose();

  Lane(Space space, State state, int limit, @Nullable Lane longer) {
    this.space = space;
    this.state = state;
    this.limit = limit;
    this.longer = longer;
    social = new SocialField(space);
  }

  /** An agent that finds the queue full isn't held, and so asks again. */
  void join(Context agent) {
    int row = state.queue.add(agent);
    if (row >= 0) {
      state.queue.set(agent, row, WHO, agent.entity());
    }
    Trip.ROW.set(agent, row < 0 ? -1 : numberOf(agent, row));
  }

  boolean holds(Context agent) {
    int number = Trip.ROW.get(agent);
    int row = (number - state.base.get(agent)) & SERIALS;
    return (number & ~SERIALS) == state.tag
        && row >= state.head.get(agent)
        && row < state.queue.size(agent)
        && state.queue.get(agent, row, WHO) == agent.entity();
  }

  /** Takes up to so many steps, and returns how many it took. */
  int work(Context zone, int steps) {
    int spent = 0;
    while (spent < steps && state.head.get(zone) < state.queue.size(zone)) {
      Context agent = first(zone);
      if (agent == null) {
        dismiss(zone);
        continue;
      }
      boolean unfinished = false;
      try {
        spent += serve(zone, agent, steps - spent);
        unfinished = search.status() == RouteStatus.SEARCHING;
      } finally {
        // Also when a port throws, or that request would block the lane for good.
        if (!unfinished) {
          dismiss(zone);
        }
      }
    }
    return spent;
  }

  /** Writes down where the search stands. A change to the terrain can set it back. */
  void note(Context zone) {
    if (search.status() == RouteStatus.SEARCHING) {
      state.steps.set(zone, search.steps());
      state.progress.set(zone, search.progress());
    }
  }

  void restore(Context zone) {
    search.cancel();
    Context agent = state.from.get(zone) == Key.NONE ? null : first(zone);
    if (agent != null) {
      social.load(zone, state.social);
      begin(agent, state.from.get(zone));
      search.replay(state.steps.get(zone), state.progress.get(zone));
    }
  }

  private int serve(Context zone, Context agent, int steps) {
    boolean fresh = search.status() != RouteStatus.SEARCHING;
    long from = state.from.get(zone);
    if (fresh) {
      if (!space.bodies.locate(agent.entity(), at)) {
        return 1;
      }
      from = Places.of(at.x, space.flat ? 0 : at.level(), at.z);
      social.gather(agent, from, Trip.GOAL.get(agent), MARGIN);
      begin(agent, from);
    }
    int before = search.steps();
    RouteStatus status = search.advance(steps);
    if (status == RouteStatus.SEARCHING) {
      if (fresh) {
        state.from.set(zone, from);
        social.save(zone, state.social);
      }
      note(zone);
    } else if (status == RouteStatus.LIMIT && longer != null) {
      longer.join(agent);
    } else {
      Waypoints.adopt(agent, search);
      Trip.ANSWER.set(agent, status);
      Trip.STAGE.set(agent, Trip.Stage.ANSWERED);
      agent.stir();
    }
    return Math.max(1, search.steps() - before);
  }

  private void begin(Context agent, long from) {
    long goal = Trip.GOAL.get(agent);
    Router router = requireNonNull(space.router(Body.of(agent)));
    search.begin(
        router,
        Spots.cellOf(from),
        Places.x(goal),
        Places.y(goal),
        Places.z(goal),
        Trip.rangeOf(agent),
        limit,
        social.isEmpty() ? null : social);
  }

  /** Returns the agent at the head, or null if it no longer waits for that request. */
  private @Nullable Context first(Context zone) {
    int head = state.head.get(zone);
    Context agent =
        space.map == null || head >= state.queue.size(zone)
            ? null
            : zone.other(state.queue.get(zone, head, WHO));
    return agent != null
            && agent.has(Trip.STAGE)
            && Trip.STAGE.get(agent) == Trip.Stage.AWAITING_ROUTE
            && Trip.ROW.get(agent) == numberOf(zone, head)
        ? agent
        : null;
  }

  private int numberOf(Context context, int row) {
    return state.tag | ((state.base.get(context) + row) & SERIALS);
  }

  /**
   * Moves on to the next request. Rows move up only when half are done with, so each moves about
   * once.
   */
  private void dismiss(Context zone) {
    search.cancel();
    state.from.set(zone, Key.NONE);
    state.social.clear(zone);
    Table queue = state.queue;
    int head = state.head.get(zone) + 1;
    int size = queue.size(zone);
    if (2 * head >= size) {
      for (int row = head; row < size; row++) {
        queue.set(zone, row - head, WHO, queue.get(zone, row, WHO));
      }
      for (int row = size - 1; row >= size - head; row--) {
        queue.remove(zone, row);
      }
      state.base.set(zone, (state.base.get(zone) + head) & SERIALS);
      head = 0;
    }
    state.head.set(zone, head);
  }
}
