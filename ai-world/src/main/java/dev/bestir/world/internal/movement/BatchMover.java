package dev.bestir.world.internal.movement;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Service;
import dev.bestir.tree.Table;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.PortFaults;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.path.WalkState;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Moves bodies at FULL detail along straight segments while their walks doze. Such a step needs
 * nothing from the agent's record, so one loop over a few arrays replaces a tree's tick for each
 * body. At the end of a segment, or at anything but open ground, a row halts and stirs its walk to
 * take over.
 *
 * <p>Where the host takes {@link TimedSegments}, a body with nobody near is left to it, and only
 * looks for neighbours now and then.
 *
 * <p>The zone's table is what is saved, and the arrays are a copy of it. A row keeps its index, so
 * that its agent can find it.
 */
public final class BatchMover {
  public static final Service<BatchMover> SERVICE = Service.of(BatchMover.class);

  private static final Cell.OfLong WHO = Cell.ofLong("who");

  /** Empty in a row that is free. */
  private static final Cell.OfLong SEGMENT_END = Cell.ofPlace("leg");

  private static final Cell.OfReal SPEED = Cell.ofReal("speed");

  /** When the body is to be at the end of its segment. */
  private static final Cell.OfLong DUE = Cell.ofTime("due");

  /** The flags, and above them the milliseconds that a halted row did not walk. */
  private static final Cell.OfInt STATE = Cell.ofInt("state");

  public static final Table TABLE =
      Table.of("glides", 1_000_000, WHO, SEGMENT_END, SPEED, DUE, STATE).perZone();

  public static final Cell.OfEnum<Kind> KIND = Cell.ofEnum("glide", Kind.class).perAgent();

  /**
   * A body that falls this far behind is obstructed. One that has stalled as long can't join the
   * batch.
   */
  static final int LAG_MILLIS = 250;

  private static final int UNDER_WAY = 1;
  private static final int CROWDED = 2;
  private static final int OBSTRUCTED = 4;
  private static final int FLAG_BITS = 3;
  private static final int PREFETCH_ROWS = 32;
  private static final int PREFETCH_FROM_ROWS = 256;
  private static final int FIRST_ROWS = 64;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final DoorKeeper doors;
  private final PathStepper stepper;
  private final TimedSegments segments;
  private final PortFaults faults = new PortFaults();

  /** The row being moved. Of its state, a step uses only the segment's end and the crowded flag. */
  private final WalkTurn current = new WalkTurn();

  private final int[] due = new int[PREFETCH_ROWS];
  private final BitSet usedRows = new BitSet(FIRST_ROWS);
  private long[] entities = new long[FIRST_ROWS];
  private long[] segmentEnds = new long[FIRST_ROWS];
  private double[] speeds = new double[FIRST_ROWS];
  private long[] dueTimes = new long[FIRST_ROWS];
  private int[] states = new int[FIRST_ROWS];
  private BodySpec[] specs = new BodySpec[FIRST_ROWS];

  /** Whether an agent is in the batch, and with which kind of goal. These constants are saved. */
  enum Kind {
    NONE,
    TO_A_SPOT,
    TO_A_FACT
  }

