package dev.bestir.domain;

import dev.bestir.domain.internal.EngineAgent;
import dev.bestir.tree.Context;

/**
 * A side of an agent's personality, from 0 to 1. It is drawn from the agent's seed within the range
 * that the profile sets, as {@code personality.curiosity}: 0.25 to 0.75 by default. Later releases
 * may add constants.
 */
public enum Trait {
  CURIOSITY,
  CAUTION,
  SOCIABILITY,
  FEAR,
  AGGRESSION;

  /** Returns the trait of an engine's agent. */
  public double of(Context context) {
    return EngineAgent.of(context).trait(this);
  }

  /**
   * Returns how long the agent takes to react to a sight or a sound, drawn from {@code
   * personality.reaction_seconds}: 0.2 to 0.6 s by default.
   */
  public static long reactionMillis(Context context) {
    return EngineAgent.of(context).reactionMillis();
  }

  /**
   * Draws the agent's traits and reaction time from an identity, in place of its entity's id and
   * the engine's seed. Agents of one archetype with the same identity have the same personality.
   */
  public static void setIdentity(Context agent, long identity) {
    EngineAgent.of(agent).setIdentity(identity);
  }
}
