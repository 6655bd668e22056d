package dev.bestir.world.internal.path;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;

/**
 * Remembers an agent's last few walks that found no way, and ends its back-offs when one of them
 * has a way again: because the terrain has changed, or because the entity that it led to has moved.
 *
 * <p>After a failure of the built-in navigator, {@link ReachQueries} says whether that is so.
 * Digging elsewhere, or a target that paces about on its island, then brings no retry.
 */
public final class BlockedWalks {

  private static final Cell.OfLong GOAL = Cell.ofPlace("goal");
  private static final Cell.OfLong WHO = Cell.ofEntity("who");
  private static final Cell.OfReal RANGE = Cell.ofReal("range");
  private static final Cell.OfBool CUT_OFF = Cell.ofBool("cut_off");
  private static final Cell.OfLong CHANGES_SEEN = Cell.ofLong("changes_seen");
  private static final Cell.OfLong UNTIL = Cell.ofTime("until");

  public static final Table ROWS =
      Table.of("blocked_walks", 4, GOAL, WHO, RANGE, CUT_OFF, CHANGES_SEEN, UNTIL).perAgent();

  /** A little longer than the longest back-off, by default. */
  private static final long REMEMBERED_MILLIS = 150_000;

  private static final double MOVED = 1;

  private BlockedWalks() {}

  /**
   * Notes a walk that gave up.
   *
   * @param entity what it led to, or none
   * @param cutOff whether the map showed that there is no route
   */
  public static void note(Context agent, long goal, long entity, double range, boolean cutOff) {
    if (!cutOff && entity == Key.NONE) {
      return;
    }
    int row = entity == Key.NONE ? ROWS.find(agent, GOAL, goal) : ROWS.find(agent, WHO, entity);
    if (row >= 0 || ROWS.size(agent) == ROWS.capacity()) {
      ROWS.remove(agent, Math.max(row, 0));
    }
    row = ROWS.add(agent);
    ROWS.set(agent, row, GOAL, goal);
    ROWS.set(agent, row, WHO, entity);
    ROWS.set(agent, row, RANGE, range);
    ROWS.set(agent, row, CUT_OFF, cutOff);
    ROWS.set(agent, row, CHANGES_SEEN, TerrainChanges.COUNT.get(agent));
    ROWS.set(agent, row, UNTIL, agent.now() + REMEMBERED_MILLIS);
  }

  /** Looks for news about the agent's blocked walks, of which most agents have none. */
  public static void review(Context agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (agent.now() >= ROWS.get(agent, row, UNTIL)) {
        ROWS.remove(agent, row);
      } else if (mayHaveAWay(agent, row)) {
        ROWS.remove(agent, row);
        agent.reconsider();
      }
    }
  }

  private static boolean mayHaveAWay(Context agent, int row) {
    long entity = ROWS.get(agent, row, WHO);
    long goal = ROWS.get(agent, row, GOAL);
    long seen =
        entity != Key.NONE && Noticing.track(agent, entity)
            ? Noticing.lastSensed(agent, entity)
            : Key.NONE;
    boolean moved = seen != Key.NONE && Places.distance(seen, goal) >= MOVED;
    if (!ROWS.get(agent, row, CUT_OFF)) {
      return moved;
    }
    long changes = TerrainChanges.COUNT.get(agent);
    if ((!moved && changes == ROWS.get(agent, row, CHANGES_SEEN)) || RepairBudget.isBehind(agent)) {
      return false;
    }
    goal = moved ? seen : goal;
    ReachQueries.Answer answer =
        SpotFinder.of(agent).reach(agent, goal, ROWS.get(agent, row, RANGE));
    if (answer == ReachQueries.Answer.CUT_OFF) {
      ROWS.set(agent, row, GOAL, goal);
      ROWS.set(agent, row, CHANGES_SEEN, changes);
    }
    return answer == ReachQueries.Answer.CONNECTED || answer == ReachQueries.Answer.UNKNOWN;
  }
}
