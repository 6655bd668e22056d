package dev.bestir.world.grid;

import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The grid world's timed segments. Bodies are moved in the order of their records, so a run doesn't
 * depend on the order in which segments were started, and memory is read from front to back.
 */
final class GridSegments implements Segments {
  /** Moves a body by its record. */
  @FunctionalInterface
  interface Mover {
    void move(int body, double x, double y, double z);
  }

  /** A segment lies where its body's record does: two points, and then its start and duration. */
  private static final int TIMES = 6;

  private final BodyStore bodies;
  private final Mover mover;
  private final BitSet moving = new BitSet();
  private int[] segments = {};

  GridSegments(BodyStore bodies, Mover mover) {
    this.bodies = bodies;
    this.mover = mover;
  }

  @Override
  public void start(long entity, Pose from, Pose to, long fromMillis, long toMillis) {
    int body = bodies.find(entity);
    if (body == 0) {
      return;
    }
    bodies.requireInside(from.x(), from.y(), from.z());
    bodies.requireInside(to.x(), to.y(), to.z());
    if (toMillis <= fromMillis || toMillis - fromMillis > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "A segment lasts from 1 ms to 24 days, not from %d to %d"
              .formatted(fromMillis, toMillis));
    }
    if (segments.length < bodies.end + BodyRecords.RECORD) {
      segments = Arrays.copyOf(segments, bodies.records.length + BodyRecords.RECORD);
      // Grows the set now, and not in the middle of some later tick.
      moving.set(segments.length / BodyRecords.RECORD);
      moving.clear(segments.length / BodyRecords.RECORD);
    }
    put(body, from);
    put(body + 3, to);
    segments[body + TIMES] = (int) fromMillis;
    segments[body + TIMES + 1] = (int) (toMillis - fromMillis);
    moving.set(body / BodyRecords.RECORD);
    bodies.face(body, to.facingX(), to.facingZ());
  }

  @Override
  public void stop(long entity) {
    stopBody(bodies.find(entity));
  }

  void stopBody(int body) {
    moving.clear(body / BodyRecords.RECORD);
  }

  void stopAll() {
    moving.clear();
  }

  @Override
  public void advance(long nowMillis) {
    for (int slot = moving.nextSetBit(0); slot >= 0; slot = moving.nextSetBit(slot + 1)) {
      int body = slot * BodyRecords.RECORD + BodyRecords.ALIGNMENT;
      int gone = (int) nowMillis - segments[body + TIMES];
      double share = Math.min(1, Math.max(0, (double) gone / segments[body + TIMES + 1]));
      if (share == 1) {
        moving.clear(slot);
      }
      mover.move(body, at(body, share), at(body + 1, share), at(body + 2, share));
    }
  }

  private void put(int at, Pose pose) {
    segments[at] = BodyRecords.fixed(pose.x());
    segments[at + 1] = BodyRecords.fixed(pose.y());
    segments[at + 2] = BodyRecords.fixed(pose.z());
  }

  private double at(int from, double share) {
    return (segments[from] + share * (segments[from + 3] - segments[from]))
        / BodyRecords.UNITS_PER_CELL;
  }
}
