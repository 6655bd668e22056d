package dev.bestir.world.route;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;

/**
 * What a cell of a {@link ShapedTerrain} holds: the boxes that stop a body, and what else the cell
 * means for a route. Start from a constant, and make one voxel for each kind of block. Immutable.
 */
public final class Voxel {
  private static final int OPAQUE = 1;
  private static final int LIQUID = 2;
  private static final int CLIMBABLE = 4;
  private static final int CLOSED_DOOR = 8;
  private static final int NOT_LOADED = 16;

  /** Nothing. */
  public static final Voxel AIR = new Voxel(new double[0], 0, "", 1);

  /** A whole block, which hides what is behind it. */
  public static final Voxel SOLID = AIR.withBox(0, 0, 0, 1, 1, 1).asOpaque();

  /** Not in memory. It can't be entered, stood on or seen through. */
  public static final Voxel UNLOADED =
      AIR.withKind("unloaded", Double.POSITIVE_INFINITY).with(NOT_LOADED);

  /** A liquid of the kind "water". It costs 4, or 1 for a body that swims. */
  public static final Voxel WATER = AIR.withKind("water", 4).asLiquid();

  /** A liquid of the kind "lava", which a body enters only if it has a cost for that kind. */
  public static final Voxel LAVA = AIR.withKind("lava", Double.POSITIVE_INFINITY).asLiquid();

  /** Six numbers for each box: its lowest corner, and then its highest. */
  private final double[] boxes;

  private final int flags;
  private final String kind;
  private final double cost;

  private Voxel(double[] boxes, int flags, String kind, double cost) {
    this.boxes = boxes;
    this.flags = flags;
    this.kind = kind;
    this.cost = cost;
  }

  /** Returns an opaque floor of a height up to 1, such as 0.5 for a slab. */
  public static Voxel floor(double height) {
    return AIR.withBox(0, 0, 0, 1, height, 1).asOpaque();
  }

  /**
   * Returns this with one more box that stops bodies, measured from the cell's lowest corner.
   *
   * @throws IllegalArgumentException unless the box lies within the cell, or rises above it to at
   *     most y = 1.5, as a fence does
   */
  public Voxel withBox(
      double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    if (!(spans(minX, maxX, 1) && spans(minY, maxY, 1.5) && spans(minZ, maxZ, 1))) {
      throw new IllegalArgumentException(
          "(%s, %s, %s) to (%s, %s, %s) is not a box within (0, 0, 0) to (1, 1.5, 1)"
              .formatted(minX, minY, minZ, maxX, maxY, maxZ));
    }
    double[] more = Arrays.copyOf(boxes, boxes.length + 6);
    System.arraycopy(new double[] {minX, minY, minZ, maxX, maxY, maxZ}, 0, more, boxes.length, 6);
    return new Voxel(more, flags, kind, cost);
  }

  /**
   * Returns this as a kind of terrain, such as "mud" or "fire", that a body's {@linkplain
   * Abilities#withCost own costs} can name. The cost applies to a body that is in it or on it.
   *
   * @param cost for bodies that name none: a factor from 1 to 100, or infinity to keep them out
   * @throws IllegalArgumentException if the cost is neither
   */
  public Voxel withKind(String kind, double cost) {
    return new Voxel(boxes, flags, requireNonNull(kind), checkedCost(cost));
  }

  /** Returns this, such that its boxes block sight. They block blows in any case. */
  public Voxel asOpaque() {
    return with(OPAQUE);
  }

  /** Returns this, filled with a liquid. */
  public Voxel asLiquid() {
    return with(LIQUID);
  }

  /** Returns this, such that it holds a body that {@linkplain Locomotion#CLIMB climbs}. */
  public Voxel asClimbable() {
    return with(CLIMBABLE);
  }

  /**
   * Takes this as the shape of a door that is open, and returns that door closed. It has the kind
   * "door" and costs 2. It blocks sight and blows, and is a wall for a body that can't open it.
   */
  public Voxel asClosedDoor() {
    return withKind("door", 2).with(CLOSED_DOOR);
  }

  /** Returns the number of its boxes. */
  public int boxCount() {
    return boxes.length / 6;
  }

  /** Returns where a box starts along an axis: 0 for x, 1 for y and 2 for z. */
  public double min(int box, int axis) {
    return boxes[6 * box + axis];
  }

  /** Returns where a box ends along an axis: 0 for x, 1 for y and 2 for z. */
  public double max(int box, int axis) {
    return boxes[6 * box + 3 + axis];
  }

  /** Returns its kind, or "". */
  public String kind() {
    return kind;
  }

  /** Returns its cost for a body that names none. */
  public double cost() {
    return cost;
  }

  /** Returns whether its boxes block sight. */
  public boolean isOpaque() {
    return (flags & OPAQUE) != 0;
  }

  /** Returns whether it is filled with a liquid. */
  public boolean isLiquid() {
    return (flags & LIQUID) != 0;
  }

  /** Returns whether it can be climbed. */
  public boolean isClimbable() {
    return (flags & CLIMBABLE) != 0;
  }

  /** Returns whether it is a closed door. */
  public boolean isClosedDoor() {
    return (flags & CLOSED_DOOR) != 0;
  }

  /** Returns whether it is in memory. */
  public boolean isLoaded() {
    return (flags & NOT_LOADED) == 0;
  }

  @Override
  public String toString() {
    return (kind.isEmpty() ? "voxel" : kind) + Arrays.toString(boxes);
  }

  int asCell() {
    if (!isLoaded()) {
      return Terrain.UNLOADED;
    }
    if (isClosedDoor() || (isOpaque() && boxes.length > 0)) {
      return Terrain.SOLID;
    }
    return boxes.length > 0 || isLiquid() || Double.isInfinite(cost)
        ? Terrain.BARRIER
        : (int) Math.min(Terrain.MAX_COST, Math.round(cost));
  }

  static double checkedCost(double cost) {
    if (!((cost >= 1 && cost <= 100) || cost == Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException("A cost is from 1 to 100, or infinite, not " + cost);
    }
    return cost;
  }

  private Voxel with(int flag) {
    return new Voxel(boxes, flags | flag, kind, cost);
  }

  private static boolean spans(double min, double max, double most) {
    return min >= 0 && min < max && max <= most;
  }
}
