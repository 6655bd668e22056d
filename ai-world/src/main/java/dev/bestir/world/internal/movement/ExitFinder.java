package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.Coordinates;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;

/** Finds the nearest place for a body that is inside something. Every look is bounded. */
final class ExitFinder {
  private static final int WIDEST_RING = 8;
  private static final int HIGHEST_CLIMB = 64;

  /** The levels that are tried in a column, nearest first. */
  private static final int[] LEVELS = {0, 1, -1, 2, -2};

  private ExitFinder() {}

  /** Returns the nearest place round a body that is inside something, or above it, or none. */
  static long nearest(Footing footing, Pose at) {
    long here = Poses.place(at);
    long best = Key.NONE;
    // The nearest place may be in the ring after the first that has any.
    for (int ring = 0; ring <= WIDEST_RING && Places.distance(here, best) > ring - 0.5; ring++) {
      for (int dz = -ring; dz <= ring; dz++) {
        for (int dx = -ring; dx <= ring; dx += Math.abs(dz) == ring ? 1 : 2 * ring) {
          long spot = spotIn(footing, at.x() + dx, Poses.level(at), at.z() + dz);
          best = Places.distance(here, spot) < Places.distance(here, best) ? spot : best;
        }
      }
    }
    for (int up = 0; best == Key.NONE && !footing.flat && up < HIGHEST_CLIMB; up += LEVELS.length) {
      best = spotIn(footing, at.x(), Poses.level(at) + up, at.z());
    }
    return best;
  }

  /** Returns a place in a column, within two levels of one, or none. */
  static long spotIn(Footing footing, double x, int level, double z) {
    boolean inRange = Coordinates.isInRange(Math.abs(x) + 2, Math.abs(level) + 3, Math.abs(z) + 2);
    for (int i = 0; inRange && i < (footing.flat ? 1 : LEVELS.length); i++) {
      long spot = footing.spotIn(floor(x) + 0.5, level + LEVELS[i], floor(z) + 0.5, false);
      if (spot != Key.NONE) {
        return spot;
      }
    }
    return Key.NONE;
  }
}
