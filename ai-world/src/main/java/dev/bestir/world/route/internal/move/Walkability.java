package dev.bestir.world.route.internal.move;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.cell.RayTraversal;

/** Where one kind of body fits, stands and walks, read straight from the terrain. */
public final class Walkability {
  static final int NONE = Router.NO_LEVEL;

  public final Terrain terrain;
  public final boolean flat;
  public final int height;
  private final int stepHeight;

  /** How far the footprint reaches from the body's cell, towards lower and higher coordinates. */
  private final int behind;

  private final int ahead;

  public Walkability(Terrain terrain, Abilities body) {
    this.terrain = terrain;
    flat = terrain.isFlat();
    height = flat ? 1 : body.height();
    stepHeight = flat ? 0 : body.stepHeight();
    behind = (body.width() - 1) / 2;
    ahead = body.width() / 2;
  }

  public int level(int y) {
    return flat ? 0 : y;
  }

  public boolean stands(int x, int y, int z) {
    return fits(x, y, z) && isSupported(x, y, z);
  }

  public int cost(int x, int y, int z) {
    return Math.max(Terrain.OPEN, Math.min(terrain.cell(x, y, z), Terrain.MAX_COST));
  }

  boolean fits(int x, int y, int z) {
    if (ahead == 0 && height == 1) {
      return terrain.cell(x, y, z) >= Terrain.OPEN;
    }
    for (int dy = 0; dy < height; dy++) {
      for (int dz = -behind; dz <= ahead; dz++) {
        for (int dx = -behind; dx <= ahead; dx++) {
          if (terrain.cell(x + dx, y + dy, z + dz) < Terrain.OPEN) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private boolean isSupported(int x, int y, int z) {
    if (flat) {
      return true;
    }
    for (int dz = -behind; dz <= ahead; dz++) {
      for (int dx = -behind; dx <= ahead; dx++) {
        if (terrain.cell(x + dx, y - 1, z + dz) == Terrain.SOLID) {
          return true;
        }
      }
    }
    return false;
  }

  public int landing(int x, int top, int z, int lowest) {
    for (int y = top; y >= lowest && fits(x, y, z); y--) {
      if (isSupported(x, y, z)) {
        return y;
      }
    }
    return NONE;
  }

  /**
   * Returns the level after a straight step, or NONE. Every step can be walked back, because none
   * is higher than the body, so the body can't pass under what it stepped down from.
   */
  int step(int x, int y, int z, int dx, int dz) {
    if (fits(x + dx, y, z + dz)) {
      return flat ? y : landing(x + dx, y, z + dz, y - stepHeight);
    }
    for (int up = y + 1; up <= y + stepHeight && fits(x, up, z); up++) {
      if (fits(x + dx, up, z + dz)) {
        return isSupported(x + dx, up, z + dz) ? up : NONE;
      }
    }
    return NONE;
  }

  /**
   * Returns the level after a diagonal step, or NONE. Both ways round must be even slopes, with
   * headroom over both ends.
   */
  int diagonalStep(int x, int y, int z, int dx, int dz) {
    int byX = step(x, y, z, dx, 0);
    int byZ = byX == NONE ? NONE : step(x, y, z, 0, dz);
    int end = byZ == NONE ? NONE : step(x + dx, byX, z, 0, dz);
    if (end == NONE || flat) {
      return end;
    }
    int low = Math.min(y, end);
    int high = Math.max(y, end);
    boolean even =
        high - low <= stepHeight
            && Math.min(byX, byZ) >= low
            && Math.max(byX, byZ) <= high
            && step(x, byZ, z + dz, dx, 0) == end
            && (y == end || (fits(x, high, z) && fits(x + dx, high, z + dz)));
    return even ? end : NONE;
  }

  /** Returns the level at the end of a straight walk, or NONE. */
  public int walk(double fromX, int fromY, double fromZ, double toX, double toZ) {
    int x = CellPacking.floor(fromX);
    int y = level(fromY);
    int z = CellPacking.floor(fromZ);
    if (!Double.isFinite(fromX + fromZ + toX + toZ) || !stands(x, y, z)) {
      return NONE;
    }
    int lastX = CellPacking.floor(toX);
    int lastZ = CellPacking.floor(toZ);
    while (y != NONE && (x != lastX || z != lastZ)) {
      double exitX = RayTraversal.exit(x, lastX, fromX, toX);
      double exitZ = RayTraversal.exit(z, lastZ, fromZ, toZ);
      int dx = exitX <= exitZ + RayTraversal.TIE ? Integer.compare(lastX, x) : 0;
      int dz = exitZ <= exitX + RayTraversal.TIE ? Integer.compare(lastZ, z) : 0;
      y = dx != 0 && dz != 0 ? diagonalStep(x, y, z, dx, dz) : step(x, y, z, dx, dz);
      x += dx;
      z += dz;
    }
    return y;
  }
}
