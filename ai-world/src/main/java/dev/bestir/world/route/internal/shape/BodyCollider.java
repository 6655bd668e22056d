package dev.bestir.world.route.internal.shape;

import static dev.bestir.world.route.internal.cell.CellPacking.floor;
import static dev.bestir.world.route.internal.shape.ObstacleSweep.NONE;
import static dev.bestir.world.route.internal.shape.ObstacleSweep.STILL;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.Voxel;
import org.jspecify.annotations.Nullable;

/**
 * Moves one kind of body's box through a terrain, without a host.
 *
 * <p>Sweeps are exact and not sampled, so whatever holds for a line holds for each part of it. A
 * route that was planned with this class can therefore be walked with it, in strides of any length.
 *
 * <p>A method that gives a height returns NaN where there is none. An {@code inset} makes the box
 * that much narrower on each side.
 */
public final class BodyCollider {
  /** Boxes that overlap by less than this only touch. */
  public static final double SKIN = 1e-4;

  /** A line is swept in pieces of this length, so that few cells off the line are read. */
  private static final double PIECE = 1.5;

  /** No line is longer, whatever a host or a caller passes. */
  private static final double LONGEST = 4_096;

  private static final double CORNER_BIAS = 0.1;

  public final VoxelRules rules;
  public final double half;
  public final double height;
  public final double stepHeight;

  /** Where in its cell a body stands on x and z: mid-cell, or on the far corner if it spans two. */
  public final double offset;

  private final ObstacleSweep sweep;
  private double dearest;

  public BodyCollider(Terrain terrain, Abilities body) {
    boolean flat = terrain.isFlat();
    rules = new VoxelRules(body, flat);
    sweep = new ObstacleSweep(PlainVoxels.of(terrain, body), rules);
    half = body.hitbox().width() / 2 - SKIN;
    height = flat ? 1 : body.hitbox().height();
    stepHeight = flat ? 0 : body.exactStepHeight();
    offset = body.width() % 2 == 0 ? 1 : 0.5;
  }

  public static int levelOf(double y) {
    return floor(y + SKIN);
  }

  /** Counts the voxels that have been read. */
  public long reads() {
    return sweep.reads;
  }

  public Voxel voxel(int x, int y, int z) {
    return sweep.voxel(x, y, z);
  }

  /** Returns the highest cost that the last {@link #walk} or {@link #isClear} passed. */
  public double dearestPassed() {
    return dearest;
  }

  /** Returns the cost of the voxel at a body's feet, or of the floor that it is on if dearer. */
  public double costAt(double x, double y, double z) {
    double cost = rules.costOf(voxel(floor(x), levelOf(y), floor(z)));
    Voxel under = voxel(floor(x), floor(y - 2 * SKIN), floor(z));
    double floorCost = under.boxCount() == 0 ? 1 : rules.costOf(under);
    // A wide body may have its middle over something that it can't stand on.
    return Math.max(Double.isFinite(cost) ? cost : 1, Double.isFinite(floorCost) ? floorCost : 1);
  }

  /** Whether the body may be at a point, held up or not. */
  public boolean fits(double x, double y, double z, double inset) {
    stand(x, z, inset, y);
    return fitsAt(x, y, z);
  }

  /** Whether the box overlaps something solid. */
  public boolean isEmbedded(double x, double y, double z, double inset) {
    stand(x, z, inset, y);
    return sweep.isSolid(STILL, y, y + height);
  }

  /** Whether the body rests only on what it must keep off. */
  public boolean isOnBarredFloor(double x, double y, double z, double inset) {
    stand(x, z, inset, y);
    double floor = sweep.floorUnder(STILL, y);
    return floor >= y - SKIN && !sweep.bears(STILL, floor);
  }

