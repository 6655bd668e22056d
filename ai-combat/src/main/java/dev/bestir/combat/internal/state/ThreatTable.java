package dev.bestir.combat.internal.state;

import dev.bestir.combat.CombatDomain;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;

/** An agent's foes, with how much it minds each and what it knows of each. */
public final class ThreatTable {
  /** Whether a foe can be fought. */
  public enum Standing {
    OPEN,
    /** The agent has been where it last sensed the foe, and saw nothing. */
    LOST,
    OUT_OF_REACH,
    BEYOND_LEASH,
    /** An ally, whose blows count as accidents. */
    FORGIVEN
  }

  /** The least threat of a foe that was only seen. It is below that of any provocation. */
  private static final double SEEN = 0.001;

  private static final double PROVOKING = 0.01;
  private static final double MOST = 1e15;
  private static final double LN_2 = StrictMath.log(2);
  private static final int CAPACITY = 24;

  private static final Cell.OfLong FOE = Cell.ofEntity("foe");
  private static final Cell.OfReal AMOUNT = Cell.ofReal("threat");

  /** Where it was last sensed. The world's own memory holds only four. */
  public static final Cell.OfLong PLACE = Cell.ofPlace("place");

  /** When it was last seen, or did something that was provoking. */
  public static final Cell.OfLong SENSED_AT = Cell.ofTime("sensed_at");

  public static final Cell.OfLong PROVOKED_AT = Cell.ofTime("provoked_at");
  public static final Cell.OfLong HIT_AT = Cell.ofTime("hit_at");

  /** Whether the agent has itself seen the foe, or been hit by it. */
  public static final Cell.OfBool FIRST_HAND = Cell.ofBool("first_hand");

  /** Whether it was seen when it was last looked for. */
  public static final Cell.OfBool IN_SIGHT = Cell.ofBool("in_sight");

  public static final Cell.OfBool TAUNTS = Cell.ofBool("taunts");
  public static final Cell.OfInt STRAY_BLOWS = Cell.ofShort("stray_blows");

  // What Reachability last found.
  static final Cell.OfBool MOVED = Cell.ofBool("moved");
  static final Cell.OfLong CHECKED_AT = Cell.ofTime("checked_at");
  static final Cell.OfInt BLOCKED_RANGE = Cell.ofShort("blocked_range");
  static final Cell.OfInt OPEN_RANGE = Cell.ofShort("open_range");
  static final Cell.OfBool CHASE_FAILED = Cell.ofBool("chase_failed");

  private static final Cell.OfEnum<Standing> STANDING = Cell.ofEnum("standing", Standing.class);

  public static final Table ROWS =
      Table.of(
              "threat",
              CAPACITY,
              FOE,
              AMOUNT,
              PLACE,
              SENSED_AT,
              PROVOKED_AT,
              HIT_AT,
              CHECKED_AT,
              STRAY_BLOWS,
              IN_SIGHT,
              BLOCKED_RANGE,
              OPEN_RANGE,
              FIRST_HAND,
              TAUNTS,
              CHASE_FAILED,
              MOVED,
              STANDING)
          .perAgent();

  private ThreatTable() {}

  public static int size(Context agent) {
    return ROWS.size(agent);
  }

  public static int find(Context agent, long foe) {
    return foe == Key.NONE ? -1 : ROWS.find(agent, FOE, foe);
  }

  public static long foe(Context agent, int row) {
    return ROWS.get(agent, row, FOE);
  }

  public static double amount(Context agent, int row) {
    return ROWS.get(agent, row, AMOUNT);
  }

  public static Standing standing(Context agent, int row) {
    return ROWS.get(agent, row, STANDING);
  }

  public static void setStanding(Context agent, int row, Standing standing) {
    ROWS.set(agent, row, STANDING, standing);
  }

  public static long place(Context agent, int row) {
    return ROWS.get(agent, row, PLACE);
  }

  /** Returns whether a time in the row is no older than this. */
  public static boolean isRecent(Context agent, int row, Cell.OfLong time, long millis) {
    return ROWS.get(agent, row, time) > agent.now() - millis;
  }

  public static boolean isProvoking(Context agent, int row) {
    return ROWS.get(agent, row, PROVOKED_AT) != Key.NONE;
  }

  public static long memoryMillis(Context agent) {
    return Math.round(agent.get(WorldDomain.AGGRO_MEMORY) * 1000);
  }

  /** Returns a foe's row. In a full table, a new foe replaces the least that isn't the target. */
  public static int enter(Context agent, long foe) {
    int row = find(agent, foe);
    if (row < 0) {
      FightState.open(agent);
      FightState.unsettle(agent);
      if (size(agent) == CAPACITY) {
        ROWS.remove(agent, least(agent));
      }
      row = ROWS.add(agent);
      ROWS.set(agent, row, FOE, foe);
      ROWS.set(agent, row, AMOUNT, SEEN);
    }
    ROWS.set(agent, row, SENSED_AT, agent.now());
    return row;
  }

  /** Notes where a foe is, which gives the agent a trail to follow again. */
  public static void locate(Context agent, int row, long place) {
    if (!isSameCell(place, place(agent, row))) {
      ROWS.set(agent, row, MOVED, true);
    }
    ROWS.set(agent, row, PLACE, place);
    if (standing(agent, row) == Standing.LOST) {
      setStanding(agent, row, Standing.OPEN);
    }
  }

