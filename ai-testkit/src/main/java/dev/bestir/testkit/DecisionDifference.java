package dev.bestir.testkit;

/**
 * The first decision in which the two sides of a {@link ProfileComparison} differ: an agent took up
 * a goal or started a step on one side, and didn't on the other. Immutable.
 */
public sealed interface DecisionDifference permits ChoiceLog.Difference {
  /** Returns the seed of the runs. */
  long seed();

  /** Returns the game time at the end of that tick, in milliseconds. */
  long time();

  /** Returns the agent; of several in one tick, the one with the lowest id. */
  long entity();

  /** Returns what it did with the first set of profiles. */
  Choice before();

  /** Returns what it did with the second set. */
  Choice after();

  /** What the agent did on one side. Text that doesn't apply is "". */
  sealed interface Choice permits ChoiceLog.LoggedChoice {
    /** Returns its archetype, or "" if this side has no such agent. */
    String archetype();

    /** Returns its goal. */
    String goal();

    /** Returns the step that it started or was running. */
    String action();

    /** Returns whether it decided in this tick, and wasn't just carrying on. */
    boolean isNew();

    /** Returns why it took up its goal, as recorded at the time. */
    String reason();

    /** Returns why it isn't pursuing the goal that it has on the other side. */
    String whyNot();
  }
}
