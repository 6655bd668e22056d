package dev.bestir.recast;

import static java.util.Objects.requireNonNull;

import dev.bestir.tree.Reason;
import dev.bestir.world.Bodies;
import dev.bestir.world.Navigator;
import dev.bestir.world.Pose;
import dev.bestir.world.Sight;
import dev.bestir.world.SpotPicker;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.QueryFilter;

/**
 * The ports for routes, spots and sight on a navmesh. Give it to an engine beside your bodies, as
 * {@code host(bodies).host(new NavMeshHost(mesh, bodies))}. It finds routes within a budget, and
 * moves bodies along them by {@link Bodies#move} during the engine's tick.
 *
 * <p>It serves one engine, and follows that engine's rule on threads. Engines may share a mesh that
 * doesn't change. Walks aren't saved: an engine that loads starts them again.
 */
public final class NavMeshHost implements Navigator, SpotPicker, Sight {
  private final Bodies bodies;
  private final MeshSurface surface;
  private final MeshRouteQueue queue;
  private final MeshWalker walker;
  private final LongObjectHashMap<MeshWalk> byEntity = new LongObjectHashMap<>();
  private final List<MeshWalk> walks = new ArrayList<>();
  private final Pose pose = new Pose();
  private Sight sight;

  /**
   * Makes the ports for a mesh, all of whose flagged polygons can be walked at the same cost.
   *
   * @throws IllegalArgumentException if the mesh has no tile
   */
  public NavMeshHost(NavMesh mesh, Bodies bodies) {
    this(mesh, bodies, new DefaultQueryFilter());
  }

  /**
   * Makes the ports for a mesh, with a filter that says which polygons can be walked at what cost.
   *
   * @throws IllegalArgumentException if the mesh has no tile
   */
  public NavMeshHost(NavMesh mesh, Bodies bodies, QueryFilter filter) {
    this.bodies = bodies;
    surface = new MeshSurface(mesh, filter);
    sight = surface::canSee;
    queue = new MeshRouteQueue(surface, bodies, this);
    walker = new MeshWalker(surface, bodies, queue);
  }

  /**
   * Has sight and blows tested against a {@link LevelGeometry} or your own physics, and returns
   * this. Until then they go only where a body could walk straight, and so not across a pit.
   */
  public NavMeshHost setSight(Sight geometry) {
    sight = requireNonNull(geometry);
    return this;
  }

  /**
   * Sets the steps that all searches share in a game second, 50,000 at first, and the most that one
   * may take, 20,000 at first. Returns this.
   *
   * @throws IllegalArgumentException if either is under 1
   */
  public NavMeshHost setBudget(int stepsPerSecond, int stepsPerSearch) {
    if (stepsPerSecond < 1 || stepsPerSearch < 1) {
      throw new IllegalArgumentException("A route budget must be 1 step or more");
    }
    queue.stepsPerSecond = stepsPerSecond;
    queue.stepsPerSearch = stepsPerSearch;
    return this;
  }

  /** Returns the steps that searches have been charged so far. */
  public long searchSteps() {
    return queue.steps;
  }

  /**
   * Reports a change to the mesh's tiles or flags, or to the filter. It reads the whole mesh at
   * once, and queues every walk for a new route.
   */
  public void meshChanged() {
    surface.refresh();
    queue.dropSearch();
    for (MeshWalk walk : walks) {
      if (walk.outcome == null && walk.crossingMillis == 0) {
        walk.route = null;
        queue.add(walk);
      }
    }
  }

  @Override
  public void startWalk(long entity, double x, double y, double z, double range, double speed) {
    MeshWalk walk = byEntity.get(entity);
    if (walk == null) {
      walk = new MeshWalk(entity);
      byEntity.put(entity, walk);
      walks.add(walk);
    }
    walk.goalX = x;
    walk.goalY = y;
    walk.goalZ = z;
    walk.range = range;
    walk.speed = speed;
    walk.outcome = null;
    queue.add(walk);
  }

  /** Throws what a port threw for this body, so that the fault costs only its own agent. */
  @Override
  public @Nullable Reason walkOutcome(long entity) {
    MeshWalk walk = byEntity.get(entity);
    if (walk != null && walk.fault != null) {
      cancelWalk(entity);
      walk.throwFault();
    }
    return walk == null ? NOT_STARTED : walk.outcome;
  }

  @Override
  public void cancelWalk(long entity) {
    MeshWalk walk = byEntity.remove(entity);
    if (walk != null) {
      walk.cancelled = true;
    }
  }

  @Override
  public void advanceWalks(long elapsedMillis) {
    // Cancelled walks leave the list only here, since a port may cancel one during the loop.
    walks.removeIf(walk -> walk.cancelled);
    queue.serve(elapsedMillis);
    for (int i = 0; i < walks.size(); i++) {
      MeshWalk walk = walks.get(i);
      if (walk.route != null && !walk.cancelled && walk.fault == null) {
        try {
          walker.advance(walk, walk.route, elapsedMillis);
        } catch (Throwable thrown) {
          walk.fault = thrown;
        }
      }
    }
  }

  @Override
  public boolean nearestSpot(long entity, double x, double y, double z, double radius, Pose into) {
    MeshPoint spot = surface.nearest(x, y, z, radius, 2 * surface.height, MeshSurface.ANYWHERE);
    if (spot != null) {
      into.set(spot.x(), spot.y(), spot.z(), 0, 0);
    }
    return spot != null;
  }

  @Override
  public boolean isReachable(long entity, double x, double y, double z) {
    MeshPoint from =
        bodies.locate(entity, pose) ? surface.under(pose.x(), pose.y(), pose.z()) : null;
    MeshPoint to = surface.under(x, y, z);
    return from != null && to != null && surface.leads(from.polygon(), to.polygon());
  }

  @Override
  public boolean canGoStraight(
      long entity, double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return surface.isStraight(surface.under(fromX, fromY, fromZ), surface.under(toX, toY, toZ));
  }

  @Override
  public boolean canSee(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    return sight.canSee(fromX, fromY, fromZ, toX, toY, toZ);
  }
}
