package dev.bestir.world;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.internal.body.AngleTable;
import dev.bestir.world.internal.movement.WalkSpec;
import dev.bestir.world.internal.path.ReachQueries;
import dev.bestir.world.internal.path.SpotFinder;

/**
 * Picks places that an agent can get to, from its own random stream. They suit its body: water for
 * a fish, and the air for a bird. On a host with neither {@link Ground} nor a {@link SpotPicker},
 * every place counts as one. Nothing here allocates.
 */
public final class Spots {
  private static final int TRIES = 8;

  private Spots() {}

  /** Returns whether the agent's body can be at a place. */
  public static boolean canStand(Context agent, long place) {
    return place != Key.NONE && SpotFinder.of(agent).canStand(agent, place);
  }

  /** Returns whether the agent's body could go straight from one place to another. */
  public static boolean canGoStraight(Context agent, long from, long to) {
    return from != Key.NONE
        && to != Key.NONE
        && SpotFinder.of(agent).canGoStraight(agent, from, to);
  }

  /**
   * Returns whether some route leads from the agent's body to a place. It works outside any budget:
   * it may repair the route map, or run a long voxel search. {@link #isKnownReachable} doesn't.
   */
  public static boolean isReachable(Context agent, long place) {
    SpotFinder finder = SpotFinder.of(agent);
    long here = finder.departure(agent);
    return here != Key.NONE
        && place != Key.NONE
        && (finder.canGoStraight(agent, here, place) || finder.isReachable(agent, place));
  }

  /**
   * As {@link #isReachable}, but within the route budget. Among shaped voxels, or while the route
   * map is being repaired, a place that only a long route reaches doesn't count. Use it to choose
   * among places.
   */
  public static boolean isKnownReachable(Context agent, long place) {
    SpotFinder finder = SpotFinder.of(agent);
    long here = finder.departure(agent);
    return here != Key.NONE
        && place != Key.NONE
        && (finder.canGoStraight(agent, here, place) || isKnownConnected(agent, place));
  }

  /**
   * Returns true if it can be shown, within the route budget, that no route leads from the agent's
   * body to within range of a place. The range is clamped to 0 to 64.
   */
  public static boolean isKnownCutOff(Context agent, long place, double range) {
    return place != Key.NONE
        && SpotFinder.of(agent).reach(agent, place, clamped(range)) == ReachQueries.Answer.CUT_OFF;
  }

  /**
   * As {@link #isKnownCutOff}, but it uses no budget and so changes nothing, as an action's
   * candidates mustn't. Among shaped voxels it is always false.
   */
  public static boolean isCutOffWithoutSearch(Context agent, long place, double range) {
    return SpotFinder.of(agent).reachIsFree(agent) && isKnownCutOff(agent, place, range);
  }

  /**
   * Returns the length of the agent's way to within range of a place, in cells. That is infinite if
   * there is none, and NaN if the route budget or a search of a few thousand steps can't tell. On a
   * host with no terrain it is the straight distance. The range is clamped to 0 to 64.
   */
  public static double routeLength(Context agent, long place, double range) {
    return place == Key.NONE
        ? Double.POSITIVE_INFINITY
        : SpotFinder.of(agent).routeLength(agent, place, clamped(range));
  }

  /** Returns whether the terrain at a place is loaded, as it is on a host that has none. */
  public static boolean isLoaded(Context agent, long place) {
    return place != Key.NONE && SpotFinder.of(agent).isLoaded(agent, place);
  }

  /**
   * Returns a random reachable place within a radius of a centre, or {@link Key#NONE} if a few
   * tries find none. It prefers one that needs no route.
   */
  public static long random(Context agent, long centre, double radius) {
    SpotFinder finder = SpotFinder.of(agent);
    long here = finder.departure(agent);
    if (here == Key.NONE || centre == Key.NONE) {
      return Key.NONE;
    }
    boolean offGround = finder.livesOffTheGround(agent);
    for (int i = 0; i < (offGround ? 2 * TRIES : TRIES); i++) {
      // A pond may be much smaller than the radius.
      double within = i < TRIES ? radius : radius / (i - TRIES + 2);
      int angle = (int) (agent.random() * AngleTable.FULL_TURN);
      double distance = within * Math.sqrt(agent.random());
      double dy = offGround ? (2 * agent.random() - 1) * Math.min(within, SpotFinder.LEVELS) : 0;
      long spot =
          finder.spotNear(
              agent,
              Places.x(centre) + distance * AngleTable.cos(angle),
              Places.y(centre) + dy,
              Places.z(centre) + distance * AngleTable.sin(angle),
              !offGround);
      if (spot != Key.NONE
          && (finder.canGoStraight(agent, here, spot)
              || (i >= TRIES / 2 && isKnownConnected(agent, spot)))) {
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
    SpotFinder finder = SpotFinder.of(agent);
    long here = finder.departure(agent);
    if (here == Key.NONE || threat == Key.NONE) {
      return Key.NONE;
    }
    boolean onGround = !finder.livesOffTheGround(agent);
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
        long spot =
            finder.spotNear(
                agent,
                Places.x(here) + (dx * cos - dz * sin),
                Places.y(here),
                Places.z(here) + (dx * sin + dz * cos),
                onGround);
        if (spot != Key.NONE
            && Places.distance(spot, threat) > Places.distance(here, threat)
            && (pass < 2
                ? finder.canGoStraight(agent, here, spot)
                : isKnownConnected(agent, spot))) {
          return spot;
        }
      }
    }
    return Key.NONE;
  }

  /**
   * Returns the place at an offset where the agent can be, up to 4 levels off and on the ground if
   * there is any, or {@link Key#NONE}.
   */
  public static long beside(Context agent, long place, double dx, double dz) {
    return place == Key.NONE
        ? Key.NONE
        : SpotFinder.of(agent)
            .spotNear(agent, Places.x(place) + dx, Places.y(place), Places.z(place) + dz, true);
  }

  private static double clamped(double range) {
    return range > 0 ? Math.min(range, WalkSpec.MAX_RANGE) : 0;
  }

  private static boolean isKnownConnected(Context agent, long place) {
    return SpotFinder.of(agent).reach(agent, place, 0) == ReachQueries.Answer.CONNECTED;
  }
}
