package dev.bestir.combat.internal.sense;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.EvadeCause;
import dev.bestir.combat.internal.ability.AbilitySpec;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.FightState.Stage;
import dev.bestir.combat.internal.state.Reachability;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.combat.internal.state.ThreatTable.Standing;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Attack;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import java.util.List;

/**
 * Moves a fight from stage to stage. A fight starts when a tree first pursues a target. It ends in
 * an evade when it can't be won, and otherwise quietly, with a rest in which the anchor is kept.
 */
public final class Leash {
  /** How long all foes must be out of reach, so that a jump doesn't end a fight. */
  private static final long GRACE_MILLIS = 1_000;

  /** An attacker whose last hit is older than this has stopped. */
  private static final long ATTACKED_MILLIS = 5_000;

  /** What an evade may take beyond twice its walk, before the agent counts as stranded. */
  private static final long RETURN_MILLIS = 15_000;

  /** How often it looks while it moves along the end of its leash. */
  private static final long EDGE_MILLIS = 100;

  private Leash() {}

  /** Starts the fight, if it hasn't started. */
  public static void engage(Context agent, FightStyle style) {
    long target = agent.get(CombatDomain.TARGET);
    Stage stage = FightState.stage(agent);
    if (target != Key.NONE && (stage == Stage.CALM || stage == Stage.RESTING)) {
      FightState.setStage(agent, Stage.FIGHTING, Key.NONE);
      // The first approach isn't held against it.
      double cells = Places.distance(WorldDomain.here(agent), agent.get(CombatDomain.TARGET_PLACE));
      FightState.noteContact(agent, agent.now() + walkMillis(agent, cells / style.pace));
      FightState.set(agent, FightState.JUST_ENGAGED, true);
      FightState.set(agent, FightState.STALLED_AT, Key.NONE);
      BossPhases.begin(agent);
      CombatPorts.listener(agent).targetChosen(agent.entity(), target);
    }
  }

  /** Has the next look end the evade. */
  public static void arrive(Context agent) {
    if (FightState.stage(agent) == Stage.EVADING) {
      FightState.set(agent, FightState.DEADLINE, agent.now());
      agent.wake();
    }
  }

  /** Returns whether it is on its way back, and so is turned neither by a sight nor by harm. */
  static boolean isGoingBack(Context agent) {
    return FightState.stage(agent) == Stage.EVADING && cause(agent) != EvadeCause.UNREACHABLE;
  }

  /** Takes the row of the foe that was chosen, or -1, and returns the target. */
  static long review(Context agent, FightStyle style, int best, double reach, boolean afraid) {
    int row = best >= 0 && !afraid && isBystander(agent, style, best) ? -1 : best;
    long chosen = row < 0 ? Key.NONE : ThreatTable.foe(agent, row);
    Stage stage = FightState.stage(agent);
    if (stage == Stage.EVADING) {
      return reviewEvade(agent, style, chosen, reach, afraid);
    }
    if (stage == Stage.FIGHTING) {
      return afraid && row >= 0 ? keepFleeing(agent, chosen) : reviewFight(agent, style, row);
    }
    if (stage == Stage.RESTING && chosen == Key.NONE && LeashAnchor.isDueBack(agent, style)) {
      return evade(agent, style, EvadeCause.NO_FOES);
    } else if (stage == Stage.RESTING) {
      LeashAnchor.reviewRest(agent, style);
    }
    int untouchable = chosen != Key.NONE || afraid ? -1 : untouchable(agent, ATTACKED_MILLIS);
    if (untouchable < 0) {
      return chosen;
    }
    // One that it can place is the target, so that a goal which would fight it starts the fight.
    return ThreatTable.place(agent, untouchable) == Key.NONE
        ? evade(agent, style, EvadeCause.UNREACHABLE)
        : ThreatTable.foe(agent, untouchable);
  }

  /** Not every agent attacks on sight, so one who only stands by must not hide an archer. */
  private static boolean isBystander(Context agent, FightStyle style, int row) {
    return !style.holdsPost
        && !ThreatTable.isProvoking(agent, row)
        && (FightState.stage(agent) == Stage.EVADING || untouchable(agent, ATTACKED_MILLIS) >= 0);
  }

  private static long keepFleeing(Context agent, long danger) {
    FightState.noteContact(agent, agent.now());
    return danger;
  }

