package dev.bestir.combat.internal.ability;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.WorldDomain;

/** Whom an ability is used on. The constants are the values of its {@code target} field. */
public enum TargetRule {
  TOP_THREAT,
  /** Any foe that is in range. */
  RANDOM,
  /** The farthest foe that is in range. */
  FARTHEST,
  /** The member of its pack, itself included, that has least health and isn't whole. */
  MOST_HURT_ALLY,
  SELF;

  public boolean isHostile() {
    return this != MOST_HURT_ALLY && this != SELF;
  }

  /** Returns whom to use the ability on, or none. The target and an ally may be out of range. */
  public long pick(Context agent, AbilitySpec ability) {
    return switch (this) {
      case TOP_THREAT -> ifSuited(agent, ability, agent.get(CombatDomain.TARGET));
      case SELF -> ifSuited(agent, ability, agent.entity());
      case MOST_HURT_ALLY -> mostHurt(agent, ability);
      case RANDOM, FARTHEST -> amongFoes(agent, ability);
    };
  }

  private static long ifSuited(Context agent, AbilitySpec ability, long entity) {
    return ability.suits(agent, entity) ? entity : Key.NONE;
  }

  private long amongFoes(Context agent, AbilitySpec ability) {
    long best = Key.NONE;
    double most = -1;
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      long foe = ThreatTable.foe(agent, row);
      if (ThreatTable.standing(agent, row) != ThreatTable.Standing.FORGIVEN
          && ability.suits(agent, foe)
          && !ability.isTooNear(agent, foe)
          && ability.reaches(agent, foe)) {
        double score =
            this == RANDOM ? agent.random() : CombatPorts.of(agent).distance(agent.entity(), foe);
        if (score > most) {
          best = foe;
          most = score;
        }
      }
    }
    return best;
  }

  private static long mostHurt(Context agent, AbilitySpec ability) {
    CombatPorts field = CombatPorts.of(agent);
    int members = agent.memberCount(CombatDomain.PACK);
    long best = Key.NONE;
    double least = 100;
    for (int i = 0; i < Math.max(1, members); i++) {
      long ally = members == 0 ? agent.entity() : agent.member(CombatDomain.PACK, i);
      double health = field.health(ally);
      if (health < least && ability.suits(agent, ally) && canGetTo(agent, ability, ally)) {
        best = ally;
        least = health;
      }
    }
    return best;
  }

  private static boolean canGetTo(Context agent, AbilitySpec ability, long ally) {
    long place = CombatPorts.of(agent).placeOf(ally);
    return ability.reaches(agent, ally)
        || (Places.distance(agent.get(WorldDomain.PLACE), place)
                <= agent.field(CombatFields.LINK_RADIUS)
            && FightState.isWithinLeash(agent, place)
            && !Spots.isKnownCutOff(agent, place, ability.range(agent)));
  }
}
