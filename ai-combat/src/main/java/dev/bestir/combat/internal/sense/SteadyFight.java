package dev.bestir.combat.internal.sense;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.tree.Context;
import dev.bestir.world.Attack;
import dev.bestir.world.WorldDomain;

/**
 * Most of a long fight is an agent that stands still and trades blows with a target in its reach.
 * While that lasts, and no foe has the threat to become the target, a look only notes where the
 * target is. Whatever else could change the target calls {@link FightState#unsettle}.
 */
final class SteadyFight {
  /** How often a steady fight gets a full look all the same. */
  private static final long REVIEW_MILLIS = 3_000;

  /** A timer that ends within this time needs every look. */
  private static final long SOON_MILLIS = 2 * REVIEW_MILLIS;

  /** Spreads the reviews of a pack over different looks. */
  private static final long STAGGER_MILLIS = 500;

  private SteadyFight() {}

  /** Takes the short look of a steady fight, or returns false if a full one is needed. */
  static boolean glance(Context agent, FightStyle style) {
    if (!FightState.STEADY.get(agent) || agent.isMoving()) {
      return false;
    }
    long target = agent.get(CombatDomain.TARGET);
    CombatPorts field = CombatPorts.of(agent);
    long sinceReview = Math.floorMod(agent.now() + agent.entity() * STAGGER_MILLIS, REVIEW_MILLIS);
    if (sinceReview < agent.elapsedMillis()
        || !field.isAlive(target)
        || agent.get(WorldDomain.PLACE) != FightState.get(agent, FightState.SPOT)) {
      return false;
    }
    long place = field.placeOf(target);
    boolean moved = place != agent.get(CombatDomain.TARGET_PLACE);
    if (moved && !follow(agent, style, target, place)) {
      return false;
    }
    FightState.set(agent, FightState.TARGET_MOVED, moved);
    return true;
  }

  private static boolean follow(Context agent, FightStyle style, long target, long place) {
    int row = ThreatTable.find(agent, target);
    if (row < 0 || !Attack.reaches(agent, target, style.reach(agent))) {
      return false;
    }
    TargetSelector.noteInReach(agent, row, place);
    agent.set(CombatDomain.TARGET_PLACE, place);
    agent.stir();
    return true;
  }

  /** After a full look, marks the fight as steady if it is. */
  static void settle(Context agent, FightStyle style, int target) {
    if (!isTradingBlows(agent) || isUpset(agent) || hasTimerEndingSoon(agent, style, target)) {
      return;
    }
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      if (ThreatTable.rivals(agent, row, target)) {
        return;
      }
    }
    FightState.STEADY.set(agent, true);
    FightState.set(agent, FightState.SPOT, agent.get(WorldDomain.PLACE));
  }

  /** Such an agent looks for no more enemies, unless nearness is to add threat. */
  static boolean isTradingBlows(Context agent) {
    return agent.is(CombatDomain.IN_REACH)
        && FightState.is(agent, FightState.PURSUING)
        && agent.field(CombatFields.PROXIMITY) == 0
        && CombatPorts.of(agent).isAlive(agent.get(CombatDomain.TARGET));
  }

  private static boolean isUpset(Context agent) {
    return !agent.is(CombatDomain.PROVOKED)
        || agent.is(CombatDomain.AFRAID)
        || LeashAnchor.isPet(agent)
        || FightState.intent(agent) == FightState.Intent.GO
        || FightState.is(agent, FightState.CONTROLLED)
        || FightState.get(agent, FightState.UNEXPLAINED) > 0;
  }

  private static boolean hasTimerEndingSoon(Context agent, FightStyle style, int target) {
    long spare = ThreatTable.memoryMillis(agent) - SOON_MILLIS;
    return spare < 0
        || (!style.holdsPost
            && !ThreatTable.isRecent(agent, target, ThreatTable.PROVOKED_AT, spare))
        || BossPhases.enragesWithin(agent, SOON_MILLIS);
  }
}
