package dev.bestir.world.grid;

import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import java.util.Arrays;
import java.util.BitSet;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/**
 * The grid world's timed segments. They are kept in the order of their bodies' records, so a run
 * doesn't depend on the order in which they were started, and memory is read from front to back.
 * Each advance copies those that go on to a second array, and merges the new ones in.
 */
final class GridSegments implements Segments {
  private static final int BODY = 0;
  private static final int FROM = 1;
  private static final int TO = 4;
  private static final int START = 7;
  private static final int DURATION = 8;
  private static final int ROW = 9;

  private final BodyStore bodies;
  private final GridReports reports;
  private final BitSet moving = new BitSet();

  /** Where the rows that were started since the last advance are, by their bodies. */
  private final IntIntHashMap started = new IntIntHashMap();

  private int[] rows = new int[64 * ROW];
  private int[] spare = new int[64 * ROW];

  /** The rows before this are in order, and may include some that have been stopped. */
  private int sorted;

  private int end;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the loads.
  private int prefetched;

  GridSegments(BodyStore bodies, GridReports reports) {
    this.bodies = bodies;
    this.reports = reports;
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
    if (end == rows.length) {
      spare = new int[(end / ROW + end / ROW / 4) * ROW];
      rows = Arrays.copyOf(rows, spare.length);
    }
    int row = started.getIfAbsentPut(body, end);
    end += row == end ? ROW : 0;
    rows[row + BODY] = body;
    put(row + FROM, from);
    put(row + TO, to);
    rows[row + START] = (int) fromMillis;
    rows[row + DURATION] = (int) (toMillis - fromMillis);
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
    merge();
    for (int row = 0; row < sorted; row += ROW) {
      int gone = (int) nowMillis - rows[row + START];
      double share = gone >= rows[row + DURATION] ? 1 : (double) gone / rows[row + DURATION];
      int body = rows[row + BODY];
      if (gone > 0 && moving.get(body / BodyRecords.RECORD)) {
        if (share == 1) {
          stopBody(body);
        }
        reports.move(body, at(row, 0, share), at(row, 1, share), at(row, 2, share), true);
      }
    }
  }

  private void merge() {
    int kept = 0;
    int old = 0;
    for (int slot = moving.nextSetBit(0); slot >= 0; slot = moving.nextSetBit(slot + 1)) {
      int body = slot * BodyRecords.RECORD + BodyRecords.ALIGNMENT;
      while (old < sorted && rows[old + BODY] < body) {
        old += ROW;
      }
      System.arraycopy(rows, started.getIfAbsent(body, old), spare, kept, ROW);
      kept += ROW;
      // Nothing waits for this load, so the cache misses of many bodies overlap.
      prefetched += bodies.faction(body);
    }
    int[] merged = spare;
    spare = rows;
    rows = merged;
    sorted = kept;
    end = kept;
    if (started.notEmpty()) {
      started.clear();
    }
  }

  private void put(int at, Pose pose) {
    rows[at] = BodyRecords.fixed(pose.x());
    rows[at + 1] = BodyRecords.fixed(pose.y());
    rows[at + 2] = BodyRecords.fixed(pose.z());
  }

  private double at(int row, int axis, double share) {
    int from = rows[row + FROM + axis];
    return (from + share * (rows[row + TO + axis] - from)) / BodyRecords.UNITS_PER_CELL;
  }
}
