package dev.bestir.engine.internal.model;

/** The settings of one engine. Its builder hands each engine a copy. */
public record EngineSettings(
    int reducedStretch,
    int backgroundStretch,
    long perceiveMillis,
    long thinkMillis,
    int searchLimit,
    int stepsPerSecond,
    int stepsPerAgent,
    int inboxCapacity,
    boolean strict,
    boolean auditsTriggers) {
  /** How often the tier is chosen and the drives are integrated, before stretching. */
  public static final long SLOW_CADENCE_MILLIS = 1000;

  /** How often a running leaf below FULL is ticked, before stretching. */
  public static final long POLL_MILLIS = 50;

  public int stretch(int tier) {
    return tier <= TierIndex.FULL
        ? 1
        : tier == TierIndex.REDUCED ? reducedStretch : backgroundStretch;
  }
}
