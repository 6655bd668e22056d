package dev.bestir.world;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Table;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Carries watched bodies along straight stretches while their walks doze. Such a step needs nothing
 * of the agent's, so one loop over a few arrays takes the place of a tree's tick for each walker.
 * At anything but open ground ahead a glide halts, and stirs its walk to take over.
 *
 * <p>The zone's table is what is saved, and the arrays repeat it. A row keeps its place, so that
 * its agent can find it.
 */
final class BatchMover {
  private static final Cell.OfLong WHO = Cell.ofLong("who");

  /** Empty in a row that is free. */
  private static final Cell.OfLong SEGMENT_END = Cell.ofPlace("leg");

  private static final Cell.OfReal SPEED = Cell.ofReal("speed");

  /** When the body is to be at the end of its leg. */
  private static final Cell.OfLong DUE = Cell.ofTime("due");

  /** The flags, and above them the time that a glide that halted didn't walk. */
  private static final Cell.OfInt STATE = Cell.ofInt("state");

  static final Table TABLE =
      Table.of("glides", 1_000_000, WHO, SEGMENT_END, SPEED, DUE, STATE).perZone();

  static final Cell.OfEnum<Kind> KIND = Cell.ofEnum("glide", Kind.class).perAgent();

  /**
   * A body that falls this far behind is being held, and one that has stalled as long can't glide.
   */
  static final int LAG_MILLIS = 250;

  private static final int UNDER_WAY = 1;
  private static final int CROWDED = 2;
  private static final int OBSTRUCTED = 4;
  private static final int FLAG_BITS = 3;
  private static final int PREFETCH_ROWS = 32;
  private static final int PREFETCH_FROM_ROWS = 256;
  private static final int FIRST_ROWS = 64;

  private final WorldGeometry geometry;
  private final PathStepper stepper;
  private final BitSet usedRows = new BitSet(FIRST_ROWS);
  private long[] entities = new long[FIRST_ROWS];
  private long[] segmentEnds = new long[FIRST_ROWS];
  private double[] speeds = new double[FIRST_ROWS];
  private long[] dueTimes = new long[FIRST_ROWS];
  private int[] states = new int[FIRST_ROWS];
  private BodySpec[] specs = new BodySpec[FIRST_ROWS];

  /** Whether an agent glides, and whether a change to a fact could turn it. */
  enum Kind {
    NONE,
    TO_A_SPOT,
    TO_A_FACT
  }

  BatchMover(WorldGeometry geometry) {
    this.geometry = geometry;
    stepper = new PathStepper(geometry);
  }

  /** Has a gliding agent's walk ticked if it may want something else by now. */
  static void stirIfStale(Context agent) {
    Kind kind = KIND.get(agent);
    if (kind == Kind.TO_A_FACT || (kind == Kind.TO_A_SPOT && agent.detail() != Detail.FULL)) {
      agent.stir();
    }
  }

  /** Takes over the journey's body until the end of its leg, or returns false for lack of room. */
  boolean add(Context agent, WalkController journey, boolean aimsAtFact) {
    int row = usedRows.nextClearBit(0);
    if (row == TABLE.size(agent) && TABLE.add(agent) < 0) {
      return false;
    }
    TABLE.set(agent, row, WHO, agent.entity());
    TABLE.set(agent, row, SEGMENT_END, journey.state.segmentEnd);
    TABLE.set(agent, row, SPEED, journey.speed);
    TABLE.set(agent, row, DUE, agent.now() + (long) millisTo(journey.state.segmentEnd, journey));
    TABLE.set(agent, row, STATE, stateOf(journey));
    KIND.set(agent, aimsAtFact ? Kind.TO_A_FACT : Kind.TO_A_SPOT);
    WalkState.ROW.set(agent, row);
    cacheRow(agent, row);
    return true;
  }

  /** Returns whether the body is under way at this pace, and takes up a profile that is new. */
  boolean keepsMoving(Context agent, double pace) {
    int row = rowOf(agent);
    BodySpec body = BodySpec.of(agent);
    if (row < 0 || (states[row] & UNDER_WAY) == 0 || speeds[row] != body.speed() * pace) {
      return false;
    }
    specs[row] = body;
    return true;
  }

  /** Hands a body back to its trip. Returns the time still to walk, which is all if it had none. */
  long remove(Context agent, WalkState walk) {
    if (KIND.get(agent) == Kind.NONE) {
      return agent.elapsedMillis();
    }
    int row = rowOf(agent);
    KIND.set(agent, Kind.NONE);
    if (row < 0) {
      return 0;
    }
    int state = states[row];
    usedRows.clear(row);
    TABLE.set(agent, row, SEGMENT_END, Key.NONE);
    setState(agent, row, 0);
    walk.crowded = (state & CROWDED) != 0;
    walk.stalledMillis += (state & OBSTRUCTED) != 0 ? LAG_MILLIS : 0;
    return state >> FLAG_BITS;
  }

