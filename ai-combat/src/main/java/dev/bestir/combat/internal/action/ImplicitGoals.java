package dev.bestir.combat.internal.action;

import static dev.bestir.combat.CombatDomain.EVADING;
import static dev.bestir.combat.CombatDomain.HARMED;
import static dev.bestir.combat.CombatDomain.HELPLESS;
import static dev.bestir.tree.Trees.selector;
import static dev.bestir.tree.Trees.sequence;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Control;
import dev.bestir.combat.EvadeCause;
import dev.bestir.combat.internal.sense.Leash;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Walk;
import java.util.function.ToLongFunction;

/** The implicit goals, which every fighter has whatever its profile lists. */
public final class ImplicitGoals {
  private static final double PACE = 1.6;
  private static final double DASH_DISTANCE = 12;
  private static final double NEAR_ANCHOR = 0.5;

  private ImplicitGoals() {}

  public static void declare(Vocabulary words) {
    // With nowhere to run, it looks again in a moment.
    Tree dash =
        selector(
            Walk.to(ImplicitGoals::refuge).atPace(PACE).tree(),
            sequence(
                Trees.run("cornered", CombatPositioning::pause),
                waitUntil("wait", CombatPositioning.PAUSE::readyAt)));
    words
        .goal("Helpless")
        .implicit()
        .availableWhen(HELPLESS.isTrue())
        .rank(Rank.EMERGENCY)
        .priority(100)
        .posture(CombatDomain.REELING)
        .runs(
            Trees.until(
                HELPLESS.isFalse(),
                selector(
                    sequence(
                        Trees.test("feared", agent -> ControlEffects.isUnder(agent, Control.FEAR)),
                        dash),
                    waitUntil("stunned", agent -> ControlEffects.end(agent, Control.STUN)))));
    words
        .goal("AvoidHarm")
        .implicit()
        .availableWhen(HARMED.isTrue(), EVADING.isFalse())
        .rank(Rank.EMERGENCY)
        .priority(10)
        .posture(CombatDomain.FLEEING)
        .runs(Trees.until(HARMED.isFalse(), dash));

    Tree goBack =
        sequence(
            waitUntil("keep away", ImplicitGoals::keepsAwayUntil),
            Trees.succeed(
                Walk.to(agent -> FightState.get(agent, FightState.ANCHOR))
                    .within(NEAR_ANCHOR)
                    .atPace(PACE)
                    .tree()),
            Trees.run("arrive", Leash::arrive));
    words
        .goal("Evade")
        .implicit()
        .availableWhen(EVADING.isTrue())
        .priority(100)
        .posture(CombatDomain.RETREATING)
        .runs(
            selector(
                sequence(Trees.check(HARMED.isTrue()), Trees.until(HARMED.isFalse(), dash)),
                Trees.until(HARMED.isTrue().or(EVADING.isFalse()), goBack)));
  }

  /** The time is in the fight's state already, so this takes no room in every agent's record. */
  private static Tree waitUntil(String name, ToLongFunction<Context> time) {
    return Trees.leaf(
        name,
        agent -> {
          long end = time.applyAsLong(agent);
          return end <= agent.now() ? Status.SUCCESS : agent.dozeUntil(end);
        });
  }

  private static long refuge(Context agent) {
    FightState.open(agent);
    return CombatPositioning.awayFrom(
        agent, FightState.get(agent, FightState.HARM_PLACE), DASH_DISTANCE);
  }

  private static long keepsAwayUntil(Context agent) {
    long harmedAt = FightState.get(agent, FightState.HARMED_AT);
    return harmedAt == Key.NONE
            || FightState.TABLE.get(agent, 0, FightState.CAUSE) != EvadeCause.UNREACHABLE
        ? 0
        : harmedAt + CombatFields.millis(agent, CombatFields.KEEP_AWAY);
  }
}
