package dev.bestir.engine.internal;

import dev.bestir.domain.Rank;
import dev.bestir.domain.Trait;
import dev.bestir.domain.internal.Consideration;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.CellDef;
import org.jspecify.annotations.Nullable;

/**
 * How much an agent wants a goal: a pure function of its facts, its traits and its running goal.
 */
final class GoalScoring {
  static final double RUNNING_BONUS = 0.15;

  /** More than any score, so that a higher rank always wins. */
  static final double RANK_STEP = 4;

  /** The strength of a direct order, above any domain's goal of the order rank. */
  static final double ORDERED = RANK_STEP + 3;

  private static final double WIDEST_SHIFT = 50;
  private static final Cell.OfLong GOAL = CellDef.ofSymbol("goal");
  private static final Cell.OfBool OFF = Cell.ofBool("off");
  private static final Cell.OfReal SHIFT = Cell.ofReal("shift");

  /** What the host has changed about single goals. */
  static final Table TWEAKS = Table.of("goal_tweaks", 10_000, GOAL, OFF, SHIFT).perAgent();

  private GoalScoring() {}

  /** Returns rank and score as one number, which is 0 for a goal that can't be chosen. */
  static double strength(AgentState agent, CompiledGoal goal, boolean running) {
    if (goal.definition.byOrderOnly
        || unmet(agent, goal, running) != null
        || goal.isMet(agent)
        || isOff(agent, goal)) {
      return 0;
    }
    double score = score(agent, goal);
    if (score == 0) {
      return 0;
    }
    return base(goal) + score + (running ? RUNNING_BONUS : 0);
  }

  /** Returns whether the goal's score is just its priority. */
  static boolean isFixed(CompiledGoal goal) {
    return goal.considerations.length == 0 && goal.definition.trait == null;
  }

  /**
   * Returns whether a goal can be as strong as a running one, while the host has changed neither.
   */
  static boolean mayOutweigh(CompiledGoal goal, CompiledGoal running) {
    return base(goal) + goal.priority / 100 * (goal.definition.trait == null ? 1 : 2)
        >= base(running) + (isFixed(running) ? running.priority / 100 : 0) + RUNNING_BONUS;
  }

  private static double base(CompiledGoal goal) {
    return (Rank.ORDINARY.ordinal() - goal.definition.rank.ordinal()) * RANK_STEP;
  }

  /** Returns the condition that makes the goal unavailable, or null. */
  static @Nullable ConditionDef unmet(AgentState agent, CompiledGoal goal, boolean running) {
    int unmet = ConditionDef.firstUnmet(goal.available, agent);
    if (unmet >= 0) {
      return goal.available[unmet];
    }
    // A tree with nothing to want is over when it ends, and to run it again is to take it up anew.
    boolean underWay = running && (goal.wants.length > 0 || agent.hasPlan());
    unmet = underWay ? -1 : ConditionDef.firstUnmet(goal.starts, agent);
    return unmet < 0 ? null : goal.starts[unmet];
  }

  static double score(AgentState agent, CompiledGoal goal) {
    double score = priority(agent, goal) / 100;
    for (Consideration consideration : goal.considerations) {
      score *= consideration.factor(agent);
    }
    return score * weight(agent, goal);
  }

  static double weight(AgentState agent, CompiledGoal goal) {
    Trait trait = goal.definition.trait;
    return trait == null ? 1 : 2 * agent.trait(trait);
  }

  static double priority(AgentState agent, CompiledGoal goal) {
    int row = TWEAKS.find(agent, GOAL, goal.symbol);
    return row < 0
        ? goal.priority
        : Math.max(0, Math.min(100, goal.priority + TWEAKS.get(agent, row, SHIFT)));
  }

  static boolean isOff(AgentState agent, CompiledGoal goal) {
    int row = TWEAKS.find(agent, GOAL, goal.symbol);
    return row >= 0 && TWEAKS.get(agent, row, OFF);
  }

  static void setOff(AgentState agent, CompiledGoal goal, boolean off) {
    TWEAKS.set(agent, row(agent, goal), OFF, off);
  }

  static void setShift(AgentState agent, CompiledGoal goal, double shift) {
    TWEAKS.set(
        agent,
        row(agent, goal),
        SHIFT,
        Double.isNaN(shift) ? 0 : Math.max(-WIDEST_SHIFT, Math.min(WIDEST_SHIFT, shift)));
  }

  private static int row(AgentState agent, CompiledGoal goal) {
    int row = TWEAKS.find(agent, GOAL, goal.symbol);
    if (row < 0) {
      row = TWEAKS.add(agent);
      TWEAKS.set(agent, row, GOAL, goal.symbol);
    }
    return row;
  }
}
