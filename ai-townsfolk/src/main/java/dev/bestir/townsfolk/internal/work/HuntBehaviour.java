package dev.bestir.townsfolk.internal.work;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.action.WeaponCombat;
import dev.bestir.townsfolk.internal.state.BusyTimer;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import java.util.List;

/** Tracking, killing and butchering whatever belongs to a faction that the profile calls prey. */
public final class HuntBehaviour {
  /** It may be dead already: a carcass is the easiest prey. */
  public static final EntityKey PREY =
      Key.ofEntity("prey").worded("it has found prey", "it has found no prey");

  public static final BoolKey PREY_IN_SIGHT =
      Key.ofBool("prey_in_sight").worded("prey is in sight", "no prey is in sight");

  private static final BoolKey HUNTED =
      Key.ofBool("hunted").worded("it has made a kill", "it has not made a kill").initially(false);
  private static final Field<List<String>> FACTIONS =
      Field.ofList("prey_factions", Field.ofText("faction"))
          .orElse(List.of())
          .describedAs("The factions that it hunts.");
  private static final Claim PREY_CLAIM = Claim.ofEntities("quarry");
  private static final Reason NO_PREY = Reason.of("found no prey");
  private static final double SEARCH_RADIUS = 12;

  private static final Noticing.Filter IS_PREY =
      (agent, entity) -> isPrey(agent, entity) && PREY_CLAIM.available(agent, entity) > 0;

  private HuntBehaviour() {}

  public static void declare(Vocabulary words) {
    words.fields(FACTIONS);
    IntKey meat = Good.MEAT.carried();
    TradeBehaviour.supplyGoal(words, "Hunt", HUNTED, Good.MEAT);
    Tree roam =
        Trees.sequence(
            Trees.succeed(
                Walk.to(
                        agent ->
                            Spots.random(agent, agent.get(SiteActions.SITE_PLACE), SEARCH_RADIUS))
                    .within(1)
                    .tree()),
            Trees.waitFor(ofSeconds(2)));
    SiteActions.chainedVisit(words, "track", Sites.Kind.HUNTING_GROUND, (agent, ground) -> 0)
        .requires(PREY_IN_SIGHT.isFalse())
        .effect(PREY_IN_SIGHT.set(true))
        .cost(20)
        .posture(Townsfolk.WORKING)
        .runs(
            Trees.until(
                PREY_IN_SIGHT.isTrue(),
                Trees.sequence(
                    Walk.to(SiteActions.SITE_PLACE).within(SEARCH_RADIUS / 2).tree(),
                    Trees.repeat(6, roam),
                    Trees.leaf("give up", agent -> agent.giveUp(NO_PREY)))));
    words
        .action("stalk")
        .requires(PREY_IN_SIGHT.isTrue(), meat.is(0))
        .claims(PREY_CLAIM, PREY, 1, Claim.Span.STEP)
        .effect(meat.plus(Job.BUTCHER.yields(Good.MEAT)), HUNTED.set(true))
        .cost(30)
        .posture(Townsfolk.WORKING)
        .runs(
            Trees.sequence(
                Trees.timeout(ofSeconds(45), WeaponCombat.fightToTheDeath(PREY, 1)),
                Trees.run("mark the kill", agent -> Noticing.reveal(agent, agent.get(PREY))),
                Walk.toEntity(PREY).within(SiteActions.REACH).tree(),
                BusyTimer.busyFor(ofSeconds(15)),
                SiteActions.completeJob(Job.BUTCHER, PREY)));
  }

  public static boolean isPrey(Context agent, long entity) {
    return WeaponCombat.belongsTo(agent, entity, FACTIONS);
  }

  public static void sense(Context agent) {
    long prey = agent.get(PREY);
    if (agent.field(FACTIONS).isEmpty() || !agent.is(Townsfolk.WORKING_HOURS)) {
      prey = Key.NONE;
    } else if (prey != Key.NONE && PREY_CLAIM.held(agent, prey) > 0) {
      Noticing.track(agent, prey);
    } else {
      prey = Noticing.notice(agent, IS_PREY);
    }
    agent.set(PREY, prey);
    agent.set(PREY_IN_SIGHT, prey != Key.NONE);
  }
}
