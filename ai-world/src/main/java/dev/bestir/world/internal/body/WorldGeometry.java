package dev.bestir.world.internal.body;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Router;
import org.jspecify.annotations.Nullable;

/**
 * Measures one engine's world: where a body is, where it can stand, and what it can see and reach.
 * It hides whether the host has no terrain, a flat one or voxels.
 */
public final class WorldGeometry {
  public static final Service<WorldGeometry> SERVICE = Service.of(WorldGeometry.class);

  /** Added to every range, to allow for the rounding of two places. */
  public static final double TOLERANCE = 0.1;

  /** Without terrain, heights are the host's business unless they differ by more than this. */
  private static final double FREE_HEIGHT = 2;

  private final Bodies bodies;
  private final @Nullable RouteMap map;
  private final boolean flat;

  private final PortFaults otherBodyFaults = new PortFaults();
  private final Pose probe = new Pose();

  public WorldGeometry(Bodies bodies, @Nullable RouteMap map) {
    this.bodies = bodies;
    this.map = map;
    flat = map != null && map.terrain().isFlat();
  }

  /** Returns the geometry of the context's engine. */
  public static WorldGeometry of(Context context) {
    return context.service(SERVICE);
  }

  /** Returns the map, or null on a host without terrain. */
  public @Nullable RouteMap map() {
    return map;
  }

  /** Returns whether the host has a terrain of a single level. */
  public boolean isFlat() {
    return flat;
  }

  /** Returns where an entity is, or none if it has no body. */
  public long placeOf(long entity) {
    return entity != Key.NONE && bodies.locate(entity, probe) ? Poses.place(probe) : Key.NONE;
  }

  /** As {@link #placeOf}, for a body that isn't the asker's: if the port throws, it has none. */
  public long placeOfOther(long entity) {
    return locateOther(entity, probe) ? Poses.place(probe) : Key.NONE;
  }

  /** Locates a body that isn't the asker's. If the port throws, the fault is held. */
  public boolean locateOther(long entity, Pose into) {
    try {
      return entity != Key.NONE && bodies.locate(entity, into);
    } catch (Throwable thrown) {
      otherBodyFaults.hold(thrown);
      return false;
    }
  }

  /** Returns the faults that agents met in each other's bodies, which cost them no plan. */
  public PortFaults otherBodyFaults() {
    return otherBodyFaults;
  }

  /** Returns the body's router, or null on a host without terrain. */
  public @Nullable Router router(BodySpec body) {
    return map == null ? null : map.router(body.abilities());
  }

  public boolean isAirborne(@Nullable Router router, Pose at) {
    return !flat
        && router != null
        && !router.canStand(floor(at.x()), Poses.level(at), floor(at.z()));
  }

  /** Returns the distance from a body to a point, as ranges measure it. */
  public double distance(Pose from, double x, double y, double z) {
    double dx = x - from.x();
    double dz = z - from.z();
    double dy = Math.abs(y - from.y());
    if (map == null) {
      dy = Math.max(0, dy - FREE_HEIGHT);
    } else if (flat || floor(y + 0.05) == Poses.level(from)) {
      dy = 0;
    }
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** Whether a body is within range of a place, and no wall is between. */
  public boolean reaches(Pose from, BodySpec body, long place, double range) {
    double x = Places.x(place);
    double y = Places.y(place);
    double z = Places.z(place);
    return distance(from, x, y, z) <= range + TOLERANCE
        && hasLineOfSight(from, body, x, floor(y) + 0.5, z);
  }

  /** Whether an entity is within range of an agent now, and no wall is between. */
  public boolean reachesEntity(Context agent, long entity, double range) {
    long place = placeOfOther(entity);
    return place != Key.NONE
        && bodies.locate(agent.entity(), probe)
        && reaches(probe, BodySpec.of(agent), place, range);
  }

  /** Whether a ray gets from a body's feet or head to a point. */
  public boolean hasLineOfSight(Pose from, BodySpec body, double x, double y, double z) {
    if (map == null) {
      return true;
    }
    double feet = Poses.level(from) + 0.5;
    int height = flat ? 1 : body.abilities().height();
    return map.canSee(from.x(), feet + height - 1, from.z(), x, y, z)
        || (height > 1 && map.canSee(from.x(), feet, from.z(), x, y, z));
  }

  /** Whether a body can walk straight from one place to another. */
  public static boolean canWalkStraight(Router router, long from, long to) {
    return router.canWalkStraight(
        Places.x(from), Places.y(from), Places.z(from), Places.x(to), Places.y(to), Places.z(to));
  }
}
