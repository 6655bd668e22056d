package dev.bestir.world.route;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A body's box among voxels, moved in small steps and tested against every box near by. All shapes
 * and sizes in the tests are multiples of 1/80, so it samples at and beside each of those.
 */
final class SlowCollider {
  private static final double TOUCH = 1e-4;
  private static final int GRID = 80;

  private record Box(
      double minX,
      double minY,
      double minZ,
      double maxX,
      double maxY,
      double maxZ,
      boolean bears) {}

  private final ShapedTerrain terrain;
  private final Abilities body;
  private final double half;
  private final double height;

  SlowCollider(ShapedTerrain terrain, Abilities body) {
    this.terrain = terrain;
    this.body = body;
    half = body.hitbox().width() / 2 - TOUCH;
    height = body.hitbox().height();
  }

  boolean can(Locomotion way) {
    return body.locomotion().contains(way);
  }

  Voxel at(double x, double y, double z) {
    return terrain.voxel((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
  }

  double costOf(Voxel voxel) {
    if (!voxel.isLoaded() || (voxel.isClosedDoor() && !body.portals().contains(Portal.Kind.DOOR))) {
      return Double.POSITIVE_INFINITY;
    }
    boolean atHome = can(Locomotion.SWIM) && voxel.kind().equals("water");
    return body.costs().getOrDefault(voxel.kind(), atHome ? 1 : voxel.cost());
  }

  @Nullable Move medium(double x, double y, double z) {
    Voxel voxel = at(x, y, z);
    boolean allowed = Double.isFinite(costOf(voxel));
    if (allowed && voxel.isLiquid() && can(Locomotion.SWIM)) {
      return Move.SWIM;
    }
    if (can(Locomotion.FLY)) {
      return Move.FLY;
    }
    return allowed && voxel.isClimbable() && can(Locomotion.CLIMB) ? Move.CLIMB : null;
  }

  boolean fits(double x, double y, double z) {
    return !overlaps(near(x, y, z, x, y, z), x, y, z, height) && !drowns(x, y, z);
  }

  boolean stands(double x, double y, double z) {
    return bears(near(x, y, z, x, y, z), x, y, z) && fits(x, y, z);
  }

  /** Returns the height at which a falling box first meets something, or NaN. */
  double firstBelow(double x, double y, double z, double lowest) {
    return firstBelow(near(x, lowest, z, x, y, z), x, y, z, lowest);
  }

  boolean isClear(double x, double y, double z, double toX, double toY, double toZ) {
    List<Box> boxes = near(x, y, z, toX, toY, toZ);
    for (int i = 1; i < 3 * GRID + 1; i++) {
      double share = share(i);
      double nowX = x + (toX - x) * share;
      double nowY = y + (toY - y) * share;
      double nowZ = z + (toZ - z) * share;
      if (overlaps(boxes, nowX, nowY, nowZ, height) || (isOffGrid(i) && drowns(nowX, nowY, nowZ))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the height at the end of a walk of one cell, or NaN. */
  double walk(double x, double start, double z, int dx, int dz) {
    double step = body.exactStepHeight();
    List<Box> boxes = near(x, start - 4, z, x + dx, start + 4, z + dz);
    double y = start;
    for (int i = 1; i < 3 * GRID + 1; i++) {
      double nowX = x + dx * share(i);
      double nowZ = z + dz * share(i);
      double top = y;
      while (top <= y + step && overlaps(boxes, nowX, top, nowZ, height)) {
        top += 1 / 16.0;
      }
      double lastX = x + dx * share(i - 1);
      double lastZ = z + dz * share(i - 1);
      if (top > y + step || (top > y && overlaps(boxes, lastX, y, lastZ, top - y + height))) {
        return Double.NaN;
      }
      y = firstBelow(boxes, nowX, top, nowZ, y - step);
      if (!bears(boxes, nowX, y, nowZ) || (isOffGrid(i) && drowns(nowX, y, nowZ))) {
        return Double.NaN;
      }
    }
    return y;
  }

  private static double share(int sample) {
    return Math.floorDiv(sample + 1, 3) / (double) GRID + ((sample + 1) % 3 - 1) * 2.5 * TOUCH;
  }

  /** A line that only touches a cell's corner doesn't pass through the cell. */
  private static boolean isOffGrid(int sample) {
    return sample % 3 != 0 || sample == 3 * GRID;
  }

  private boolean drowns(double x, double y, double z) {
    return !can(Locomotion.SWIM) && at(x, y + height - TOUCH, z).isLiquid();
  }

  private double firstBelow(List<Box> boxes, double x, double y, double z, double lowest) {
    double found = Double.NEGATIVE_INFINITY;
    for (Box box : boxes) {
      found = box.maxY <= y && isOver(box, x, z) ? Math.max(found, box.maxY) : found;
    }
    return found >= lowest ? found : Double.NaN;
  }

  private boolean bears(List<Box> boxes, double x, double y, double z) {
    for (Box box : boxes) {
      if (box.bears && box.maxY == y && isOver(box, x, z)) {
        return true;
      }
    }
    return false;
  }

  private boolean overlaps(List<Box> boxes, double x, double y, double z, double tall) {
    for (Box box : boxes) {
      if (box.maxY > y + TOUCH && box.minY < y + tall - TOUCH && isOver(box, x, z)) {
        return true;
      }
    }
    return false;
  }

  private boolean isOver(Box box, double x, double z) {
    return box.maxX > x - half && box.minX < x + half && box.maxZ > z - half && box.minZ < z + half;
  }

  private List<Box> near(double x, double y, double z, double toX, double toY, double toZ) {
    List<Box> boxes = new ArrayList<>();
    for (double i = Math.floor(Math.min(x, toX) - half); i < Math.max(x, toX) + half; i++) {
      for (double k = Math.floor(Math.min(z, toZ) - half); k < Math.max(z, toZ) + half; k++) {
        for (double j = Math.floor(Math.min(y, toY)) - 2; j < Math.max(y, toY) + height; j++) {
          addBoxes(boxes, i, j, k);
        }
      }
    }
    return boxes;
  }

  private void addBoxes(List<Box> boxes, double x, double y, double z) {
    Voxel voxel = at(x, y, z);
    boolean allowed = Double.isFinite(costOf(voxel));
    boolean aquatic = !can(Locomotion.WALK) && !can(Locomotion.FLY);
    if (!allowed || (aquatic && !voxel.isLiquid())) {
      boxes.add(new Box(x, y, z, x + 1, y + 1, z + 1, false));
    }
    for (int i = 0; i < voxel.boxCount(); i++) {
      boxes.add(
          new Box(
              x + voxel.min(i, 0),
              y + voxel.min(i, 1),
              z + voxel.min(i, 2),
              x + voxel.max(i, 0),
              y + voxel.max(i, 1),
              z + voxel.max(i, 2),
              allowed));
    }
  }
}
