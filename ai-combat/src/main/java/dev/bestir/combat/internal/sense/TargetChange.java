package dev.bestir.combat.internal.sense;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;

/** Says why an agent's target changed. */
final class TargetChange {
  private static final Reason LEAVING = Reason.of("it is leaving the fight");
  private static final Reason NEAREST_DANGER =
      Reason.of("it is afraid, and that is the nearest danger");
  private static final Reason NO_DANGER = Reason.of("it is afraid, but no danger is near");
  private static final Reason TAUNTED = Reason.of("that one taunted it");
  private static final Reason PROVOKED = Reason.of("that one attacked it");
  private static final Reason CALLED =
      Reason.of("it was called to the fight, or provoked without a blow");
  private static final Reason GONE = Reason.of("its last target is gone");
  private static final Reason SIGHTED = Reason.of("it saw an enemy");
  private static final Reason DEAD = Reason.of("its last target died");
  private static final Reason FORGOTTEN = Reason.of("it has forgotten its last target");
  private static final Reason MORE_THREAT =
      Reason.of("that one has passed its last target in threat");
  private static final Reason LOST = Reason.of("it lost the trail of its last target");
  private static final Reason OUT_OF_REACH = Reason.of("it has no way to its last target");
  private static final Reason BEYOND_LEASH = Reason.of("its last target went beyond its leash");
  private static final Reason FORGIVEN = Reason.of("its last target is an ally");

  private TargetChange() {}

  /**
   * Takes the last target, which is none if it was removed or forgotten, and the new one's row in
   * the threat table or -1.
   */
  static Reason why(Context agent, long before, boolean hadTarget, int row) {
    if (row >= 0 && agent.is(CombatDomain.AFRAID)) {
      return NEAREST_DANGER;
    }
    if (row >= 0 && row == TargetSelector.taunter(agent)) {
      return TAUNTED;
    }
    if (before == Key.NONE && hadTarget) {
      return GONE;
    }
    if (before == Key.NONE) {
      if (ThreatTable.ROWS.get(agent, row, ThreatTable.HIT_AT) != Key.NONE) {
        return PROVOKED;
      }
      return ThreatTable.isProvoking(agent, row) ? CALLED : SIGHTED;
    }
    if (!CombatPorts.of(agent).isAlive(before)) {
      return DEAD;
    }
    int last = ThreatTable.find(agent, before);
    if (last < 0) {
      return Leash.isGoingBack(agent) ? LEAVING : FORGOTTEN;
    }
    return switch (ThreatTable.standing(agent, last)) {
      case OPEN -> row >= 0 ? MORE_THREAT : agent.is(CombatDomain.AFRAID) ? NO_DANGER : LEAVING;
      case LOST -> LOST;
      case OUT_OF_REACH -> OUT_OF_REACH;
      case BEYOND_LEASH -> BEYOND_LEASH;
      case FORGIVEN -> FORGIVEN;
    };
  }
}
