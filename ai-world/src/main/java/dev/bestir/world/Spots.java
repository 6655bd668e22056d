package dev.bestir.world;

import static dev.bestir.world.internal.body.Coordinates.cellOf;
import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.internal.body.AngleTable;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.Coordinates;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.path.RepairBudget;
import dev.bestir.world.route.Router;
import org.jspecify.annotations.Nullable;

/**
 * Picks places that an agent can walk to, from its own random stream and without a search. On a
 * host without {@link Ground} every place counts as one. Nothing here allocates.
 */
public final class Spots {
  private static final int TRIES = 8;

  /** How far above and below the given level ground is looked for. */
  private static final int LEVELS = 4;

  private Spots() {}

  /** Returns whether the agent's body can stand at a place. */
  public static boolean canStand(Context agent, long place) {
    Router router = WorldGeometry.of(agent).router(BodySpec.of(agent));
    return place != Key.NONE
        && (router == null
            || router.canStand(
                floor(Places.x(place)), floor(Places.y(place)), floor(Places.z(place))));
  }

  /**
   * Returns whether some route leads from the agent's body to a place. After many changes to the
   * terrain this repairs the route map at once, outside any budget; {@link #isKnownReachable}
   * doesn't.
   */
  public static boolean isReachable(Context agent, long place) {
    return reaches(agent, place, true);
  }

  /**
   * As {@link #isReachable}, but while the route map is being repaired after many changes, a place
   * that only a long route reaches doesn't count. Use it to choose among places.
   */
  public static boolean isKnownReachable(Context agent, long place) {
    return reaches(agent, place, false);
  }

  private static boolean reaches(Context agent, long place, boolean mayRepair) {
    long here = WorldDomain.here(agent);
    Router router = WorldGeometry.of(agent).router(BodySpec.of(agent));
    return here != Key.NONE
        && place != Key.NONE
        && (router == null
            || WorldGeometry.canWalkStraight(router, here, place)
            || (mayRepair
                ? router.connected(cellOf(here), cellOf(place))
                : isKnownConnected(agent, router, here, place)));
  }

  /**
   * Returns a random reachable place within a radius of a centre, or {@link Key#NONE} if eight
   * tries find none. It prefers one that needs no route.
   */
  public static long random(Context agent, long centre, double radius) {
    long here = WorldDomain.here(agent);
    if (here == Key.NONE || centre == Key.NONE) {
      return Key.NONE;
    }
    Router router = WorldGeometry.of(agent).router(BodySpec.of(agent));
    for (int i = 0; i < TRIES; i++) {
      int angle = (int) (agent.random() * AngleTable.FULL_TURN);
      double distance = radius * Math.sqrt(agent.random());
      long spot =
          ground(
              router, centre, distance * AngleTable.cos(angle), distance * AngleTable.sin(angle));
      if (spot != Key.NONE
          && (router == null
              || WorldGeometry.canWalkStraight(router, here, spot)
              || (i >= TRIES / 2 && isKnownConnected(agent, router, here, spot)))) {
        return spot;
      }
    }
    return Key.NONE;
  }

  /**
   * Returns a place up to a distance from the agent that is further from a threat, as nearly
   * opposite as the ground allows, or {@link Key#NONE} if the agent is cornered.
   */
  public static long awayFrom(Context agent, long threat, double distance) {
    long here = WorldDomain.here(agent);
    if (here == Key.NONE || threat == Key.NONE) {
      return Key.NONE;
    }
    Router router = WorldGeometry.of(agent).router(BodySpec.of(agent));
    double dx = Places.x(here) - Places.x(threat);
    double dz = Places.z(here) - Places.z(threat);
    if (dx == 0 && dz == 0) {
      int angle = (int) (agent.random() * AngleTable.FULL_TURN);
      dx = AngleTable.cos(angle);
      dz = AngleTable.sin(angle);
    }
    double scale = distance / length(dx, dz);
    int side = agent.random() < 0.5 ? 1 : -1;
    // Straight runs of the whole distance, then of half, and last those that need a route.
    for (int pass = 0; pass < 3; pass++) {
      double share = pass == 1 ? scale / 2 : scale;
      for (int i = 0; i < 9; i++) {
        int turn = (i + 1) / 2 * (i % 2 == 0 ? side : -side) * AngleTable.FULL_TURN / 14;
        double cos = AngleTable.cos(turn) * share;
        double sin = AngleTable.sin(turn) * share;
        long spot = ground(router, here, dx * cos - dz * sin, dx * sin + dz * cos);
        if (spot != Key.NONE
            && Places.distance(spot, threat) > Places.distance(here, threat)
            && (router == null
                || (pass < 2
                    ? WorldGeometry.canWalkStraight(router, here, spot)
                    : isKnownConnected(agent, router, here, spot)))) {
          return spot;
        }
      }
    }
    return Key.NONE;
  }

  /**
   * Returns the place at an offset where the agent can stand, up to 4 levels off, or {@link
   * Key#NONE}.
   */
  public static long beside(Context agent, long place, double dx, double dz) {
    return place == Key.NONE
        ? Key.NONE
        : ground(WorldGeometry.of(agent).router(BodySpec.of(agent)), place, dx, dz);
  }

  private static boolean isKnownConnected(Context agent, Router router, long from, long to) {
    return RepairBudget.of(agent).isKnownConnected(agent, router, cellOf(from), cellOf(to));
  }

  private static long ground(@Nullable Router router, long from, double dx, double dz) {
    double x = Places.x(from) + dx;
    double y = Places.y(from);
    double z = Places.z(from) + dz;
    if (!Coordinates.isInRange(x, Math.abs(y) + LEVELS, z)) {
      return Key.NONE;
    }
    if (router == null) {
      return Places.of(x, y, z);
    }
    for (int i = 0; i <= 2 * LEVELS; i++) {
      int level = floor(y) + (i % 2 == 0 ? -i / 2 : (i + 1) / 2);
      if (router.canStand(floor(x), level, floor(z))) {
        return Places.of(x, level, z);
      }
    }
    return Key.NONE;
  }
}
