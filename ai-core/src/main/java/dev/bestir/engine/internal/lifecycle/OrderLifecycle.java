package dev.bestir.engine.internal.lifecycle;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.OrderSpec;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.ActionWaits;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Gives and ends orders. Ending one doesn't touch the plan: the next think does, as for any goal.
 */
public final class OrderLifecycle {

  private final ListenerDispatch events;

  /** The agents whose listeners have had their say about an order that is being replaced. */
  private final List<AgentState> closed = new ArrayList<>();

  public OrderLifecycle(ListenerDispatch events) {
    this.events = events;
  }

  /** Returns the order's number, or 0 if the agent can't take it. */
  public int give(AgentState agent, OrderSpec order) {
    CompiledGoal goal = agent.archetype.goal(order.goal());
    List<CompiledAction> actions =
        order.steps().stream().map(step -> actionOf(agent, step)).toList();
    if (goal.runsOrderedSteps && actions.isEmpty()) {
      throw new IllegalArgumentException("Give steps with Order.plan");
    }
    Map<FactSlot, Long> amounts = OrderAmounts.of(agent.archetype, goal, order.amounts());
    if (closed.contains(agent) || !takesOrders(agent)) {
      return 0;
    }
    endForNewOrder(agent);
    if (!takesOrders(agent)) {
      return 0;
    }
    int number = AgentOrders.open(agent, goal, order.isUnbreakable());
    for (int i = 0; i < actions.size(); i++) {
      StepQueue.ORDERED.add(
          agent, actions.get(i), order.steps().get(i).entity(), order.steps().get(i).value());
    }
    amounts.forEach((fact, raw) -> Blackboard.store(agent, fact, raw));
    GoalBackoff.remove(agent, goal.symbol);
    ActionWaits.askAgain(agent);
    ActionBackoff.reconsider(agent);
    agent.wake();
    return number;
  }

  private static boolean takesOrders(AgentState agent) {
    return agent.state().compareTo(Agent.State.DYING) < 0;
  }

  /**
   * A listener may answer the old order's end with an order of its own, which the new one replaces
   * too. Its answer to that is refused, or a standing order would never make way.
   */
  private void endForNewOrder(AgentState agent) {
    end(agent, Reason.NEW_ORDER);
    closed.add(agent);
    try {
      end(agent, Reason.NEW_ORDER);
    } finally {
      closed.remove(closed.size() - 1);
    }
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
