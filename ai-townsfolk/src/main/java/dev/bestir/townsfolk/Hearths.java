package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.IntKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Walk;

/** Keeping the fires in, and warming up at them. */
final class Hearths {
  private static final Reason GONE_OUT = Reason.of("the fire is out");
  private static final double CHILLED = 35;

  /** What each log still in a hearth adds to the cost of feeding it, so the emptiest go first. */
  private static final double LOG_COST = 8;

  private Hearths() {}

  static void declare(Vocabulary words) {
    IntKey wood = Good.WOOD.carried();
    words
        .goal("WarmUp")
        .priority(80)
        .startsWhen(Townsfolk.WARMTH.below(CHILLED))
        .wants(Townsfolk.WARMTH.atLeast(95));
    Tree byTheFire =
        Trees.sequence(
            Routine.busyFor(ofSeconds(20)),
            Visits.deed(
                "feel the heat",
                Visits.SITE,
                (agent, hearth) -> isLit(agent, hearth) ? Reason.DONE : GONE_OUT));
    warming(
            Visits.outing(
                words,
                "warmAtHearth",
                Sites.Kind.HEARTH,
                (agent, hearth) -> isLit(agent, hearth) ? 0 : Visits.NEVER))
        .requires(Survey.LIT_HEARTHS.above(0))
        .runs(Trees.sequence(Walk.to(Visits.AT).within(2).tree(), byTheFire));
    warming(
            Visits.leg(
                words,
                "lightHearth",
                Sites.Kind.HEARTH,
                (agent, hearth) -> isLit(agent, hearth) ? Visits.NEVER : 0))
        .requires(wood.above(0))
        .effect(wood.minus(1))
        .runs(Trees.sequence(feeding(), byTheFire));

    words
        .goal("FeedHearths")
        .priority(56)
        .availableWhen(Townsfolk.WORKING_HOURS.isTrue())
        .startsWhen(Survey.HEARTH_VACANT.isTrue())
        .wants(Survey.LOW_HEARTHS.is(0));
    Visits.alone(
            Visits.leg(
                words,
                "feedHearth",
                Sites.Kind.HEARTH,
                (agent, hearth) ->
                    isLow(agent, hearth) ? LOG_COST * logs(agent, hearth) : Visits.NEVER))
        .requires(wood.above(0))
        .effect(wood.set(0), Survey.LOW_HEARTHS.set(0))
        .posture(Townsfolk.WORKING)
        .runs(feeding());
  }

  static boolean isLit(Context agent, long hearth) {
    return logs(agent, hearth) > 0;
  }

  /** A hearth is low at half its target. */
  static boolean isLow(Context agent, long hearth) {
    int target = agent.service(Inventories.SERVICE).policy(hearth, Good.WOOD).target();
    return target > 0 && logs(agent, hearth) <= target / 2;
  }

  private static ActionBuilder warming(ActionBuilder action) {
    return action.instantEffect(Townsfolk.WARMTH.set(100)).cost(20).posture(Townsfolk.RELAXING);
  }

  private static Tree feeding() {
    return Stores.handling(
        "feed the fire", (agent, hearth) -> Stores.unload(agent, hearth, Good.WOOD));
  }

  private static int logs(Context agent, long hearth) {
    return agent.service(Inventories.SERVICE).count(hearth, Good.WOOD);
  }
}
