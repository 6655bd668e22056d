package dev.bestir.world.route.internal.voxel;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.internal.cell.LineOfSight;
import dev.bestir.world.route.internal.move.GridDirections;
import dev.bestir.world.route.internal.shape.BodyCollider;

/**
 * The graph of one kind of body among voxels. A node is a cell in which the body can be, at the
 * height that {@link BodyCollider#heightIn} gives. Edges are found by sweeping its box.
 */
public final class VoxelMoves {
  private static final double JUMP_EFFORT = 2;
  private static final double DIAGONAL = Math.sqrt(2);
  private static final int EVERY_DIRECTION = (1 << GridDirections.ANY) - 1;

  public final BodyCollider collider;
  final Abilities body;
  final VoxelLinks links;

  /** It reads through the collider, so that a search is charged for its rays. */
  final LineOfSight reach;

  /** The most columns and levels between the two ends of any move but a portal. */
  final int span;

  final int rise;
  final int fall;

  /** A terrain holds the map's watcher weakly, so whoever uses this graph must keep it alive. */
  @SuppressWarnings("UnusedVariable")
  private final Terrain.Watcher watcher;

  private final boolean leaps;

  /** The most that a walk of one cell rises or falls. A stair has two steps in a cell. */
  private final double steepest;

  private final double[] straights = new double[GridDirections.STRAIGHTS];

  /** Is told of each move. It may use the collider. */
  interface Sink {
    /** {@code length} is in cells, and is yet to be weighed by the terrain's cost. */
    void accept(int x, double y, int z, Move move, double length);

    /** Whether a move to this node would be of no use, so that it needn't be swept. */
    boolean ignores(int x, int level, int z);
  }

  public VoxelMoves(Terrain terrain, Terrain.Watcher watcher, Abilities body, VoxelLinks links) {
    this.watcher = watcher;
    this.body = body;
    this.links = links;

    collider = new BodyCollider(terrain, body);
    reach = new LineOfSight((ShapedTerrain) collider::voxel, true);
    steepest = Math.max(1, 2 * collider.stepHeight);
    leaps = !terrain.isFlat() && !collider.rules.flies;
    int step = (int) Math.ceil(steepest);
    span = leaps ? 1 + body.jumpLength() : 1;
    rise = terrain.isFlat() ? 0 : Math.max(step, leaps ? body.jumpHeight() : 0);
    fall = terrain.isFlat() ? 0 : Math.max(step, leaps ? body.safeDrop() : 0);
  }

  /** Returns the height of the body in a cell, or NaN if that isn't a node. */
  public double heightAt(int x, int level, int z) {
    return collider.heightIn(x + collider.offset, level, z + collider.offset);
  }

  /** As {@link #heightAt}, but a part-high floor in the level below also counts. */
  public double heightNear(int x, int level, int z) {
    double height = heightAt(x, level, z);
    double below = Double.isNaN(height) ? heightAt(x, level - 1, z) : Double.NaN;
    return below > level - 1 ? below : height;
  }

  /** Whether the body can enter a portal at one of its ends. */
  boolean canEnter(Portal portal, long end) {
    return body.portals().contains(portal.kind()) && (portal.from() == end || portal.isTwoWay());
  }

  static long otherEnd(Portal portal, long end) {
    return portal.from() == end ? portal.to() : portal.from();
  }

  /** Gives the sink each move from a node, but for portals. */
  void forEachFrom(int x, double y, int z, Sink sink) {
    forEach(x, y, z, EVERY_DIRECTION, sink);
  }

  /** As {@link #forEachFrom}, but may leave out the moves that go another way than this. */
  void forEachToward(int x, double y, int z, int dx, int dz, Sink sink) {
    int directions = 0;
    for (int direction = 0; direction < GridDirections.ANY; direction++) {
      int wayX = GridDirections.dx(direction);
      int wayZ = GridDirections.dz(direction);
      // A diagonal is judged by the straight walks beside it.
      directions |=
          (wayX == 0 || wayX * dx > 0) && (wayZ == 0 || wayZ * dz > 0) ? 1 << direction : 0;
    }
    forEach(x, y, z, directions, sink);
  }

  private void forEach(int x, double y, int z, int directions, Sink sink) {
    int level = BodyCollider.levelOf(y);
    boolean grounded =
        !collider.rules.floats()
            || !Double.isNaN(collider.floorIn(x + collider.offset, level, z + collider.offset));
    if (grounded && collider.rules.walks) {
      for (int left = directions; left != 0; left &= left - 1) {
        overGround(x, y, z, Integer.numberOfTrailingZeros(left), sink);
      }
    }
    if (collider.rules.floats()) {
      offGround(x, y, z, grounded, sink);
    }
  }

