package dev.bestir.domain;

import java.time.Duration;

/**
 * How long the engine leaves out an action that keeps failing, or a goal that has no plan. The
 * delay doubles with each further failure, and is shortened at random by up to a quarter.
 * Immutable.
 *
 * <p>Of the policies that apply to a failure, the first of these is used: the action's for that
 * reason, the action's, the goal's for that reason, the goal's, and a domain's for that reason.
 * None applies to code that throws.
 */
public final class Backoff {
  private static final Duration LONGEST_DELAY = Duration.ofDays(7);

  private final Duration first;
  private final Duration longest;
  private final int failures;
  private final Duration evidenceGap;

  private Backoff(Duration first, Duration longest, int failures, Duration evidenceGap) {
    if (first.isNegative()
        || first.compareTo(longest) > 0
        || longest.compareTo(LONGEST_DELAY) > 0) {
      throw new IllegalArgumentException(
          "A back-off must rise, from 0 to 7 days, not from " + first + " to " + longest);
    }
    if (failures < 1 || failures > 1000) {
      throw new IllegalArgumentException("A back-off follows 1 to 1,000 failures, not " + failures);
    }
    if (evidenceGap.isNegative() || evidenceGap.compareTo(LONGEST_DELAY) > 0) {
      throw new IllegalArgumentException("An evidence gap is from 0 to 7 days, not " + evidenceGap);
    }
    this.first = first;
    this.longest = longest;
    this.failures = failures;
    this.evidenceGap = evidenceGap;
  }

  /**
   * Returns a policy with these delays, which begins at an action's third failure. With both zero,
   * nothing is ever left out, and so a dearer way or a weaker goal is never reached.
   *
   * @throws IllegalArgumentException unless they rise, from 0 to 7 days
   */
  public static Backoff of(Duration first, Duration longest) {
    return new Backoff(first, longest, 3, Duration.ofSeconds(1));
  }

  /**
   * Sets the failure at which an action is first set aside, from 1 to 1,000. A leaf that gives up
   * sets it aside at once, whatever this is.
   */
  public Backoff withFailures(int count) {
    return new Backoff(first, longest, count, evidenceGap);
  }

  /**
   * Sets how long after an action's failure new evidence, such as a hit, can bring a retry: 1 s by
   * default. With the longest delay here, evidence changes nothing.
   */
  public Backoff withEvidenceGap(Duration gap) {
    return new Backoff(first, longest, failures, gap);
  }

  /** Returns the first delay. */
  public Duration first() {
    return first;
  }

  /** Returns the longest delay. */
  public Duration longest() {
    return longest;
  }

  /** Returns the failure at which an action is first set aside. */
  public int failures() {
    return failures;
  }

  /** Returns the least time from a failure to a retry on new evidence. */
  public Duration evidenceGap() {
    return evidenceGap;
  }

  @Override
  public String toString() {
    return first + " to " + longest + " from failure " + failures;
  }
}
