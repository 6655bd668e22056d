package dev.bestir.engine.internal.turn;

import dev.bestir.domain.Trait;
import dev.bestir.domain.internal.Consideration;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.GoalOverrides;
import dev.bestir.fact.internal.ConditionDef;
import org.jspecify.annotations.Nullable;

/**
 * How much an agent wants a goal: a pure function of its facts, its traits and its running goal.
 */
public final class GoalScoring {

  /** The strength of a direct order, above any domain's goal of the order rank. */
  public static final double ORDERED = CompiledGoal.RANK_STEP + 3;

  private GoalScoring() {}

  /** Returns rank and score as one number, which is 0 for a goal that can't be chosen. */
  public static double strength(AgentState agent, CompiledGoal goal, boolean running) {
    if (goal.definition.byOrderOnly
        || unmet(agent, goal, running) != null
        || goal.isMet(agent)
        || GoalOverrides.isOff(agent, goal)) {
      return 0;
    }
    double score = score(agent, goal);
    if (score == 0) {
      return 0;
    }
    return goal.rankBonus()
        + score
        + (isUnderWay(agent, goal, running) ? CompiledGoal.RUNNING_BONUS : 0);
  }

  /** Returns the condition that makes the goal unavailable, or null. */
  public static @Nullable ConditionDef unmet(AgentState agent, CompiledGoal goal, boolean running) {
    int unmet = ConditionDef.firstUnmet(goal.available, agent);
    if (unmet >= 0) {
      return goal.available[unmet];
    }
    unmet = isUnderWay(agent, goal, running) ? -1 : ConditionDef.firstUnmet(goal.starts, agent);
    return unmet < 0 ? null : goal.starts[unmet];
  }

  /**
   * A tree with nothing to want is over when it ends, and to run it again is to take it up anew.
   */
  public static boolean isUnderWay(AgentState agent, CompiledGoal goal, boolean running) {
    return running && (goal.wants.length > 0 || agent.hasPlan());
  }

  public static double score(AgentState agent, CompiledGoal goal) {
    double score = GoalOverrides.priority(agent, goal) / 100;
    for (Consideration consideration : goal.considerations) {
      score *= consideration.factor(agent);
    }
    return score * weight(agent, goal);
  }

  public static double weight(AgentState agent, CompiledGoal goal) {
    Trait trait = goal.definition.trait;
    return trait == null ? 1 : 2 * agent.trait(trait);
  }
}
