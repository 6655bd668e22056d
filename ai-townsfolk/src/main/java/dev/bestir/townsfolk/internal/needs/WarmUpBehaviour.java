package dev.bestir.townsfolk.internal.needs;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.IntKey;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.state.BusyTimer;
import dev.bestir.townsfolk.internal.state.VillageFacts;
import dev.bestir.townsfolk.internal.work.HearthBehaviour;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Walk;

/** Warming up at a lit hearth, or lighting one first. */
public final class WarmUpBehaviour {
  private static final Reason GONE_OUT = Reason.of("the fire is out");
  private static final double COLD_THRESHOLD = 35;

  private WarmUpBehaviour() {}

  public static void declare(Vocabulary words) {
    IntKey wood = Good.WOOD.carried();
    words
        .goal("WarmUp")
        .priority(80)
        .startsWhen(Townsfolk.WARMTH.below(COLD_THRESHOLD).worded("it is cold", "it is not cold"))
        .wants(Townsfolk.WARMTH.atLeast(95));
    Tree byTheFire =
        Trees.sequence(
            BusyTimer.busyFor(ofSeconds(20)),
            SiteActions.interact(
                "feel the heat",
                SiteActions.SITE,
                (agent, hearth) -> HearthBehaviour.isLit(agent, hearth) ? Reason.DONE : GONE_OUT));
    warming(
            SiteActions.singleVisit(
                words,
                "warmAtHearth",
                Sites.Kind.HEARTH,
                (agent, hearth) -> HearthBehaviour.isLit(agent, hearth) ? 0 : SiteActions.UNUSABLE))
        .requires(VillageFacts.LIT_HEARTHS.above(0))
        .runs(Trees.sequence(Walk.to(SiteActions.SITE_PLACE).within(2).tree(), byTheFire));
    warming(
            SiteActions.chainedVisit(
                words,
                "lightHearth",
                Sites.Kind.HEARTH,
                (agent, hearth) -> HearthBehaviour.isLit(agent, hearth) ? SiteActions.UNUSABLE : 0))
        .requires(wood.above(0))
        .effect(wood.minus(1))
        .runs(Trees.sequence(HearthBehaviour.feedFire(), byTheFire));
  }

  private static ActionBuilder warming(ActionBuilder action) {
    return action.instantEffect(Townsfolk.WARMTH.set(100)).cost(20).posture(Townsfolk.RELAXING);
  }
}
