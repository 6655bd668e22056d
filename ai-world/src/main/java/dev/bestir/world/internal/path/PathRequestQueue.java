package dev.bestir.world.internal.path;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.internal.body.PortFaults;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.route.RouteMap;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Queues the zone's path requests, and runs their searches within a budget of steps for each tick.
 *
 * <p>There are three lanes: agents at FULL detail, the other agents, and searches that turned out
 * to be long. Each lane gets a third of a tick's steps, and then what the others left. So no long
 * search holds up short ones, no distant crowd holds up what a player sees, and nobody starves.
 * Repairing the map and paying for {@link ReachQueries} each come first with up to half of the
 * steps, and last with any that are left.
 */
public final class PathRequestQueue {
  public static final Service<PathRequestQueue> SERVICE = Service.of(PathRequestQueue.class);

  private static final List<PathRequestLane.SavedCells> LANE_CELLS =
      List.of(
          PathRequestLane.SavedCells.named(0, "routes_watched"),
          PathRequestLane.SavedCells.named(1, "routes_unwatched"),
          PathRequestLane.SavedCells.named(2, "routes_long"));

  /** Thousandths of a step that the budget has granted, and no tick has used yet. */
  private static final Cell.OfInt FRACTION = Cell.ofInt("routes_fraction").perZone();

  /** After a stall, a tick gets the steps of no more than this. */
  private static final long LONGEST_TICK_MILLIS = 250;

  private final PathRequestLane[] lanes;
  private final RepairBudget repair;
  private final PortFaults faults = new PortFaults();
  private final int stepsPerSecond;

  /** The map holds this weakly, so that it doesn't keep a dropped engine. */
  private final IntConsumer onChange;

  public PathRequestQueue(
      Context zone,
      Bodies bodies,
      WorldGeometry geometry,
      RepairBudget repair,
      int stepsPerSecond,
      int stepsPerSearch) {
    this.repair = repair;
    this.stepsPerSecond = stepsPerSecond;
    PathRequestLane longSearches =
        new PathRequestLane(bodies, geometry, faults, LANE_CELLS.get(2), stepsPerSearch, null);
    lanes =
        new PathRequestLane[] {
          new PathRequestLane(
              bodies, geometry, faults, LANE_CELLS.get(0), stepsPerSearch, longSearches),
          new PathRequestLane(
              bodies, geometry, faults, LANE_CELLS.get(1), stepsPerSearch, longSearches),
          longSearches
        };
    onChange =
        repairSteps -> {
          RepairBudget.add(zone, repairSteps);
          TerrainChanges.note(zone);
          // A save may come between a change that sets a search back and the next tick.
          for (PathRequestLane lane : lanes) {
            lane.saveProgress(zone);
          }
        };
    RouteMap map = geometry.map();
    if (map != null) {
      map.onRepairNeeded(onChange);
    }
  }

  /** Returns the queue of the context's engine. */
  public static PathRequestQueue of(Context context) {
    return context.service(SERVICE);
  }

  public static Cell[] cells() {
    return Stream.concat(
            LANE_CELLS.stream().flatMap(PathRequestLane.SavedCells::all),
            Stream.of(
                FRACTION,
                RepairBudget.OWED,
                RepairBudget.BEHIND_MILLIS,
                ReachQueries.OWED,
                TerrainChanges.COUNT,
                TerrainChanges.LATEST))
        .toArray(Cell[]::new);
  }

  /** Queues a search for the agent's walk, in place of any that it has. */
  public void request(Context agent) {
    lanes[agent.detail() == Detail.FULL ? 0 : 1].enqueue(agent);
  }

  public boolean contains(Context agent) {
    return lanes[0].contains(agent) || lanes[1].contains(agent) || lanes[2].contains(agent);
  }

  public void tick(Context zone) {
    long millis = Math.min(zone.elapsedMillis(), LONGEST_TICK_MILLIS);
    long granted = FRACTION.get(zone) + stepsPerSecond * millis;
    FRACTION.set(zone, (int) (granted % 1000));
    int steps = (int) (granted / 1000);
    steps -= repair.pay(zone, steps / 2);
    steps -= ReachQueries.pay(zone, steps / 2);
    int share = steps / lanes.length;
    for (PathRequestLane lane : lanes) {
      steps -= lane.advance(zone, share);
    }
    for (PathRequestLane lane : lanes) {
      steps -= lane.advance(zone, steps);
    }
    steps -= ReachQueries.pay(zone, steps);
    repair.pay(zone, steps);
    RepairBudget.passTime(zone, (int) millis);
    faults.rethrow();
  }

  public void restore(Context zone) {
    for (PathRequestLane lane : lanes) {
      try {
        lane.restore(zone);
      } catch (Throwable thrown) {
        faults.hold(thrown);
      }
    }
    faults.rethrow();
  }
}
