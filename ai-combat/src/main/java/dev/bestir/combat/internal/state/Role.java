package dev.bestir.combat.internal.state;

import dev.bestir.tree.Context;

/** A part that a member plays in its pack. */
public enum Role {
  NONE,
  /** Goes straight at the target, and needs no turn to attack. */
  HOLD,
  /** Goes round to the far side of the target first. */
  FLANK,
  /** Attacks from a distance, and needs no turn. */
  SUPPRESS,
  /** Stays at a distance. */
  HEAL;

  /** Returns the role of an agent that is in a fight. */
  public static Role of(Context agent) {
    return FightState.TABLE.get(agent, 0, FightState.ROLE);
  }

  public boolean staysBack() {
    return this == SUPPRESS || this == HEAL;
  }
}
