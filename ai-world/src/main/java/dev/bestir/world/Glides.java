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
final class Glides {
  private static final Cell.OfLong WHO = Cell.ofLong("who");

  /** Empty in a row that is free. */
  private static final Cell.OfLong LEG = Cell.ofPlace("leg");

  private static final Cell.OfReal SPEED = Cell.ofReal("speed");

  /** When the body is to be at the end of its leg. */
  private static final Cell.OfLong DUE = Cell.ofTime("due");

  /** The flags, and above them the time that a glide that halted didn't walk. */
  private static final Cell.OfInt STATE = Cell.ofInt("state");

  static final Table ALL = Table.of("glides", 1_000_000, WHO, LEG, SPEED, DUE, STATE).perZone();

  static final Cell.OfEnum<Kind> KIND = Cell.ofEnum("glide", Kind.class).perAgent();

  /**
   * A body that falls this far behind is being held, and one that has stalled as long can't glide.
   */
  static final int LAG_MILLIS = 250;

  private static final int UNDER_WAY = 1;
  private static final int CROWDED = 2;
  private static final int HELD = 4;
  private static final int FLAG_BITS = 3;
  private static final int BATCH = 32;
  private static final int MANY = 256;
  private static final int FIRST_ROWS = 64;

  private final Space space;
  private final Stride stride;
  private final BitSet taken = new BitSet(FIRST_ROWS);
  private long[] entities = new long[FIRST_ROWS];
  private long[] legs = new long[FIRST_ROWS];
  private double[] speeds = new double[FIRST_ROWS];
  private long[] dues = new long[FIRST_ROWS];
  private int[] states = new int[FIRST_ROWS];
  private Body[] bodies = new Body[FIRST_ROWS];

  /** Whether an agent glides, and whether a change to a fact could turn it. */
  enum Kind {
    NONE,
    TO_A_SPOT,
    TO_A_FACT
  }

  Glides(Space space) {
    this.space = space;
    stride = new Stride(space);
  }

  /** Has a gliding agent's walk ticked if it may want something else by now. */
  static void review(Context agent) {
    Kind kind = KIND.get(agent);
    if (kind == Kind.TO_A_FACT || (kind == Kind.TO_A_SPOT && agent.detail() != Detail.FULL)) {
      agent.stir();
    }
  }

  /** Takes over the journey's body until the end of its leg, or returns false for lack of room. */
  boolean enter(Context agent, Journey journey, boolean aimsAtFact) {
    int row = taken.nextClearBit(0);
    if (row == ALL.size(agent) && ALL.add(agent) < 0) {
      return false;
    }
    ALL.set(agent, row, WHO, agent.entity());
    ALL.set(agent, row, LEG, journey.trip.leg);
    ALL.set(agent, row, SPEED, journey.speed);
    ALL.set(agent, row, DUE, agent.now() + (long) millisTo(journey.trip.leg, journey));
    ALL.set(agent, row, STATE, stateOf(journey));
    KIND.set(agent, aimsAtFact ? Kind.TO_A_FACT : Kind.TO_A_SPOT);
    Trip.ROW.set(agent, row);
    copy(agent, row);
    return true;
  }

  /** Returns whether the body is under way at this pace, and takes up a profile that is new. */
  boolean goesOn(Context agent, double pace) {
    int row = rowOf(agent);
    Body body = Body.of(agent);
    if (row < 0 || (states[row] & UNDER_WAY) == 0 || speeds[row] != body.speed() * pace) {
      return false;
    }
    bodies[row] = body;
    return true;
  }

  /** Hands a body back to its trip. Returns the time still to walk, which is all if it had none. */
  long leave(Context agent, Trip trip) {
    if (KIND.get(agent) == Kind.NONE) {
      return agent.elapsedMillis();
    }
    int row = rowOf(agent);
    KIND.set(agent, Kind.NONE);
    if (row < 0) {
      return 0;
    }
    int state = states[row];
    taken.clear(row);
    ALL.set(agent, row, LEG, Key.NONE);
    note(agent, row, 0);
    trip.crowded = (state & CROWDED) != 0;
    trip.stalled += (state & HELD) != 0 ? LAG_MILLIS : 0;
    return state >> FLAG_BITS;
  }

