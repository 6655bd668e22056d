package dev.bestir.world.route.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.RouteStatus;
import org.jspecify.annotations.Nullable;

/**
 * The life of one search: its request, its steps, and starting over when the terrain changes.
 *
 * <p>Its state is a function of the request, the terrain as it is now, and {@code progress}. That
 * holds because any change to terrain that it has read sets progress to 0 at once, and it is what
 * makes a replay exact. Whether a route exists at all depends on the whole map, so that is asked
 * again, outside the count of steps, before the first slice after any change.
 */
public final class Search {
  /** The widest range of a goal. */
  public static final double MAX_RANGE = 64;

  public final Waypoints route = new Waypoints();
  private final Goal goal = new Goal();
  private final Frontier frontier;

  private @Nullable Mover mover;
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

  public Search(int maxTiles) {
    frontier = new Frontier(maxTiles, goal);
  }

  public RouteStatus status() {
    return status;
  }

  public int steps() {
    return steps;
  }

  public int progress() {
    return progress;
  }

  public void begin(
      Mover mover,
      long from,
      double x,
      double y,
      double z,
      double range,
      int limit,
      @Nullable ExtraCost extra) {
    end(RouteStatus.IDLE);
    goal.set(mover.footing, x, y, z, range);
    this.mover = mover;
    this.extra = extra;
    this.limit = limit;
    fromX = Cells.x(from);
    fromY = mover.footing.level(Cells.y(from));
    fromZ = Cells.z(from);
    steps = 0;
    progress = 0;
    checkedVersion = -1;
    status = RouteStatus.SEARCHING;
  }

  public RouteStatus advance(int maxSteps) {
    if (status != RouteStatus.SEARCHING || maxSteps <= 0) {
      return status;
    }
    Mover mover = requireNonNull(this.mover);
    if (checkedVersion != mover.regions.version()) {
      RouteStatus verdict = goal.verdict(mover, fromX, fromY, fromZ);
      checkedVersion = mover.regions.version();
      if (verdict != RouteStatus.SEARCHING) {
        steps += steps < limit ? 1 : 0;
        end(verdict);
        return status;
      }
    }
    run(mover, maxSteps);
    return status;
  }

  public void replay(int savedSteps, int savedProgress) {
    steps = savedSteps - savedProgress;
    if (savedProgress > 0) {
      run(requireNonNull(mover), savedProgress);
    }
  }

  private void run(Mover mover, int maxSteps) {
    if (progress == 0) {
      frontier.start(mover, extra, fromX, fromY, fromZ);
    }
    int done = progress;
    // If the host throws in the middle of a step, the next slice starts over.
    progress = 0;
    for (int i = 0; i < maxSteps; i++) {
      int node = frontier.next();
      if (node == OpenList.NONE || steps >= limit || frontier.outOfRoom) {
        progress = done + i;
        conclude(mover, node == OpenList.NONE && !frontier.outOfRoom);
        return;
      }
      steps++;
      frontier.expand(node);
    }
    progress = done + maxSteps;
    if (!paused) {
      paused = true;
      mover.paused.add(this);
    }
  }

  private void conclude(Mover mover, boolean complete) {
    if (complete && frontier.best != OpenList.NONE) {
      end(RouteStatus.FOUND);
      route.trace(frontier.arena, mover.crossings, frontier.best);
    } else {
      end(complete ? RouteStatus.UNREACHABLE : RouteStatus.LIMIT);
    }
  }

  public void end(RouteStatus outcome) {
    status = outcome;
    route.clear();
    if (paused) {
      paused = false;
      requireNonNull(mover).paused.remove(this);
    }
  }

  boolean dependsOn(Box changed) {
    return progress > 0 && (changed.overlaps(goal.box) || frontier.arena.overlaps(changed));
  }

  void startOver() {
    progress = 0;
  }
}
