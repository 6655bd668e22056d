package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.CAUSE_DETAIL;
import static dev.bestir.engine.internal.model.AgentSlots.CAUSE_ENDING;
import static dev.bestir.engine.internal.model.AgentSlots.CAUSE_PREVIOUS;
import static dev.bestir.engine.internal.model.AgentSlots.CAUSE_RIVAL;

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
    return (int) (cause >>> (DETAIL_SHIFT + 4));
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