  private static long reviewFight(Context agent, FightStyle style, int row) {
    long chosen = row < 0 ? Key.NONE : ThreatTable.foe(agent, row);
    if (LeashAnchor.isPet(agent) && LeashAnchor.isFarBeyond(agent)) {
      // Its owner has teleported, and following catches up sooner than an evade's walk.
      ThreatTable.ROWS.clear(agent);
      rest(agent);
      return Key.NONE;
    }
    if (!FightState.isWithinLeash(agent, agent.get(WorldDomain.PLACE))) {
      boolean detour =
          row >= 0
              && !LeashAnchor.isFarBeyond(agent)
              && !LeashAnchor.isPet(agent)
              && FightState.isWithinLeash(agent, ThreatTable.place(agent, row));
      if (detour) {
        // The only way to the foe leads beyond the leash.
        Reachability.chaseFailed(agent, row, style.reach(agent));
        ThreatTable.setStanding(agent, row, Standing.OUT_OF_REACH);
      }
      return evade(agent, style, detour ? EvadeCause.UNREACHABLE : EvadeCause.LEASH);
    }
    if (agent.isMoving()) {
      // A walk may doze, and its route may lead outside.
      double room = FightState.get(agent, FightState.LEASH) - LeashAnchor.distance(agent);
      agent.wakeAt(agent.now() + Math.max(EDGE_MILLIS, walkMillis(agent, room / style.pace)));
    }
    long patience = CombatFields.millis(agent, CombatFields.CONTACT);
    long contactAt = FightState.get(agent, FightState.DEADLINE) - patience;
    if (patience > 0 && agent.now() - contactAt >= patience) {
      if (style.holdsPost
          || FightState.is(agent, FightState.PURSUING)
          || wasHitSinceContact(agent)) {
        return evade(agent, style, EvadeCause.NO_CONTACT);
      }
      rest(agent);
    }
    if (chosen != Key.NONE) {
      FightState.set(agent, FightState.STALLED_AT, Key.NONE);
      return chosen;
    }
    int untouchable = untouchable(agent, Long.MAX_VALUE);
    if (untouchable >= 0) {
      return awaitWay(agent, style, untouchable);
    }
    if (style.holdsPost && !LeashAnchor.isPet(agent)) {
      return evade(agent, style, EvadeCause.NO_FOES);
    }
    if (ThreatTable.size(agent) == 0) {
      rest(agent);
    }
    return Key.NONE;
  }

  /** Keeps a foe that can't be fought as the target for a moment, and then evades. */
  private static long awaitWay(Context agent, FightStyle style, int row) {
    long since = FightState.get(agent, FightState.STALLED_AT);
    since = since == Key.NONE ? agent.now() : since;
    FightState.set(agent, FightState.STALLED_AT, since);
    if (agent.now() < since + GRACE_MILLIS) {
      agent.wakeAt(since + GRACE_MILLIS);
      return ThreatTable.foe(agent, row);
    }
    boolean ledAway =
        ThreatTable.standing(agent, row) == Standing.BEYOND_LEASH && LeashAnchor.isAway(agent);
    return evade(agent, style, ledAway ? EvadeCause.LEASH : EvadeCause.UNREACHABLE);
  }

  private static long evade(Context agent, FightStyle style, EvadeCause cause) {
    FightState.setStage(agent, Stage.EVADING, Key.NONE);
    FightState.TABLE.set(agent, 0, FightState.CAUSE, cause);
    FightState.set(agent, FightState.STALLED_AT, Key.NONE);
    FightState.set(agent, FightState.HARMED_AT, Key.NONE);
    extendEvade(agent, 0);
    if (cause == EvadeCause.UNREACHABLE) {
      // The foes are kept, so that it can answer as soon as one comes down.
      ThreatTable.zero(agent);
      takeFire(agent);
    } else {
      ThreatTable.ROWS.clear(agent);
    }
    ControlEffects.clear(agent);
    forgetFight(agent);
    // A long cooldown that was reset at once would bring the foe back in reach, over and over.
    if (cause != EvadeCause.UNREACHABLE) {
      refreshAbilities(agent, style);
    }
    CombatPorts.listener(agent).evadeStarted(agent.entity(), cause);
    return Key.NONE;
  }