  public BatchMover(Bodies bodies, WorldGeometry geometry, DoorKeeper doors) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.doors = doors;
    segments = new TimedSegments(bodies, geometry.map());
    stepper = new PathStepper(bodies, geometry, doors);
  }

  /** Returns the batch mover of the context's engine. */
  public static BatchMover of(Context context) {
    return context.service(SERVICE);
  }

  /** Stirs a batched walk if its goal may have changed, or its agent has left FULL detail. */
  public static void stirIfStale(Context agent) {
    Kind kind = KIND.get(agent);
    if (kind == Kind.TO_A_FACT || (kind == Kind.TO_A_SPOT && agent.detail() != Detail.FULL)) {
      agent.stir();
    }
  }

  /** Takes over the turn's body until the end of its segment, or returns false for lack of room. */
  boolean add(Context agent, WalkTurn turn, boolean goalIsFact) {
    int row = usedRows.nextClearBit(0);
    if (row == TABLE.size(agent) && TABLE.add(agent) < 0) {
      return false;
    }
    TABLE.set(agent, row, WHO, agent.entity());
    TABLE.set(agent, row, SEGMENT_END, turn.state.segmentEnd);
    TABLE.set(agent, row, SPEED, turn.speed);
    TABLE.set(agent, row, DUE, agent.now() + (long) millisTo(turn.state.segmentEnd, turn));
    TABLE.set(agent, row, STATE, stateOf(turn));
    KIND.set(agent, goalIsFact ? Kind.TO_A_FACT : Kind.TO_A_SPOT);
    WalkState.ROW.set(agent, row);
    cacheRow(agent, row);
    return true;
  }

  /** Returns whether the body is under way at this pace, and picks up a reloaded profile. */
  boolean keepsMoving(Context agent, double pace) {
    int row = rowOf(agent);
    BodySpec body = BodySpec.of(agent);
    if (row < 0 || (states[row] & UNDER_WAY) == 0 || speeds[row] != body.speed() * pace) {
      return false;
    }
    specs[row] = body;
    return true;
  }

  /** Goes back to stepping a body that something else has moved. */
  public void leaveSegment(Context agent) {
    int row = rowOf(agent);
    if (row >= 0) {
      segments.stop(agent, row, entities[row]);
    }
  }

  /** Moves the body no further until its walk has had a turn. */
  void pause(Context agent) {
    int row = rowOf(agent);
    if (row >= 0) {
      setState(agent, row, states[row] & ~UNDER_WAY);
    }
  }

  /**
   * Hands a body back to its walk, and returns the milliseconds still to be walked. For a body that
   * wasn't in the batch, that is all of the elapsed time.
   */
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

  /** Stops moving a body, and stirs its walk to take over. */
  void interrupt(Context agent) {
    int row = rowOf(agent);
    if (row >= 0 && (states[row] & UNDER_WAY) != 0) {
      setState(agent, row, states[row] & CROWDED);
    }
    agent.stir();
  }

  /**
   * Moves every body. If the host throws for one, that is left to its walk, and the others go on.
   */
  public void tick(Context zone) {
    if (zone.elapsedMillis() == 0) {
      return;
    }
    segments.beginTick(zone);
    int end = usedRows.length();
    for (int row = 0; row < end; ) {
      int count = 0;
      for (; row < end && count < due.length; row++) {
        due[count] = row;
        count += isDue(zone, row) ? 1 : 0;
      }
      // Rows are in no order, so in a large zone each body is a cache miss. A first pass that
      // only locates them lets those misses overlap.
      for (int pass = end < PREFETCH_FROM_ROWS ? 1 : 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
          visit(zone, due[i], pass > 0);
        }
      }
    }
    segments.endTick(zone);
    faults.rethrow();
  }

  private boolean isDue(Context zone, int row) {
    return (states[row] & UNDER_WAY) != 0
        && !(segments.has(row)
            && segments.goesOn(row, zone.now())
            && !LocalAvoidance.isScanDue(zone, entities[row]));
  }

  private void visit(Context zone, int row, boolean moves) {
    try {
      if ((states[row] & UNDER_WAY) != 0) {
        boolean found = bodies.locate(entities[row], current.pose);
        if (moves) {
          step(zone, row, found);
        }
      }
    } catch (Throwable thrown) {
      faults.hold(thrown);
      halt(zone, row, OBSTRUCTED);
    }
  }

  /** Rebuilds the arrays, without those whose walks didn't survive the load. */
  void restore(Context zone, Predicate<Context> isWalking) {
    for (int row = 0; row < entities.length; row++) {
      segments.abandon(row, entities[row]);
    }
    usedRows.clear();
    Arrays.fill(states, 0);
    for (int row = TABLE.size(zone) - 1; row >= 0; row--) {
      if (TABLE.get(zone, row, SEGMENT_END) != Key.NONE
          && !resume(zone.other(TABLE.get(zone, row, WHO)), row, isWalking)) {
        TABLE.set(zone, row, SEGMENT_END, Key.NONE);
      }
      segments.restore(zone, row, usedRows.get(row));
    }
  }

  private boolean resume(@Nullable Context agent, int row, Predicate<Context> isWalking) {
    if (agent == null
        || !agent.has(KIND)
        || KIND.get(agent) == Kind.NONE
        || WalkState.ROW.get(agent) != row) {
      return false;
    }
    if (!isWalking.test(agent)) {
      agent.stir();
      return false;
    }
    cacheRow(agent, row);
    return true;
  }

  private void step(Context zone, int row, boolean found) {
    current.speed = speeds[row];
    long movedAt = zone.now() - zone.elapsedMillis();
    if (!found
        || millisTo(segmentEnds[row], current) > (double) (dueTimes[row] + LAG_MILLIS - movedAt)) {
      halt(zone, row, OBSTRUCTED);
      return;
    }
    current.state.segmentEnd = segmentEnds[row];
    current.state.crowded = (states[row] & CROWDED) != 0;
    if (segments.has(row) && staysOnSegment(zone, row)) {
      return;
    }
    segments.stop(zone, row, entities[row]);
    if (!stepper.stepInBatch(zone, entities[row], current, specs[row])) {
      halt(zone, row, 0);
    } else if (states[row] != stateOf(current)) {
      setState(zone, row, stateOf(current));
    } else if (segments.isOffered() && !current.state.crowded) {
      Footing footing = geometry.footing(entities[row], specs[row]);
      if (!doors.serves(footing)) {
        segments.offer(zone, row, entities[row], current, footing);
      }
    }
  }

  private boolean staysOnSegment(Context zone, int row) {
    long entity = entities[row];
    double millisAhead =
        (double) (segments.end(row) - zone.now() + zone.elapsedMillis())
            - millisTo(segmentEnds[row], current);
    // One that isn't where its segment has it was moved by the host, which ended the segment.
    return Math.abs(millisAhead) < LAG_MILLIS / 2.0
        && (segments.goesOn(row, zone.now())
            || segments.review(
                zone, row, entity, segmentEnds[row], geometry.footing(entity, specs[row])))
        && !stepper.hasNeighbours(zone, entity, current, specs[row]);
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
    if ((state & UNDER_WAY) == 0) {
      segments.stop(zone, row, entities[row]);
    }
  }

  /** An agent that came from another engine names a row that isn't its own. */
  private int rowOf(Context agent) {
    int row = KIND.get(agent) == Kind.NONE ? -1 : WalkState.ROW.get(agent);
    return row >= 0 && usedRows.get(row) && entities[row] == agent.entity() ? row : -1;
  }

  private void cacheRow(Context agent, int row) {
    if (row >= entities.length) {
      int room = 2 * Integer.highestOneBit(row);
      segmentEnds = Arrays.copyOf(segmentEnds, room);
      speeds = Arrays.copyOf(speeds, room);
      dueTimes = Arrays.copyOf(dueTimes, room);
      states = Arrays.copyOf(states, room);
      specs = Arrays.copyOf(specs, room);
      // Last, so that running out of memory leaves no array shorter than this one.
      entities = Arrays.copyOf(entities, room);
    }
    usedRows.set(row);
    entities[row] = agent.entity();
    segmentEnds[row] = TABLE.get(agent, row, SEGMENT_END);
    speeds[row] = TABLE.get(agent, row, SPEED);
    dueTimes[row] = TABLE.get(agent, row, DUE);
    states[row] = TABLE.get(agent, row, STATE);
    specs[row] = BodySpec.of(agent);
  }

  private static int stateOf(WalkTurn turn) {
    return UNDER_WAY | (turn.state.crowded ? CROWDED : 0);
  }

  private static double millisTo(long segmentEnd, WalkTurn turn) {
    Pose at = turn.pose;
    return length(Places.x(segmentEnd) - at.x(), Places.z(segmentEnd) - at.z()) * 1000 / turn.speed;
  }
}
