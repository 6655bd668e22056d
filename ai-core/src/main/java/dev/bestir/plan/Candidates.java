package dev.bestir.plan;

/**
 * Takes the arguments that a template may have in one search. The library implements this; users
 * don't. It is valid only during {@link Grounding#offer}.
 *
 * <p>A candidate's extra cost is added to the operator's. Positive infinity drops the candidate. A
 * NaN or negative cost, or the wrong number of arguments, throws an IllegalStateException.
 */
public interface Candidates {
  /** Offers an entity, a place or an int to a template with one parameter. */
  void offer(long argument, double extraCost);

  /** Offers an entity, and a place or an int, to a template with two parameters. */
  void offer(long entity, long value, double extraCost);
}
