package dev.bestir.tree;

import org.jspecify.annotations.Nullable;

/**
 * Why a step or an order ended. Domains add their own, as constants, and so may later releases.
 * Immutable; reasons with equal words are equal, so compare them by {@code equals}.
 */
public final class Reason {
  /** It succeeded. */
  public static final Reason DONE = of("done");

  /** A tree failed, and no leaf said why. */
  public static final Reason FAILED = of("failed");

  /** No sequence of actions reaches the goal. */
  public static final Reason NO_PLAN = of("no plan");

  /** The search for a plan ran out of steps, so there may be one. */
  public static final Reason SEARCH_LIMIT = of("search limit");

  /** An entity that the step was about is gone. */
  public static final Reason TARGET_GONE = of("target gone");

  /** Others hold what the step must claim. */
  public static final Reason CLAIM_TAKEN = of("claim taken");

  /** A precondition was false when the step was to start, or a lasting one turned false. */
  public static final Reason PRECONDITION = of("precondition false");

  /** One of the action's interruption conditions came true. */
  public static final Reason INTERRUPTED = of("interrupted");

  /** The step succeeded, but its effect was never sensed. */
  public static final Reason EFFECT_MISSING = of("effect never came");

  /** A timeout in the tree ran out. */
  public static final Reason TIMED_OUT = of("timed out");

  /** A cooldown in the tree had not run out. */
  public static final Reason COOLING_DOWN = of("cooling down");

  /** The step showed no sign of life for longer than its action's patience. */
  public static final Reason NO_PROGRESS = of("no progress");

  /** A domain's or a host's code threw. */
  public static final Reason FAULT = of("fault");

  /** Another goal won. */
  public static final Reason BETTER_GOAL = of("better goal");

  /** The goal came true before the plan ended. */
  public static final Reason GOAL_MET = of("goal met");

  /** The goal is no longer available. */
  public static final Reason GOAL_DROPPED = of("goal dropped");

  /** A new order came. */
  public static final Reason NEW_ORDER = of("new order");

  /** The host cancelled the order, or reset the agent. */
  public static final Reason CANCELLED = of("cancelled");

  /** The agent is no longer active. */
  public static final Reason STATE_CHANGED = of("no longer active");

  /** The agent's archetype changed, by a reload or on request. */
  public static final Reason ARCHETYPE_CHANGED = of("archetype changed");

  /** The order has ended, and how is no longer kept. */
  public static final Reason FORGOTTEN = of("no longer known");

  private final String words;

  private Reason(String words) {
    this.words = words;
  }

  /**
   * Returns the reason that explanations print as these words, such as "inventory full".
   *
   * @throws IllegalArgumentException unless they are 1 to 100 printable characters
   */
  public static Reason of(String words) {
    if (words.isEmpty()
        || words.length() > 100
        || words.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException("A reason is 1 to 100 printable characters");
    }
    return new Reason(words);
  }

  /** Returns the words. */
  public String words() {
    return words;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Reason that && words.equals(that.words);
  }

  @Override
  public int hashCode() {
    return words.hashCode();
  }

  @Override
  public String toString() {
    return words;
  }
}
