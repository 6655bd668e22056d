package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.CAUSE_DETAIL;
import static dev.bestir.engine.internal.model.AgentSlots.CAUSE_ENDING;
import static dev.bestir.engine.internal.model.AgentSlots.CAUSE_PREVIOUS;
import static dev.bestir.engine.internal.model.AgentSlots.CAUSE_RIVAL;

import dev.bestir.engine.Agent;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.GoalEnding;
import dev.bestir.fact.internal.Raw;
import org.jspecify.annotations.Nullable;

/**
 * Why an agent changed its goal, packed into 48 bits, so that deciding allocates nothing. With the
 * archetype and the new goal, it is all that the words are made from.
 */
public final class DecisionCause {
  /** No cause was recorded, as in a save from before causes were. */
  public static final long NONE = 0;

  /** The previous goal's failed condition, when it wasn't one of the first seven. */
  public static final int NO_CONDITION = 7;

  /** With its leading 1, a trace of six answers reaches this. */
  public static final int TRACE_LIMIT = 1 << 6;

  private static final GoalEnding[] ENDINGS = GoalEnding.values();
  private static final int PREVIOUS_SHIFT = 4;
  private static final int RIVAL_SHIFT = 20;
  private static final int DETAIL_SHIFT = 36;
  private static final int SYMBOL_MASK = 0xffff;
  private static final int TRACE_MASK = 2 * TRACE_LIMIT - 1;
  private static final long ORDERED = 1L << (DETAIL_SHIFT + 11);

  private DecisionCause() {}

  /** Returns a cause that is only what became of the previous goal. */
  public static long ofEnding(GoalEnding ending, @Nullable CompiledGoal previous) {
    return pack(
        ending.ordinal(),
        previous == null ? -1 : previous.symbol,
        -1,
        detail(NO_CONDITION, false, 1));
  }

  /**
   * Adds to a cause from {@link #ofEnding}.
   *
   * @param rival the strongest other goal that the agent wanted
   * @param rivalWasStuck whether that was the stronger, but had no way to be carried out
   * @param trace which sides of the conditions held, from {@code ConditionWording.trace}
   */
  public static long with(
      long cause,
      @Nullable CompiledGoal rival,
      boolean rivalWasStuck,
      int failedCondition,
      int trace) {
    return pack(
        (int) (cause & 15) - 1,
        previous(cause),
        rival == null ? -1 : rival.symbol,
        detail(Math.min(failedCondition, NO_CONDITION), rivalWasStuck, trace));
  }

  /** Returns the cause of losing a goal to the state that the agent is now in. */
  public static long ofState(AgentState agent) {
    return with(
        ofEnding(GoalEnding.INACTIVE, agent.goal()), null, false, agent.state().ordinal(), 1);
  }

  /** Marks the new goal as ordered, where it wasn't the order that ended the previous one. */
  public static long ordered(long cause) {
    return cause | ORDERED;
  }

  /** Returns why the agent has its goal. */
  public static long of(AgentState agent) {
    long[] record = agent.record;
    return CAUSE_ENDING.isSet(record)
        ? pack(
            CAUSE_ENDING.index(record),
            CAUSE_PREVIOUS.index(record),
            CAUSE_RIVAL.index(record),
            Math.max(0, CAUSE_DETAIL.index(record)))
        : NONE;
  }

  public static void store(AgentState agent, long cause) {
    long[] record = agent.record;
    CAUSE_ENDING.set(record, ending(cause).ordinal());
    CAUSE_PREVIOUS.set(record, previous(cause) < 0 ? Raw.UNKNOWN : previous(cause));
    CAUSE_RIVAL.set(record, rival(cause) < 0 ? Raw.UNKNOWN : rival(cause));
    CAUSE_DETAIL.set(record, cause >>> DETAIL_SHIFT);
  }

  /** Drops what the agent's cause says of conditions, which are no longer those that it tested. */
  public static void forgetConditions(AgentState agent) {
    long cause = of(agent);
    if (agent.goal() != null && !isOrdered(cause)) {
      CAUSE_ENDING.clear(agent.record);
    } else if (cause != NONE && ending(cause) == GoalEnding.UNAVAILABLE) {
      store(agent, cause | ((long) NO_CONDITION << DETAIL_SHIFT));
    }
  }

  /** Returns whether the goal was taken up on an order. */
  public static boolean isOrdered(long cause) {
    return cause != NONE && ((cause & ORDERED) != 0 || ending(cause) == GoalEnding.ORDER_CAME);
  }

  /** Returns the state of a cause from {@link #ofState}, or ACTIVE if that isn't known. */
  public static Agent.State state(long cause) {
    Agent.State[] states = Agent.State.values();
    int state = failedCondition(cause);
    return state < states.length ? states[state] : Agent.State.ACTIVE;
  }

  public static GoalEnding ending(long cause) {
    return ENDINGS[(int) (cause & 15) - 1];
  }

  /** Returns the previous goal's symbol, or -1. */
  public static int previous(long cause) {
    return (int) ((cause >>> PREVIOUS_SHIFT) & SYMBOL_MASK) - 1;
  }

  /** Returns the rival's symbol, or -1. */
  public static int rival(long cause) {
    return (int) ((cause >>> RIVAL_SHIFT) & SYMBOL_MASK) - 1;
  }

  /** Returns its index among the previous goal's {@code availableWhen}. */
  public static int failedCondition(long cause) {
    return (int) ((cause >>> DETAIL_SHIFT) & 7);
  }

  public static boolean rivalWasStuck(long cause) {
    return ((cause >>> DETAIL_SHIFT) & 8) != 0;
  }

  public static int trace(long cause) {
    return (int) (cause >>> (DETAIL_SHIFT + 4)) & TRACE_MASK;
  }

  private static int detail(int failedCondition, boolean rivalWasStuck, int trace) {
    return failedCondition | (rivalWasStuck ? 8 : 0) | (trace << 4);
  }

  private static long pack(int ending, int previous, int rival, int detail) {
    return (ending + 1L)
        | ((previous + 1L) << PREVIOUS_SHIFT)
        | ((rival + 1L) << RIVAL_SHIFT)
        | ((long) detail << DETAIL_SHIFT);
  }
}
