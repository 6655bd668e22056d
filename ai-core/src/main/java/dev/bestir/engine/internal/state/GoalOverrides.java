package dev.bestir.engine.internal.state;

import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.store.CellDef;

/** What the host has changed about one agent's goals: switched off, or shifted in priority. */
public final class GoalOverrides {
  private static final double WIDEST_SHIFT = 50;
  private static final Cell.OfLong GOAL = CellDef.ofSymbol("goal");
  private static final Cell.OfBool OFF = Cell.ofBool("off");
  private static final Cell.OfReal SHIFT = Cell.ofReal("shift");
  public static final Table ROWS = Table.of("goal_tweaks", 10_000, GOAL, OFF, SHIFT).perAgent();

  private GoalOverrides() {}

  public static double priority(AgentState agent, CompiledGoal goal) {
    int row = ROWS.find(agent, GOAL, goal.symbol);
    return row < 0
        ? goal.priority
        : Math.max(0, Math.min(100, goal.priority + ROWS.get(agent, row, SHIFT)));
  }

  public static boolean isOff(AgentState agent, CompiledGoal goal) {
    int row = ROWS.find(agent, GOAL, goal.symbol);
    return row >= 0 && ROWS.get(agent, row, OFF);
  }

  public static void setOff(AgentState agent, CompiledGoal goal, boolean off) {
    ROWS.set(agent, row(agent, goal), OFF, off);
  }

  public static void setShift(AgentState agent, CompiledGoal goal, double shift) {
    ROWS.set(
        agent,
        row(agent, goal),
        SHIFT,
        Double.isNaN(shift) ? 0 : Math.max(-WIDEST_SHIFT, Math.min(WIDEST_SHIFT, shift)));
  }

  private static int row(AgentState agent, CompiledGoal goal) {
    int row = ROWS.find(agent, GOAL, goal.symbol);
    if (row < 0) {
      row = ROWS.add(agent);
      ROWS.set(agent, row, GOAL, goal.symbol);
    }
    return row;
  }
}
