package dev.bestir.creatures;

import static dev.bestir.combat.CombatDomain.TARGET_DEAD;
import static dev.bestir.creatures.Creatures.TARGET;
import static dev.bestir.creatures.StandingOrders.BOLDNESS;
import static dev.bestir.creatures.StandingOrders.STANCE;
import static dev.bestir.tree.Trees.sequence;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Fighter;
import dev.bestir.domain.Backoff;
import dev.bestir.domain.Curve;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Trees;

/** Hunting, and fighting back. One {@code attack} step is a whole fight, with the chases in it. */
final class FightBehaviour {
  static final Fighter FIGHTER = Fighter.of(Attacks::of).withUnseenFights(new CreatureConduct());

  private static final RealKey SATED_SECONDS =
      Key.ofReal("sated_seconds").between(0, 86_400).initially(0);

  /** It has made a kill lately, and doesn't hunt. */
  static final BoolKey SATED =
      Key.ofBool("sated").worded("it has fed lately", "it has not fed lately");

  private static final Cooldown DIGESTION = Cooldown.of("creatures:sated");

  private static final RealKey AGGRESSION = Key.ofReal("aggression").between(0, 100).initially(50);

  /** A fight can't wait for as long as other actions do after failing. */
  private static final Backoff RETRY_SOON = Backoff.of(ofMillis(500), ofSeconds(2));

  private FightBehaviour() {}

  private static void sense(Context agent) {
    FIGHTER.sense(agent, alertness(agent), FleeBehaviour.isAfraid(agent));
  }

  static boolean isHunting(Context agent) {
    return agent.get(AGGRESSION) > 0
        && DIGESTION.isReady(agent)
        && !agent.is(RestBehaviour.ASLEEP)
        && !FleeBehaviour.isAfraid(agent);
  }

  /** At BACKGROUND only a creature that is hunting looks. The chase raises the tier of its prey. */
  private static Fighter.Alertness alertness(Context agent) {
    if (agent.is(RestBehaviour.ASLEEP)) {
      return Fighter.Alertness.ASLEEP;
    }
    return agent.detail() != Detail.BACKGROUND
            || (agent.get(AGGRESSION) > 0 && DIGESTION.isReady(agent))
        ? Fighter.Alertness.WATCHFUL
        : Fighter.Alertness.AWAKE;
  }

  static void startDigesting(Context agent) {
    if (agent.get(SATED_SECONDS) > 0) {
      DIGESTION.start(agent, Math.round(agent.get(SATED_SECONDS) * 1000));
    }
  }

  static void declare(Vocabulary words) {
    words.setting("aggression", AGGRESSION, "How keen it is to hunt. With 0 it never does.");
    words.setting(
        "sated_seconds",
        SATED_SECONDS,
        "For this long after a kill, it doesn't hunt and its hunger falls.");
    Fighter.declareSense(words, "enemies", FightBehaviour::sense)
        .triggers((agent, triggers) -> FIGHTER.triggers(agent, alertness(agent), triggers));
    words
        .sense("appetite", agent -> agent.set(SATED, !DIGESTION.isReady(agent)))
        .writes(SATED)
        .triggers((agent, triggers) -> triggers.cooldown(DIGESTION));
    Attacks.declare(words);

    words
        .goal("KillEnemy")
        .wants(TARGET_DEAD.isTrue())
        .availableWhen(
            CombatDomain.ON_TRAIL.isTrue(),
            AGGRESSION.above(0),
            SATED.isFalse(),
            CombatDomain.AFRAID.isFalse(),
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
            CombatDomain.PROVOKED.isTrue(),
            CombatDomain.ON_TRAIL.isTrue(),
            CombatDomain.AFRAID.isFalse().or(CombatDomain.THREATENED.isTrue()),
            STANCE.isNot(Stance.PASSIVE).worded("", "it was told to be passive"))
        .priority(90);

    words
        .action("approachTarget")
        .requires(TARGET.isKnown())
        .effect(CombatDomain.IN_REACH.set(true))
        .cost(2)
        .posture(Creatures.FIGHTING)
        .backoff(RETRY_SOON)
        .runs(FIGHTER.approach());
    words
        .action("attack")
        .requires(TARGET.isKnown(), CombatDomain.IN_REACH.isTrue())
        .effect(TARGET_DEAD.set(true))
        .outlivesTarget()
        .posture(Creatures.FIGHTING)
        .backoff(Reason.TARGET_GONE, RETRY_SOON)
        .runs(sequence(FIGHTER.fight(), Trees.run("feed", FightBehaviour::startDigesting)));
  }
}
