package dev.bestir.combat.internal.state;

import static dev.bestir.combat.internal.state.ThreatTable.BLOCKED_RANGE;
import static dev.bestir.combat.internal.state.ThreatTable.CHASE_FAILED;
import static dev.bestir.combat.internal.state.ThreatTable.CHECKED_AT;
import static dev.bestir.combat.internal.state.ThreatTable.MOVED;
import static dev.bestir.combat.internal.state.ThreatTable.OPEN_RANGE;
import static dev.bestir.combat.internal.state.ThreatTable.ROWS;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Spots;

/**
 * Whether an agent can get within a range of a foe. The route map may prove that it can't. Where
 * there is no map, or no proof, a chase that failed is the evidence. Each foe's row keeps the
 * longest range that was blocked and the shortest that was open.
 */
public final class Reachability {
  private static final long ANSWER_MILLIS = 1_000;

  /** How long a failed chase is believed: always, and then while the foe stays where it was. */
  private static final long FAILURE_MILLIS = 2_500;

  private static final long STILL_FAILURE_MILLIS = 10_000;

  private Reachability() {}

  public static boolean isCutOff(Context agent, int row, double range) {
    long place = ThreatTable.place(agent, row);
    if (place == Key.NONE) {
      return true;
    }
    if (isStale(agent, row)) {
      startAfresh(agent, row);
    }
    int tenths = tenths(range);
    if (tenths <= ROWS.get(agent, row, BLOCKED_RANGE)) {
      return true;
    }
    if (tenths >= ROWS.get(agent, row, OPEN_RANGE)) {
      return false;
    }
    boolean cutOff = Spots.isKnownCutOff(agent, place, range);
    ROWS.set(agent, row, cutOff ? BLOCKED_RANGE : OPEN_RANGE, tenths);
    return cutOff;
  }

  public static void chaseFailed(Context agent, int row, double range) {
    startAfresh(agent, row);
    ROWS.set(agent, row, BLOCKED_RANGE, tenths(range));
    ROWS.set(agent, row, CHASE_FAILED, true);
  }

  private static boolean isStale(Context agent, int row) {
    boolean moved = ROWS.get(agent, row, MOVED);
    if (ROWS.get(agent, row, CHASE_FAILED)) {
      return !ThreatTable.isRecent(
          agent, row, CHECKED_AT, moved ? FAILURE_MILLIS : STILL_FAILURE_MILLIS);
    }
    return moved || !ThreatTable.isRecent(agent, row, CHECKED_AT, ANSWER_MILLIS);
  }

  private static void startAfresh(Context agent, int row) {
    ROWS.set(agent, row, MOVED, false);
    ROWS.set(agent, row, CHECKED_AT, agent.now());
    ROWS.set(agent, row, BLOCKED_RANGE, 0);
    ROWS.set(agent, row, OPEN_RANGE, Short.MAX_VALUE);
    ROWS.set(agent, row, CHASE_FAILED, false);
  }

  private static int tenths(double range) {
    return 1 + (int) Math.round(Math.min(range, 64) * 10);
  }
}
