package dev.bestir.world.internal.perception;

import java.util.Objects;

/** The result of a look: the nearest bodies seen, in order of distance. It is reused. */
public final class SightList {
  /** The most that a look lists. */
  public static final int MOST = 16;

  private final long[] entities = new long[MOST];
  private final long[] places = new long[MOST];
  private final double[] distances = new double[MOST];
  private int size;
  private int room;

  public int size() {
    return size;
  }

  public long entity(int index) {
    return entities[Objects.checkIndex(index, size)];
  }

  public long place(int index) {
    return places[Objects.checkIndex(index, size)];
  }

  public double distance(int index) {
    return distances[Objects.checkIndex(index, size)];
  }

  void clear(int most) {
    size = 0;
    room = most;
  }

  boolean contains(long entity) {
    for (int i = 0; i < size; i++) {
      if (entities[i] == entity) {
        return true;
      }
    }
    return false;
  }

  boolean hasRoomFor(long entity, double distance) {
    return size < room || comesBefore(entity, distance, size - 1);
  }

  void add(long entity, long place, double distance) {
    size = Math.min(room, size + 1);
    int at = size - 1;
    for (; at > 0 && comesBefore(entity, distance, at - 1); at--) {
      entities[at] = entities[at - 1];
      places[at] = places[at - 1];
      distances[at] = distances[at - 1];
    }
    entities[at] = entity;
    places[at] = place;
    distances[at] = distance;
  }

  /** Ties go by id, so that the order in which a host lists bodies doesn't matter. */
  private boolean comesBefore(long entity, double distance, int index) {
    return distance < distances[index]
        || (distance == distances[index] && entity < entities[index]);
  }
}
