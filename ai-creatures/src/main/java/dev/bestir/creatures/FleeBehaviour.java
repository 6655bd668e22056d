package dev.bestir.creatures;

import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Trees;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;

/** Running from a threat. */
final class FleeBehaviour {
  private static final RealKey THRESHOLD =
      Key.ofReal("flee_threshold_pct").between(0, 100).initially(25);
  private static final double DASH_DISTANCE = 12;

  private FleeBehaviour() {}

  static void declare(Vocabulary words) {
    words.setting("flee_threshold_pct", THRESHOLD);
    words
        .goal("Flee")
        .wants(TargetSense.THREATENED.isFalse())
        .availableWhen(TargetSense.AFRAID.isTrue())
        .rank(Rank.EMERGENCY)
        .priority(90);
    words
        .action("flee")
        .requires(Creatures.TARGET.isKnown())
        .effect(TargetSense.THREATENED.set(false))
        .posture(Creatures.FLEEING)
        .runs(
            Trees.sequence(
                Walk.awayFrom(Creatures.TARGET, DASH_DISTANCE)
                    .atPace(FightBehaviour.RUNNING_PACE)
                    .tree(),
                // Being followed is no failure, and the next dash starts at once.
                Trees.run("got some way off", Context::reportProgress)));
  }

  static boolean isAfraid(Context agent) {
    double threshold = agent.get(THRESHOLD) * (100 - agent.get(StandingOrders.BOLDNESS)) / 50;
    return threshold > 0
        && agent.knows(WorldDomain.HEALTH)
        && agent.get(WorldDomain.HEALTH) <= threshold;
  }
}