  public static void provoke(Context agent, int row, double threat) {
    ROWS.set(agent, row, PROVOKED_AT, agent.now());
    add(agent, row, threat);
  }

  public static void add(Context agent, int row, double threat) {
    setAmount(agent, row, amount(agent, row) + threat);
    if (threat > 0
        && FightState.STEADY.get(agent)
        && rivals(agent, row, find(agent, agent.get(CombatDomain.TARGET)))) {
      FightState.unsettle(agent);
    }
  }

  /** Returns whether a foe has the threat to replace the target, from some place. */
  public static boolean rivals(Context agent, int row, int target) {
    double margin =
        Math.min(
            agent.field(CombatFields.MARGIN_IN_REACH), agent.field(CombatFields.MARGIN_AT_RANGE));
    return target < 0 || amount(agent, row) > amount(agent, target) * (1 + margin);
  }

  public static void scale(Context agent, long foe, double factor) {
    FightState.unsettle(agent);
    int row = find(agent, foe);
    if (row >= 0 && factor == 0) {
      ROWS.remove(agent, row);
      WorldDomain.SIGHTINGS.forget(agent, foe);
    } else if (row >= 0) {
      setAmount(agent, row, amount(agent, row) * factor);
    }
  }

  /** Gives a foe as much threat as any, and makes it the one that taunts. */
  public static void taunt(Context agent, long foe) {
    int taunter = find(agent, foe);
    for (int row = 0; row < size(agent); row++) {
      ROWS.set(agent, row, TAUNTS, row == taunter);
      setAmount(agent, taunter, Math.max(amount(agent, taunter), amount(agent, row)));
    }
  }

  /** Lets threat decay, and drops the foes that are dead or, unless it keeps them, forgotten. */
  public static void age(Context agent, boolean keepsFoes) {
    CombatPorts field = CombatPorts.of(agent);
    long oldest = keepsFoes ? Key.NONE : agent.now() - memoryMillis(agent);
    double kept = decay(agent);
    FightState.set(agent, FightState.AGED_AT, agent.now());
    for (int row = size(agent) - 1; row >= 0; row--) {
      long provokedAt = ROWS.get(agent, row, PROVOKED_AT);
      // One that was only seen, and is now lost or safely far off, is forgotten in half the time.
      boolean fades =
          !keepsFoes
              && provokedAt == Key.NONE
              && (standing(agent, row) == Standing.LOST
                  || (agent.is(CombatDomain.AFRAID) && !agent.is(CombatDomain.THREATENED)));
      if (ROWS.get(agent, row, SENSED_AT) <= (fades ? (oldest + agent.now()) / 2 : oldest)
          || !field.isAlive(foe(agent, row))) {
        ROWS.remove(agent, row);
      } else if (provokedAt != Key.NONE && provokedAt <= oldest) {
        ROWS.set(agent, row, PROVOKED_AT, Key.NONE);
        setAmount(agent, row, 0);
      } else if (kept < 1) {
        setAmount(agent, row, amount(agent, row) * kept);
      }
    }
  }

  /** Returns the share of threat that is left after the time since it was last aged. */
  public static double decay(Context agent) {
    double halfLife = agent.field(CombatFields.HALF_LIFE) * 1000;
    long millis = agent.now() - FightState.get(agent, FightState.AGED_AT);
    return millis == 0 || halfLife == 0 ? 1 : StrictMath.exp(-LN_2 * (double) millis / halfLife);
  }

  /** Forgets the foes that were only seen, but for the target and one other. */
  public static void dropOnlookers(Context agent, long kept) {
    for (int row = size(agent) - 1; row >= 0; row--) {
      long foe = foe(agent, row);
      if (foe != kept
          && foe != agent.get(CombatDomain.TARGET)
          && !isProvoking(agent, row)
          && standing(agent, row) == Standing.OPEN
          && !ROWS.get(agent, row, CHASE_FAILED)) {
        ROWS.remove(agent, row);
      }
    }
  }

  /** Takes all threat away, and keeps the foes. */
  public static void zero(Context agent) {
    for (int row = 0; row < size(agent); row++) {
      setAmount(agent, row, 0);
    }
  }

  private static boolean isSameCell(long place, long other) {
    return place == other
        || (place != Key.NONE
            && other != Key.NONE
            && Math.floor(Places.x(place)) == Math.floor(Places.x(other))
            && Math.floor(Places.y(place)) == Math.floor(Places.y(other))
            && Math.floor(Places.z(place)) == Math.floor(Places.z(other)));
  }

  private static void setAmount(Context agent, int row, double threat) {
    double floor = isProvoking(agent, row) ? PROVOKING : SEEN;
    ROWS.set(agent, row, AMOUNT, Math.max(floor, Math.min(MOST, threat)));
  }

  private static int least(Context agent) {
    int target = find(agent, agent.get(CombatDomain.TARGET));
    int least = target == 0 ? 1 : 0;
    for (int row = least + 1; row < size(agent); row++) {
      if (row != target && amount(agent, row) < amount(agent, least)) {
        least = row;
      }
    }
    return least;
  }
}
