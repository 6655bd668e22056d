package dev.bestir.world.route.internal.voxel;

import java.util.Arrays;

/** A binary heap of nodes by priority. Among equals, the newest node comes first. */
final class NodeHeap {
  /** The bits of a float, which sort as it does, above the complement of a node's number. */
  private long[] entries = new long[64];

  private int size;

  void clear() {
    size = 0;
  }

  void push(int node, double priority) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    long entry = (long) Float.floatToIntBits((float) priority) << 32 | (Integer.MAX_VALUE - node);
    int hole = size++;
    for (; hole > 0 && entries[(hole - 1) / 2] > entry; hole = (hole - 1) / 2) {
      entries[hole] = entries[(hole - 1) / 2];
    }
    entries[hole] = entry;
  }

  int pop() {
    if (size == 0) {
      return VoxelNodes.NONE;
    }
    long first = entries[0];
    long last = entries[--size];
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      child += child + 1 < size && entries[child + 1] < entries[child] ? 1 : 0;
      if (entries[child] >= last) {
        break;
      }
      entries[hole] = entries[child];
      hole = child;
    }
    entries[hole] = last;
    return Integer.MAX_VALUE - (int) first;
  }
}
