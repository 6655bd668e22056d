package dev.bestir.world;

import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import org.jspecify.annotations.Nullable;

/**
 * The port of a host whose entities can be hurt. Called during ticks. The host tells a victim of a
 * hit by {@code engine.inbox().postFact(victim, WorldDomain.ATTACKER, attacker)}, unless it has
 * reported the attacker gone: that id now means its next owner.
 */
public interface Combat {
  /** The key of this port. */
  Service<Combat> SERVICE = Service.of(Combat.class);

  /** Returns an entity's health in percent: 100 when whole, and 0 when dead or not there. */
  double health(long entity);

  /** Returns an entity's faction, or "" if it has none or isn't there. */
  String faction(long entity);

  /** Returns whether an entity counts another as an enemy. By default, factions that differ do. */
  default boolean isHostile(long entity, long other) {
    String own = faction(entity);
    String theirs = faction(other);
    return !own.isEmpty() && !theirs.isEmpty() && !own.equals(theirs);
  }

  /** Makes the attack of this name, now or later. The target is in range. */
  void attack(long attacker, long target, String attack);

  /**
   * Returns null while the entity's latest attack is under way; then {@link Reason#DONE}, hit or
   * miss, or why it was refused. By default an attack is over at once. A host that deals the damage
   * later and removes the dead at once must implement this, or a kill looks like a despawn.
   */
  default @Nullable Reason attackOutcome(long attacker) {
    return Reason.DONE;
  }

  /**
   * Returns whether an {@link #attack} has its whole effect before it returns, however many are
   * made in one tick and from whatever distance. A fight that no player is near can then be settled
   * in one go.
   */
  default boolean attacksAtOnce() {
    return false;
  }
}
