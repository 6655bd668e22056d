package dev.bestir.engine.internal.explain;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.Consideration;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.turn.GoalScoring;
import dev.bestir.fact.internal.ConditionWording;
import dev.bestir.fact.internal.Raw;
import java.util.Arrays;
import java.util.List;

/** The one sentence that says why a goal is, or isn't, running. */
final class GoalSummary {
  private GoalSummary() {}

  static String of(
      AgentState agent, CompiledGoal goal, Explanation.Verdict verdict, List<String> why) {
    return switch (verdict) {
      case RUNNING -> DecisionText.of(agent).reason();
      case SWITCHED_OFF -> "the host has switched this goal off";
      case ALREADY_TRUE ->
          Arrays.stream(goal.wants)
              .map(check -> ConditionWording.whyNow(check, agent))
              .filter(text -> !text.isEmpty())
              .distinct()
              .reduce((left, right) -> left + " and " + right)
              .orElse("there is no need");
      case UNAVAILABLE ->
          ConditionWording.whyNow(
              requireNonNull(GoalScoring.unmet(agent, goal, goal == agent.goal())), agent);
      case NEXT -> grounds(agent, goal) + next(agent);
      case OUTSCORED -> outscored(agent, goal);
      case SET_ASIDE -> why.get(0);
      case NO_PLAN -> grounds(agent, goal) + ", but it has found no plan";
      case SEARCH_LIMIT -> grounds(agent, goal) + ", but the search for a plan was too long";
    };
  }

  private static String next(AgentState agent) {
    CompiledGoal running = agent.goal();
    CompiledAction action = agent.runningAction();
    return running != null && action != null && action.tree.isUninterruptible(agent)
        ? ", but it is finishing " + running.name + " first"
        : ", so this is next";
  }

  private static String outscored(AgentState agent, CompiledGoal goal) {
    for (Consideration consideration : goal.considerations) {
      if (consideration.factor(agent) == 0) {
        String name = "its " + consideration.name.replace('_', ' ');
        return consideration.isKnown(agent)
            ? name + " is " + Raw.round(consideration.input(agent)) + ", which gives no cause"
            : "nothing is known yet of " + name;
      }
    }
    if (GoalScoring.score(agent, goal) == 0) {
      return "its score is 0";
    }
    CompiledGoal running = agent.goal();
    String stronger =
        running == null || running == goal
            ? "another goal matters more"
            : running == AgentOrders.goal(agent)
                ? "it is under orders"
                : running.name + " matters more";
    return goal.grounds == null ? stronger : grounds(agent, goal) + ", but " + stronger;
  }

  private static String grounds(AgentState agent, CompiledGoal goal) {
    return goal == AgentOrders.goal(agent)
        ? "it was ordered to"
        : DecisionText.grounds(
            goal, grounds -> ConditionWording.whyNow(grounds.condition(), agent));
  }
}
