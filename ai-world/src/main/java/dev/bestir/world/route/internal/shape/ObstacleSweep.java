package dev.bestir.world.route.internal.shape;

import static dev.bestir.world.route.internal.cell.CellPacking.floor;

import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Voxel;
import java.util.Arrays;

/**
 * The obstacles that a square passes over or through on a short horizontal line. Each has a bottom,
 * a top, and the share of the line at which the square enters and leaves it. Levels are read only
 * when they are asked for.
 *
 * <p>An obstacle is a voxel's box, which <em>bears</em> a body, or a whole cell that the body must
 * keep out of, which doesn't.
 */
final class ObstacleSweep {
  static final double NONE = Double.NEGATIVE_INFINITY;

  /** Any share of a line that has no length. */
  static final double STILL = 0.5;

  private static final double SKIN = BodyCollider.SKIN;

  /** Shares that are closer than this are one event, as at a corner. */
  private static final double TIE = 1e-7;

  private static final double TALLEST_VOXEL = 1.5;

  /** Counts the voxels read, for budgets. */
  long reads;

  /** The highest finite cost, and whether there was a liquid, among the cells passed. */
  double dearest;

  boolean wet;

  private final ShapedTerrain terrain;
  private final VoxelRules rules;
  private final boolean aquatic;
  private double[] enters = new double[16];
  private double[] leaves = new double[16];
  private double[] bottoms = new double[16];
  private double[] tops = new double[16];
  private boolean[] bears = new boolean[16];
  private int count;
  private double fromX;
  private double fromZ;
  private double dx;
  private double dz;
  private double half;
  private int lowest;
  private int highest;

  /** The result of {@link #crosses}. */
  private double enter;

  private double leave;

  ObstacleSweep(ShapedTerrain terrain, VoxelRules rules) {
    this.terrain = terrain;
    this.rules = rules;
    aquatic = rules.isAquatic();
  }

  /** Starts a line, and reads what lies between two heights. */
  void begin(
      double fromX, double fromZ, double toX, double toZ, double half, double bottom, double top) {
    this.fromX = fromX;
    this.fromZ = fromZ;
    this.half = half;
    dx = toX - fromX;
    dz = toZ - fromZ;
    count = 0;
    dearest = 1;
    wet = false;
    lowest = lowestLevelAt(bottom);
    highest = lowest - 1;
    cover(bottom, top);
  }

  /** Reads what lies between two heights, and returns whether any of that was unread. */
  boolean cover(double bottom, double top) {
    int levels = highest - lowest;
    for (int low = lowestLevelAt(bottom); lowest > low; ) {
      readLevel(--lowest);
    }
    for (int high = floor(top - SKIN); highest < high; ) {
      readLevel(++highest);
    }
    return highest - lowest != levels;
  }

  Voxel voxel(int x, int y, int z) {
    reads++;
    return terrain.voxel(x, y, z);
  }

  /** Returns the next share at which an obstacle is entered or left, or 1. */
  double nextEvent(double share) {
    double next = 1;
    for (int i = 0; i < count; i++) {
      double event = enters[i] > share + TIE ? enters[i] : leaves[i];
      next = event > share + TIE && event < next ? event : next;
    }
    return next;
  }

  /** Returns the highest top of the obstacles between two heights at a share, or NONE. */
  double topOfOverlap(double share, double bottom, double top) {
    double found = NONE;
    for (int i = 0; i < count; i++) {
      if (isAt(i, share) && isBetween(i, bottom, top) && tops[i] > found) {
        found = tops[i];
      }
    }
    return found;
  }

  /** Returns the highest top that is at or under a height at a share, or NONE. */
  double floorUnder(double share, double height) {
    double found = NONE;
    for (int i = 0; i < count; i++) {
      if (isAt(i, share) && tops[i] <= height + SKIN && tops[i] > found) {
        found = tops[i];
      }
    }
    return found;
  }

