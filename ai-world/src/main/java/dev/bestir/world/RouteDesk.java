package dev.bestir.world;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shares the zone's budget for route searches among three lanes: watched agents, the rest, and
 * searches that turned out to be long. Each lane has a third of a tick's steps, and then what the
 * others left. So no long search holds up short ones, no crowd holds up what a player sees, and
 * nobody starves.
 */
final class RouteDesk {
  private static final List<Lane.State> STATES =
      List.of(
          Lane.State.named(0, "routes_watched"),
          Lane.State.named(1, "routes_unwatched"),
          Lane.State.named(2, "routes_long"));

  /** Thousandths of a step that the budget has granted, and no tick has had. */
  private static final Cell.OfInt FRACTION = Cell.ofInt("routes_fraction").perZone();

  private static final int SHORT_SEARCH = 256;

  /** After a stall, a tick gets the steps of no more than this. */
  private static final long LONGEST_TICK_MILLIS = 250;

  private final Lane[] lanes;
  private final int stepsPerSecond;

  RouteDesk(Space space, Navigation navigation, Context zone) {
    stepsPerSecond = navigation.stepsPerSecond;
    Lane slow = new Lane(space, STATES.get(2), navigation.stepsPerSearch, null);
    Lane next = navigation.stepsPerSearch > SHORT_SEARCH ? slow : null;
    int limit = Math.min(SHORT_SEARCH, navigation.stepsPerSearch);
    lanes =
        new Lane[] {
          new Lane(space, STATES.get(0), limit, next),
          new Lane(space, STATES.get(1), limit, next),
          slow
        };
    if (space.map != null) {
      // A save may come between a change that sets a search back and the next tick.
      space.map.onChange(
          () -> {
            for (Lane lane : lanes) {
              lane.note(zone);
            }
          });
    }
  }

  static Cell[] cells() {
    return Stream.concat(STATES.stream().flatMap(Lane.State::cells), Stream.of(FRACTION))
        .toArray(Cell[]::new);
  }

  /** Queues a search for the agent's trip, in place of any that it has. */
  void request(Context agent) {
    lanes[agent.detail() == Detail.FULL ? 0 : 1].join(agent);
  }

  boolean knows(Context agent) {
    return lanes[0].holds(agent) || lanes[1].holds(agent) || lanes[2].holds(agent);
  }

  void work(Context zone) {
    long granted =
        FRACTION.get(zone) + stepsPerSecond * Math.min(zone.elapsedMillis(), LONGEST_TICK_MILLIS);
    FRACTION.set(zone, (int) (granted % 1000));
    int steps = (int) (granted / 1000);
    int share = steps / lanes.length;
    for (Lane lane : lanes) {
      steps -= lane.work(zone, share);
    }
    for (Lane lane : lanes) {
      steps -= lane.work(zone, steps);
    }
  }

  void restore(Context zone) {
    for (Lane lane : lanes) {
      lane.restore(zone);
    }
  }
}
