package dev.bestir.combat.internal.sense;

import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.Reachability;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.combat.internal.state.ThreatTable.Standing;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Noticing;
import dev.bestir.world.WorldDomain;

/** Which foes are worth running from. */
public final class DangerFilter {
  /** How far beyond its sight an agent wants a danger to be. */
  private static final double SAFE_MARGIN = 3;

  private DangerFilter() {}

  /** Returns the row of the nearest foe that threatens, or else of the nearest, or -1. */
  static int nearest(Context agent, boolean sees) {
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      if (ThreatTable.standing(agent, row) != Standing.FORGIVEN) {
        TargetSelector.look(agent, row, sees);
        double rank = TargetSelector.distance(agent, row) + (threatens(agent, row) ? 0 : 1e6);
        if (rank < least) {
          best = row;
          least = rank;
        }
      }
    }
    return best;
  }

  /** Returns whether a foe has hit the agent lately, or is near and can get at it. */
  static boolean threatens(Context agent, int row) {
    long place = ThreatTable.place(agent, row);
    return place != Key.NONE
        && (ThreatTable.isRecent(agent, row, ThreatTable.HIT_AT, ThreatTable.memoryMillis(agent))
            || (TargetSelector.distance(agent, row)
                    <= agent.get(WorldDomain.SIGHT_RADIUS) + SAFE_MARGIN
                && !Reachability.isCutOff(agent, row, FightStyle.STRIKING_DISTANCE)));
  }

  public static long recent(Context agent, long millis, Noticing.Filter filter) {
    long best = Key.NONE;
    double least = Double.POSITIVE_INFINITY;
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      long foe = ThreatTable.foe(agent, row);
      double distance = TargetSelector.distance(agent, row);
      if (distance < least
          && ThreatTable.standing(agent, row) != Standing.FORGIVEN
          && (ThreatTable.isRecent(agent, row, ThreatTable.HIT_AT, ThreatTable.memoryMillis(agent))
              || (TargetSelector.isInSight(agent, row)
                  && ThreatTable.isRecent(agent, row, ThreatTable.SENSED_AT, millis)))
          && threatens(agent, row)
          && filter.test(agent, foe)) {
        best = foe;
        least = distance;
      }
    }
    return best;
  }
}
