package dev.bestir.plan.internal.count;

/**
 * Tries a plan out, one move at a time, with the operators' real conditions, effects and costs. No
 * plan that comes from counts is believed until it has been through here.
 */
public interface PlanSimulator {
  /** Returns whether this search may use the move at all. */
  boolean isUsable(int move);

  /** Returns the least that the move costs in any state, which may be infinite. */
  double leastCost(int move);

  /** Returns whether there are the steps and the memory left to replay a plan of this length. */
  boolean canHold(double length);

  /** Goes back to the start, with an empty plan. */
  void restart();

  /** Returns the state that the plan so far leads to. Later moves change it in place. */
  long[] state();

  /** Returns the cost of the plan so far. */
  double cost();

  /**
   * Adds the move to the plan, or returns false and changes nothing.
   *
   * @param connect whether connectors may be put in first, to meet the move's conditions
   */
  boolean perform(int move, boolean connect);

  /** Returns whether the goal holds, after connectors if those may be put in. */
  boolean finish(boolean connect);

  /** Remembers the plan so far under a number from 0 up, unless that would take too much memory. */
  boolean mark(int number);

  /** Goes back to a mark, whose plan must still be the beginning of this one. */
  void rewind(int number);

  /** Keeps the plan, which must be finished, as the answer if it is the cheapest so far. */
  void submit();

  /** Returns the cost of the answer, which is infinite while there is none. */
  double bestCost();
}
