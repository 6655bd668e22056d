package dev.bestir.townsfolk.internal.state;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;

/**
 * Marks a villager as busy with a timed step, which it finishes before it leaves for a meal or a
 * talk.
 */
public final class BusyTimer {
  public static final Cell.OfLong BUSY_UNTIL = Cell.ofTime("busy_until").perAgent();

  public static final BoolKey BUSY =
      Key.ofBool("busy").worded("it is finishing a task", "its hands are free");

  private BusyTimer() {}

  /** Returns a tree that spends the time, during which the villager is busy. */
  public static Tree busyFor(Duration time) {
    long millis = time.toMillis();
    return Trees.sequence(
        Trees.run("set to", agent -> BUSY_UNTIL.set(agent, agent.now() + millis)),
        Trees.waitFor(time),
        Trees.run("finish", agent -> BUSY_UNTIL.set(agent, Key.NONE)));
  }

  public static boolean isBusy(Context agent) {
    return agent.now() <= BUSY_UNTIL.get(agent);
  }
}
