package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.route.RouteMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the {@link BatchMover} that the host is moving by itself, through {@link Segments}.
 *
 * <p>A segment is tested against the terrain as a whole when it starts, and again after any change
 * to the terrain. The zone's table is what is saved, with a row for each of the batch mover's.
 */
public final class TimedSegments {
  /** Empty in a row that has no segment. */
  private static final Cell.OfLong SINCE = Cell.ofTime("since");

  private static final Cell.OfLong UNTIL = Cell.ofTime("until");
  private static final Cell.OfReal FROM_X = Cell.ofReal("from_x");
  private static final Cell.OfReal FROM_Y = Cell.ofReal("from_y");
  private static final Cell.OfReal FROM_Z = Cell.ofReal("from_z");

  public static final Table TABLE =
      Table.of("segments", 1_000_000, SINCE, UNTIL, FROM_X, FROM_Y, FROM_Z).perZone();

  /** A shorter segment costs more to hand over than to step. */
  private static final long SHORTEST_MILLIS = 400;

  private static final long LAST_STRIDE_MILLIS = 50;

  /** The cosine of the angle within which a body faces along its segment. */
  private static final double FACING = 0.999;

  private final Bodies bodies;
  private final @Nullable RouteMap map;
  private final Pose from = new Pose();
  private final Pose to = new Pose();
  private @Nullable Segments host;
  private long[] ends = {};
  private long terrainVersion;
  private boolean loaded;
  private boolean restartsAll;
  private boolean terrainChanged;

  TimedSegments(Bodies bodies, @Nullable RouteMap map) {
    this.bodies = bodies;
    this.map = map;
  }

  /** Finds out what the host offers in this tick, and what has changed since the last. */
  @SuppressWarnings("ReferenceEquality") // Another object has none of our segments.
  void beginTick(Context zone) {
    Segments offered = bodies.segmentsFor(zone);
    long version = map == null ? 0 : map.version();
    restartsAll = loaded || offered != host;
    terrainChanged = version != terrainVersion;
    loaded = false;
    host = offered;
    terrainVersion = version;
  }

  void endTick(Context zone) {
    if (host != null) {
      host.advance(zone.now());
    }
  }

  boolean has(int row) {
    return row < ends.length && ends[row] != 0;
  }

  long end(int row) {
    return ends[row];
  }

  /** Whether the row's segment needs no attention in this tick. */
  boolean goesOn(int row, long now) {
    return !isEnding(row, now) && !restartsAll && !terrainChanged;
  }

  /** Returns whether a segment that needs attention can go on, and tells a new host of it. */
  boolean review(Context zone, int row, long entity, long end, @Nullable Footing footing) {
    if (host == null || isEnding(row, zone.now())) {
      return false;
    }
    from.set(
        TABLE.get(zone, row, FROM_X),
        TABLE.get(zone, row, FROM_Y),
        TABLE.get(zone, row, FROM_Z),
        0,
        0);
    boolean clear = isClear(footing, from, end);
    if (clear && restartsAll) {
      tell(host, entity, from, end, TABLE.get(zone, row, SINCE), ends[row]);
    }
    return clear;
  }

  /** Hands the rest of a walk's segment to the host, if it suits that. */
  void offer(Context zone, int row, long entity, WalkTurn turn, @Nullable Footing footing) {
    Pose at = turn.pose;
    long end = turn.state.segmentEnd;
    double dx = Places.x(end) - at.x();
    double dz = Places.z(end) - at.z();
    double distance = length(dx, dz);
    long millis = (long) Math.ceil(distance * 1000 / turn.speed);
    if (host == null
        || millis < SHORTEST_MILLIS
        || millis > Integer.MAX_VALUE
        || at.facingX() * dx + at.facingZ() * dz < FACING * distance
        || !isClear(footing, at, end)) {
      return;
    }
    while (TABLE.size(zone) <= row) {
      TABLE.add(zone);
    }
    TABLE.set(zone, row, SINCE, zone.now());
    TABLE.set(zone, row, UNTIL, zone.now() + millis);
    TABLE.set(zone, row, FROM_X, at.x());
    TABLE.set(zone, row, FROM_Y, at.y());
    TABLE.set(zone, row, FROM_Z, at.z());
    cacheRow(zone, row);
    tell(host, entity, at, end, zone.now(), ends[row]);
  }

  boolean isOffered() {
    return host != null;
  }

  /** Takes the row's body back from the host, if that has it. */
  void stop(Context context, int row, long entity) {
    if (has(row)) {
      forget(context, row);
      if (host != null) {
        host.stop(entity);
      }
    }
  }

  /** Has the host stop a body of the state that a load has replaced. */
  void abandon(int row, long entity) {
    if (has(row)) {
      ends[row] = 0;
      if (host != null) {
        host.stop(entity);
      }
    }
  }

  /** Takes up a row of a load, or drops it if its walk didn't survive that. */
  void restore(Context zone, int row, boolean underWay) {
    loaded = true;
    if (row < TABLE.size(zone) && TABLE.get(zone, row, SINCE) != Key.NONE) {
      cacheRow(zone, row);
      if (!underWay) {
        forget(zone, row);
      }
    }
  }

  /** The last stride is stepped, so that a walk ends on the tick on which a stepped one would. */
  private boolean isEnding(int row, long now) {
    return now + LAST_STRIDE_MILLIS >= ends[row];
  }

  private void forget(Context context, int row) {
    ends[row] = 0;
    TABLE.set(context, row, SINCE, Key.NONE);
  }

  private void cacheRow(Context zone, int row) {
    if (row >= ends.length) {
      ends = Arrays.copyOf(ends, 2 * Integer.highestOneBit(row | Long.SIZE));
    }
    ends[row] = TABLE.get(zone, row, UNTIL);
  }

  private void tell(Segments port, long entity, Pose start, long end, long since, long until) {
    double dx = Places.x(end) - start.x();
    double dz = Places.z(end) - start.z();
    double distance = length(dx, dz);
    to.set(Places.x(end), map == null ? Places.y(end) : start.y(), Places.z(end), 0, 0);
    Poses.setFacing(to, dx / distance, dz / distance);
    from.set(start.x(), start.y(), start.z(), to.facingX(), to.facingZ());
    port.start(entity, from, to, since, until);
  }

  /** Among levels a straight way on the map may go up and down, so it is stepped. */
  private static boolean isClear(@Nullable Footing footing, Pose at, long end) {
    return footing == null
        || (footing.flat
            && !Double.isNaN(footing.walk(at.x(), at.y(), at.z(), Places.x(end), Places.z(end))));
  }
}