  private void overGround(int x, double y, int z, int direction, Sink sink) {
    int dx = GridDirections.dx(direction);
    int dz = GridDirections.dz(direction);
    boolean straight = direction < GridDirections.STRAIGHTS;
    double length = straight ? 1 : DIAGONAL;
    double end = straight ? walk(x, y, z, dx, dz) : walkDiagonally(x, y, z, dx, dz);
    if (straight) {
      straights[direction] = end;
    }
    if (Math.abs(end - y) <= steepest + BodyCollider.SKIN) {
      offer(sink, x + dx, end, z + dz, Move.WALK, length + Math.abs(end - y));
    } else if (Double.isNaN(end) && straight && leaps && crosses(x, y, z, dx, dz)) {
      double landing = landing(x + dx, y, z + dz, y);
      if (landing < y) {
        offer(sink, x + dx, landing, z + dz, Move.DROP, length + y - landing);
      }
    }
    if (leaps && end != y && body.jumpHeight() + body.jumpLength() > 0) {
      jumps(x, y, z, dx, dz, sink);
    }
  }

  /** A body under a cell high may have two floors in a cell, and only the upper one is a node. */
  private void offer(Sink sink, int x, double y, int z, Move move, double length) {
    if (collider.height >= 1
        || Math.abs(heightAt(x, BodyCollider.levelOf(y), z) - y) <= BodyCollider.SKIN) {
      sink.accept(x, y, z, move, length);
    }
  }

  private double walk(int x, double y, int z, int dx, int dz) {
    double fromX = x + collider.offset;
    double fromZ = z + collider.offset;
    return collider.walk(fromX, y, fromZ, fromX + dx, fromZ + dz, 0);
  }

  /** Both ways round must be even slopes, so that no stride has two steps in it. */
  private double walkDiagonally(int x, double y, int z, int dx, int dz) {
    double byX = straights[dx > 0 ? 0 : 1];
    double byZ = straights[dz > 0 ? 2 : 3];
    if (Double.isNaN(byX + byZ)) {
      return Double.NaN;
    }
    double end = walk(x, y, z, dx, dz);
    boolean even =
        Math.abs(end - y) <= collider.stepHeight + BodyCollider.SKIN
            && (byX - y) * (byX - end) <= 0
            && (byZ - y) * (byZ - end) <= 0;
    return even ? end : Double.NaN;
  }

  /** A jump needs room to rise where it starts, to cross at its top, and to fall where it ends. */
  private void jumps(int x, double y, int z, int dx, int dz, Sink sink) {
    double fromX = x + collider.offset;
    double fromZ = z + collider.offset;
    double unit = dx == 0 || dz == 0 ? 1 : DIAGONAL;
    for (int lift = 0;
        lift <= body.jumpHeight() && collider.isClear(fromX, y, fromZ, fromX, y + lift, fromZ, 0);
        lift++) {
      for (int cells = 1;
          (cells - 1) * unit <= body.jumpLength()
              && crosses(x + dx * (cells - 1), y + lift, z + dz * (cells - 1), dx, dz);
          cells++) {
        double end = landing(x + dx * cells, y + lift, z + dz * cells, y);
        if (cells > 1 ? !Double.isNaN(end) : end > y + collider.stepHeight) {
          double length = cells * unit + Math.abs(end - y) + JUMP_EFFORT;
          offer(sink, x + dx * cells, end, z + dz * cells, Move.JUMP, length);
        }
      }
    }
  }

  private boolean crosses(int x, double y, int z, int dx, int dz) {
    double fromX = x + collider.offset;
    double fromZ = z + collider.offset;
    return collider.isClear(fromX, y, fromZ, fromX + dx, y, fromZ + dz, 0);
  }

  private double landing(int x, double top, int z, double takeOff) {
    return collider.landing(
        x + collider.offset, top, z + collider.offset, top - takeOff + body.safeDrop());
  }

  /**
   * A move off the ground has an end in a medium. Or it joins the top of a ladder or of water to
   * the ground beside it, so that a body gets on and off and doesn't walk on water.
   */
  private void offGround(int x, double y, int z, boolean grounded, Sink sink) {
    int level = BodyCollider.levelOf(y);
    double fromX = x + collider.offset;
    double fromZ = z + collider.offset;
    Move medium = collider.mediumAt(fromX, level, fromZ);
    Move held = collider.heldBy(fromX, y, fromZ);
    boolean ashore = grounded && medium == null;
    for (int i = 0; i < 27; i++) {
      int dx = i % 3 - 1;
      int dz = i / 3 % 3 - 1;
      int dy = i / 9 - 1;
      if ((dx | dy | dz) == 0 || (ashore && dy != 0) || sink.ignores(x + dx, level + dy, z + dz)) {
        continue;
      }
      Move move = grounded ? collider.heldBy(fromX + dx, level + dy, fromZ + dz) : held;
      move = medium != null ? medium : move;
      double end = move == null ? Double.NaN : heightAt(x + dx, level + dy, z + dz);
      if (move != null
          && !Double.isNaN(end)
          && (medium != null || grounded || isFirm(fromX + dx, level + dy, fromZ + dz))
          && collider.isClear(fromX, y, fromZ, fromX + dx, end, fromZ + dz, 0)) {
        sink.accept(
            x + dx, end, z + dz, move, Math.sqrt(dx * dx + dz * dz + (end - y) * (end - y)));
      }
    }
  }

  /** Whether a node is on the ground or in a medium, and not merely on top of one. */
  private boolean isFirm(double x, int level, double z) {
    return collider.mediumAt(x, level, z) != null || !Double.isNaN(collider.floorIn(x, level, z));
  }
}