  /** Moves every body. One that its host throws for is left to its walk, and the others go on. */
  void tick(Context zone) {
    Throwable fault = null;
    int end = zone.elapsedMillis() > 0 ? usedRows.length() : 0;
    for (int first = 0; first < end; first += PREFETCH_ROWS) {
      // Rows are in no order, so in a large zone each body is a wait for memory. A pass that only
      // looks for them lets those waits overlap.
      for (int pass = end < PREFETCH_FROM_ROWS ? 1 : 0; pass < 2; pass++) {
        for (int row = first; row < Math.min(end, first + PREFETCH_ROWS); row++) {
          try {
            if ((states[row] & UNDER_WAY) != 0) {
              boolean found = geometry.bodies.locate(entities[row], geometry.journey.at);
              if (pass > 0) {
                step(zone, row, found);
              }
            }
          } catch (RuntimeException | Error thrown) {
            fault = fault == null ? thrown : fault;
            halt(zone, row, OBSTRUCTED);
          }
        }
      }
    }
    if (fault instanceof Error error) {
      throw error;
    }
    if (fault instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /** Rebuilds the arrays, without those whose walks didn't survive the load. */
  void restore(Context zone) {
    usedRows.clear();
    Arrays.fill(states, 0);
    for (int row = TABLE.size(zone) - 1; row >= 0; row--) {
      if (TABLE.get(zone, row, SEGMENT_END) != Key.NONE
          && !resume(zone.other(TABLE.get(zone, row, WHO)), row)) {
        TABLE.set(zone, row, SEGMENT_END, Key.NONE);
      }
    }
  }

  private boolean resume(@Nullable Context agent, int row) {
    if (agent == null
        || !agent.has(KIND)
        || KIND.get(agent) == Kind.NONE
        || WalkState.ROW.get(agent) != row) {
      return false;
    }
    if (!geometry.journey.isWalkingBuiltIn(agent)) {
      agent.stir();
      return false;
    }
    cacheRow(agent, row);
    return true;
  }

  private void step(Context zone, int row, boolean found) {
    WalkController journey = geometry.journey;
    journey.speed = speeds[row];
    long movedAt = zone.now() - zone.elapsedMillis();
    if (!found
        || millisTo(segmentEnds[row], journey) > (double) (dueTimes[row] + LAG_MILLIS - movedAt)) {
      halt(zone, row, OBSTRUCTED);
      return;
    }
    journey.state.segmentEnd = segmentEnds[row];
    journey.state.crowded = (states[row] & CROWDED) != 0;
    if (!stepper.stepInBatch(zone, entities[row], journey, specs[row])) {
      halt(zone, row, 0);
    } else if (states[row] != stateOf(journey)) {
      setState(zone, row, stateOf(journey));
    }
  }

  private void halt(Context zone, int row, int why) {
    Context agent = (states[row] & UNDER_WAY) == 0 ? null : zone.other(entities[row]);
    if (agent != null) {
      int unspent = (int) Math.min(zone.elapsedMillis(), Integer.MAX_VALUE >> FLAG_BITS);
      setState(zone, row, unspent << FLAG_BITS | why | (states[row] & CROWDED));
      agent.stir();
    }
  }

  private void setState(Context zone, int row, int state) {
    states[row] = state;
    TABLE.set(zone, row, STATE, state);
  }

  /** An agent that came from another engine names a row that isn't its own. */
  private int rowOf(Context agent) {
    int row = KIND.get(agent) == Kind.NONE ? -1 : WalkState.ROW.get(agent);
    return row >= 0 && usedRows.get(row) && entities[row] == agent.entity() ? row : -1;
  }

  private void cacheRow(Context agent, int row) {
    if (row >= entities.length) {
      int room = 2 * Integer.highestOneBit(row);
      entities = Arrays.copyOf(entities, room);
      segmentEnds = Arrays.copyOf(segmentEnds, room);
      speeds = Arrays.copyOf(speeds, room);
      dueTimes = Arrays.copyOf(dueTimes, room);
      states = Arrays.copyOf(states, room);
      specs = Arrays.copyOf(specs, room);
    }
    usedRows.set(row);
    entities[row] = agent.entity();
    segmentEnds[row] = TABLE.get(agent, row, SEGMENT_END);
    speeds[row] = TABLE.get(agent, row, SPEED);
    dueTimes[row] = TABLE.get(agent, row, DUE);
    states[row] = TABLE.get(agent, row, STATE);
    specs[row] = BodySpec.of(agent);
  }

  private static int stateOf(WalkController journey) {
    return UNDER_WAY | (journey.state.crowded ? CROWDED : 0);
  }

  private static double millisTo(long leg, WalkController journey) {
    Pose at = journey.at;
    return WorldGeometry.length(Places.x(leg) - at.x, Places.z(leg) - at.z) * 1000 / journey.speed;
  }
}
