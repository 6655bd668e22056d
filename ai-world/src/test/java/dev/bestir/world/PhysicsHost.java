package dev.bestir.world;

import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Voxel;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A host of one box among shaped voxels, with collision and gravity of its own. The terrain is 32
 * by 16 cells, and its ground is at y = 4.
 */
final class PhysicsHost implements Bodies, Ground, ShapedTerrain, Doors {
  static final long BODY = 1;
  static final Voxel OPEN_DOOR = Voxel.AIR.withBox(0, 0, 0, 1, 1, 0.1875);
  static final Voxel CLOSED_DOOR = OPEN_DOOR.asClosedDoor();
  private static final double TOUCH = 1e-6;

  final Set<Move> moves = EnumSet.noneOf(Move.class);
  final List<String> doorEvents = new ArrayList<>();

  /** Whether a move is carried out only after the engine's tick. */
  boolean late;

  double longestStride;

  private final Voxel[][][] voxels = new Voxel[32][16][16];
  private final RouteMap map = new RouteMap(this);
  private final Hitbox box;
  private final double[] at = new double[3];
  private final double[] sentTo = new double[3];
  private Move pending;
  private boolean held;

  PhysicsHost(double width, double height) {
    box = Hitbox.of(width, height);
    fill(0, 0, 0, 31, 15, 15, Voxel.AIR);
    fill(0, 0, 0, 31, 3, 15, Voxel.SOLID);
  }

  /** Returns a host with its body in a lake, and beyond that a wall with a door in it. */
  static PhysicsHost lakeAndWall() {
    PhysicsHost host = new PhysicsHost(0.6, 1.8);
    host.across(4, 9, 1, 3, Voxel.WATER);
    host.across(16, 16, 4, 8, Voxel.SOLID);
    host.fill(16, 4, 2, 16, 5, 2, CLOSED_DOOR);
    host.put(8.5, 1, 8.5);
    return host;
  }

  void fill(int minX, int minY, int minZ, int maxX, int maxY, int maxZ, Voxel voxel) {
    for (int x = minX; x <= maxX; x++) {
      for (int y = minY; y <= maxY; y++) {
        for (int z = minZ; z <= maxZ; z++) {
          voxels[x][y][z] = voxel;
        }
      }
    }
    map.changed(minX, minY, minZ, maxX, maxY, maxZ);
  }

  /** Fills the whole width of the terrain. */
  void across(int minX, int maxX, int minY, int maxY, Voxel voxel) {
    fill(minX, minY, 0, maxX, maxY, 15, voxel);
  }

  void put(double x, double y, double z) {
    at[0] = x;
    at[1] = y;
    at[2] = z;
  }

  double x() {
    return at[0];
  }

  double y() {
    return at[1];
  }

  double z() {
    return at[2];
  }

  /** The host's share of a tick. */
  void step() {
    carryOut();
    if (!held) {
      slide(1, -0.4);
    }
  }

  boolean isInsideABlock() {
    double half = box.width() / 2 - TOUCH;
    for (int x = floor(at[0] - half); x <= floor(at[0] + half); x++) {
      for (int y = floor(at[1]) - 1; y <= floor(at[1] + box.height()); y++) {
        for (int z = floor(at[2] - half); z <= floor(at[2] + half); z++) {
          Voxel voxel = voxel(x, y, z);
          if ((voxel.isClosedDoor() && y >= floor(at[1])) || meets(voxel, x, y, z, half)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  @Override
  public Voxel voxel(int x, int y, int z) {
    boolean inside = x >= 0 && x < 32 && y >= 0 && y < 16 && z >= 0 && z < 16;
    return inside ? voxels[x][y][z] : Voxel.SOLID;
  }

  @Override
  public RouteMap routeMap() {
    return map;
  }

  @Override
  public boolean locate(long entity, Pose into) {
    into.set(at[0], at[1], at[2], 1, 0);
    return entity == BODY;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {}

  @Override
  public Hitbox hitbox(long entity) {
    return box;
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    carryOut();
    sentTo[0] = to.x();
    sentTo[1] = to.y();
    sentTo[2] = to.z();
    pending = how;
    moves.add(how);
    if (!late) {
      carryOut();
    }
  }

  @Override
  public boolean isDoor(int x, int y, int z) {
    return voxel(x, y, z).equals(OPEN_DOOR) || voxel(x, y, z).isClosedDoor();
  }

  @Override
  public void doorAhead(long entity, int x, int y, int z) {
    doorEvents.add("ahead " + x + " " + y + " " + z);
    fill(x, y, z, x, y + 1, z, OPEN_DOOR);
  }

  @Override
  public void doorPassed(long entity, int x, int y, int z) {
    doorEvents.add("passed " + x + " " + y + " " + z);
    fill(x, y, z, x, y + 1, z, CLOSED_DOOR);
  }

  private void carryOut() {
    Move how = pending;
    pending = null;
    if (how == null) {
      return;
    }
    held = how != Move.WALK;
    if (!how.isStride()) {
      put(sentTo[0], sentTo[1], sentTo[2]);
      held = floats();
      return;
    }
    longestStride = Math.max(longestStride, Math.hypot(sentTo[0] - at[0], sentTo[2] - at[2]));
    slide(1, Math.max(0, sentTo[1] - at[1]));
    slide(0, sentTo[0] - at[0]);
    slide(2, sentTo[2] - at[2]);
    slide(1, held ? sentTo[1] - at[1] : 0);
  }

  private boolean floats() {
    Voxel voxel = voxel(floor(at[0]), floor(at[1]), floor(at[2]));
    return voxel.isLiquid() || voxel.isClimbable() || moves.contains(Move.FLY);
  }

  /** Moves along one axis as far as the box can, which it finds by halving. */
  private void slide(int axis, double by) {
    double start = at[axis];
    double free = 0;
    for (double part = by; Math.abs(part) > 1e-9 && free != by; part /= 2) {
      at[axis] = start + free + part;
      free += isInsideABlock() ? 0 : part;
    }
    at[axis] = start + free;
  }

  private boolean meets(Voxel voxel, int x, int y, int z, double half) {
    for (int i = 0; i < voxel.boxCount(); i++) {
      if (x + voxel.min(i, 0) < at[0] + half
          && x + voxel.max(i, 0) > at[0] - half
          && y + voxel.min(i, 1) < at[1] + box.height() - TOUCH
          && y + voxel.max(i, 1) > at[1] + TOUCH
          && z + voxel.min(i, 2) < at[2] + half
          && z + voxel.max(i, 2) > at[2] - half) {
        return true;
      }
    }
    return false;
  }

  private static int floor(double value) {
    return (int) Math.floor(value);
  }
}
