package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ON_ORDER;
import static dev.bestir.engine.internal.MindSlots.ORDER_OVER;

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
final class Orders {
  private static final Cell.OfInt NUMBER = Cell.ofInt("number");

  /** Empty once the order has ended. */
  private static final Cell.OfLong WANTED = CellDef.ofSymbol("goal");

  private static final Cell.OfBool FIRM = Cell.ofBool("firm");
  private static final Cell.OfLong OUTCOME = CellDef.ofSymbol("outcome");

  /** A table of one row, so that an agent that was never given an order pays nothing. */
  static final Table LATEST = Table.of("order", 1, NUMBER, WANTED, FIRM, OUTCOME).perAgent();

  private final Realm realm;

  Orders(Realm realm) {
    this.realm = realm;
  }

  int give(Mind mind, OrderSpec order) {
    Goal goal = mind.archetype.goal(order.goal());
    List<Action> actions = order.steps().stream().map(step -> actionOf(mind, step)).toList();
    if (goal.runsOrderedSteps && actions.isEmpty()) {
      throw new IllegalArgumentException("Give steps with Order.plan");
    }
    while (goal(mind) != null) {
      end(mind, Reason.NEW_ORDER);
    }
    LATEST.add(mind);
    int number = number(mind) % Integer.MAX_VALUE + 1;
    LATEST.set(mind, 0, NUMBER, number);
    LATEST.set(mind, 0, WANTED, goal.symbol);
    LATEST.set(mind, 0, FIRM, order.firm());
    LATEST.set(mind, 0, OUTCOME, Key.NONE);
    for (int i = 0; i < actions.size(); i++) {
      StepQueue.ORDERED.add(
          mind, actions.get(i), order.steps().get(i).entity(), order.steps().get(i).value(), 0);
    }
    Shelf.remove(mind, goal.symbol);
    mind.wake();
    return number;
  }

  private static Action actionOf(Mind mind, Order.Step step) {
    Action action = mind.archetype.action(step.action());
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

  int number(Mind mind) {
    return LATEST.size(mind) == 0 ? 0 : LATEST.get(mind, 0, NUMBER);
  }

  /** Returns the goal of the order that is under way, or null. */
  @Nullable Goal goal(Mind mind) {
    return LATEST.size(mind) == 0 ? null : mind.archetype.goal(LATEST.get(mind, 0, WANTED));
  }

  boolean isFirm(Mind mind) {
    return LATEST.get(mind, 0, FIRM);
  }

  @Nullable Reason outcome(Mind mind, int number) {
    if (number == 0 || number != number(mind)) {
      return Reason.FORGOTTEN;
    }
    long outcome = LATEST.get(mind, 0, OUTCOME);
    return outcome == Key.NONE ? null : realm.symbols.reason(outcome);
  }

  /** Ends an order that has been carried out, and returns the goal of one that is under way. */
  @Nullable Goal review(Mind mind) {
    Goal goal = goal(mind);
    if (goal == null) {
      return null;
    }
    boolean spent = goal.runsOrderedSteps && StepQueue.ORDERED.size(mind) == 0 && !mind.hasPlan();
    if (spent || realm.plans.isMet(mind, goal)) {
      end(mind, Reason.DONE);
    } else if (Shelf.holdsFaulty(mind, goal.symbol)) {
      end(mind, Reason.FAULT);
    }
    return goal(mind);
  }

  void stepSucceeded(Mind mind) {
    if (StepQueue.ORDERED.size(mind) > 0) {
      StepQueue.ORDERED.rows.remove(mind, 0);
    }
  }

  /** A planned goal has other ways, and its order ends only when it holds or has no plan. */
  void planSpent(Mind mind) {
    stepFailed(mind, Reason.DONE);
  }

  void stepFailed(Mind mind, Reason reason) {
    Goal goal = goal(mind);
    if (goal != null && goal.task == null) {
      end(mind, reason);
    }
  }

  /** Ends the order, if one is under way. */
  void end(Mind mind, Reason reason) {
    if (LATEST.size(mind) == 0 || LATEST.get(mind, 0, OUTCOME) != Key.NONE) {
      return;
    }
    close(mind, reason);
    realm.events.orderEnded(mind, number(mind), reason);
  }

  /** Ends an order that the archetype can't carry out, tells no one, and returns whether it did. */
  boolean endIfUnfit(Mind mind) {
    if (LATEST.size(mind) == 0) {
      StepQueue.ORDERED.rows.clear(mind);
      return false;
    }
    long outcome = LATEST.get(mind, 0, OUTCOME);
    if (realm.symbols.isReason(outcome)) {
      close(mind, realm.symbols.reason(outcome));
      return false;
    }
    boolean fits =
        outcome == Key.NONE && goal(mind) != null && StepQueue.ORDERED.fits(mind, mind.archetype);
    if (!fits) {
      close(mind, Reason.ARCHETYPE_CHANGED);
    }
    return !fits;
  }

  private void close(Mind mind, Reason reason) {
    LATEST.set(mind, 0, WANTED, Key.NONE);
    LATEST.set(mind, 0, OUTCOME, realm.symbols.of(reason));
    StepQueue.ORDERED.rows.clear(mind);
    if (ON_ORDER.isSet(mind.words)) {
      ON_ORDER.clear(mind.words);
      ORDER_OVER.flag(mind.words, true);
    }
  }
}
