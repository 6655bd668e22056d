package dev.bestir.world.route.internal.search;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.graph.NavGraph;
import dev.bestir.world.route.internal.graph.PausedSearches;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * One search, run in slices of a few steps. It holds the request, counts the steps, and starts over
 * when the terrain changes.
 *
 * <p>Its state is a function of the request, the terrain as it is now, and {@code progress}. That
 * holds because any change to terrain that it has read sets progress to 0 at once, and it is what
 * makes a replay exact. Whether a route exists at all depends on the whole map, so that is asked
 * again, outside the count of steps, before the first slice after any change.
 */
public final class SlicedPathSearch implements PathSearch, PausedSearches.Paused {
  /** The widest range of a goal. */
  public static final double MAX_RANGE = 64;

  private final FoundPath route = new FoundPath();
  private final PathGoal goal = new PathGoal();
  private final GridAStar aStar;
  private final WeakReference<PausedSearches.Paused> weakSelf = new WeakReference<>(this);

  private @Nullable NavGraph graph;
  private @Nullable ExtraCost extra;
  private int fromX;
  private int fromY;
  private int fromZ;
  private int limit;

  private RouteStatus status = RouteStatus.IDLE;
  private int steps;
  private int progress;
  private long checkedVersion;
  private boolean paused;

  public SlicedPathSearch(int maxTiles) {
    aStar = new GridAStar(maxTiles, goal);
  }

  @Override
  public RouteStatus status() {
    return status;
  }

  @Override
  public int steps() {
    return steps;
  }

  @Override
  public int progress() {
    return progress;
  }

  @Override
  public FoundPath route() {
    return route;
  }

  public void begin(
      NavGraph graph,
      long from,
      double x,
      double y,
      double z,
      double range,
      int limit,
      @Nullable ExtraCost extra) {
    end(RouteStatus.IDLE);
    goal.set(graph.walkability, x, y, z, range);
    this.graph = graph;
    this.extra = extra;
    this.limit = limit;
    fromX = Cells.x(from);
    fromY = graph.walkability.level(Cells.y(from));
    fromZ = Cells.z(from);
    steps = 0;
    progress = 0;
    checkedVersion = -1;
    status = RouteStatus.SEARCHING;
  }

  /** Without {@code useRegions}, only running out of cells shows that the goal is cut off. */
  @Override
  public RouteStatus advance(int maxSteps, boolean useRegions) {
    if (status != RouteStatus.SEARCHING || maxSteps <= 0) {
      return status;
    }
    NavGraph graph = requireNonNull(this.graph);
    if (checkedVersion != graph.connectivity.version()) {
      RouteStatus reachable = goal.checkReachable(graph, fromX, fromY, fromZ, useRegions);
      checkedVersion = useRegions ? graph.connectivity.version() : -1;
      if (reachable != RouteStatus.SEARCHING) {
        steps += steps < limit ? 1 : 0;
        end(reachable);
        return status;
      }
    }
    run(graph, maxSteps);
    return status;
  }

  @Override
  public void replay(int savedSteps, int savedProgress) {
    steps = savedSteps - savedProgress;
    if (savedProgress > 0) {
      run(requireNonNull(graph), savedProgress);
    }
  }

  private void run(NavGraph graph, int maxSteps) {
    if (progress == 0) {
      aStar.start(graph, extra, fromX, fromY, fromZ);
    }
    int done = progress;
    // If the host throws in the middle of a step, the next slice starts over.
    progress = 0;
    for (int i = 0; i < maxSteps; i++) {
      int node = aStar.next();
      if (node == BucketOpenList.NONE || steps >= limit || aStar.outOfRoom) {
        progress = done + i;
        conclude(graph, node == BucketOpenList.NONE && !aStar.outOfRoom);
        return;
      }
      steps++;
      aStar.expand(node);
    }
    progress = done + maxSteps;
    if (!paused) {
      paused = true;
      graph.paused.add(weakSelf);
    }
  }

  private void conclude(NavGraph graph, boolean complete) {
    if (complete && aStar.best != BucketOpenList.NONE) {
      end(RouteStatus.FOUND);
      route.trace(aStar.nodes, graph.portals, aStar.best);
    } else {
      end(complete ? RouteStatus.UNREACHABLE : RouteStatus.LIMIT);
    }
  }

  @Override
  public void end(RouteStatus outcome) {
    status = outcome;
    route.clear();
    if (paused) {
      paused = false;
      requireNonNull(graph).paused.remove(weakSelf);
    }
  }

  @Override
  public boolean dependsOn(CellBox changed) {
    return progress > 0 && (changed.overlaps(goal.box) || aStar.nodes.overlaps(changed));
  }

  @Override
  public void startOver() {
    progress = 0;
  }
}
