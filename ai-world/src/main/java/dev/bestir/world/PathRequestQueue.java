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
final class PathRequestQueue {
  private static final List<PathRequestLane.SavedCells> LANE_CELLS =
      List.of(
          PathRequestLane.SavedCells.named(0, "routes_watched"),
          PathRequestLane.SavedCells.named(1, "routes_unwatched"),
          PathRequestLane.SavedCells.named(2, "routes_long"));

  /** Thousandths of a step that the budget has granted, and no tick has had. */
  private static final Cell.OfInt FRACTION = Cell.ofInt("routes_fraction").perZone();

  private static final int SHORT_SEARCH = 256;

  /** After a stall, a tick gets the steps of no more than this. */
  private static final long LONGEST_TICK_MILLIS = 250;

  private final PathRequestLane[] lanes;
  private final int stepsPerSecond;

  PathRequestQueue(WorldGeometry geometry, Navigation navigation, Context zone) {
    stepsPerSecond = navigation.stepsPerSecond;
    PathRequestLane slow =
        new PathRequestLane(geometry, LANE_CELLS.get(2), navigation.stepsPerSearch, null);
    PathRequestLane next = navigation.stepsPerSearch > SHORT_SEARCH ? slow : null;
    int limit = Math.min(SHORT_SEARCH, navigation.stepsPerSearch);
    lanes =
        new PathRequestLane[] {
          new PathRequestLane(geometry, LANE_CELLS.get(0), limit, next),
          new PathRequestLane(geometry, LANE_CELLS.get(1), limit, next),
          slow
        };
    if (geometry.map != null) {
      // A save may come between a change that sets a search back and the next tick.
      geometry.map.onChange(
          () -> {
            for (PathRequestLane lane : lanes) {
              lane.saveProgress(zone);
            }
          });
    }
  }

  static Cell[] cells() {
    return Stream.concat(
            LANE_CELLS.stream().flatMap(PathRequestLane.SavedCells::all), Stream.of(FRACTION))
        .toArray(Cell[]::new);
  }

  /** Queues a search for the agent's trip, in place of any that it has. */
  void request(Context agent) {
    lanes[agent.detail() == Detail.FULL ? 0 : 1].enqueue(agent);
  }

  boolean contains(Context agent) {
    return lanes[0].contains(agent) || lanes[1].contains(agent) || lanes[2].contains(agent);
  }

  void tick(Context zone) {
    long granted =
        FRACTION.get(zone) + stepsPerSecond * Math.min(zone.elapsedMillis(), LONGEST_TICK_MILLIS);
    FRACTION.set(zone, (int) (granted % 1000));
    int steps = (int) (granted / 1000);
    int share = steps / lanes.length;
    for (PathRequestLane lane : lanes) {
      steps -= lane.advance(zone, share);
    }
    for (PathRequestLane lane : lanes) {
      steps -= lane.advance(zone, steps);
    }
  }

  void restore(Context zone) {
    for (PathRequestLane lane : lanes) {
      lane.restore(zone);
    }
  }
}
