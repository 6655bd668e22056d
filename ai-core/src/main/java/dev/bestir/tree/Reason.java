package dev.bestir.tree;

/**
 * Why a step or an order ended. Domains add their own, as constants. Reasons with equal words are
 * equal.
 *
 * @param words what explanations print, such as "inventory full": 1 to 100 characters
 */
public record Reason(String words) {
  /** It succeeded. */
  public static final Reason DONE = new Reason("done");

  /** A tree failed, and no leaf said why. */
  public static final Reason FAILED = new Reason("failed");

  /** No sequence of actions reaches the goal. */
  public static final Reason NO_PLAN = new Reason("no plan");

  /** The search for a plan ran out of steps, so there may be one. */
  public static final Reason SEARCH_LIMIT = new Reason("search limit");

  /** An entity that the step was about is gone. */
  public static final Reason TARGET_GONE = new Reason("target gone");

  /** Others hold what the step must claim. */
  public static final Reason CLAIM_TAKEN = new Reason("claim taken");

  /** A precondition was false when the step was to start, or a lasting one turned false. */
  public static final Reason PRECONDITION = new Reason("precondition false");

  /** One of the action's interruption conditions came true. */
  public static final Reason INTERRUPTED = new Reason("interrupted");

  /** The step succeeded, but its effect was never sensed. */
  public static final Reason EFFECT_MISSING = new Reason("effect never came");

  /** A timeout in the tree ran out. */
  public static final Reason TIMED_OUT = new Reason("timed out");

  /** A cooldown in the tree had not run out. */
  public static final Reason COOLING_DOWN = new Reason("cooling down");

  /** The step showed no sign of life for longer than its action's patience. */
  public static final Reason NO_PROGRESS = new Reason("no progress");

  /** A domain's or a host's code threw. */
  public static final Reason FAULT = new Reason("fault");

  /** Another goal won. */
  public static final Reason BETTER_GOAL = new Reason("better goal");

  /** The goal came true before the plan ended. */
  public static final Reason GOAL_MET = new Reason("goal met");

  /** The goal is no longer available. */
  public static final Reason GOAL_DROPPED = new Reason("goal dropped");

  /** A new order came. */
  public static final Reason ORDERED = new Reason("new order");

  /** The host cancelled the order, or reset the agent. */
  public static final Reason CANCELLED = new Reason("cancelled");

  /** The agent is no longer active. */
  public static final Reason STATE_CHANGED = new Reason("no longer active");

  /** The agent's archetype changed, by a reload or on request. */
  public static final Reason ARCHETYPE_CHANGED = new Reason("archetype changed");

  /** Refuses words that are empty, too long or hold a control character. */
  public Reason {
    if (words.isEmpty()
        || words.length() > 100
        || words.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException("A reason is 1 to 100 printable characters");
    }
  }

  @Override
  public String toString() {
    return words;
  }
}
