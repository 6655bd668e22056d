package dev.bestir.recast;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.Sight;
import dev.bestir.world.Walk;
import dev.bestir.world.route.Move;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.Result;
import org.recast4j.detour.Status;

/**
 * Finds walks their routes, first come first served, by Detour's sliced search. A step is the
 * expansion of one polygon. A goal that is cut off is refused without a search.
 */
final class MeshRouteQueue {
  /** The charge for finding both ends of a route on the mesh. */
  private static final int SET_UP_STEPS = 16;

  /** A stall gets no larger a budget than this, or it would cause the next. */
  private static final long LONGEST_TICK_MILLIS = 250;

  /** In body heights, how far a body that is off the mesh looks for it. */
  private static final double FURTHEST_RETURN = 4;

  private final MeshSurface surface;
  private final Bodies bodies;
  private final Sight sight;
  private final NavMeshQuery query;
  private final ArrayDeque<MeshWalk> waiting = new ArrayDeque<>();
  private final Pose pose = new Pose();
  private @Nullable Search search;

  /** In thousandths of a step. An overrun is repaid, and what is left over isn't kept. */
  private long credit;

  int stepsPerSecond = 50_000;
  int stepsPerSearch = 20_000;
  long steps;

  private record Search(MeshWalk walk, MeshPoint start, MeshPoint end, long firstStep) {}

  MeshRouteQueue(MeshSurface surface, Bodies bodies, Sight sight) {
    this.surface = surface;
    this.bodies = bodies;
    this.sight = sight;
    query = new NavMeshQuery(surface.mesh);
  }

  void add(MeshWalk walk) {
    if (!walk.queued) {
      walk.queued = true;
      waiting.add(walk);
    }
  }

  /** Forgets the search that is under way, whose walk the caller queues again. */
  void dropSearch() {
    search = null;
  }

  void serve(long elapsedMillis) {
    credit = Math.min(credit, 0) + stepsPerSecond * Math.min(elapsedMillis, LONGEST_TICK_MILLIS);
    while (credit > 0 && (search != null || !waiting.isEmpty())) {
      MeshWalk walk = search != null ? search.walk : waiting.remove();
      try {
        if (walk.cancelled) {
          search = null;
        } else if (search == null) {
          begin(walk);
        } else {
          resume(search);
        }
      } catch (Throwable thrown) {
        search = null;
        walk.fault = thrown;
      }
    }
  }

  private void begin(MeshWalk walk) {
    walk.queued = false;
    if (walk.crossingMillis > 0) {
      // It asks again when it has landed.
      return;
    }
    walk.route = null;
    charge(SET_UP_STEPS);
    if (!bodies.locate(walk.entity, pose)) {
      walk.end(Walk.NO_BODY);
      return;
    }
    MeshPoint start = start(walk.entity);
    if (start == null) {
      walk.end(Walk.START_BLOCKED);
      return;
    }
    MeshPoint end = nearGoal(walk, MeshSurface.ANYWHERE);
    if (end == null) {
      walk.end(Walk.GOAL_BLOCKED);
      return;
    }
    if (!surface.leads(start.polygon(), end.polygon())) {
      end = nearGoal(walk, start.polygon());
      if (end == null || !isInRangeAndSight(end, walk)) {
        walk.end(Walk.NO_ROUTE);
        return;
      }
    }
    query.initSlicedFindPath(
        start.polygon(), end.polygon(), start.position(), end.position(), surface.filter, 0);
    search = new Search(walk, start, end, steps);
  }

  /** Returns where the located body is on the mesh, having put it back if it was off. */
  private @Nullable MeshPoint start(long entity) {
    MeshPoint start = surface.under(pose.x(), pose.y(), pose.z());
    if (start == null) {
      double far = FURTHEST_RETURN * surface.height;
      start = surface.nearest(pose.x(), pose.y(), pose.z(), far, far, MeshSurface.ANYWHERE);
      if (start != null) {
        pose.set(start.x(), start.y(), start.z(), pose.facingX(), pose.facingZ());
        bodies.move(entity, pose, Move.TELEPORT);
      }
    }
    return start;
  }

  private @Nullable MeshPoint nearGoal(MeshWalk walk, long from) {
    double radius = Math.max(walk.range, surface.slack);
    double upOrDown = Math.max(walk.range, surface.height);
    return surface.nearest(walk.goalX, walk.goalY, walk.goalZ, radius, upOrDown, from);
  }

  private boolean isInRangeAndSight(MeshPoint end, MeshWalk walk) {
    double chest = surface.height / 2;
    return end.distance(walk.goalX, walk.goalY, walk.goalZ) <= walk.range
        && sight.canSee(
            end.x(), end.y() + chest, end.z(), walk.goalX, walk.goalY + chest, walk.goalZ);
  }

  private void resume(Search current) {
    long left = stepsPerSearch - (steps - current.firstStep);
    Result<Integer> slice = query.updateSlicedFindPath((int) Math.min(left, (credit + 999) / 1000));
    charge(slice.result);
    if (slice.status.isInProgress()) {
      if (slice.result >= left) {
        search = null;
        current.walk.end(Walk.ROUTE_LIMIT);
      }
      return;
    }
    search = null;
    Result<List<Long>> found = query.finalizeSlicedFindPath();
    if (found.status != Status.SUCCSESS) {
      current.walk.end(Walk.NO_ROUTE);
      return;
    }
    charge(found.result.size());
    var waypoints =
        query.findStraightPath(
            current.start.position(),
            current.end.position(),
            found.result,
            Integer.MAX_VALUE,
            NavMeshQuery.DT_STRAIGHTPATH_ALL_CROSSINGS);
    current.walk.route =
        new MeshRoute(surface.mesh, requireNonNull(waypoints.result), current.end.polygon());
  }

  private void charge(int taken) {
    steps += taken;
    credit -= 1000L * taken;
  }
}