  /** Whether something that bears a body reaches into the space between two heights at a share. */
  boolean isSolid(double share, double bottom, double top) {
    for (int i = 0; i < count; i++) {
      if (bears[i] && isAt(i, share) && isBetween(i, bottom, top)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a floor that {@link #floorUnder} found bears a body. */
  boolean bears(double share, double floor) {
    return isSolid(share, floor - 2 * SKIN, floor);
  }

  /** Whether a box of a height meets nothing as its feet go evenly from one height to another. */
  boolean isClear(double fromY, double toY, double height) {
    for (int i = 0; i < count; i++) {
      double first = fromY + (toY - fromY) * enters[i];
      double last = fromY + (toY - fromY) * leaves[i];
      if (isBetween(i, Math.min(first, last), Math.max(first, last) + height)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether the square's middle passes through a liquid between two shares, at a height that
   * changes by {@code rise} over the whole line.
   */
  boolean passesLiquid(double first, double last, double height, double rise) {
    int maxX = floor(fromX + Math.max(dx * first, dx * last));
    int maxY = floor(height + Math.max(rise * first, rise * last));
    int maxZ = floor(fromZ + Math.max(dz * first, dz * last));
    for (int y = floor(height + Math.min(rise * first, rise * last)); y <= maxY; y++) {
      for (int z = floor(fromZ + Math.min(dz * first, dz * last)); z <= maxZ; z++) {
        for (int x = floor(fromX + Math.min(dx * first, dx * last)); x <= maxX; x++) {
          enter = first;
          leave = last;
          if (clipToCell(x - fromX, dx)
              && clipToCell(y - height, rise)
              && clipToCell(z - fromZ, dz)
              && leave - enter > TIE
              && voxel(x, y, z).isLiquid()) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean clipToCell(double low, double delta) {
    return delta == 0 || clip(low, low + 1, delta);
  }

  private boolean isAt(int obstacle, double share) {
    return enters[obstacle] < share && share < leaves[obstacle];
  }

  private boolean isBetween(int obstacle, double bottom, double top) {
    return tops[obstacle] > bottom + SKIN && bottoms[obstacle] < top - SKIN;
  }

  private static int lowestLevelAt(double height) {
    return (int) Math.ceil(height - TALLEST_VOXEL - SKIN);
  }

  private void readLevel(int y) {
    int minX = floor(Math.min(fromX, fromX + dx) - half);
    int maxX = floor(Math.max(fromX, fromX + dx) + half);
    int maxZ = floor(Math.max(fromZ, fromZ + dz) + half);
    for (int z = floor(Math.min(fromZ, fromZ + dz) - half); z <= maxZ; z++) {
      for (int x = minX; x <= maxX; x++) {
        Voxel voxel = voxel(x, y, z);
        if ((aquatic || !voxel.equals(Voxel.AIR)) && crosses(x, z, x + 1, z + 1)) {
          add(voxel, x, y, z);
        }
      }
    }
  }

  private void add(Voxel voxel, int x, int y, int z) {
    double cost = rules.costOf(voxel);
    boolean allowed = cost < Double.POSITIVE_INFINITY;
    if (!allowed || (aquatic && !voxel.isLiquid())) {
      add(y, y + 1, false);
    } else if (cost > dearest) {
      dearest = cost;
    }
    wet |= voxel.isLiquid();
    for (int box = 0; box < voxel.boxCount(); box++) {
      if (crosses(
          x + voxel.min(box, 0),
          z + voxel.min(box, 2),
          x + voxel.max(box, 0),
          z + voxel.max(box, 2))) {
        add(y + voxel.min(box, 1), y + voxel.max(box, 1), allowed);
      }
    }
  }

  private void add(double bottom, double top, boolean bearing) {
    if (count == bears.length) {
      enters = Arrays.copyOf(enters, 2 * count);
      leaves = Arrays.copyOf(leaves, 2 * count);
      bottoms = Arrays.copyOf(bottoms, 2 * count);
      tops = Arrays.copyOf(tops, 2 * count);
      bears = Arrays.copyOf(bears, 2 * count);
    }
    enters[count] = enter;
    leaves[count] = leave;
    bottoms[count] = bottom;
    tops[count] = top;
    bears[count++] = bearing;
  }

  /** Whether the square meets a rectangle on its way. If so, it sets where. */
  private boolean crosses(double minX, double minZ, double maxX, double maxZ) {
    enter = 0;
    leave = 1;
    return clip(minX - half - fromX, maxX + half - fromX, dx)
        && clip(minZ - half - fromZ, maxZ + half - fromZ, dz);
  }

  private boolean clip(double low, double high, double delta) {
    if (delta == 0) {
      return low < 0 && high > 0;
    }
    double first = (delta > 0 ? low : high) / delta;
    double last = (delta > 0 ? high : low) / delta;
    enter = first > enter ? first : enter;
    leave = last < leave ? last : leave;
    return enter < leave;
  }
}
