package dev.bestir.world;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.internal.perception.HitSensor;

/**
 * The hits that an agent has felt. Taking one consumes it, so one sense of each archetype should do
 * so. Nothing here allocates.
 */
public final class Hits {
  private Hits() {}

  /**
   * Returns whom the host has posted as {@link WorldDomain#ATTACKER} since the last call, or {@link
   * Key#NONE}. Of several it is the latest.
   */
  public static long takeAttacker(Context agent) {
    return HitSensor.takeAttacker(agent);
  }

  /** Returns the percent of health that was lost since the last call, to whatever cause. */
  public static double takeHealthLost(Context agent) {
    return HitSensor.takeHealthLost(agent);
  }

  /**
   * {@linkplain Noticing#reveal Reveals} an attacker that is within the profile's {@code
   * perception.reveal_radius}, and returns whether it did. A posted hit does this by itself.
   */
  public static boolean reveal(Context agent, long attacker) {
    return HitSensor.reveal(agent, attacker);
  }
}
