package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.LAST_TURN;
import static dev.bestir.engine.internal.MindSlots.TIER;

import dev.bestir.fact.internal.Raw;
import java.util.stream.LongStream;

/** When an agent's cadences come round, which follows from its id, its tier and its last turn. */
final class Beats {
  /**
   * A run of ids shares a phase: 8 at FULL, and 16 below. Such agents were mostly spawned together,
   * so their records, bodies and surroundings are neighbours in memory too, and are fetched once.
   */
  private static final int WATCHED_RUN_BITS = 3;

  private static final int UNSEEN_RUN_BITS = 4;

  private final Tuning tuning;

  /** The stages' cadences that don't always fall on one of perception's turns. */
  private final long[] offBeat;

  Beats(Tuning tuning) {
    this.tuning = tuning;
    this.offBeat =
        LongStream.of(tuning.thinkMillis(), Tuning.HOUSEKEEPING_MILLIS)
            .filter(cadence -> cadence % tuning.perceiveMillis() != 0)
            .distinct()
            .toArray();
  }

  /** Returns when any of the agent's cadences next comes round. */
  long nextTurn(Mind mind) {
    long time = next(mind, tuning.perceiveMillis());
    for (long cadence : offBeat) {
      time = Math.min(time, next(mind, cadence));
    }
    for (long cadence : mind.archetype.senseIntervals) {
      if (cadence % tuning.perceiveMillis() != 0) {
        time = Math.min(time, next(mind, cadence));
      }
    }
    return time;
  }

  /** Returns when the cadence first comes round after the agent's last turn. */
  long next(Mind mind, long cadence) {
    return after(mind, LAST_TURN.get(mind.words), cadence);
  }

  /** Returns when the cadence, stretched by the agent's tier, first comes round after a time. */
  long after(Mind mind, long time, long cadence) {
    int tier = TIER.index(mind.words);
    int stretch = tuning.stretch(tier);
    long id = mind.entity >> (tier <= Tiers.FULL ? WATCHED_RUN_BITS : UNSEEN_RUN_BITS);
    long interval = cadence * stretch;
    return time
        + interval
        - Math.floorMod(time + phase(id, tuning.perceiveMillis() * stretch), interval);
  }

  /**
   * Multiples of the golden ratio spread ids over perception's interval more evenly than chance
   * would. Other bits choose among the intervals of a longer cadence.
   */
  private static long phase(long id, long beat) {
    return ((((id * Raw.GOLDEN_RATIO) >>> 40) * beat) >>> 24) + beat * (Raw.mix(id) >>> 48);
  }
}
