package dev.bestir.combat.internal.sense;

import static dev.bestir.combat.internal.state.ThreatTable.ROWS;

import dev.bestir.combat.Control;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.Reachability;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.combat.internal.state.ThreatTable.Standing;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Attack;
import dev.bestir.world.Hits;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;

/**
 * Picks the foe to fight. It looks only at the target, and at those with the threat to replace it.
 */
final class TargetSelector {
  /** A challenger this near needs only the smaller margin. */
  private static final double MELEE_DISTANCE = 3;

  private static final double TRAIL_END_DISTANCE = 1;
  private static final long WAKING_MILLIS = 1_000;

  private TargetSelector() {}

  /** Returns the row of the foe to fight, or -1 if none can be fought. */
  static int choose(Context agent, FightStyle style, long target, double reach, boolean sees) {
    int taunter = taunter(agent);
    if (taunter >= 0 && assess(agent, style, taunter, reach, sees)) {
      return taunter;
    }
    int current = ThreatTable.find(agent, target);
    int best = current >= 0 && assess(agent, style, current, reach, sees) ? current : -1;
    double held = best < 0 ? 0 : ThreatTable.amount(agent, best);
    double inReach = held * (1 + agent.field(CombatFields.MARGIN_IN_REACH));
    double atRange = held * (1 + agent.field(CombatFields.MARGIN_AT_RANGE));
    double most = Math.min(inReach, atRange);
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      double threat = ThreatTable.amount(agent, row);
      if (row != current && threat > most && assess(agent, style, row, reach, sees)) {
        if (threat > (distance(agent, row) <= MELEE_DISTANCE ? inReach : atRange)) {
          best = row;
          most = threat;
        }
      }
    }
    return best;
  }

  /** Looks for a foe, and brings its place up to date. */
  static void look(Context agent, int row, boolean sees) {
    long foe = ThreatTable.foe(agent, row);
    boolean seen = sees && Noticing.track(agent, foe);
    noteSight(agent, row, seen, Noticing.lastSensed(agent, foe));
  }

  /** Notes the place of a foe that is in reach, and so in sight. */
  static void noteInReach(Context agent, int row, long place) {
    if (place != ThreatTable.place(agent, row)) {
      WorldDomain.SIGHTINGS.remember(agent, ThreatTable.foe(agent, row), place);
    }
    noteSight(agent, row, true, place);
  }

  private static void noteSight(Context agent, int row, boolean seen, long place) {
    if (seen) {
      ROWS.set(agent, row, ThreatTable.SENSED_AT, agent.now());
    }
    ROWS.set(agent, row, ThreatTable.IN_SIGHT, seen);
    if (seen || (place != Key.NONE && place != ThreatTable.place(agent, row))) {
      ThreatTable.locate(agent, row, place);
    }
  }

  static boolean isInSight(Context agent, int row) {
    return ROWS.get(agent, row, ThreatTable.IN_SIGHT);
  }

  static double distance(Context agent, int row) {
    return Places.distance(agent.get(WorldDomain.PLACE), ThreatTable.place(agent, row));
  }

  /** Notes a foe's standing, and returns whether it can be fought. */
  private static boolean assess(
      Context agent, FightStyle style, int row, double reach, boolean sees) {
    if (ThreatTable.standing(agent, row) == Standing.FORGIVEN) {
      return false;
    }
    long foe = ThreatTable.foe(agent, row);
    // A provoked sleeper looks, or it would take a foe right beside it for the end of a trail.
    boolean looks =
        sees || ThreatTable.isRecent(agent, row, ThreatTable.PROVOKED_AT, WAKING_MILLIS);
    boolean reaches = looks && Attack.reaches(agent, foe, reach);
    if (reaches) {
      noteInReach(agent, row, CombatPorts.of(agent).placeOf(foe));
    } else {
      look(agent, row, looks);
      // A mob isn't shaken off by a few steps out of its sight.
      if (style.holdsPost
          && !isInSight(agent, row)
          && ThreatTable.isProvoking(agent, row)
          && ThreatTable.place(agent, row) != Key.NONE
          && Hits.reveal(agent, foe)) {
        ThreatTable.locate(agent, row, CombatPorts.of(agent).placeOf(foe));
      }
    }
    Standing standing = reaches ? Standing.OPEN : standing(agent, row, reach);
    ThreatTable.setStanding(agent, row, standing);
    return standing == Standing.OPEN;
  }

  private static Standing standing(Context agent, int row, double reach) {
    long place = ThreatTable.place(agent, row);
    if (place == Key.NONE) {
      return Standing.OUT_OF_REACH;
    }

    if (!isInSight(agent, row)
        && (ThreatTable.standing(agent, row) == Standing.LOST
            || distance(agent, row) <= TRAIL_END_DISTANCE)) {
      return Standing.LOST;
    }
    if (!FightState.isWithinLeash(agent, place)) {
      return Standing.BEYOND_LEASH;
    }
    return Reachability.isCutOff(agent, row, reach) ? Standing.OUT_OF_REACH : Standing.OPEN;
  }

  static int taunter(Context agent) {
    if (ControlEffects.isUnder(agent, Control.TAUNT)) {
      for (int row = 0; row < ThreatTable.size(agent); row++) {
        if (ROWS.get(agent, row, ThreatTable.TAUNTS)) {
          return row;
        }
      }
    }
    return -1;
  }
}
