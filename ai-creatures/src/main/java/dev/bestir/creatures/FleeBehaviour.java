package dev.bestir.creatures;

import dev.bestir.combat.CombatDomain;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.WorldDomain;

/** Running from a threat. */
final class FleeBehaviour {
  private static final RealKey THRESHOLD =
      Key.ofReal("flee_threshold_pct").between(0, 100).initially(25);
  private static final BoolKey DASHED =
      Key.ofBool("dashed").worded("it has run some way", "it has not run yet").initially(false);
  private static final double DASH_DISTANCE = 12;

  private FleeBehaviour() {}

  static void declare(Vocabulary words) {
    words.setting(
        "flee_threshold_pct",
        THRESHOLD,
        "The percent of health at which it flees. 0 is never, and 100 is on sight.");
    words
        .goal("Flee")
        .keepsUp(DASHED, CombatDomain.THREATENED.isFalse())
        .startsWhen(CombatDomain.THREATENED.isTrue())
        .availableWhen(CombatDomain.AFRAID.isTrue())
        .rank(Rank.EMERGENCY)
        .priority(90);
    words
        .action("flee")
        .requires(Creatures.TARGET.isKnown())
        .effect(DASHED.set(true))
        .posture(Creatures.FLEEING)
        .runs(
            Trees.sequence(
                Trees.leaf(
                    "walk away", FightBehaviour.FIGHTER.dashFrom(Creatures.TARGET, DASH_DISTANCE)),
                Trees.run("got some way off", FleeBehaviour::lookBack)));
  }

  private static void lookBack(Context agent) {
    Noticing.track(agent, agent.get(Creatures.TARGET));
  }

  static boolean isAfraid(Context agent) {
    return agent.knows(WorldDomain.HEALTH) && isAfraidAt(agent, agent.get(WorldDomain.HEALTH));
  }

  static boolean isAfraidAt(Context agent, double health) {
    double threshold = agent.get(THRESHOLD) * (100 - agent.get(StandingOrders.BOLDNESS)) / 50;
    return threshold > 0 && health <= threshold;
  }
}
