package dev.bestir.world.route.internal.cell;

import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Voxel;

/** Tests one ray against the boxes of the voxels that {@link LineOfSight} leads it through. */
final class ShapedRay {
  /** A ray that grazes an edge meets it, so that none slips between two blocks. */
  private static final double GRAZE = 1e-6;

  private final ShapedTerrain terrain;
  private final boolean forBlows;
  private final double[] from = new double[3];
  private final double[] to = new double[3];
  private final int[] cell = new int[3];

  ShapedRay(ShapedTerrain terrain, boolean forBlows) {
    this.terrain = terrain;
    this.forBlows = forBlows;
  }

  void set(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
    from[0] = fromX;
    from[1] = fromY;
    from[2] = fromZ;
    to[0] = toX;
    to[1] = toY;
    to[2] = toZ;
  }

  boolean passes(int x, int y, int z) {
    Voxel voxel = terrain.voxel(x, y, z);
    return voxel.isLoaded() && !voxel.isClosedDoor() && missesBoxes(voxel, x, y, z);
  }

  /** In the cell of an end only boxes count, such as a pane between the end and the rest. */
  boolean passesEnd(int x, int y, int z) {
    Voxel voxel = terrain.voxel(x, y, z);
    return voxel.isClosedDoor() || missesBoxes(voxel, x, y, z);
  }

  private boolean missesBoxes(Voxel voxel, int x, int y, int z) {
    cell[0] = x;
    cell[1] = y;
    cell[2] = z;
    for (int box = forBlows || voxel.isOpaque() ? voxel.boxCount() - 1 : -1; box >= 0; box--) {
      if (passesThrough(voxel, box)) {
        return false;
      }
    }
    return true;
  }

  /** A box that holds an end doesn't count, so a wall can be seen and a tree struck. */
  private boolean passesThrough(Voxel voxel, int box) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 3; axis++) {
      double low = cell[axis] + voxel.min(box, axis) - GRAZE - from[axis];
      double high = cell[axis] + voxel.max(box, axis) + GRAZE - from[axis];
      double delta = to[axis] - from[axis];
      if (delta != 0) {
        enter = Math.max(enter, (delta > 0 ? low : high) / delta);
        leave = Math.min(leave, (delta > 0 ? high : low) / delta);
      } else if (low > 0 || high < 0) {
        return false;
      }
    }
    return enter > 0 && enter <= leave && leave < 1;
  }
}
