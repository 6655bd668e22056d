package dev.bestir.combat.internal.ability;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.UnseenConduct;
import dev.bestir.combat.Weapon;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.Reachability;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Attack;
import dev.bestir.world.Noticing;
import dev.bestir.world.Spots;
import dev.bestir.world.movement.Pets;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a domain decides about its agents' fights. */
public final class FightStyle {
  /** An ability that is ready within this time counts when asking whether a foe can be fought. */
  private static final long SOON_MILLIS = 5_000;

  /** How near its target an agent stays when it has nothing to use on it. */
  private static final double ONLOOKING_RANGE = 10;

  /** How near a danger must be able to come. */
  public static final double STRIKING_DISTANCE = 1.5;

  public final Function<Context, List<Weapon>> attacks;
  public final Noticing.Filter enemies;
  public final int leash;
  public final double pace;
  public final boolean holdsPost;

  /** Null if unseen fights are played by the full rules. */
  public final @Nullable UnseenConduct conduct;

  /** Passes the enemies that the agent could fight. */
  public final Noticing.Filter reachableEnemies;

  /** Passes the enemies that could get at the agent. */
  public final Noticing.Filter dangerousEnemies;

  /** Passes the enemies that it could fight, and that a pet's owner is fighting. */
  public final Noticing.Filter ownersEnemies;

  public FightStyle(
      Function<Context, List<Weapon>> attacks,
      Noticing.Filter enemies,
      int leash,
      double pace,
      boolean holdsPost,
      @Nullable UnseenConduct conduct) {
    this.conduct = conduct;
    this.attacks = attacks;
    this.enemies = enemies;
    this.leash = leash;
    this.pace = pace;
    this.holdsPost = holdsPost;
    reachableEnemies = (agent, entity) -> enemies.test(agent, entity) && canFight(agent, entity);
    ownersEnemies =
        (agent, entity) ->
            fights(agent, Pets.assisted(agent), entity) && reachableEnemies.test(agent, entity);
    dangerousEnemies =
        (agent, entity) ->
            enemies.test(agent, entity) && canGetAt(agent, CombatPorts.of(agent).placeOf(entity));
  }

  private static boolean fights(Context agent, long owner, long enemy) {
    return isProvokedBy(agent, owner, enemy) || isProvokedBy(agent, enemy, owner);
  }

  private static boolean isProvokedBy(Context zone, long entity, long foe) {
    Context agent = CombatPorts.fighter(zone, entity);
    int row = agent == null ? -1 : ThreatTable.find(agent, foe);
    return agent != null
        && row >= 0
        && (ThreatTable.isProvoking(agent, row)
            || (FightState.is(agent, FightState.PURSUING)
                && agent.get(CombatDomain.TARGET) == foe));
  }

  /** Returns whether someone at a place could come and strike, going by the agent's own routes. */
  private static boolean canGetAt(Context agent, long place) {
    return place != Key.NONE && !Spots.isKnownCutOff(agent, place, STRIKING_DISTANCE);
  }

  @SuppressWarnings("unchecked") // Every weapon is an AbilitySpec.
  public List<AbilitySpec> abilities(Context agent) {
    List<AbilitySpec> own = agent.field(AbilitySpec.ALL);
    return own.isEmpty() ? (List<AbilitySpec>) (List<?>) attacks.apply(agent) : own;
  }

  /**
   * Returns the longest range at which the agent can soon hurt its target. With nothing ready soon,
   * it is the range of what will be ready first.
   */
  public double reach(Context agent) {
    List<AbilitySpec> abilities = abilities(agent);
    double reach = ONLOOKING_RANGE;
    long first = Long.MAX_VALUE;
    for (int i = 0; i < abilities.size(); i++) {
      AbilitySpec ability = abilities.get(i);
      if (isAimedAtTarget(agent, ability) && ability.isAllowed(agent)) {
        long ready = Math.max(ability.readyAt(agent), agent.now() + SOON_MILLIS);
        if (ready < first || (ready == first && ability.range(agent) > reach)) {
          first = ready;
          reach = ability.range(agent);
        }
      }
    }
    return reach;
  }

  /**
   * Whether an agent gets into position for an ability. One for any foe counts if it has no other.
   */
  public boolean isAimedAtTarget(Context agent, AbilitySpec ability) {
    if (ability.rule() == TargetRule.TOP_THREAT || !ability.rule().isHostile()) {
      return ability.rule().isHostile();
    }
    List<AbilitySpec> abilities = abilities(agent);
    for (int i = 0; i < abilities.size(); i++) {
      if (abilities.get(i).rule() == TargetRule.TOP_THREAT && abilities.get(i).isAllowed(agent)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether the agent could fight an entity where that now is. */
  public boolean canFight(Context agent, long entity) {
    double reach = reach(agent);
    if (Attack.reaches(agent, entity, reach)) {
      return true;
    }
    long place = CombatPorts.of(agent).placeOf(entity);
    int row = ThreatTable.find(agent, entity);
    if (place == Key.NONE || !FightState.isWithinLeash(agent, place)) {
      return false;
    }
    if (row < 0) {
      return !Spots.isKnownCutOff(agent, place, reach);
    }
    ThreatTable.locate(agent, row, place);
    return !Reachability.isCutOff(agent, row, reach);
  }
}
