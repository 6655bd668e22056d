package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.AngleTable;
import dev.bestir.world.internal.body.Coordinates;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.route.Voxel;

/** Finds the nearest place for a body that is where it can't be. Every look is bounded. */
final class ExitFinder {
  private static final int WIDEST_RING = 8;
  private static final int HIGHEST_CLIMB = 64;
  private static final int RAYS = 16;
  private static final int LONGEST_RAY = 48;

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

  /** Returns the level at which a stranded body crosses: the top of the liquid that it is in. */
  static int surface(Footing footing, Pose at) {
    int level = Poses.level(at);
    for (int up = 0; up < HIGHEST_CLIMB && !footing.flat; up++) {
      if (!footing.voxel(floor(at.x()), level + 1, floor(at.z())).isLiquid()) {
        break;
      }
      level++;
    }
    return level;
  }

  /** Returns the nearest shore that a straight line at a level leads to, or none. */
  static long shore(Footing footing, Pose at, int level) {
    int open = (1 << RAYS) - 1;
    for (int distance = 0; distance <= LONGEST_RAY && open != 0; distance++) {
      for (int rays = distance == 0 ? 1 : open; rays != 0; rays &= rays - 1) {
        int ray = Integer.numberOfTrailingZeros(rays);
        double x = at.x() + distance * AngleTable.cos(ray * AngleTable.FULL_TURN / RAYS);
        double z = at.z() + distance * AngleTable.sin(ray * AngleTable.FULL_TURN / RAYS);
        long spot = spotIn(footing, x, level, z);
        if (spot != Key.NONE) {
          return spot;
        }
        Voxel voxel = footing.voxel(floor(x), level, floor(z));
        if (distance > 0 && (voxel.boxCount() > 0 || !voxel.isLoaded())) {
          open &= ~(1 << ray);
        }
      }
    }
    return Key.NONE;
  }

  private static long spotIn(Footing footing, double x, int level, double z) {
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
