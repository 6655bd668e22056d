package dev.bestir.testkit;

/** How one measure moved between the two sides of a {@link ProfileComparison}. Immutable. */
public sealed interface MeasureChange permits PairedSamples.Means {
  /** What is measured. Later releases may add constants. */
  enum Measure {
    /** The percentage of an archetype's time that went on a goal, sampled once a game second. */
    TIME,
    /** The number of an archetype that died. */
    DEATHS,
    /** The amount of a good that was made. */
    GOODS,
    /** The number of times that an archetype completed an action. */
    STEPS
  }

  /** Returns what was measured. */
  Measure measure();

  /** Returns whose it is, or "" for goods. */
  String archetype();

  /** Returns the goal, good or action, or "" for deaths. */
  String name();

  /** Returns the mean over the seeds with the first set of profiles. */
  double before();

  /** Returns the mean with the second set. */
  double after();

  /**
   * Returns the largest change that chance explains: half the width of the 99% confidence interval
   * of the change, paired by seed. It is infinite with only one seed.
   */
  double noise();

  /** Returns how much it rose, which is negative if it fell. */
  default double change() {
    return after() - before();
  }

  /** Returns whether the change is more than the choice of seeds explains. */
  default boolean isBeyondNoise() {
    return Math.abs(change()) > noise();
  }
}
