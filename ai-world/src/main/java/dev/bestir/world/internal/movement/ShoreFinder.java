package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.route.Voxel;
import java.util.BitSet;

/** Floods over the surface that a stranded body is in, to the nearest bank that it can climb. */
final class ShoreFinder {
  private static final int RADIUS = 48;
  private static final int SIDE = 2 * RADIUS + 1;
  private static final int DEEPEST = 64;

  private final BitSet seen = new BitSet(0);
  private int[] queue = new int[0];

  /** Returns the level at which a stranded body crosses: the top of the liquid that it is in. */
  static int surface(Footing footing, Pose at) {
    int level = Poses.level(at);
    for (int up = 0; up < DEEPEST && !footing.flat; up++) {
      if (!footing.voxel(floor(at.x()), level + 1, floor(at.z())).isLiquid()) {
        break;
      }
      level++;
    }
    return level;
  }

  /** Returns the nearest shore of the surface at a level, or none. */
  long find(Footing footing, Pose at, int level) {
    // Most engines never need this memory.
    queue = queue.length == 0 ? new int[SIDE * SIDE] : queue;
    int west = floor(at.x()) - RADIUS;
    int north = floor(at.z()) - RADIUS;
    Voxel around = footing.voxel(west + RADIUS, level, north + RADIUS);
    Voxel under = footing.voxel(west + RADIUS, level - 1, north + RADIUS);
    seen.clear();
    int end = enqueue(RADIUS, RADIUS, 0);
    for (int next = 0; next < end; next++) {
      int i = queue[next] % SIDE;
      int j = queue[next] / SIDE;
      Voxel voxel = footing.voxel(west + i, level, north + j);
      boolean same =
          next > 0
              && voxel.equals(around)
              && footing.voxel(west + i, level - 1, north + j).equals(under);
      long spot = same ? Key.NONE : ExitFinder.spotIn(footing, west + i, level, north + j);
      if (spot != Key.NONE
          && (footing.flat || Places.y(spot) <= level + 1 + footing.abilities.exactStepHeight())) {
        return spot;
      }
      if (next == 0 || (voxel.boxCount() == 0 && voxel.isLoaded())) {
        end = enqueue(i + 1, j, enqueue(i - 1, j, enqueue(i, j + 1, enqueue(i, j - 1, end))));
      }
    }
    return Key.NONE;
  }

  /** Returns the queue's new end. */
  private int enqueue(int i, int j, int end) {
    if (i < 0 || i >= SIDE || j < 0 || j >= SIDE || seen.get(j * SIDE + i)) {
      return end;
    }
    seen.set(j * SIDE + i);
    queue[end] = j * SIDE + i;
    return end + 1;
  }
}
