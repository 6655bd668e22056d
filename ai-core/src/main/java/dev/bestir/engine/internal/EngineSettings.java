package dev.bestir.engine.internal;

/** The settings of one engine. Its builder hands each engine a copy. */
record EngineSettings(
    int reducedStretch,
    int backgroundStretch,
    long perceiveMillis,
    long thinkMillis,
    int searchLimit,
    int stepsPerSecond,
    int stepsPerAgent,
    int inboxCapacity,
    boolean strict) {
  /** How often the tier is chosen and the drives are integrated, before stretching. */
  static final long SLOW_CADENCE_MILLIS = 1000;

  /** How often a running leaf below FULL is ticked, before stretching. */
  static final long POLL_MILLIS = 50;

  int stretch(int tier) {
    return tier <= TierIndex.FULL
        ? 1
        : tier == TierIndex.REDUCED ? reducedStretch : backgroundStretch;
  }
}
