package dev.bestir.world.internal.movement;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;

/** One agent's factor on its body's speed, in a cell small enough to take no memory. */
public final class SpeedFactor {
  /** Above the flag, the factor in percent plus 1, or 0 for an agent that never had one. */
  public static final Cell.OfInt CELL = Cell.ofShort("speed_factor").perAgent();

  /** The flag: no walk has seen this factor yet. */
  private static final int CHANGED = 1;

  private SpeedFactor() {}

  public static double of(Context agent) {
    int stored = CELL.get(agent) >> 1;
    return stored == 0 ? 1 : (stored - 1) / 100.0;
  }

  public static void set(Context agent, double factor) {
    if (!(factor >= 0 && factor <= 10)) {
      throw new IllegalArgumentException("A speed factor is from 0 to 10, not " + factor);
    }
    int percent = factor == 0 ? 0 : (int) Math.max(1, Math.round(factor * 100));
    if (percent / 100.0 != of(agent)) {
      CELL.set(agent, (percent + 1) << 1 | CHANGED);
      if (percent == 0) {
        BatchMover.of(agent).pause(agent);
      }
      agent.stir();
    }
  }

  /** Returns whether the factor has changed since this was last asked. */
  static boolean takeChange(Context agent) {
    int stored = CELL.get(agent);
    if ((stored & CHANGED) == 0) {
      return false;
    }
    CELL.set(agent, stored & ~CHANGED);
    return true;
  }
}
