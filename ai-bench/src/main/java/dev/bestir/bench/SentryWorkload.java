package dev.bestir.bench;

/** What both sides of {@link TreeBenchmark} share: the host's events and the leaves' work. */
final class SentryWorkload {
  static final int AGENTS = 100_000;

  /** An agent's circumstances change once in this many steps. */
  static final int CHANGE_EVERY = 16;

  /** The ticks of each leaf, which must be the same on both sides. */
  final long[] work = new long[Job.values().length];

  /** The four running leaves, each of which succeeds after a number of ticks. */
  enum Job {
    FLEE(5),
    ATTACK(3),
    EAT(7),
    PATROL(11);

    final int ticks;

    Job(int ticks) {
      this.ticks = ticks;
    }
  }

  /** Returns three bits: hurt, sees an enemy, hungry. Each is set a quarter of the time. */
  static int circumstances(int agent, int step) {
    long mixed = (agent * 0x9e3779b97f4a7c15L + step) * 0xbf58476d1ce4e5b9L;
    return (int) ((mixed >>> 61) & (mixed >>> 58));
  }
}
