package dev.bestir.world.internal.body;

import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.route.RouteMap;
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

  /** Heights that differ by less than a cell, as on a slab or a path, count as the same. */
  private static final double SAME_HEIGHT = 0.95;

  private final Bodies bodies;
  private final @Nullable RouteMap map;
  private final boolean flat;

  private final @Nullable Footings footings;
  private final Sightlines sightlines;
  private final PortFaults otherBodyFaults = new PortFaults();
  private final Pose probe = new Pose();

  public WorldGeometry(
      Bodies bodies, @Nullable RouteMap map, Sightlines sightlines, boolean hasDoors) {
    this.bodies = bodies;
    this.map = map;
    this.sightlines = sightlines;
    flat = map != null && map.terrain().isFlat();
    footings = map == null ? null : new Footings(map, hasDoors);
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

  /** Returns where an agent's body is, or will land if it is falling, or none if it has no body. */
  public long restingPlace(Context agent) {
    if (!bodies.locate(agent.entity(), probe)) {
      return Key.NONE;
    }
    long place = Poses.place(probe);
    Footing footing = footing(agent);
    double landing =
        footing == null || footing.settle(probe)
            ? Double.NaN
            : footing.landing(probe, Footing.DEEPEST_FALL);
    return Double.isNaN(landing) ? place : Places.of(probe.x(), landing, probe.z());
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

  /** Returns how an agent's body meets the terrain, or null on a host without any. */
  public @Nullable Footing footing(Context agent) {
    return footing(agent.entity(), BodySpec.of(agent));
  }

  public @Nullable Footing footing(long entity, BodySpec body) {
    return footings == null ? null : footings.of(body.abilities(), bodies.hitbox(entity));
  }

  public Sightlines sightlines() {
    return sightlines;
  }

  /** Returns the distance from a body to a point, as ranges measure it. */
  public double distance(Pose from, double x, double y, double z) {
    double dx = x - from.x();
    double dz = z - from.z();
    double dy = Math.abs(y - from.y());
    if (map == null) {
      dy = Math.max(0, dy - FREE_HEIGHT);
    } else if (flat || dy < SAME_HEIGHT) {
      dy = 0;
    }
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** Whether an agent at a pose is within range of a place, and no wall is between. */
  public boolean reaches(Context agent, Pose from, long place, double range) {
    double x = Places.x(place);
    double y = Places.y(place);
    double z = Places.z(place);
    return distance(from, x, y, z) <= range + TOLERANCE
        && sightlines.canTouch(agent, from, x, y, z);
  }

  /** Whether an entity is within range of an agent now, and no wall is between. */
  public boolean reachesEntity(Context agent, long entity, double range) {
    long place = placeOfOther(entity);
    return place != Key.NONE
        && bodies.locate(agent.entity(), probe)
        && reaches(agent, probe, place, range);
  }

  /** Shows a lens's visitor where an entity is, from above, and returns whether it has a body. */
  public boolean showFromAbove(long entity, Lens.Visitor visitor) {
    boolean found = bodies.locate(entity, probe);
    if (found) {
      visitor.visit(entity, probe.x(), probe.z());
    }
    return found;
  }
}
