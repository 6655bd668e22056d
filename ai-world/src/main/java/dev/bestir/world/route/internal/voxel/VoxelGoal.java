package dev.bestir.world.route.internal.voxel;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.move.MoveCosts;
import dev.bestir.world.route.internal.shape.BodyCollider;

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

  /** The height of the node in the point's own cell, or NaN. */
  private double ownHeight;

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

  /** Reads the point's own cell. Each start of a search calls this first. */
  void locate(VoxelMoves moves) {
    ownHeight = moves.heightAt(cellX, cellY, cellZ);
  }

  /** If the point's own cell is no node, one that is less than a level off stands for it. */
  boolean contains(VoxelMoves moves, int x, double y, int z) {
    boolean atHeight =
        Double.isNaN(ownHeight) ? Math.abs(y - pointY) < 1 : BodyCollider.levelOf(y) == cellY;
    if (x == cellX && z == cellZ && atHeight) {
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

  /** Returns the least that the rest of the way can cost, but for portals. */
  double estimate(VoxelMoves moves, int x, double y, int z) {
    boolean floats = moves.collider.rules.floats();
    double dx = x - cellX;
    double dz = z - cellZ;
    double rise = Math.abs(y - pointY);
    double levels = Double.isNaN(ownHeight) ? Math.max(0, rise - 1) : Math.abs(y - ownHeight);
    double toOwnCell =
        floats ? Math.sqrt(dx * dx + dz * dz + levels * levels) : octile(dx, dz) + levels;
    if (range == 0) {
      return toOwnCell;
    }
    double toRange =
        floats
            ? Math.max(0, distance(x, y, z) - range)
            : Math.max(
                    0, octile(x + 0.5 - pointX, z + 0.5 - pointZ) - MoveCosts.OCTILE_EXCESS * range)
                + Math.max(0, rise - range);
    return Math.min(toOwnCell, toRange);
  }

  private static double octile(double dx, double dz) {
    return Math.max(Math.abs(dx), Math.abs(dz))
        + (Math.sqrt(2) - 1) * Math.min(Math.abs(dx), Math.abs(dz));
  }

  private boolean touches(VoxelMoves moves, int x, double y, int z) {
    return moves.reach.isClear(x + 0.5, y, z + 0.5, pointX, pointY + 0.5, pointZ);
  }
}
