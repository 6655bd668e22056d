package dev.bestir.plan.internal.util;

import java.util.Arrays;

/**
 * A binary heap of nodes: the least total first, then the least estimate, then the lowest number.
 * Neither may be negative, so that their bits sort as they do.
 */
public final class PlannerOpenList {
  /** Two words an entry: the total, then the estimate above the node. */
  private long[] heap = new long[128];

  private int end;

  public void clear() {
    end = 0;
  }

  public boolean isEmpty() {
    return end == 0;
  }

  public double leastTotal() {
    return Double.longBitsToDouble(heap[0]);
  }

  public long bytes() {
    return (long) end * Long.BYTES;
  }

  public void push(int node, double total, double estimate) {
    if (end == heap.length) {
      heap = Arrays.copyOf(heap, end * 2);
    }
    long major = Double.doubleToRawLongBits(total);
    long minor = ((long) Float.floatToRawIntBits((float) estimate) << Integer.SIZE) | node;
    int at = end;
    end += 2;
    while (at > 0) {
      int parent = ((at - 2) >>> 2) << 1;
      if (precedes(parent, major, minor)) {
        break;
      }
      put(at, heap[parent], heap[parent + 1]);
      at = parent;
    }
    put(at, major, minor);
  }

  public int pop() {
    int node = (int) heap[1];
    end -= 2;
    long major = heap[end];
    long minor = heap[end + 1];
    int at = 0;
    for (int child = 2; child < end; child = 2 * at + 2) {
      if (child + 2 < end && precedes(child + 2, heap[child], heap[child + 1])) {
        child += 2;
      }
      if (!precedes(child, major, minor)) {
        break;
      }
      put(at, heap[child], heap[child + 1]);
      at = child;
    }
    put(at, major, minor);
    return node;
  }

  private boolean precedes(int entry, long major, long minor) {
    return heap[entry] < major || (heap[entry] == major && heap[entry + 1] < minor);
  }

  private void put(int entry, long major, long minor) {
    heap[entry] = major;
    heap[entry + 1] = minor;
  }
}
