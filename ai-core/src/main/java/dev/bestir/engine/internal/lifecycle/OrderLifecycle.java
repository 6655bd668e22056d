package dev.bestir.engine.internal.lifecycle;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.Order;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.OrderSpec;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import java.util.List;

/**
 * Gives and ends orders. Ending one doesn't touch the plan: the next think does, as for any goal.
 */
public final class OrderLifecycle {

  private final ListenerDispatch events;

  public OrderLifecycle(ListenerDispatch events) {
    this.events = events;
  }

  public int give(AgentState agent, OrderSpec order) {
    CompiledGoal goal = agent.archetype.goal(order.goal());
    List<CompiledAction> actions =
        order.steps().stream().map(step -> actionOf(agent, step)).toList();
    if (goal.runsOrderedSteps && actions.isEmpty()) {
      throw new IllegalArgumentException("Give steps with Order.plan");
    }
    while (AgentOrders.goal(agent) != null) {
      end(agent, Reason.NEW_ORDER);
    }
    int number = AgentOrders.open(agent, goal, order.isUnbreakable());
    for (int i = 0; i < actions.size(); i++) {
      StepQueue.ORDERED.add(
          agent, actions.get(i), order.steps().get(i).entity(), order.steps().get(i).value(), 0);
    }
    GoalBackoff.remove(agent, goal.symbol);
    agent.wake();
    return number;
  }

  private static CompiledAction actionOf(AgentState agent, Order.Step step) {
    CompiledAction action = agent.archetype.action(step.action());
    ActionDef definition = action.definition;
    if ((definition.entityParameter == null) != (step.entity() == Key.NONE)
        || (definition.valueParameter == null) != (step.value() == Key.NONE)) {
      throw new IllegalArgumentException(
          "The action "
              + action.name
              + " takes the arguments "
              + definition.parameters().toList()
              + ": give the step those and no others, by withEntity and withValue");
    }
    return action;
  }

  public void stepSucceeded(AgentState agent) {
    if (StepQueue.ORDERED.size(agent) > 0) {
      StepQueue.ORDERED.rows.remove(agent, 0);
    }
  }

  /** A planned goal has other ways, and its order ends only when it holds or has no plan. */
  public void planFinished(AgentState agent) {
    stepFailed(agent, Reason.DONE);
  }

  public void stepFailed(AgentState agent, Reason reason) {
    CompiledGoal goal = AgentOrders.goal(agent);
    if (goal != null && goal.task == null) {
      end(agent, reason);
    }
  }

  /** Ends the order, if one is under way. */
  public void end(AgentState agent, Reason reason) {
    if (!AgentOrders.isOpen(agent)) {
      return;
    }
    AgentOrders.close(agent, reason);
    events.orderEnded(agent, AgentOrders.number(agent), reason);
  }
}
