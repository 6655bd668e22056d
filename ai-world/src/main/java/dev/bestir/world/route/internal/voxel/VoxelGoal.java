package dev.bestir.world.route.internal.voxel;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.move.MoveCosts;

/** The nodes where a voxel search may end, and how far a node is from them. */
final class VoxelGoal {
  /** Holds every node of the goal. */
  final CellBox box = new CellBox();

  int cellX;
  int cellY;
  int cellZ;
  double range;
  private double pointX;
  private double pointY;
  private double pointZ;

  void set(double x, double y, double z, double range) {
    long cell = Cells.at(x, y, z);
    cellX = Cells.x(cell);
    cellY = Cells.y(cell);
    cellZ = Cells.z(cell);
    pointX = x;
    pointY = y;
    pointZ = z;
    this.range = range;
    box.set(cellX, cellY, cellZ, cellX, cellY, cellZ);
    box.grow((int) Math.ceil(range), (int) Math.ceil(range) + 1);
  }

  /** A floor that is less than a level off the point counts as the point's own cell. */
  boolean contains(VoxelMoves moves, int x, double y, int z) {
    if (x == cellX && z == cellZ && Math.abs(y - pointY) < 1) {
      return true;
    }
    double head = moves.collider.height - 0.5;
    return distance(x, y, z) <= range
        && (touches(moves, x, y + 0.5, z) || (head > 0.5 && touches(moves, x, y + head, z)));
  }

  double distance(int x, double y, int z) {
    double dx = x + 0.5 - pointX;
    double dy = y - pointY;
    double dz = z + 0.5 - pointZ;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** Returns the least that the rest of the way is likely to cost. */
  double estimate(VoxelMoves moves, int x, double y, int z) {
    double way =
        moves.collider.rules.floats()
            ? distance(x, y, z)
            : (double) MoveCosts.octile(x - cellX, z - cellZ) / MoveCosts.STRAIGHT
                + Math.abs(y - pointY);
    return Math.max(0, way - range);
  }

  private boolean touches(VoxelMoves moves, int x, double y, int z) {
    return moves.reach.isClear(x + 0.5, y, z + 0.5, pointX, pointY + 0.5, pointZ);
  }
}
