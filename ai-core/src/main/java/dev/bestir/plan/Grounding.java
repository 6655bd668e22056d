package dev.bestir.plan;

import dev.bestir.fact.Key;

/**
 * Tells one search what its templates can apply to, and which steps it may not take. Operators are
 * named by their index in the list given to {@link Task#of}. The search calls from its own thread,
 * and only about operators that can matter to the goal and whose conditions might come to hold.
 */
@FunctionalInterface
public interface Grounding {
  /** Offers no candidates, and allows everything. */
  Grounding NONE = (operator, out) -> {};

  /** Offers the candidates of a template. Called at most once for it in a search. */
  void offer(int operator, Candidates out);

  /**
   * Returns whether a plan may use this step. Asked first about the operator as a whole, with
   * {@link Key#NONE} for both arguments, and then about each candidate that is offered, before the
   * cap on candidates applies.
   */
  default boolean allows(int operator, long entity, long value) {
    return true;
  }
}
