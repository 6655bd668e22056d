package dev.bestir.world.internal.path;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.world.Pose;
import dev.bestir.world.route.RouteStatus;

/**
 * The state of an agent's one walk. It is saved in per-agent cells, where {@link PathRequestQueue}
 * can reach it between turns. This object is a working copy: a turn loads it, changes it and stores
 * it.
 *
 * <p>The small fields are packed into one cell, since a million agents carry it. Their bit
 * positions in {@link #load} and {@link #store} are part of the save format.
 */
public final class WalkState {
  /** What the walk is doing. The names of these constants are saved. */
  public enum Stage {
    NONE,
    WALKING,
    AWAITING_ROUTE,
    ANSWERED,
    /** In a jump, a drop, a portal or a fall. */
    LANDING,
    /** A host's navigator has it. */
    WITH_HOST,
    /** The host's navigator has said that it is done, and the body has yet to show it. */
    ARRIVING
  }

  static final Cell.OfEnum<Stage> STAGE = Cell.ofEnum("walk_stage", Stage.class).perAgent();

  /** The answer to a request. While one waits, NEAREST asks for the nearest place instead. */
  public static final Cell.OfEnum<RouteStatus> PATH_STATUS =
      Cell.ofEnum("walk_answer", RouteStatus.class).perAgent();

  /**
   * The number of the walk's path request while it awaits a route, or its row in the batch mover
   * while that moves it. A walk is never in both, so they share a cell.
   */
  public static final Cell.OfInt ROW = Cell.ofInt("walk_row").perAgent();

  /** Whether it is on the last segment of a stroll. That means nothing unless it is moving. */
  public static final Cell.OfBool STROLLING = Cell.ofBool("strolling").perAgent();

  public static final Cell.OfLong GOAL_PLACE = Cell.ofPlace("walk_goal").perAgent();
  static final Cell.OfLong SEGMENT_END = Cell.ofPlace("walk_leg").perAgent();
  private static final Cell.OfInt LAST_PROGRESS_AT = Cell.ofInt("walk_anchor").perAgent();
  private static final Cell.OfLong PACKED = Cell.ofLong("walk_counts").perAgent();

  static final int MOST_OWED = 32_000;
  private static final int WALK_IDS = 1 << 10;
  private static final int MOST_STALLED = 16_000;
  private static final double RANGE_PARTS = 32;
  private static final int POSITION_MASK = 0x7FFF;

  public Stage stage = Stage.NONE;
  public long goal;
  public double range;

  /** The end of the straight segment that the body is on. */
  public long segmentEnd;

  /** Identifies the walk. The leaf that holds the same id owns it. */
  public int walkId;

  /** The navigator's position in the chain. */
  public int navigator;

  /** Detours and new routes since the goal was set. */
  public int retries;

  /** How long the body has been asked to move without doing so. */
  public int stalledMillis;

  /** Walking time that the body has yet to be given; below 0, time that it was given in advance. */
  public int owedMillis;

  /** Whether the last move was made below FULL detail, in long and infrequent steps. */
  public boolean coarse;

  /** Whether local avoidance found neighbours when it last looked. */
  public boolean crowded;

  /** Whether a detour has been tried since the body last made progress. */
  public boolean detoured;

  /** Whether the segment is swum, flown or climbed, and doesn't follow the ground. */
  public boolean floating;

  /** The side that detours take. */
  boolean keepsLeft;

  /** Roughly where the body was when it last made progress. */
  private int lastProgressAt;

  public static Cell[] cells() {
    return new Cell[] {
      STAGE, PATH_STATUS, ROW, GOAL_PLACE, SEGMENT_END, LAST_PROGRESS_AT, PACKED, PathCorridor.TABLE
    };
  }

  static double rangeOf(Context agent) {
    return (double) bits(PACKED.get(agent), 10, 12) / RANGE_PARTS;
  }

  /** Returns a range as it is stored. */
  public static double roundRange(double range) {
    return Math.floor(range * RANGE_PARTS) / RANGE_PARTS;
  }

  public void load(Context agent) {
    stage = STAGE.get(agent);
    goal = GOAL_PLACE.get(agent);
    segmentEnd = SEGMENT_END.get(agent);
    lastProgressAt = LAST_PROGRESS_AT.get(agent);
    long packed = PACKED.get(agent);
    walkId = bits(packed, 0, 10);
    range = bits(packed, 10, 12) / RANGE_PARTS;
    navigator = bits(packed, 22, 3);
    retries = bits(packed, 25, 4);
    stalledMillis = bits(packed, 29, 14);
    owedMillis = (short) bits(packed, 43, 16);
    coarse = bits(packed, 59, 1) == 1;
    crowded = bits(packed, 60, 1) == 1;
    detoured = bits(packed, 61, 1) == 1;
    keepsLeft = bits(packed, 62, 1) == 1;
    floating = packed < 0;
  }

  public void store(Context agent) {
    STAGE.set(agent, stage);
    GOAL_PLACE.set(agent, goal);
    SEGMENT_END.set(agent, segmentEnd);
    LAST_PROGRESS_AT.set(agent, lastProgressAt);
    PACKED.set(
        agent,
        walkId
            | (long) (range * RANGE_PARTS) << 10
            | (long) navigator << 22
            | (long) retries << 25
            | (long) Math.min(stalledMillis, MOST_STALLED) << 29
            | (owedMillis & 0xFFFFL) << 43
            | (coarse ? 1L << 59 : 0)
            | (crowded ? 1L << 60 : 0)
            | (detoured ? 1L << 61 : 0)
            | (keepsLeft ? 1L << 62 : 0)
            | (floating ? 1L << 63 : 0));
  }

  /** Makes this a new walk, with an id that is never 0. */
  public void begin(Pose at) {
    walkId = walkId % (WALK_IDS - 1) + 1;
    floating = false;
    lastProgressAt = packPosition(at);
    stalledMillis = 0;
    owedMillis = 0;
    coarse = false;
    crowded = false;

    detoured = false;
  }

  public void addOwed(double millis) {
    owedMillis = (int) Math.max(-MOST_OWED, Math.min(MOST_OWED, owedMillis + millis));
  }

  /** Returns whether the body has moved an eighth of a cell since this was last true. */
  public boolean checkProgress(Pose at) {
    int now = packPosition(at);
    if (!isApart(now, lastProgressAt) && !isApart(now >> 15, lastProgressAt >> 15)) {
      return false;
    }
    lastProgressAt = now;
    stalledMillis = 0;
    detoured = false;
    return true;
  }

  /** Off the ground, height is mixed into both halves, by factors that no likely line cancels. */
  private int packPosition(Pose at) {
    double y = floating ? at.y() : 0;
    return (floor((at.x() + 0.93 * y) * 16) & POSITION_MASK) << 15
        | (floor((at.z() + 0.37 * y) * 16) & POSITION_MASK);
  }

  private static boolean isApart(int one, int other) {
    return ((one - other + 1) & POSITION_MASK) > 2;
  }

  private static int bits(long packed, int shift, int count) {
    return (int) (packed >>> shift) & ((1 << count) - 1);
  }

  public static boolean isPacked(Cell cell) {
    return cell == PACKED || cell == LAST_PROGRESS_AT;
  }
}
