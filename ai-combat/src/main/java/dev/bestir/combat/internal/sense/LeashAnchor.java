package dev.bestir.combat.internal.sense;

import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.FightState.Stage;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.movement.Pets;
import dev.bestir.world.movement.SpawnDomain;

/**
 * The centre of an agent's leash. It follows a calm agent, and is fixed by a fight or a flight. It
 * then stays for a rest, so that a second pull leads the agent no further than the first.
 */
public final class LeashAnchor {
  private static final long REST_MILLIS = 60_000;

  /** The longest that a displaced agent keeps away, which is within its rest. */
  private static final long LONGEST_AWAY_MILLIS = 50_000;

  /** One that is further beyond its leash than this didn't get there by chasing or fleeing. */
  private static final int STEP_OVER = 5;

  private static final double NEAR = 2.5;

  private LeashAnchor() {}

  /** Fixes the anchor of one that starts to run outside a fight, so that it can't be herded off. */
  public static void startRun(Context agent) {
    Stage stage = FightState.stage(agent);
    if (stage == Stage.CALM || stage == Stage.RESTING) {
      keep(agent, true);
    }
  }

  /** Brings the leash and its centre up to date. A pet's always follows its owner. */
  static void update(Context agent, FightStyle style) {
    int own = agent.field(CombatFields.LEASH);
    int leash = (int) Math.ceil(SpawnDomain.leash(agent, own > 0 ? own : style.leash));
    FightState.set(agent, FightState.LEASH, leash);
    boolean pet = isPet(agent);
    if (pet
        || FightState.stage(agent) == Stage.CALM
        || FightState.get(agent, FightState.ANCHOR) == Key.NONE) {
      long place = agent.get(WorldDomain.PLACE);
      long home = agent.get(WorldDomain.HOME);
      boolean fromHome =
          pet || (SpawnDomain.givesHome(agent) && Places.distance(place, home) < leash);
      FightState.set(agent, FightState.ANCHOR, fromHome ? home : place);
    }
  }

  /** Starts a rest. */
  static void keep(Context agent, boolean displaced) {
    FightState.setStage(agent, Stage.RESTING, agent.now() + REST_MILLIS);
    FightState.set(agent, FightState.DISPLACED, displaced);
  }

  /** Ends a rest that is over, or no longer needed. */
  static void reviewRest(Context agent, FightStyle style) {
    // Nobody is leading one that is unhurt, not far out, and has forgotten every foe.
    boolean leftAlone =
        !style.holdsPost
            && ThreatTable.size(agent) == 0
            && agent.get(WorldDomain.HEALTH) >= 100
            && distance(agent) <= FightState.get(agent, FightState.LEASH) / 2.0
            && !FightState.is(agent, FightState.CONTROLLED);
    if (leftAlone || restedMillis(agent) >= REST_MILLIS || isFarBeyond(agent)) {
      FightState.setStage(agent, Stage.CALM, Key.NONE);
    }
  }

  /** Returns whether a resting agent that was driven from its post has kept away long enough. */
  static boolean isDueBack(Context agent, FightStyle style) {
    return style.holdsPost
        && FightState.is(agent, FightState.DISPLACED)
        && restedMillis(agent)
            >= Math.min(LONGEST_AWAY_MILLIS, CombatFields.millis(agent, CombatFields.KEEP_AWAY))
        && !agent.isMoving()
        && isAway(agent)
        && !isPet(agent);
  }

  static boolean isFarBeyond(Context agent) {
    return distance(agent) > FightState.get(agent, FightState.LEASH) + STEP_OVER;
  }

  static boolean isAway(Context agent) {
    return distance(agent) > NEAR;
  }

  static double distance(Context agent) {
    return Places.distance(agent.get(WorldDomain.PLACE), FightState.get(agent, FightState.ANCHOR));
  }

  static boolean isPet(Context agent) {
    return Pets.owner(agent) != Key.NONE;
  }

  private static long restedMillis(Context agent) {
    return agent.now() + REST_MILLIS - FightState.get(agent, FightState.DEADLINE);
  }
}
