package dev.bestir.world.route.internal.voxel;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.internal.cell.CellPacking;
import dev.bestir.world.route.internal.shape.BodyCollider;
import java.util.Arrays;

/** A set of nodes, numbered from 0 in the order in which they were added. */
final class VoxelNodes {
  static final int NONE = -1;

  private long[] cells = new long[64];
  private double[] heights = new double[64];

  /** Open addressing. A slot holds a node's number plus 1, or 0. */
  private int[] slots = new int[128];

  private int size;

  int size() {
    return size;
  }

  long cell(int node) {
    return cells[node];
  }

  int x(int node) {
    return Cells.x(cells[node]);
  }

  double y(int node) {
    return heights[node];
  }

  int z(int node) {
    return Cells.z(cells[node]);
  }

  int find(int x, int level, int z) {
    return CellPacking.isInRange(x, level, z)
        ? slots[slotOf(CellPacking.pack(x, level, z))] - 1
        : NONE;
  }

  /** Adds a node that isn't in the set, and returns its number. */
  int add(int x, double y, int z) {
    if (size == cells.length) {
      grow();
    }
    cells[size] = CellPacking.pack(x, BodyCollider.levelOf(y), z);
    heights[size] = y;
    slots[slotOf(cells[size])] = size + 1;
    return size++;
  }

  /** Takes as long as there are nodes, however large an earlier search made the table. */
  void clear() {
    // Last first, so that no probe meets a hole.
    while (size > 0) {
      slots[slotOf(cells[--size])] = 0;
    }
  }

  private int slotOf(long cell) {
    int mask = slots.length - 1;
    long mixed = (cell ^ cell >>> 32) * 0x9E37_79B9_7F4A_7C15L;
    int slot = (int) (mixed >>> 36) & mask;
    while (slots[slot] != 0 && cells[slots[slot] - 1] != cell) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    int[] larger = new int[4 * size];
    heights = Arrays.copyOf(heights, 2 * size);
    cells = Arrays.copyOf(cells, 2 * size);
    slots = larger;
    for (int node = 0; node < size; node++) {
      slots[slotOf(cells[node])] = node + 1;
    }
  }
}
