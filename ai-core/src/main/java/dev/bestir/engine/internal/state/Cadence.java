package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.DORMANT_UNTIL;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_TURN;
import static dev.bestir.engine.internal.model.AgentSlots.TIER;

import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.model.TierIndex;
import dev.bestir.fact.internal.Raw;
import java.util.stream.LongStream;

/**
 * Works out when an agent's periodic stages are next due, from its id, its tier and its last turn.
 */
public final class Cadence {
  /**
   * Consecutive ids tick together, 8 at a time at FULL and 16 below, for cache locality: such
   * agents were mostly spawned together, so their records and bodies are neighbours in memory.
   */
  private static final int FULL_BATCH_BITS = 3;

  private static final int BELOW_FULL_BATCH_BITS = 4;

  private final EngineSettings settings;

  /** The cadences that aren't multiples of perception's, and so need turns of their own. */
  private final long[] unalignedCadences;

  public Cadence(EngineSettings settings) {
    this.settings = settings;
    this.unalignedCadences =
        LongStream.of(settings.thinkMillis(), EngineSettings.SLOW_CADENCE_MILLIS)
            .filter(cadence -> cadence % settings.perceiveMillis() != 0)
            .distinct()
            .toArray();
  }

  /** Returns when any of the agent's cadences next comes round, once it isn't dormant. */
  public long nextTurn(AgentState agent) {
    long last = LAST_TURN.get(agent.record);
    return nextTurnAfter(agent, Math.max(last, DORMANT_UNTIL.orElse(agent.record, last) - 1));
  }

  /** Returns when any of the agent's cadences first comes round after a time. */
  public long nextTurnAfter(AgentState agent, long from) {
    long time = after(agent, from, settings.perceiveMillis());
    for (long cadence : unalignedCadences) {
      time = Math.min(time, after(agent, from, cadence));
    }
    for (long cadence : agent.archetype.senseIntervals) {
      if (cadence % settings.perceiveMillis() != 0) {
        time = Math.min(time, after(agent, from, cadence));
      }
    }
    return time;
  }

  /** Returns when the cadence first comes round after the agent's last turn. */
  public long next(AgentState agent, long cadence) {
    return after(agent, LAST_TURN.get(agent.record), cadence);
  }

  /** Returns when the cadence, stretched by the agent's tier, first comes round after a time. */
  public long after(AgentState agent, long time, long cadence) {
    int tier = TIER.index(agent.record);
    int stretch = settings.stretch(tier);
    long id = agent.entity >> (tier <= TierIndex.FULL ? FULL_BATCH_BITS : BELOW_FULL_BATCH_BITS);
    long interval = cadence * stretch;
    return time
        + interval
        - Math.floorMod(time + phase(id, settings.perceiveMillis() * stretch), interval);
  }

  /**
   * Multiples of the golden ratio spread ids over perception's interval more evenly than chance
   * would. Other bits choose among the intervals of a longer cadence.
   */
  private static long phase(long id, long perceiveMillis) {
    return ((((id * Raw.GOLDEN_RATIO) >>> 40) * perceiveMillis) >>> 24)
        + perceiveMillis * (Raw.mix(id) >>> 48);
  }
}
