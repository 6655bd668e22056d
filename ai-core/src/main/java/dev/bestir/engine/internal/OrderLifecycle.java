package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.ON_ORDER;
import static dev.bestir.engine.internal.AgentSlots.ORDER_ENDED;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.CellDef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent's latest order. Ending one doesn't touch the plan: the next think does, as for any goal.
 */
final class OrderLifecycle {
  private static final Cell.OfInt NUMBER = Cell.ofInt("number");

  /** Empty once the order has ended. */
  private static final Cell.OfLong WANTED = CellDef.ofSymbol("goal");

  private static final Cell.OfBool UNBREAKABLE = Cell.ofBool("firm");
  private static final Cell.OfLong OUTCOME = CellDef.ofSymbol("outcome");

  /** A table of one row, so that an agent that was never given an order pays nothing. */
  static final Table LATEST = Table.of("order", 1, NUMBER, WANTED, UNBREAKABLE, OUTCOME).perAgent();

  private final ZoneState zone;

  OrderLifecycle(ZoneState zone) {
    this.zone = zone;
  }

  int give(AgentState agent, OrderSpec order) {
    CompiledGoal goal = agent.archetype.goal(order.goal());
    List<CompiledAction> actions =
        order.steps().stream().map(step -> actionOf(agent, step)).toList();
    if (goal.runsOrderedSteps && actions.isEmpty()) {
      throw new IllegalArgumentException("Give steps with Order.plan");
    }
    while (goal(agent) != null) {
      end(agent, Reason.NEW_ORDER);
    }
    LATEST.add(agent);
    int number = number(agent) % Integer.MAX_VALUE + 1;
    LATEST.set(agent, 0, NUMBER, number);
    LATEST.set(agent, 0, WANTED, goal.symbol);
    LATEST.set(agent, 0, UNBREAKABLE, order.isUnbreakable());
    LATEST.set(agent, 0, OUTCOME, Key.NONE);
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

  int number(AgentState agent) {
    return LATEST.size(agent) == 0 ? 0 : LATEST.get(agent, 0, NUMBER);
  }

  /** Returns the goal of the order that is under way, or null. */
  @Nullable CompiledGoal goal(AgentState agent) {
    return LATEST.size(agent) == 0 ? null : agent.archetype.goal(LATEST.get(agent, 0, WANTED));
  }

  boolean isUnbreakable(AgentState agent) {
    return LATEST.get(agent, 0, UNBREAKABLE);
  }

  @Nullable Reason outcome(AgentState agent, int number) {
    if (number == 0 || number != number(agent)) {
      return Reason.FORGOTTEN;
    }
    long outcome = LATEST.get(agent, 0, OUTCOME);
    return outcome == Key.NONE ? null : zone.symbols.reason(outcome);
  }

  /** Ends an order that has been carried out, and returns the goal of one that is under way. */
  @Nullable CompiledGoal review(AgentState agent) {
    CompiledGoal goal = goal(agent);
    if (goal == null) {
      return null;
    }
    boolean spent = goal.runsOrderedSteps && StepQueue.ORDERED.size(agent) == 0 && !agent.hasPlan();
    if (spent || zone.plans.isMet(agent, goal)) {
      end(agent, Reason.DONE);
    } else if (GoalBackoff.isAfterFault(agent, goal.symbol)) {
      end(agent, Reason.FAULT);
    }
    return goal(agent);
  }

  void stepSucceeded(AgentState agent) {
    if (StepQueue.ORDERED.size(agent) > 0) {
      StepQueue.ORDERED.rows.remove(agent, 0);
    }
  }

  /** A planned goal has other ways, and its order ends only when it holds or has no plan. */
  void planFinished(AgentState agent) {
    stepFailed(agent, Reason.DONE);
  }

  void stepFailed(AgentState agent, Reason reason) {
    CompiledGoal goal = goal(agent);
    if (goal != null && goal.task == null) {
      end(agent, reason);
    }
  }

  /** Ends the order, if one is under way. */
  void end(AgentState agent, Reason reason) {
    if (LATEST.size(agent) == 0 || LATEST.get(agent, 0, OUTCOME) != Key.NONE) {
      return;
    }
    close(agent, reason);
    zone.events.orderEnded(agent, number(agent), reason);
  }

  /** Ends an order that the archetype can't carry out, tells no one, and returns whether it did. */
  boolean endIfUnfit(AgentState agent) {
    if (LATEST.size(agent) == 0) {
      StepQueue.ORDERED.rows.clear(agent);
      return false;
    }
    long outcome = LATEST.get(agent, 0, OUTCOME);
    if (zone.symbols.isReason(outcome)) {
      close(agent, zone.symbols.reason(outcome));
      return false;
    }
    boolean fits =
        outcome == Key.NONE
            && goal(agent) != null
            && StepQueue.ORDERED.fits(agent, agent.archetype);
    if (!fits) {
      close(agent, Reason.ARCHETYPE_CHANGED);
    }
    return !fits;
  }

  private void close(AgentState agent, Reason reason) {
    LATEST.set(agent, 0, WANTED, Key.NONE);
    LATEST.set(agent, 0, OUTCOME, zone.symbols.of(reason));
    StepQueue.ORDERED.rows.clear(agent);
    if (ON_ORDER.isSet(agent.record)) {
      ON_ORDER.clear(agent.record);
      ORDER_ENDED.flag(agent.record, true);
    }
  }
}
