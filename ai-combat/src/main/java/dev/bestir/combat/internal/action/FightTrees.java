package dev.bestir.combat.internal.action;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.sense.Leash;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.tree.Context;
import dev.bestir.tree.Decorator;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Attack;
import dev.bestir.world.Combat;

/** Builds the trees that pursue a target. */
public final class FightTrees {
  private static final Reason NO_COMBAT = Reason.of("the host has no combat");

  private FightTrees() {}

  public static Tree approach(FightStyle style) {
    Leaf choose = agent -> TacticSelector.await(agent, style, true);
    Decorator untilInReach =
        new Decorator() {
          @Override
          public Status afterChild(Context agent, Status result) {
            return result == Status.SUCCESS
                    && !Attack.reaches(agent, agent.get(CombatDomain.TARGET), style.reach(agent))
                ? Status.RUNNING
                : result;
          }
        };
    Tree round = Trees.sequence(Trees.leaf("choose", choose), MoveLeaf.tree(style, true));
    return pursue(style, Trees.decorate("until in reach", untilInReach, round));
  }

  public static Tree fight(FightStyle style) {
    Leaf choose = agent -> TacticSelector.await(agent, style, false);
    Tree round =
        Trees.sequence(
            Trees.leaf("choose", choose),
            CombatPositioning.tree(),
            MoveLeaf.tree(style, false),
            Trees.leaf("use ability", new CastLeaf(style)));
    return Trees.sequence(
        Trees.require("can fight", agent -> agent.has(Combat.SERVICE), NO_COMBAT),
        pursue(style, Trees.until(CombatDomain.TARGET_DEAD.isTrue(), round)));
  }

  /** Leaves the state as it is between two fights' trees, also when a load has dropped one. */
  public static void abandon(Context agent) {
    FightState.STRIKING.set(agent, false);
    FightState.unsettle(agent);
    if (FightState.isOpen(agent)) {
      FightState.set(agent, FightState.PURSUING, false);
      FightState.set(agent, FightState.CASTING, false);
      FightState.setIntent(agent, FightState.Intent.WAIT);
      SquadCoordinator.leave(agent);
    }
  }

  private static Tree pursue(FightStyle style, Tree rounds) {
    return Trees.decorate(
        "pursue",
        new Decorator() {
          @Override
          public void start(Context agent) {
            FightState.open(agent);
            FightState.set(agent, FightState.PURSUING, true);
            Leash.engage(agent, style);
          }

          @Override
          public void end(Context agent) {
            abandon(agent);
          }
        },
        rounds);
  }
}
