package dev.bestir.world;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.world.route.RouteStatus;

/**
 * An agent's one walk. It lives in per-agent cells, where the route desk can reach it; this object
 * is the working copy during a turn. The small counts share one cell, since a million agents carry
 * it.
 */
final class Trip {
  /** What the walk is doing. */
  enum Stage {
    NONE,
    WALKING,
    AWAITING_ROUTE,
    ANSWERED,
    /** In a jump, a drop, a portal or a fall. */
    LANDING,
    /** A host's navigator has it. */
    WITH_HOST,
    /** That navigator has said that it is done, and the body has yet to show it. */
    ARRIVING
  }

  static final Cell.OfEnum<Stage> STAGE = Cell.ofEnum("walk_stage", Stage.class).perAgent();
  static final Cell.OfEnum<RouteStatus> ANSWER =
      Cell.ofEnum("walk_answer", RouteStatus.class).perAgent();

  /** Where the route desk has the walk while it awaits a route, or the glides while it glides. */
  static final Cell.OfInt ROW = Cell.ofInt("walk_row").perAgent();

  static final Cell.OfLong GOAL = Cell.ofPlace("walk_goal").perAgent();
  static final Cell.OfLong LEG = Cell.ofPlace("walk_leg").perAgent();
  private static final Cell.OfInt ANCHOR = Cell.ofInt("walk_anchor").perAgent();
  private static final Cell.OfLong COUNTS = Cell.ofLong("walk_counts").perAgent();

  static final int MOST_OWED = 32_000;
  private static final int TICKETS = 1 << 10;
  private static final int MOST_STALLED = 16_000;
  private static final double RANGE_PARTS = 32;
  private static final int ANCHOR_MASK = 0x7FFF;

  Stage stage = Stage.NONE;
  long goal;
  double range;

  /** The end of the straight stretch that the body is on. */
  long leg;

  /** Names the leaf whose walk this is. */
  int ticket;

  /** The navigator's position in the chain. */
  int link;

  /** Detours and new routes since the walk was aimed. */
  int setbacks;

  /** How long the body has been asked to move without doing so. */
  int stalled;

  /** Walking time that the body has yet to be given; below 0, time that it was given in advance. */
  int owed;

  boolean coarse;
  boolean crowded;
  boolean detoured;
  boolean keepsLeft;

  /** Roughly where the body was when it last made headway. */
  private int anchor;

  static Cell[] cells() {
    return new Cell[] {STAGE, ANSWER, ROW, GOAL, LEG, ANCHOR, COUNTS, Waypoints.TABLE};
  }

  static double rangeOf(Context agent) {
    return (double) bits(COUNTS.get(agent), 10, 12) / RANGE_PARTS;
  }

  /** Returns a range as it is stored. */
  static double rounded(double range) {
    return Math.floor(range * RANGE_PARTS) / RANGE_PARTS;
  }

  void load(Context agent) {
    stage = STAGE.get(agent);
    goal = GOAL.get(agent);
    leg = LEG.get(agent);
    anchor = ANCHOR.get(agent);
    long counts = COUNTS.get(agent);
    ticket = bits(counts, 0, 10);
    range = bits(counts, 10, 12) / RANGE_PARTS;
    link = bits(counts, 22, 3);
    setbacks = bits(counts, 25, 4);
    stalled = bits(counts, 29, 14);
    owed = (short) bits(counts, 43, 16);
    coarse = bits(counts, 59, 1) == 1;
    crowded = bits(counts, 60, 1) == 1;
    detoured = bits(counts, 61, 1) == 1;
    keepsLeft = bits(counts, 62, 1) == 1;
  }

  void store(Context agent) {
    STAGE.set(agent, stage);
    GOAL.set(agent, goal);
    LEG.set(agent, leg);
    ANCHOR.set(agent, anchor);
    COUNTS.set(
        agent,
        ticket
            | (long) (range * RANGE_PARTS) << 10
            | (long) link << 22
            | (long) setbacks << 25
            | (long) Math.min(stalled, MOST_STALLED) << 29
            | (owed & 0xFFFFL) << 43
            | (coarse ? 1L << 59 : 0)
            | (crowded ? 1L << 60 : 0)
            | (detoured ? 1L << 61 : 0)
            | (keepsLeft ? 1L << 62 : 0));
  }

  /** Makes this a new walk, with a ticket that is never 0. */
  void open(Pose at) {
    ticket = ticket % (TICKETS - 1) + 1;
    anchor = anchorAt(at);
    stalled = 0;
    owed = 0;
    coarse = false;
    crowded = false;

    detoured = false;
  }

  void owe(double millis) {
    owed = (int) Math.max(-MOST_OWED, Math.min(MOST_OWED, owed + millis));
  }

  /** Returns whether the body has moved an eighth of a cell since this was last true. */
  boolean noteHeadway(Pose at) {
    int now = anchorAt(at);
    if (!isApart(now, anchor) && !isApart(now >> 15, anchor >> 15)) {
      return false;
    }
    anchor = now;
    stalled = 0;
    detoured = false;
    return true;
  }

  private static int anchorAt(Pose at) {
    return (Space.floor(at.x * 16) & ANCHOR_MASK) << 15 | (Space.floor(at.z * 16) & ANCHOR_MASK);
  }

  private static boolean isApart(int one, int other) {
    return ((one - other + 1) & ANCHOR_MASK) > 2;
  }

  private static int bits(long word, int shift, int count) {
    return (int) (word >>> shift) & ((1 << count) - 1);
  }
}
