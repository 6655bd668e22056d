package dev.bestir.world.internal.detail;

import java.util.Arrays;

/** Sorts entities by distance and then by id. It is a heapsort, which allocates nothing. */
public final class NearestFirst {
  private long[] entities = {};
  private double[] distances = {};
  private int size;

  public void clear() {
    size = 0;
  }

  public int size() {
    return size;
  }

  public void add(long entity, double distance) {
    if (size == entities.length) {
      distances = Arrays.copyOf(distances, 2 * size + 16);
      entities = Arrays.copyOf(entities, distances.length);
    }
    entities[size] = entity;
    distances[size++] = distance;
  }

  /** Returns an array that starts with the entities in order, and is valid until the next call. */
  public long[] sorted() {
    for (int i = size / 2 - 1; i >= 0; i--) {
      siftDown(i, size);
    }
    for (int end = size - 1; end > 0; end--) {
      swap(0, end);
      siftDown(0, end);
    }
    return entities;
  }

  private void siftDown(int from, int end) {
    int parent = from;
    for (int child = 2 * parent + 1; child < end; child = 2 * parent + 1) {
      if (child + 1 < end && isBefore(child, child + 1)) {
        child++;
      }
      if (!isBefore(parent, child)) {
        return;
      }
      swap(parent, child);
      parent = child;
    }
  }

  private boolean isBefore(int one, int other) {
    return distances[one] < distances[other]
        || (distances[one] == distances[other] && entities[one] < entities[other]);
  }

  private void swap(int one, int other) {
    long entity = entities[one];
    double distance = distances[one];
    entities[one] = entities[other];
    distances[one] = distances[other];
    entities[other] = entity;
    distances[other] = distance;
  }
}
