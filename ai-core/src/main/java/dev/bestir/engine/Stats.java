package dev.bestir.engine;

import dev.bestir.tree.Detail;

/**
 * An engine's live counters, which count from when it was built and aren't saved. Reading allocates
 * nothing. From another thread than the engine's caller a value may be a tick old. The library
 * implements this; users don't.
 */
public interface Stats {
  /** The parts of a tick, in their order. Later releases may add constants. */
  enum Phase {
    INBOX,
    /** The domains' work for the whole zone, such as route searches. */
    ZONE,
    DETAIL,
    SENSES,
    DRIVES,
    THINK,
    ACT
  }

  /** Returns the number of ticks. */
  long ticks();

  /** Returns the number of agents now. */
  int agents();

  /** Returns the number of agents now in the tier. */
  int agents(Detail detail);

  /** Returns the number of turns in which an agent sensed or thought. */
  long turns();

  /** Returns the number of agents whose turn is now overdue, or that wait to search. */
  int backlog();

  /** Returns a game time for longer than which nobody in the backlog has waited; 0 without one. */
  long backlogMillis();

  /** Returns the number of searches for plans. */
  long searches();

  /** Returns the steps that they were charged: those they took, and 8 each for setting up. */
  long searchSteps();

  /** Returns the steps that the budget has granted. */
  long searchStepsGranted();

  /** Returns the most search steps in one tick. */
  long maxSearchStepsInTick();

  /** Returns the number of searches that proved there is no plan. */
  long searchesWithNoPlan();

  /** Returns the number of searches that reached the limit. */
  long searchesAtLimit();

  /** Returns the number of faults, reported or not. */
  long faults();

  /** Returns the number of steps ended for showing no progress. */
  long frozenSteps();

  /** Returns the real time spent in ticks. No decision depends on it. */
  long tickNanos();

  /** Returns the real time spent in a phase, estimated from a sample of the agents' turns. */
  long nanos(Phase phase);
}
