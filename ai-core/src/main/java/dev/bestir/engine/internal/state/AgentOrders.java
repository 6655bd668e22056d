package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.ON_ORDER;
import static dev.bestir.engine.internal.model.AgentSlots.ORDER_ENDED;

import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.store.CellDef;
import org.jspecify.annotations.Nullable;

/** An agent's latest order, as a table in its record. */
public final class AgentOrders {
  private static final Cell.OfInt NUMBER = Cell.ofInt("number");

  /** Empty once the order has ended. */
  private static final Cell.OfLong WANTED = CellDef.ofSymbol("goal");

  private static final Cell.OfBool UNBREAKABLE = Cell.ofBool("firm");

  private static final Cell.OfLong OUTCOME = CellDef.ofSymbol("outcome");

  /** A table of one row, so that an agent that was never given an order pays nothing. */
  public static final Table LATEST =
      Table.of("order", 1, NUMBER, WANTED, UNBREAKABLE, OUTCOME).perAgent();

  private AgentOrders() {}

  /** Records a new order, and returns its number. */
  public static int open(AgentState agent, CompiledGoal goal, boolean unbreakable) {
    LATEST.add(agent);
    int number = number(agent) % Integer.MAX_VALUE + 1;
    LATEST.set(agent, 0, NUMBER, number);
    LATEST.set(agent, 0, WANTED, goal.symbol);
    LATEST.set(agent, 0, UNBREAKABLE, unbreakable);
    LATEST.set(agent, 0, OUTCOME, Key.NONE);
    return number;
  }

  public static boolean isOpen(AgentState agent) {
    return LATEST.size(agent) > 0 && LATEST.get(agent, 0, OUTCOME) == Key.NONE;
  }

  public static int number(AgentState agent) {
    return LATEST.size(agent) == 0 ? 0 : LATEST.get(agent, 0, NUMBER);
  }

  /** Returns the goal of the order that is under way, or null. */
  public static @Nullable CompiledGoal goal(AgentState agent) {
    return LATEST.size(agent) == 0 ? null : agent.archetype.goal(LATEST.get(agent, 0, WANTED));
  }

  public static boolean isUnbreakable(AgentState agent) {
    return LATEST.get(agent, 0, UNBREAKABLE);
  }

  public static @Nullable Reason outcome(AgentState agent, int number) {
    if (number == 0 || number != number(agent)) {
      return Reason.FORGOTTEN;
    }
    long outcome = LATEST.get(agent, 0, OUTCOME);
    return outcome == Key.NONE ? null : agent.zone().symbols.reason(outcome);
  }

  /** Ends an order that the archetype can't carry out, tells no one, and returns whether it did. */
  public static boolean endIfUnfit(AgentState agent) {
    if (LATEST.size(agent) == 0) {
      StepQueue.ORDERED.rows.clear(agent);
      return false;
    }
    long outcome = LATEST.get(agent, 0, OUTCOME);
    if (agent.zone().symbols.isReason(outcome)) {
      close(agent, agent.zone().symbols.reason(outcome));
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

  /** Ends the order without telling the listeners. */
  public static void close(AgentState agent, Reason reason) {
    LATEST.set(agent, 0, WANTED, Key.NONE);
    LATEST.set(agent, 0, OUTCOME, agent.zone().symbols.of(reason));
    StepQueue.ORDERED.rows.clear(agent);
    if (ON_ORDER.isSet(agent.record)) {
      ON_ORDER.clear(agent.record);
      ORDER_ENDED.flag(agent.record, true);
    }
  }
}