  /** Returns the highest floor from one height down to another, if the body can stand on it. */
  public double floorBetween(double x, double z, double inset, double high, double low) {
    stand(x, z, inset, high);
    double floor = sweep.floorUnder(STILL, high);
    for (double y = high; floor < y - SKIN && y > low; ) {
      y = Math.max(low, y - 1);
      sweep.cover(y, y + height);
      floor = sweep.floorUnder(STILL, high);
    }
    return floor >= low - SKIN && sweep.bears(STILL, floor) && fitsAt(x, floor, z)
        ? floor
        : Double.NaN;
  }

  /** Returns the highest floor within a level on which the body can stand. */
  public double floorIn(double x, int level, double z) {
    sweep.begin(x, z, x, z, half, level, level + 1);
    for (double floor = sweep.floorUnder(STILL, level + 1 - 3 * SKIN);
        floor >= level - SKIN;
        floor = sweep.floorUnder(STILL, floor - 3 * SKIN)) {
      if (sweep.bears(STILL, floor)) {
        sweep.cover(floor, floor + height);
        if (fitsAt(x, floor, z)) {
          return floor;
        }
      }
    }
    return Double.NaN;
  }

  /** Returns where in a level the body can be: on its floor, or else held up at its bottom. */
  public double heightIn(double x, int level, double z) {
    double floor = floorIn(x, level, z);
    return Double.isNaN(floor) && heldBy(x, level, z) != null && fits(x, level, z, 0)
        ? level
        : floor;
  }

  /** Returns how the body moves in the medium at a level, or null if none holds it there. */
  public @Nullable Move mediumAt(double x, int level, double z) {
    // A body that stands on a corner is in the same cell when physics stops it a little short.
    double bias = offset == 1 ? CORNER_BIAS : 0;
    return rules.floats() ? rules.moveIn(voxel(floor(x + bias), level, floor(z + bias))) : null;
  }

  /** As {@link #mediumAt}, but the top of a ladder or of water also holds, for getting off it. */
  public @Nullable Move heldBy(double x, double y, double z) {
    Move medium = mediumAt(x, levelOf(y), z);
    return medium != null ? medium : mediumAt(x, levelOf(y - 0.5), z);
  }

  /** Returns where the body comes to rest if it falls from a point by at most a depth. */
  public double landing(double x, double y, double z, double depth) {
    double floor = floorBetween(x, z, 0, y, y - depth);
    double lowest = Double.isNaN(floor) ? y - depth : floor;
    for (int level = levelOf(y); rules.floats() && level >= lowest; level--) {
      if (mediumAt(x, level, z) != null) {
        return isClear(x, y, z, x, level, z, 0) ? level : floor;
      }
    }
    return floor;
  }

  /** Follows the ground along a line, up and down steps, and returns the height at its end. */
  public double walk(double x, double y, double z, double toX, double toZ, double inset) {
    int pieces = pieces(toX - x, 0, toZ - z);
    double height = pieces == 0 ? Double.NaN : y;
    dearest = 1;
    for (int i = 0; i < pieces && !Double.isNaN(height); i++) {
      double startX = along(x, toX, i, pieces);
      double startZ = along(z, toZ, i, pieces);
      double endX = along(x, toX, i + 1, pieces);
      double endZ = along(z, toZ, i + 1, pieces);
      sweep.begin(startX, startZ, endX, endZ, half - inset, height, height + this.height);
      height = followGround(height, !isDrowning(startX, height, startZ));
      height = !Double.isNaN(height) && isDrowning(endX, height, endZ) ? Double.NaN : height;
      dearest = Math.max(dearest, sweep.dearest);
    }
    return height;
  }

