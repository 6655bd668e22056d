package dev.bestir.world.route.internal.voxel;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.move.GridDirections;
import dev.bestir.world.route.internal.shape.BodyCollider;
import java.util.List;

/**
 * Floods backward from a goal, to prove that it is cut off: on a pillar, in a pen, on an island. A
 * forward search alone would have to visit all the rest of the world for that.
 */
final class GoalFlood implements VoxelMoves.Sink {
  /** What the flood has shown so far. */
  enum Verdict {
    PENDING,
    /** It has met the forward search, or has grown too large to go on. */
    NOT_CUT_OFF,
    CUT_OFF,
    NO_GOAL
  }

  private static final int MOST_NODES = 2_048;
  private static final int MOST_VACANT = 60_000;

  /** Holds every cell whose node has been looked for. */
  final CellBox reached = new CellBox();

  private final VoxelGoal goal;
  private final VoxelNodes forward;
  private final VoxelNodes nodes = new VoxelNodes();

  /** Cells beside the flood that are not nodes. Each is looked at from many sides. */
  private final VoxelNodes vacant = new VoxelNodes();

  private int seededColumns;
  private int expanded;

  /** How many columns round the next node to expand have been tried. */
  private int tried;

  private boolean met;
  private boolean leadsIn;

  GoalFlood(VoxelGoal goal, VoxelNodes forward) {
    this.goal = goal;
    this.forward = forward;
  }

  void start() {
    nodes.clear();
    vacant.clear();
    reached.set(goal.box);
    seededColumns = 0;
    expanded = 0;
    tried = 0;
    met = false;
  }

  boolean isEmpty() {
    return nodes.size() == 0;
  }

  /** Looks at one column: of the goal, or else of those from which a move may lead to a node. */
  Verdict advance(VoxelMoves moves) {
    int side = goal.box.maxX - goal.box.minX + 1;
    if (seededColumns < side * side) {
      seed(moves, goal.box.minX + seededColumns % side, goal.box.minZ + seededColumns / side);
      seededColumns++;
    } else if (expanded < nodes.size()) {
      addSourcesOf(moves, nodes.cell(expanded));
    } else {
      return isEmpty() ? Verdict.NO_GOAL : Verdict.CUT_OFF;
    }
    return met || nodes.size() > MOST_NODES || vacant.size() > MOST_VACANT
        ? Verdict.NOT_CUT_OFF
        : Verdict.PENDING;
  }

  @Override
  public boolean ignores(int x, int level, int z) {
    return leadsIn || nodes.find(x, level, z) == VoxelNodes.NONE;
  }

  @Override
  public void accept(int x, double y, int z, Move move, double length) {
    leadsIn |= nodes.find(x, BodyCollider.levelOf(y), z) != VoxelNodes.NONE;
  }

  private void seed(VoxelMoves moves, int x, int z) {
    for (int level = goal.box.minY; level <= goal.box.maxY; level++) {
      double y =
          goal.distance(x, level + 0.5, z) <= goal.range + 2
              ? unflooded(moves, x, level, z)
              : Double.NaN;
      if (!Double.isNaN(y) && goal.contains(moves, x, y, z)) {
        add(x, y, z);
      }
    }
  }

  /** The columns round a node come first, and last its own column and its portals. */
  private void addSourcesOf(VoxelMoves moves, long cell) {
    int cells = 1 + tried / GridDirections.ANY;
    int direction = tried++ % GridDirections.ANY;
    if (cells <= moves.span) {
      int x = Cells.x(cell) + cells * GridDirections.dx(direction);
      int z = Cells.z(cell) + cells * GridDirections.dz(direction);
      tryColumn(moves, x, z, cell);
      return;
    }
    tryColumn(moves, Cells.x(cell), Cells.z(cell), cell);
    List<Portal> portals = moves.links.at(cell);
    for (int i = 0; i < portals.size(); i++) {
      long from = VoxelMoves.otherEnd(portals.get(i), cell);
      double y = unflooded(moves, Cells.x(from), Cells.y(from), Cells.z(from));
      if (moves.canEnter(portals.get(i), from) && !Double.isNaN(y)) {
        add(Cells.x(from), y, Cells.z(from));
      }
    }
    tried = 0;
    expanded++;
  }

  /** Drops can't be reversed, so each node near by is asked where its own moves lead. */
  private void tryColumn(VoxelMoves moves, int x, int z, long target) {
    int around = Cells.y(target);
    for (int level = around - moves.rise; level <= around + moves.fall; level++) {
      if (nodes.find(x, level, z) != VoxelNodes.NONE
          || vacant.find(x, level, z) != VoxelNodes.NONE
          || !CellPacking.isInRange(x, level, z)) {
        continue;
      }
      double y = unflooded(moves, x, level, z);
      if (Double.isNaN(y)) {
        vacant.add(x, level, z);
      } else {
        leadsIn = false;
        moves.forEachToward(x, y, z, Cells.x(target) - x, Cells.z(target) - z, this);
        if (leadsIn) {
          add(x, y, z);
        }
      }
    }
  }

  /** Returns the height of a node that is not in the flood, or else NaN. */
  private double unflooded(VoxelMoves moves, int x, int level, int z) {
    reached.include(x, level, z);
    return CellPacking.isInRange(x, level, z) && nodes.find(x, level, z) == VoxelNodes.NONE
        ? moves.heightAt(x, level, z)
        : Double.NaN;
  }

  private void add(int x, double y, int z) {
    nodes.add(x, y, z);
    met |= forward.find(x, BodyCollider.levelOf(y), z) != VoxelNodes.NONE;
  }
}
