package dev.bestir.world.route.internal.cell;

import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Terrain;
import org.jspecify.annotations.Nullable;

/** Follows a ray through every cell that it crosses. */
public final class LineOfSight {
  private final Terrain terrain;
  private final boolean flat;

  private final @Nullable ShapedRay shapes;

  /** Among shapes, a blow is stopped by every box, and sight only by the opaque ones. */
  public LineOfSight(Terrain terrain, boolean forBlows) {
    this.terrain = terrain;
    flat = terrain.isFlat();
    shapes = terrain instanceof ShapedTerrain shaped ? new ShapedRay(shaped, forBlows) : null;
  }

  public boolean isClear(
      double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    if (!Double.isFinite(fromX + fromY + fromZ + toX + toY + toZ)) {
      return false;
    }
    int x = CellPacking.floor(fromX);
    int y = flat ? 0 : CellPacking.floor(fromY);
    int z = CellPacking.floor(fromZ);
    int lastX = CellPacking.floor(toX);
    int lastY = flat ? 0 : CellPacking.floor(toY);
    int lastZ = CellPacking.floor(toZ);
    if (shapes != null) {
      shapes.set(fromX, fromY, fromZ, toX, toY, toZ);
      if (!shapes.passesEnd(x, y, z) || !shapes.passesEnd(lastX, lastY, lastZ)) {
        return false;
      }
    }
    double exitX = RayTraversal.exit(x, lastX, fromX, toX);
    double exitY = RayTraversal.exit(y, lastY, fromY, toY);
    double exitZ = RayTraversal.exit(z, lastZ, fromZ, toZ);
    while (x != lastX || y != lastY || z != lastZ) {
      double first = Math.min(exitX, Math.min(exitY, exitZ)) + RayTraversal.TIE;
      int dx = exitX <= first ? Integer.compare(lastX, x) : 0;
      int dy = exitY <= first ? Integer.compare(lastY, y) : 0;
      int dz = exitZ <= first ? Integer.compare(lastZ, z) : 0;
      if (!hasGap(x, y, z, dx, dy, dz)) {
        return false;
      }
      if (dx != 0) {
        x += dx;
        exitX = RayTraversal.exit(x, lastX, fromX, toX);
      }
      if (dy != 0) {
        y += dy;
        exitY = RayTraversal.exit(y, lastY, fromY, toY);
      }
      if (dz != 0) {
        z += dz;
        exitZ = RayTraversal.exit(z, lastZ, fromZ, toZ);
      }
      if ((x != lastX || y != lastY || z != lastZ) && !isTransparent(x, y, z)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a move over an edge or a corner can be made by way of faces. */
  private boolean hasGap(int x, int y, int z, int dx, int dy, int dz) {
    return dx * dx + dy * dy + dz * dz == 1
        || (dx != 0 && isTransparent(x + dx, y, z) && hasGap(x + dx, y, z, 0, dy, dz))
        || (dy != 0 && isTransparent(x, y + dy, z) && hasGap(x, y + dy, z, dx, 0, dz))
        || (dz != 0 && isTransparent(x, y, z + dz) && hasGap(x, y, z + dz, dx, dy, 0));
  }

  private boolean isTransparent(int x, int y, int z) {
    if (shapes != null) {
      return shapes.passes(x, y, z);
    }
    int cell = terrain.cell(x, y, z);
    return cell >= Terrain.OPEN || cell == Terrain.BARRIER;
  }
}
