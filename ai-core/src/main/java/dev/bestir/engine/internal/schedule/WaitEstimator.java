package dev.bestir.engine.internal.schedule;

/**
 * Gives an upper bound on how long the agents in one queue have waited, without keeping a time for
 * each. The queue is served round-robin in index order, so nobody has waited since before the
 * cursor last passed their index.
 */
public final class WaitEstimator {
  private static final int SEGMENTS = 64;

  /** When the cursor last entered each segment of the indexes. */
  private final long[] enteredAt = new long[SEGMENTS];

  private int segment;
  private long enteredBefore;
  private long emptyAt = -1;
  private long waited;

  /** Notes that a tick has served everyone. */
  public void emptied(long now) {
    emptyAt = now;
    segment = 0;
    waited = 0;
  }

  /** Notes that a tick that began at one time has left some unserved, from this index on. */
  public void stopped(long from, long now, int next, int indexEnd) {
    // An engine that has just been loaded knows of no earlier wait.
    emptyAt = emptyAt < 0 ? from : emptyAt;
    while (segment != (long) next * SEGMENTS / indexEnd) {
      segment = (segment + 1) % SEGMENTS;
      enteredBefore = enteredAt[segment];
      enteredAt[segment] = now;
    }
    waited = now - Math.max(emptyAt, enteredBefore);
  }

  public long waited() {
    return waited;
  }
}
