package dev.bestir.world.internal.perception;

import dev.bestir.domain.Trait;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;

/** What an agent has glimpsed or heard, and has not yet had time to react to. */
public final class ReactionDelay {
  /** Empty for a noise. */
  private static final Cell.OfLong WHO = Cell.ofEntity("who");

  private static final Cell.OfLong WHERE = Cell.ofPlace("where");
  private static final Cell.OfLong DUE = Cell.ofTime("due");
  public static final Table PENDING = Table.of("reactions", 5, WHO, WHERE, DUE).perAgent();

  /** One row is kept for a noise. */
  private static final int MOST_GLIMPSES = 4;

  /** Longer than the wait between two looks in any tier. */
  private static final long GLIMPSE_MILLIS = 20_000;

  private ReactionDelay() {}

  /** Returns whether the reaction delay has passed since the agent first glimpsed the entity. */
  public static boolean hasReactedTo(Context agent, long entity) {
    int row = PENDING.find(agent, WHO, entity);
    if (row < 0) {
      if (PENDING.size(agent) < MOST_GLIMPSES) {
        PENDING.set(agent, add(agent), WHO, entity);
      }
      return false;
    }
    if (agent.now() < PENDING.get(agent, row, DUE)) {
      return false;
    }
    PENDING.remove(agent, row);
    return true;
  }

  /** A second noise takes the place of the first, and doesn't put the reaction off. */
  static void hear(Context agent, long place) {
    int row = PENDING.find(agent, WHO, Key.NONE);
    PENDING.set(agent, row < 0 ? add(agent) : row, WHERE, place);
  }

  /**
   * Removes and returns the place of a noise whose delay has passed, or none. It also drops stale
   * glimpses, and wakes the agent for those that are still pending.
   */
  static long takeNoise(Context agent) {
    long noise = Key.NONE;
    for (int row = PENDING.size(agent) - 1; row >= 0; row--) {
      long due = PENDING.get(agent, row, DUE);
      if (agent.now() < due) {
        agent.wakeAt(due);
      } else if (PENDING.get(agent, row, WHO) == Key.NONE) {
        noise = PENDING.get(agent, row, WHERE);
        PENDING.remove(agent, row);
      } else if (agent.now() > due + GLIMPSE_MILLIS) {
        PENDING.remove(agent, row);
      }
    }
    return noise;
  }

  /** Drops glimpses that are due and out of sight, so that those in sight get their rows. */
  public static void makeRoom(Context agent, SightList seen) {
    for (int row = PENDING.size(agent) - 1;
        row >= 0 && PENDING.size(agent) >= MOST_GLIMPSES;
        row--) {
      long who = PENDING.get(agent, row, WHO);
      if (who != Key.NONE && agent.now() >= PENDING.get(agent, row, DUE) && !seen.contains(who)) {
        PENDING.remove(agent, row);
      }
    }
  }

  private static int add(Context agent) {
    int row = PENDING.add(agent);
    long due = agent.now() + Trait.reactionMillis(agent);
    PENDING.set(agent, row, DUE, due);
    agent.wakeAt(due);
    return row;
  }
}
