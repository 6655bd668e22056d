package dev.bestir.townsfolk.internal.work;

import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.state.VillageFacts;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;

/** The work of keeping hearths supplied with wood. */
public final class HearthBehaviour {
  private static final BoolKey FED =
      Key.ofBool("fed_hearth")
          .worded("it has fed a hearth", "it has not fed a hearth")
          .initially(false);

  /** What each log still in a hearth adds to the cost of feeding it, so the emptiest go first. */
  private static final double LOG_COST = 8;

  private HearthBehaviour() {}

  public static void declare(Vocabulary words) {
    IntKey wood = Good.WOOD.carried();
    words
        .goal("FeedHearths")
        .priority(56)
        .availableWhen(Townsfolk.WORKING_HOURS.isTrue())
        .startsWhen(VillageFacts.HEARTH_VACANT.isTrue())
        .keepsUp(FED, VillageFacts.LOW_HEARTHS.is(0));
    SiteActions.exclusive(
            SiteActions.chainedVisit(
                words,
                "feedHearth",
                Sites.Kind.HEARTH,
                (agent, hearth) ->
                    isLow(agent, hearth) ? LOG_COST * logs(agent, hearth) : SiteActions.UNUSABLE))
        .requires(wood.above(0))
        .effect(wood.minus(1), FED.set(true))
        .posture(Townsfolk.WORKING)
        .runs(feedFire());
  }

  public static boolean isLit(Context agent, long hearth) {
    return logs(agent, hearth) > 0;
  }

  /** A hearth is low at half its target. */
  static boolean isLow(Context agent, long hearth) {
    int target = agent.service(Inventories.SERVICE).policy(hearth, Good.WOOD).target();
    return target > 0 && logs(agent, hearth) <= target / 2;
  }

  public static Tree feedFire() {
    return StoreBehaviour.walkAndHandle(
        "feed the fire", (agent, hearth) -> StoreBehaviour.unload(agent, hearth, Good.WOOD));
  }

  private static int logs(Context agent, long hearth) {
    return agent.service(Inventories.SERVICE).count(hearth, Good.WOOD);
  }
}
