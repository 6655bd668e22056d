package dev.bestir.combat.internal.sense;

import static dev.bestir.combat.CombatDomain.AFRAID;
import static dev.bestir.combat.CombatDomain.ENEMY_VISIBLE;
import static dev.bestir.combat.CombatDomain.EVADING;
import static dev.bestir.combat.CombatDomain.HARMED;
import static dev.bestir.combat.CombatDomain.HELPLESS;
import static dev.bestir.combat.CombatDomain.IN_REACH;
import static dev.bestir.combat.CombatDomain.ON_TRAIL;
import static dev.bestir.combat.CombatDomain.PROVOKED;
import static dev.bestir.combat.CombatDomain.TARGET;
import static dev.bestir.combat.CombatDomain.TARGET_PLACE;
import static dev.bestir.combat.CombatDomain.THREATENED;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Fighter.Alertness;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.FightState.Stage;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.combat.internal.state.ThreatTable.Standing;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Attack;
import dev.bestir.world.Hits;
import dev.bestir.world.Noticing;
import dev.bestir.world.Seen;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.movement.Pets;

/** One look at a fight: it takes in what has happened, picks the target, and writes the facts. */
public final class FightSense {
  private static final int MOST_ONLOOKERS = 8;

  private FightSense() {}

  public static Key<?>[] keys() {
    return new Key<?>[] {
      TARGET,
      TARGET_PLACE,
      ENEMY_VISIBLE,
      PROVOKED,
      ON_TRAIL,
      IN_REACH,
      THREATENED,
      AFRAID,
      EVADING,
      HELPLESS,
      HARMED,
      FriendCalls.CALLER
    };
  }

  public static void sense(Context agent, FightStyle style, Alertness alertness, boolean afraid) {
    long attacker = Hits.takeAttacker(agent);
    double lost = Hits.takeHealthLost(agent);
    if ((attacker != Key.NONE || lost > 0) && HarmSense.areSettled(agent)) {
      attacker = Key.NONE;
      lost = 0;
    }
    boolean alerted = FightState.ALERTED.get(agent);
    if (alerted && !afraid && SteadyFight.glance(agent, style)) {
      if (attacker == Key.NONE && lost == 0) {
        return;
      }
      HarmSense.feel(agent, attacker, lost);
      BossPhases.advance(agent);
      if (FightState.STEADY.get(agent)) {
        return;
      }
      attacker = Key.NONE;
      lost = 0;
    }
    agent.set(AFRAID, afraid);
    long enemy =
        alertness == Alertness.WATCHFUL
                && !(alerted && !afraid && SteadyFight.isTradingBlows(agent))
            ? Noticing.notice(agent, style.enemies)
            : Key.NONE;
    if (alerted || enemy != Key.NONE || attacker != Key.NONE || lost > 0 || !agent.knows(HARMED)) {
      look(agent, style, alertness != Alertness.ASLEEP, enemy, attacker, lost);
    }
  }

  private static void look(
      Context agent, FightStyle style, boolean sees, long enemy, long attacker, double lost) {
    boolean afraid = agent.is(AFRAID);
    FightState.unsettle(agent);
    if (agent.get(WorldDomain.PLACE) == Key.NONE) {
      return;
    }
    if (!agent.knows(HARMED)) {
      adoptSavedTarget(agent);
    }
    FightState.open(agent);
    LeashAnchor.update(agent, style);
    obeyRecall(agent);
    HarmSense.feel(agent, attacker, lost);
    ControlEffects.update(agent);
    long before = agent.get(TARGET);
    if (FightState.STRIKING.get(agent) && !CombatPorts.of(agent).isAlive(before)) {
      // The blow may be a kill, so keep the target until the leaf has seen the result.
      agent.set(TARGET, before);
      return;
    }
    ThreatTable.age(agent, style.holdsPost && FightState.stage(agent) == Stage.FIGHTING);
    if (enemy != Key.NONE && !Leash.isGoingBack(agent)) {
      enter(agent, style, enemy, afraid);
    }

    double reach = style.reach(agent);
    int row =
        afraid
            ? DangerFilter.nearest(agent, sees)
            : TargetSelector.choose(agent, style, before, reach, sees);
    if (row < 0
        && style.holdsPost
        && FightState.stage(agent) == Stage.FIGHTING
        && FriendCalls.askPack(agent)) {
      row = TargetSelector.choose(agent, style, before, reach, sees);
    }
    long target = Leash.review(agent, style, row, reach, afraid);
    if (target != Key.NONE && target != before && FightState.stage(agent) == Stage.FIGHTING) {
      CombatPorts.listener(agent).targetChosen(agent.entity(), target);
    }
    boolean fighting = FightState.stage(agent) == Stage.FIGHTING;
    if (fighting) {
      BossPhases.advance(agent);
    }
    if (FightState.is(agent, FightState.JUST_ENGAGED)
        && fighting
        && style.holdsPost
        && !LeashAnchor.isPet(agent)) {
      FightState.set(agent, FightState.JUST_ENGAGED, false);
      enterOnlookers(agent, style);
    }
    FriendCalls.call(agent, style, target);
    // The listener may have changed the table, so the row is found again.
    row = ThreatTable.find(agent, target);
    writeFacts(agent, style, row, reach, enemy != Key.NONE);
    if (fighting) {
      SteadyFight.settle(agent, style, row);
    } else if (enemy == Key.NONE && isOver(agent)) {
      FightState.close(agent);
    }
  }