  private static long reviewEvade(
      Context agent, FightStyle style, long chosen, double reach, boolean afraid) {
    boolean answers =
        chosen != Key.NONE
            && (afraid
                || (FightState.isWithinLeash(agent, agent.get(WorldDomain.PLACE))
                    && (cause(agent) == EvadeCause.UNREACHABLE
                        || Attack.reaches(agent, chosen, reach))));
    if (answers) {
      LeashAnchor.keep(agent, true);
      FightState.set(agent, FightState.HARMED_AT, Key.NONE);
      CombatPorts.listener(agent).evadeEnded(agent.entity());
      return chosen;
    }
    if (cause(agent) == EvadeCause.UNREACHABLE) {
      takeFire(agent);
    }
    if (agent.now() < FightState.get(agent, FightState.DEADLINE)) {
      return Key.NONE;
    }
    refreshAbilities(agent, style);
    long anchor = FightState.get(agent, FightState.ANCHOR);
    FightState.setStage(agent, Stage.CALM, Key.NONE);
    FightState.set(agent, FightState.HARMED_AT, Key.NONE);
    if (LeashAnchor.isAway(agent) && !LeashAnchor.isPet(agent)) {
      LeashAnchor.keep(agent, false);
      CombatPorts.listener(agent).stranded(agent.entity(), anchor);
    }
    CombatPorts.listener(agent).evadeEnded(agent.entity());
    return chosen;
  }

  /** Notes the latest shot from out of reach, which the evade runs from. */
  private static void takeFire(Context agent) {
    long keepAway = CombatFields.millis(agent, CombatFields.KEEP_AWAY);
    int row = keepAway == 0 ? -1 : untouchable(agent, ATTACKED_MILLIS);
    long hitAt = row < 0 ? Key.NONE : ThreatTable.ROWS.get(agent, row, ThreatTable.HIT_AT);
    if (hitAt > FightState.get(agent, FightState.HARMED_AT)) {
      FightState.set(agent, FightState.HARMED_AT, agent.now());
      FightState.set(agent, FightState.HARM_PLACE, ThreatTable.place(agent, row));
    }
    if (FightState.get(agent, FightState.HARMED_AT) == agent.now()) {
      extendEvade(agent, keepAway);
    }
  }

  private static void refreshAbilities(Context agent, FightStyle style) {
    List<AbilitySpec> abilities = style.abilities(agent);
    for (int i = 0; i < abilities.size(); i++) {
      abilities.get(i).refresh(agent);
    }
  }

  private static void extendEvade(Context agent, long keepAway) {
    long walk = walkMillis(agent, 2 * LeashAnchor.distance(agent));
    FightState.set(agent, FightState.DEADLINE, agent.now() + keepAway + walk + RETURN_MILLIS);
  }

  private static void rest(Context agent) {
    LeashAnchor.keep(agent, false);
    forgetFight(agent);
  }

  private static void forgetFight(Context agent) {
    BossPhases.reset(agent);
    FightState.set(agent, FightState.REPORTED, false);
    FightState.set(agent, FightState.CALL_SPENT, false);
  }

  /**
   * Returns the row of the foe that is out of reach and hit last, within this time, or -1. With
   * {@link Long#MAX_VALUE} one that never hit counts too.
   */
  private static int untouchable(Context agent, long millis) {
    int best = -1;
    long latest = millis == Long.MAX_VALUE ? Key.NONE : agent.now() - millis;
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      Standing standing = ThreatTable.standing(agent, row);
      long hitAt = ThreatTable.ROWS.get(agent, row, ThreatTable.HIT_AT);
      if ((standing == Standing.OUT_OF_REACH || standing == Standing.BEYOND_LEASH)
          && hitAt >= latest) {
        best = row;
        latest = hitAt;
      }
    }
    return best;
  }

  public static boolean wasHitSinceContact(Context agent) {
    long time =
        FightState.get(agent, FightState.DEADLINE)
            - CombatFields.millis(agent, CombatFields.CONTACT);
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      if (ThreatTable.isProvoking(agent, row)
          && ThreatTable.ROWS.get(agent, row, ThreatTable.HIT_AT) >= time) {
        return true;
      }
    }
    return false;
  }

  private static EvadeCause cause(Context agent) {
    return FightState.TABLE.get(agent, 0, FightState.CAUSE);
  }

  private static long walkMillis(Context agent, double cells) {
    return Math.round(
        1000 * Math.min(cells, CombatFields.LONGEST_LEASH) / WorldDomain.speed(agent));
  }
}
