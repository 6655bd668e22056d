package dev.bestir.testkit;

/**
 * How one measure moved between the two sides of a {@link ProfileComparison}.
 *
 * @param archetype whose it is, or "" for goods
 * @param name the goal, good or action, or "" for deaths
 * @param before the mean over the seeds with the first set of profiles
 * @param after the mean with the second set
 * @param noise the largest change that chance explains: half the width of the 99% confidence
 *     interval of the change, paired by seed. It is infinite with only one seed.
 */
public record Shift(
    Measure measure, String archetype, String name, double before, double after, double noise) {
  /** What is measured. Later releases may add constants. */
  public enum Measure {
    /** The percentage of an archetype's time that went on a goal, sampled once a game second. */
    TIME,
    /** The number of an archetype that died. */
    DEATHS,
    /** The amount of a good that was made. */
    GOODS,
    /** The number of times that an archetype completed an action. */
    STEPS
  }

  /** Returns how much it rose, which is negative if it fell. */
  public double change() {
    return after - before;
  }

  /** Returns whether the change is more than the choice of seeds explains. */
  public boolean isBeyondNoise() {
    return Math.abs(change()) > noise;
  }
}