  /** A pet that is told to stop assisting drops its fight. */
  private static void obeyRecall(Context agent) {
    boolean assists = Pets.assisted(agent) != Key.NONE;
    if (!assists && FightState.is(agent, FightState.ASSISTING)) {
      ThreatTable.ROWS.clear(agent);
    }
    FightState.set(agent, FightState.ASSISTING, assists);
  }

  /** Saves from before there were threat tables hold only a target. */
  private static void adoptSavedTarget(Context agent) {
    long target = agent.get(TARGET);
    if (target != Key.NONE && ThreatTable.find(agent, target) < 0) {
      int row = ThreatTable.enter(agent, target);
      ThreatTable.locate(agent, row, Noticing.lastSensed(agent, target));
      if (agent.is(PROVOKED)) {
        ThreatTable.provoke(agent, row, 0);
      }
    }
  }

  /** Enters the nearest enemy that matters, which one that is out of reach must not hide. */
  private static void enter(Context agent, FightStyle style, long nearest, boolean afraid) {
    if (!afraid && nearest != agent.get(TARGET) && isBusy(agent, style)) {
      return;
    }
    Noticing.Filter matters =
        afraid
            ? style.dangerousEnemies
            : LeashAnchor.isPet(agent) ? style.ownersEnemies : style.reachableEnemies;
    long enemy = matters.test(agent, nearest) ? nearest : Noticing.notice(agent, matters);
    if (enemy != Key.NONE) {
      if (!style.holdsPost) {
        ThreatTable.dropOnlookers(agent, enemy);
      }
      int row = enterSeen(agent, enemy, Noticing.lastSensed(agent, enemy));
      double seconds = (double) agent.elapsedMillis() / 1000;
      ThreatTable.add(agent, row, agent.field(CombatFields.PROXIMITY) * seconds);
    }
  }

  /** Returns whether it is after a target in sight, which a mere sighting can't replace. */
  private static boolean isBusy(Context agent, FightStyle style) {
    int row = ThreatTable.find(agent, agent.get(TARGET));
    return !style.holdsPost
        && row >= 0
        && FightState.is(agent, FightState.PURSUING)
        && TargetSelector.isInSight(agent, row)
        && ThreatTable.standing(agent, row) == Standing.OPEN
        && agent.field(CombatFields.PROXIMITY) == 0;
  }

  /** Abilities with a random or the farthest target need foes who haven't yet done anything. */
  private static void enterOnlookers(Context agent, FightStyle style) {
    Seen seen = Noticing.look(agent, MOST_ONLOOKERS, style.enemies);
    for (int i = 0; i < seen.size(); i++) {
      enterSeen(agent, seen.entity(i), seen.place(i));
    }
  }

  private static int enterSeen(Context agent, long enemy, long place) {
    int row = ThreatTable.enter(agent, enemy);
    ThreatTable.locate(agent, row, place);
    ThreatTable.ROWS.set(agent, row, ThreatTable.FIRST_HAND, true);
    ThreatTable.ROWS.set(agent, row, ThreatTable.IN_SIGHT, true);
    return row;
  }

  private static void writeFacts(
      Context agent, FightStyle style, int row, double reach, boolean noticed) {
    long target = row < 0 ? Key.NONE : ThreatTable.foe(agent, row);
    long place = row < 0 ? Key.NONE : ThreatTable.place(agent, row);
    boolean onTrail = place != Key.NONE && ThreatTable.standing(agent, row) != Standing.LOST;
    boolean inReach = onTrail && Attack.reaches(agent, target, reach);
    boolean provoked = row >= 0 && ThreatTable.isProvoking(agent, row);
    boolean moved = place != agent.get(TARGET_PLACE);
    boolean pursuing = FightState.is(agent, FightState.PURSUING);
    if (pursuing && (moved || target != agent.get(TARGET) || inReach != agent.is(IN_REACH))) {
      agent.stir();
    }
    FightState.set(agent, FightState.TARGET_MOVED, moved);
    if (target != Key.NONE) {
      agent.withdraw(CombatDomain.TARGET_DEAD);
    }
    if (onTrail && Noticing.lastSensed(agent, target) != place) {
      WorldDomain.SIGHTINGS.remember(agent, target, place);
    }
    long before = agent.get(TARGET);
    boolean hadTarget = agent.is(ON_TRAIL);
    agent.set(TARGET, target);
    agent.set(TARGET_PLACE, place);
    agent.set(ON_TRAIL, onTrail);
    agent.set(IN_REACH, inReach);
    agent.set(PROVOKED, provoked);
    agent.set(THREATENED, row >= 0 && DangerFilter.threatens(agent, row));
    agent.set(
        ENEMY_VISIBLE,
        noticed
            || (row >= 0
                && TargetSelector.isInSight(agent, row)
                && style.enemies.test(agent, target)));
    agent.set(EVADING, FightState.stage(agent) == Stage.EVADING);
    agent.set(HELPLESS, ControlEffects.isHelpless(agent));
    agent.set(HARMED, HarmSense.isHarmed(agent) && !pursuing && !Leash.isGoingBack(agent));
    if (target != before || (hadTarget && before == Key.NONE)) {
      agent.reportChoice(TARGET, TargetChange.why(agent, before, hadTarget, row));
    }
  }

  private static boolean isOver(Context agent) {
    return ThreatTable.size(agent) == 0
        && FightState.stage(agent) == Stage.CALM
        && FightState.get(agent, FightState.UNEXPLAINED) == 0
        && !HarmSense.isHarmed(agent)
        && !FightState.is(agent, FightState.CONTROLLED)
        && !FightState.is(agent, FightState.PURSUING);
  }
}
