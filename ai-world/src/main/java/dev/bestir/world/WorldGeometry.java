package dev.bestir.world;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Router;
import org.jspecify.annotations.Nullable;

/**
 * One engine's ports, with the geometry that depends on them and the scratch objects that its
 * leaves and senses share. Nothing here outlives a call but what can be rebuilt from cells.
 */
final class WorldGeometry {
  static final Service<WorldGeometry> SERVICE = Service.of(WorldGeometry.class);

  /** What "in range" forgives: the rounding of two places. */
  static final double TOLERANCE = 0.1;

  /** Without terrain, heights are the host's business unless they differ by more than this. */
  private static final double FREE_HEIGHT = 2;

  private static final int CACHED_ROUTERS = 64;

  final Bodies bodies;
  final @Nullable Combat combat;
  final @Nullable RouteMap map;
  final boolean flat;
  final SightSensor eyes;
  final HearingSensor ears;
  final PathRequestQueue desk;
  final WalkController journey;
  final BatchMover glides;

  private final Pose probe = new Pose();
  private final Abilities[] routerKeys = new Abilities[CACHED_ROUTERS];
  private final Router[] routers = new Router[CACHED_ROUTERS];
  private int routerCount;

  WorldGeometry(Context zone) {
    bodies = zone.service(Bodies.SERVICE);
    combat = zone.has(Combat.SERVICE) ? zone.service(Combat.SERVICE) : null;
    map = zone.has(Ground.SERVICE) ? zone.service(Ground.SERVICE).routeMap() : null;
    flat = map != null && map.terrain().isFlat();
    Navigation navigation = navigation(zone);
    eyes = new SightSensor(this);
    ears = new HearingSensor(this);
    desk = new PathRequestQueue(this, navigation, zone);
    journey = new WalkController(this, navigation);
    glides = new BatchMover(this);
  }

  static WorldGeometry of(Context context) {
    return context.service(SERVICE);
  }

  static int floor(double coordinate) {
    return (int) Math.floor(coordinate);
  }

  static double length(double dx, double dz) {
    return Math.sqrt(dx * dx + dz * dz);
  }

  private static Navigation navigation(Context zone) {
    if (zone.has(Navigation.SERVICE)) {
      return zone.service(Navigation.SERVICE);
    }
    return zone.has(Navigator.SERVICE)
        ? Navigation.by(zone.service(Navigator.SERVICE))
        : Navigation.builtIn();
  }

  long placeOf(long entity) {
    return entity != Key.NONE && bodies.locate(entity, probe) ? probe.place() : Key.NONE;
  }

  /** Returns the body's router, or null on a host without terrain. */
  @Nullable Router router(BodySpec body) {
    if (map == null) {
      return null;
    }
    for (int i = 0; i < routerCount; i++) {
      if (isSame(routerKeys[i], body.abilities())) {
        return routers[i];
      }
    }
    // Reloads make new abilities without end, so a full cache starts again.
    routerCount %= CACHED_ROUTERS;
    routerKeys[routerCount] = body.abilities();
    routers[routerCount] = map.router(body.abilities());
    return routers[routerCount++];
  }

  @SuppressWarnings("ReferenceEquality") // Comparing the sets of portals would allocate.
  private static boolean isSame(Abilities one, Abilities other) {
    return one == other;
  }

  boolean isAirborne(@Nullable Router router, Pose at) {
    return !flat && router != null && !router.canStand(floor(at.x), at.level(), floor(at.z));
  }

  /** Returns the distance from a body to a point, as ranges measure it. */
  double distance(Pose from, double x, double y, double z) {
    double dx = x - from.x;
    double dz = z - from.z;
    double dy = Math.abs(y - from.y);
    if (map == null) {
      dy = Math.max(0, dy - FREE_HEIGHT);
    } else if (flat || floor(y + 0.05) == from.level()) {
      dy = 0;
    }
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** Whether a body is within range of a place, and no wall is between. */
  boolean reaches(Pose from, BodySpec body, long place, double range) {
    double x = Places.x(place);
    double y = Places.y(place);
    double z = Places.z(place);
    return distance(from, x, y, z) <= range + TOLERANCE
        && hasLineOfSight(from, body, x, floor(y) + 0.5, z);
  }

  /** Whether a ray gets from a body's feet or head to a point. */
  boolean hasLineOfSight(Pose from, BodySpec body, double x, double y, double z) {
    if (map == null) {
      return true;
    }
    double feet = from.level() + 0.5;
    int height = flat ? 1 : body.abilities().height();
    return map.canSee(from.x, feet + height - 1, from.z, x, y, z)
        || (height > 1 && map.canSee(from.x, feet, from.z, x, y, z));
  }
}