  /** Whether the box meets nothing on a straight line, whatever holds it up. */
  public boolean isClear(
      double x, double y, double z, double toX, double toY, double toZ, double inset) {
    int pieces = pieces(toX - x, toY - y, toZ - z);
    dearest = 1;
    for (int i = 0; i < pieces; i++) {
      double startX = along(x, toX, i, pieces);
      double startY = along(y, toY, i, pieces);
      double startZ = along(z, toZ, i, pieces);
      double endX = along(x, toX, i + 1, pieces);
      double endY = along(y, toY, i + 1, pieces);
      double endZ = along(z, toZ, i + 1, pieces);
      double bottom = Math.min(startY, endY);
      sweep.begin(
          startX, startZ, endX, endZ, half - inset, bottom, Math.max(startY, endY) + height);
      if (!sweep.isClear(startY, endY, height)
          || isDrowning(endX, endY, endZ)
          || (drownsBetween(0, 1, startY, endY - startY) && !isDrowning(startX, startY, startZ))) {
        return false;
      }
      dearest = Math.max(dearest, sweep.dearest);
    }
    return pieces > 0;
  }

  /** Whether the body can swim, fly or climb all of a straight line. */
  public boolean canFloat(double x, double y, double z, double toX, double toY, double toZ) {
    int samples = rules.flies || rules.isAquatic() ? -1 : 3 * pieces(toX - x, toY - y, toZ - z);
    for (int i = 0; i <= samples; i++) {
      int level = levelOf(along(y, toY, i, samples));
      if (mediumAt(along(x, toX, i, samples), level, along(z, toZ, i, samples)) == null) {
        return false;
      }
    }
    return isClear(x, y, z, toX, toY, toZ, 0);
  }

  /**
   * The floor can change only where an obstacle is entered or left. A body that isn't breathing at
   * the start may go on under water, so that it can get out.
   */
  private double followGround(double start, boolean breathing) {
    double y = start;
    double before = Double.NaN;
    for (double share = 0; share < 1; ) {
      double next = sweep.nextEvent(share);
      double middle = (share + next) / 2;
      if (sweep.topOfOverlap(middle, y, y + height) != NONE
          || sweep.floorUnder(middle, y) < y - SKIN / 2) {
        if (sweep.cover(y - stepHeight, y + stepHeight + height)) {
          continue;
        }
        y = step(y, before, middle);
      }
      if (Double.isNaN(y)
          || !sweep.bears(middle, y)
          || (breathing && drownsBetween(share, next, y, 0))) {
        return Double.NaN;
      }
      before = middle;
      share = next;
    }
    return y;
  }

  /** A body rises before it moves on, so it needs headroom where it was. */
  private double step(double y, double before, double share) {
    double lifted = y;
    for (double top = y; top != NONE; top = sweep.topOfOverlap(share, top, top + height)) {
      lifted = top;
      if (lifted > y + stepHeight + SKIN) {
        return Double.NaN;
      }
    }
    double floor = sweep.floorUnder(share, lifted);
    return floor >= y - stepHeight - SKIN && sweep.topOfOverlap(before, y, lifted + height) == NONE
        ? floor
        : Double.NaN;
  }

  private void stand(double x, double z, double inset, double y) {
    sweep.begin(x, z, x, z, half - inset, y, y + height);
  }

  private boolean fitsAt(double x, double y, double z) {
    return sweep.topOfOverlap(STILL, y, y + height) == NONE && !isDrowning(x, y, z);
  }

  private boolean isDrowning(double x, double y, double z) {
    return sweep.wet
        && !rules.swims
        && voxel(floor(x), floor(y + height - SKIN), floor(z)).isLiquid();
  }

  private boolean drownsBetween(double first, double last, double y, double rise) {
    return sweep.wet && !rules.swims && sweep.passesLiquid(first, last, y + height - SKIN, rise);
  }

  /** Returns 0 for a line that is too long, or not a number. */
  private static int pieces(double dx, double dy, double dz) {
    double longest = Math.max(Math.abs(dx), Math.max(Math.abs(dy), Math.abs(dz)));
    return longest <= LONGEST ? Math.max(1, (int) Math.ceil(longest / PIECE)) : 0;
  }

  private static double along(double from, double to, int part, int parts) {
    return part == parts ? to : from + (to - from) * part / parts;
  }
}
