package dev.bestir.combat.internal.action;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.ability.AbilitySpec;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.sense.Leash;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.FightState.Intent;
import dev.bestir.combat.internal.state.Reachability;
import dev.bestir.combat.internal.state.Role;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.world.Attack;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import java.util.List;

/** Decides a fighter's next move, and leaves it as the intent in its {@link FightState}. */
final class TacticSelector {
  /** The longest that it waits, which is within the time for which engaging keeps its tier up. */
  private static final long LONGEST_WAIT_MILLIS = 4_000;

  /** How soon it asks again about an ability that is ready and has nobody to be used on. */
  private static final long IDLE_MILLIS = 500;

  /** Where a player could see it lag, it checks on a moving target between two looks. */
  private static final long KEEP_UP_MILLIS = 250;

  /** How near the target one waits for a turn to attack. */
  private static final double QUEUE_RANGE = 4;

  private static final double STAYING_BACK = 5;
  private static final double SEEKS_BEYOND = 0.5;

  private TacticSelector() {}

  /** The leaf that succeeds once there is something to do. */
  static Status await(Context agent, FightStyle style, boolean onlyClosing) {
    long target = agent.get(CombatDomain.TARGET);
    if (!CombatPorts.of(agent).isAlive(target)) {
      if (target == Key.NONE && !agent.is(CombatDomain.ON_TRAIL)) {
        return agent.fail(Reason.TARGET_GONE);
      }
      // The next look finds another target, or none.
      agent.wake();
      return agent.dozeUntil(agent.now() + IDLE_MILLIS);
    }
    if (onlyClosing && Attack.reaches(agent, target, style.reach(agent))) {
      return Status.SUCCESS;
    }
    Status settled = UnseenFight.tryToSettle(agent, style, onlyClosing);
    if (settled != null) {
      return settled;
    }
    agent.keepAlive();
    agent.engage(target);
    long next = decide(agent, style, onlyClosing);
    if (FightState.intent(agent) != Intent.WAIT) {
      return Status.SUCCESS;
    }
    boolean keepsUp =
        FightState.is(agent, FightState.TARGET_MOVED) && agent.detail() == Detail.FULL;
    return agent.dozeUntil(
        Math.min(next, agent.now() + (keepsUp ? KEEP_UP_MILLIS : LONGEST_WAIT_MILLIS)));
  }

  /** Sets the intent. If that is to wait, returns when to decide again. */
  static long decide(Context agent, FightStyle style, boolean onlyClosing) {
    FightState.setIntent(agent, Intent.WAIT);
    long target = agent.get(CombatDomain.TARGET);
    int row = ThreatTable.find(agent, target);
    if (row < 0 || ControlEffects.isHelpless(agent)) {
      return agent.now() + IDLE_MILLIS;
    }
    if (onlyClosing) {
      chase(agent, row, style.reach(agent));
      return agent.now() + IDLE_MILLIS;
    }
    Role role = SquadCoordinator.takeRole(agent);
    if (role == Role.FLANK && CombatPositioning.flank(agent, style.reach(agent))) {
      return agent.now();
    }
    double keep =
        Math.max(agent.field(CombatFields.KEEP_DISTANCE), role.staysBack() ? STAYING_BACK : 0);
    return chooseAbility(agent, style, row, keep, SquadCoordinator.takeTurn(agent, role, target));
  }