  /** Moves every body. One that its host throws for is left to its walk, and the others go on. */
  void work(Context zone) {
    Throwable fault = null;
    int end = zone.elapsedMillis() > 0 ? taken.length() : 0;
    for (int first = 0; first < end; first += BATCH) {
      // Rows are in no order, so in a large zone each body is a wait for memory. A pass that only
      // looks for them lets those waits overlap.
      for (int pass = end < MANY ? 1 : 0; pass < 2; pass++) {
        for (int row = first; row < Math.min(end, first + BATCH); row++) {
          try {
            if ((states[row] & UNDER_WAY) != 0) {
              boolean found = space.bodies.locate(entities[row], space.journey.at);
              if (pass > 0) {
                step(zone, row, found);
              }
            }
          } catch (RuntimeException | Error thrown) {
            fault = fault == null ? thrown : fault;
            halt(zone, row, HELD);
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
    taken.clear();
    Arrays.fill(states, 0);
    for (int row = ALL.size(zone) - 1; row >= 0; row--) {
      if (ALL.get(zone, row, LEG) != Key.NONE
          && !resume(zone.other(ALL.get(zone, row, WHO)), row)) {
        ALL.set(zone, row, LEG, Key.NONE);
      }
    }
  }

  private boolean resume(@Nullable Context agent, int row) {
    if (agent == null
        || !agent.has(KIND)
        || KIND.get(agent) == Kind.NONE
        || Trip.ROW.get(agent) != row) {
      return false;
    }
    if (!space.journey.isOnFoot(agent)) {
      agent.stir();
      return false;
    }
    copy(agent, row);
    return true;
  }

  private void step(Context zone, int row, boolean found) {
    Journey journey = space.journey;
    journey.speed = speeds[row];
    long movedAt = zone.now() - zone.elapsedMillis();
    if (!found || millisTo(legs[row], journey) > (double) (dues[row] + LAG_MILLIS - movedAt)) {
      halt(zone, row, HELD);
      return;
    }
    journey.trip.leg = legs[row];
    journey.trip.crowded = (states[row] & CROWDED) != 0;
    if (!stride.glide(zone, entities[row], journey, bodies[row])) {
      halt(zone, row, 0);
    } else if (states[row] != stateOf(journey)) {
      note(zone, row, stateOf(journey));
    }
  }

  private void halt(Context zone, int row, int why) {
    Context agent = (states[row] & UNDER_WAY) == 0 ? null : zone.other(entities[row]);
    if (agent != null) {
      int unspent = (int) Math.min(zone.elapsedMillis(), Integer.MAX_VALUE >> FLAG_BITS);
      note(zone, row, unspent << FLAG_BITS | why | (states[row] & CROWDED));
      agent.stir();
    }
  }

  private void note(Context zone, int row, int state) {
    states[row] = state;
    ALL.set(zone, row, STATE, state);
  }

  /** An agent that came from another engine names a row that isn't its own. */
  private int rowOf(Context agent) {
    int row = KIND.get(agent) == Kind.NONE ? -1 : Trip.ROW.get(agent);
    return row >= 0 && taken.get(row) && entities[row] == agent.entity() ? row : -1;
  }

  private void copy(Context agent, int row) {
    if (row >= entities.length) {
      int room = 2 * Integer.highestOneBit(row);
      entities = Arrays.copyOf(entities, room);
      legs = Arrays.copyOf(legs, room);
      speeds = Arrays.copyOf(speeds, room);
      dues = Arrays.copyOf(dues, room);
      states = Arrays.copyOf(states, room);
      bodies = Arrays.copyOf(bodies, room);
    }
    taken.set(row);
    entities[row] = agent.entity();
    legs[row] = ALL.get(agent, row, LEG);
    speeds[row] = ALL.get(agent, row, SPEED);
    dues[row] = ALL.get(agent, row, DUE);
    states[row] = ALL.get(agent, row, STATE);
    bodies[row] = Body.of(agent);
  }

  private static int stateOf(Journey journey) {
    return UNDER_WAY | (journey.trip.crowded ? CROWDED : 0);
  }

  private static double millisTo(long leg, Journey journey) {
    Pose at = journey.at;
    return Space.length(Places.x(leg) - at.x, Places.z(leg) - at.z) * 1000 / journey.speed;
  }
}
