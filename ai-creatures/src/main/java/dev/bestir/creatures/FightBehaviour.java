package dev.bestir.creatures;

import static dev.bestir.creatures.Creatures.TARGET;
import static dev.bestir.creatures.StandingOrders.BOLDNESS;
import static dev.bestir.creatures.StandingOrders.STANCE;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.repeatForever;
import static dev.bestir.tree.Trees.selector;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.test;

import dev.bestir.domain.Curve;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Combat;
import dev.bestir.world.Walk;

/** Hunting, and fighting back. One {@code attack} step is a whole fight, with the chases in it. */
final class FightBehaviour {
  static final double RUNNING_PACE = 1.6;

  private static final RealKey SATED_SECONDS =
      Key.ofReal("sated_seconds").between(0, 86_400).initially(0);

  /** It has made a kill lately, and doesn't hunt. */
  static final BoolKey SATED = Key.ofBool("sated");

  private static final Cooldown DIGESTION = Cooldown.of("creatures:sated");

  /** The belief is withdrawn for each new target. */
  static final BoolKey TARGET_DEAD = Key.ofBool("target_dead").initially(false);

  private static final RealKey AGGRESSION = Key.ofReal("aggression").between(0, 100).initially(50);
  private static final Reason NO_COMBAT = Reason.of("the host has no combat");

  private FightBehaviour() {}

  static boolean isHunting(Context agent) {
    return agent.get(AGGRESSION) > 0 && DIGESTION.isReady(agent);
  }

  private static void startDigesting(Context agent) {
    if (agent.get(SATED_SECONDS) > 0) {
      DIGESTION.start(agent, Math.round(agent.get(SATED_SECONDS) * 1000));
    }
  }

  static void declare(Vocabulary words) {
    words.setting("aggression", AGGRESSION);
    words.setting("sated_seconds", SATED_SECONDS);
    words.sense("appetite", agent -> agent.set(SATED, !DIGESTION.isReady(agent))).writes(SATED);
    words.cells(StrikeLeaf.IN_PROGRESS, StrikeLeaf.KILLED);
    words.onStepLost(StrikeLeaf::forgetBlow);
    AttackSpec.declare(words);

    words
        .goal("KillEnemy")
        .wants(TARGET_DEAD.isTrue())
        .availableWhen(
            TargetSense.ON_TRAIL.isTrue(),
            AGGRESSION.above(0),
            SATED.isFalse(),
            TargetSense.AFRAID.isFalse(),
            STANCE.is(Stance.FREE))
        .priority(75)
        .consider(
            "aggression",
            facts -> facts.get(AGGRESSION) * facts.get(BOLDNESS) / 50,
            Curve.linear(0, 100).withFloor(0.4),
            AGGRESSION,
            BOLDNESS);
    // One that is afraid still fights when it is cornered, but doesn't go looking for the fight.
    words
        .goal("KillAttacker")
        .wants(TARGET_DEAD.isTrue())
        .availableWhen(
            TargetSense.PROVOKED.isTrue(),
            TargetSense.ON_TRAIL.isTrue(),
            TargetSense.AFRAID.isFalse().or(TargetSense.THREATENED.isTrue()),
            STANCE.isNot(Stance.PASSIVE))
        .priority(90);

    Tree chase = Walk.toEntity(TARGET).within(AttackSpec::nextRange).atPace(RUNNING_PACE).tree();
    words
        .action("approachTarget")
        .requires(TARGET.isKnown())
        .effect(TargetSense.IN_REACH.set(true))
        .cost(2)
        .posture(Creatures.FIGHTING)
        .runs(sequence(chase, Trees.run("caught up", Context::reportProgress)));
    words
        .action("attack")
        .requires(TARGET.isKnown(), TargetSense.IN_REACH.isTrue())
        .effect(TARGET_DEAD.set(true))
        .outlivesTarget()
        .posture(Creatures.FIGHTING)
        .runs(
            sequence(
                test(
                    "can fight",
                    agent ->
                        agent.has(Combat.SERVICE) || agent.giveUp(NO_COMBAT) == Status.SUCCESS),
                selector(
                    repeatForever(sequence(chase, leaf("strike", new StrikeLeaf()))),
                    test("it died", StrikeLeaf::takeKill)),
                Trees.run("feed", FightBehaviour::startDigesting)));
  }
}
