package dev.bestir.engine.internal;

/**
 * Bounds how long those in one lane have waited, without a time for each. The lane is served round
 * and round in index order, so nobody has been there since before the cursor last came by.
 */
final class Laps {
  private static final int STRETCHES = 64;

  /** When the cursor last entered each stretch of the roster. */
  private final long[] enteredAt = new long[STRETCHES];

  private int stretch;
  private long enteredBefore;
  private long emptyAt = -1;
  private long waited;

  /** Notes that a tick has served everyone. */
  void emptied(long now) {
    emptyAt = now;
    stretch = 0;
    waited = 0;
  }

  /** Notes that a tick that began at one time has left some unserved, from this index on. */
  void stopped(long from, long now, int next, int rosterEnd) {
    // An engine that has just been loaded knows of no earlier wait.
    emptyAt = emptyAt < 0 ? from : emptyAt;
    while (stretch != (long) next * STRETCHES / rosterEnd) {
      stretch = (stretch + 1) % STRETCHES;
      enteredBefore = enteredAt[stretch];
      enteredAt[stretch] = now;
    }
    waited = now - Math.max(emptyAt, enteredBefore);
  }

  long waited() {
    return waited;
  }
}
