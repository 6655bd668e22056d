package dev.bestir.engine.internal.turn;

import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.GoalEnding;
import dev.bestir.engine.internal.model.ReasonCondition;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.DecisionCause;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.GoalOverrides;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.ConditionWording;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.store.Slot;
import org.jspecify.annotations.Nullable;

/** Works out why an agent is changing its goal, while the facts are still those that decided. */
final class CauseFinder {
  private CauseFinder() {}

  /**
   * Returns a {@link DecisionCause}.
   *
   * @param next the goal to be taken up, or null for none
   * @param wanted whether the running goal still has any strength
   * @param passedOver the strongest goal that had no way to be carried out
   * @param runnerUp the strongest goal below the chosen one
   */
  static long find(
      AgentState agent,
      @Nullable CompiledGoal next,
      boolean wanted,
      @Nullable CompiledGoal passedOver,
      @Nullable CompiledGoal runnerUp) {
    if (next == null || next != AgentOrders.goal(agent)) {
      return ofChoice(agent, next, wanted, passedOver, runnerUp);
    }
    CompiledGoal running = agent.goal();
    if (running != null && running != next) {
      // An order may have been waiting for an emergency, which then ended for its own reason.
      long cause = ofChoice(agent, null, wanted, passedOver == running ? running : null, null);
      if (DecisionCause.ending(cause) != GoalEnding.OUTSCORED) {
        return DecisionCause.ordered(cause);
      }
    }
    return DecisionCause.ofEnding(GoalEnding.ORDER_CAME, running);
  }

  /** Returns whether the agent's goal would now be taken up for another reason than it was. */
  static boolean hasNewGrounds(AgentState agent, CompiledGoal goal) {
    ReasonCondition grounds = goal.grounds;
    if (grounds == null) {
      return false;
    }
    try {
      int now = trace(agent, grounds);
      int then = DecisionCause.trace(DecisionCause.of(agent));
      // The stored trace begins with that of the grounds.
      int rest = Integer.numberOfLeadingZeros(now) - Integer.numberOfLeadingZeros(then);
      return (rest < 0 || then >> rest != now)
          && grounds.condition().test(agent) == grounds.holds();
    } catch (Throwable fault) {
      // Scoring reports it, for as long as the condition matters.
      return false;
    }
  }

  private static int trace(AgentState agent, ReasonCondition grounds) {
    return ConditionWording.trace(
        grounds.condition(), grounds.holds(), agent, 1, DecisionCause.TRACE_LIMIT);
  }

  private static long ofChoice(
      AgentState agent,
      @Nullable CompiledGoal next,
      boolean wanted,
      @Nullable CompiledGoal passedOver,
      @Nullable CompiledGoal runnerUp) {
    CompiledGoal running = agent.goal();
    try {
      int trace = next == null || next.grounds == null ? 1 : trace(agent, next.grounds);
      GoalEnding ending =
          running == null ? GoalEnding.NO_GOAL : ending(agent, running, wanted, passedOver);
      int failed = DecisionCause.NO_CONDITION;
      if (running != null && ending == GoalEnding.UNAVAILABLE) {
        failed = ConditionDef.firstUnmet(running.available, agent);
        trace =
            ConditionWording.trace(
                running.available[failed], false, agent, trace, DecisionCause.TRACE_LIMIT);
      }
      boolean stuck = passedOver != null && passedOver != running;
      return DecisionCause.with(
          DecisionCause.ofEnding(ending, running),
          stuck ? passedOver : runnerUp,
          stuck,
          failed,
          trace);
    } catch (Throwable fault) {
      // Scoring runs the same conditions, and reports what they throw.
      return DecisionCause.ofEnding(GoalEnding.FAULT, running);
    }
  }

  private static GoalEnding ending(
      AgentState agent, CompiledGoal running, boolean wanted, @Nullable CompiledGoal passedOver) {
    if (running != AgentOrders.goal(agent)
        && (running.definition.byOrderOnly
            || wasOrdered(agent)
            || AgentSlots.ORDER_ENDED.isSet(agent.record))) {
      return GoalEnding.ORDER_ENDED;
    }
    if (GoalBackoff.isAfterFault(agent, running.symbol)) {
      return GoalEnding.FAULT;
    }
    if (GoalOverrides.isOff(agent, running)) {
      return GoalEnding.SWITCHED_OFF;
    }
    if (running.isMet(agent)) {
      return GoalEnding.FINISHED;
    }
    if (!agent.hasPlan() && (!wanted || running == passedOver)) {
      if (!lastStepSucceeded(agent)) {
        return GoalEnding.STUCK;
      }
      if (running.wants.length == 0 || !running.definition.keptUp.isEmpty() || wanted) {
        return GoalEnding.FINISHED;
      }
    }
    if (wanted) {
      return running == passedOver ? GoalEnding.STUCK : GoalEnding.OUTSCORED;
    }
    return ConditionDef.firstUnmet(running.available, agent) >= 0
        ? GoalEnding.UNAVAILABLE
        : GoalEnding.UNWANTED;
  }

  /** Returns whether the cause of its present goal is an order. */
  static boolean wasOrdered(AgentState agent) {
    return DecisionCause.isOrdered(DecisionCause.of(agent));
  }

  private static boolean lastStepSucceeded(AgentState agent) {
    Slot reason = AgentSlots.RECENT_STEPS.get(0).reason();
    return !reason.isSet(agent.record)
        || agent.zone().symbols.reason(reason.get(agent.record)).equals(Reason.DONE);
  }
}