  /**
   * Takes the first ability that is ready and in range, but goes to an ally who needs an earlier
   * one. Failing that, it gets into position for the attack that will be ready first.
   */
  private static long chooseAbility(
      Context agent, FightStyle style, int row, double keep, boolean mayAttack) {
    List<AbilitySpec> abilities = style.abilities(agent);
    long target = ThreatTable.foe(agent, row);
    long now = agent.now();
    long again = mayAttack ? Long.MAX_VALUE : now + IDLE_MILLIS;
    AbilitySpec used = null;
    AbilitySpec next = null;
    long nextAt = Long.MAX_VALUE;
    boolean nextReaches = false;
    double least = keep;
    for (int i = 0; i < abilities.size() && (used == null || used.rank() > 0); i++) {
      AbilitySpec ability = abilities.get(i);
      if (!ability.isAllowed(agent) || (!mayAttack && ability.rule().isHostile())) {
        continue;
      }
      long readyAt = ability.readyAt(agent);
      if (readyAt == now
          && (used == null || ability.rank() < used.rank())
          && use(agent, ability, i)) {
        used = ability;
      }
      if (used != null) {
        continue;
      }
      again = Math.min(again, readyAt == now ? now + IDLE_MILLIS : readyAt);
      if (style.isAimedAtTarget(agent, ability)
          && (next == null
              || readyAt < nextAt
              || (readyAt == nextAt && ability.rank() < next.rank()))
          && ability.suits(agent, target)) {
        if (ability.isTooNear(agent, target)) {
          least = Math.max(least, ability.minRange());
        } else {
          boolean reaches = ability.reaches(agent, target);
          if (reaches || canClose(agent, row, ability.range(agent), keep)) {
            next = ability;
            nextAt = readyAt;
            nextReaches = reaches;
          }
        }
      }
    }
    if (used != null) {
      return now;
    }
    if (next != null) {
      takePosition(agent, row, nextReaches, true, keep, next.range(agent));
    } else {
      double range = mayAttack ? style.reach(agent) : QUEUE_RANGE;
      // One that is being hit, and has nothing to answer with, must come to evade.
      boolean content = !mayAttack || !Leash.wasHitSinceContact(agent);
      takePosition(agent, row, Attack.reaches(agent, target, range), content, least, range);
    }
    long movesAt = CombatPositioning.PAUSE.readyAt(agent);
    return movesAt > now ? Math.min(again, movesAt) : again;
  }

  private static boolean use(Context agent, AbilitySpec ability, int index) {
    long subject = ability.rule().pick(agent, ability);
    if (subject == Key.NONE || (ability.rule().isHostile() && ability.isTooNear(agent, subject))) {
      return false;
    }
    if (ability.reaches(agent, subject)) {
      FightState.setIntent(agent, Intent.USE);
      FightState.set(agent, FightState.ABILITY, index);
      FightState.set(agent, FightState.SUBJECT, subject);
      return true;
    }
    return !ability.rule().isHostile()
        && CombatPositioning.goToAlly(agent, subject, ability.range(agent));
  }

  /** One that keeps its distance doesn't close in for a shorter attack. */
  private static boolean canClose(Context agent, int row, double range, double keep) {
    return range > keep && !Reachability.isCutOff(agent, row, range);
  }

  private static void takePosition(
      Context agent, int row, boolean inRange, boolean isContact, double keep, double range) {
    if (inRange) {
      if (isContact) {
        FightState.noteContact(agent, agent.now());
      }
      if (keep > 0) {
        CombatPositioning.backOff(agent, keep, range);
      }
    } else if (!CombatPositioning.findLineOfFire(agent, keep, range)) {
      chase(agent, row, range);
    }
  }

  private static void chase(Context agent, int row, double range) {
    if (WorldDomain.speedFactor(agent) > 0
        && ThreatTable.standing(agent, row) == ThreatTable.Standing.OPEN
        && !Reachability.isCutOff(agent, row, range)) {
      // A walk to an unseen entity must get right to its place, which an archer needn't.
      boolean seeks =
          !ThreatTable.ROWS.get(agent, row, ThreatTable.IN_SIGHT)
              && Places.distance(WorldDomain.here(agent), agent.get(CombatDomain.TARGET_PLACE))
                  > range + SEEKS_BEYOND;
      FightState.setIntent(agent, seeks ? Intent.SEEK : Intent.CHASE);
      FightState.setDistance(agent, FightState.RANGE, range);
      FightState.set(agent, FightState.DUE, agent.now());
    }
  }
}
