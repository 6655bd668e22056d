package dev.bestir.combat;

import dev.bestir.tree.Service;
import dev.bestir.world.Combat;

/**
 * The optional port by which a host hears what its fighters do. It is called during ticks, and may
 * call {@link Fights}. What an ability does is not here: that is {@link Combat#attack}.
 */
public interface FightListener {
  /** The key of this port. */
  Service<FightListener> SERVICE = Service.of(FightListener.class);

  /** The agent began to fight, or turned to another target. */
  default void targetChosen(long entity, long target) {}

  /** The agent began an ability that has a cast or channel time, which together last this long. */
  default void castStarted(long entity, long target, String ability, long millis) {}

  /** A cast or a channel ended early. */
  default void castStopped(long entity, String ability) {}

  /** The agent brought a friend into its fight. */
  default void friendJoined(long entity, long friend) {}

  /** The agent entered a phase after its first, which is 1. */
  default void phaseEntered(long entity, int phase) {}

  /** A phase calls for one more agent. Put it in the caller's pack, and it joins the fight. */
  default void summon(long entity, String archetype) {}

  /** The fight has outlasted the profile's {@code combat.enrage_seconds}. */
  default void enraged(long entity) {}

  /** The agent has left its fight. Most games heal it now, and remove its adds. */
  default void evadeStarted(long entity, EvadeCause cause) {}

  /** An evading agent can't get back to where its fight began. The host may put it there. */
  default void stranded(long entity, long place) {}

  /** The agent is back, or stranded, or can answer an attacker again. */
  default void evadeEnded(long entity) {}
}
