package dev.bestir.townsfolk.internal.action;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.plan.Candidates;
import dev.bestir.townsfolk.Furniture;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.state.BusyTimer;
import dev.bestir.townsfolk.internal.state.CarriedGoods;
import dev.bestir.townsfolk.internal.state.Goods;
import dev.bestir.townsfolk.internal.state.VillageAlarm;
import dev.bestir.townsfolk.internal.state.VillageFacts;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;

/**
 * Builds actions that walk to a site and do something there. Each is a template over the village's
 * sites of one kind. Costs are roughly seconds: the walk from where the step before ends, the work,
 * and any penalty of the site, such as danger.
 *
 * <p>To the planner, any step that moves the villager might shorten a later walk, so it tries all
 * such steps in every search. To keep searches small, only a {@link #chainedVisit} has an effect on
 * the villager's place, and a {@link #singleVisit} has none.
 */
public final class SiteActions {
  public static final EntityKey SITE = Key.ofEntity("site");
  public static final PlaceKey SITE_PLACE = Key.ofPlace("at");

  /** The cost of a site that must not be offered to the planner. */
  public static final double UNUSABLE = Double.POSITIVE_INFINITY;

  public static final double REACH = 1.5;

  private static final Claim WORKPLACE = Claim.ofEntities("workplace");
  private static final double SECONDS_PER_CELL = 0.5;
  private static final int MAX_CANDIDATES = 4;

  private SiteActions() {}

  /** Tells what one site costs on top of the walk. It must change nothing. */
  @FunctionalInterface
  public interface SiteCost {
    double of(Context agent, long site);
  }

  /** Acts on a site at once, and returns {@link Reason#DONE} or why it failed. */
  @FunctionalInterface
  public interface Interaction {
    Reason perform(Context agent, long site);
  }

  /** Declares a visit that is the only walk of its plan, costed from where the villager stands. */
  public static ActionBuilder singleVisit(
      Vocabulary words, String name, Sites.Kind kind, SiteCost siteCost) {
    return words
        .action(name)
        .forEach(
            SITE,
            SITE_PLACE,
            (agent, out) -> offer(agent, out, kind, siteCost, agent.get(WorldDomain.PLACE)))
        .maxCandidates(MAX_CANDIDATES);
  }

  /** Declares one of several visits in a plan, costed from where the visit before it ends. */
  public static ActionBuilder chainedVisit(
      Vocabulary words, String name, Sites.Kind kind, SiteCost siteCost) {
    return words
        .action(name)
        .forEach(SITE, SITE_PLACE, (agent, out) -> offer(agent, out, kind, siteCost, Key.NONE))
        .maxCandidates(MAX_CANDIDATES)
        .effect(WorldDomain.PLACE.set(SITE_PLACE))
        .extraCost(
            facts -> walkCost(facts.get(WorldDomain.PLACE), facts.get(SITE_PLACE)),
            WorldDomain.PLACE,
            SITE_PLACE);
  }

  /** Declares a visit that has a site to itself, works there, and has the host finish the job. */
  public static ActionBuilder job(
      Vocabulary words, String name, Sites.Kind kind, Job job, int seconds) {
    SiteCost ready =
        (agent, site) ->
            agent.service(Sites.SERVICE).job(site) == job && VillageFacts.isWorthDoing(agent, job)
                ? 0
                : UNUSABLE;
    ActionBuilder action =
        exclusive(
                job == Job.PICK
                    ? singleVisit(words, name, kind, ready)
                    : chainedVisit(words, name, kind, ready))
            .cost(seconds)
            .posture(Townsfolk.WORKING);
    for (Good good : Goods.ALL) {
      if (job.uses(good) > 0) {
        action
            .requires(good.carried().atLeast(job.uses(good)))
            .effect(good.carried().minus(job.uses(good)));
      } else if (job.yields(good) > 0) {
        action.requires(good.carried().is(0)).effect(good.carried().plus(job.yields(good)));
      }
    }
    return action.runs(
        Trees.sequence(
            walkToSite(), BusyTimer.busyFor(ofSeconds(seconds)), completeJob(job, SITE)));
  }

  /**
   * Makes the action claim its site when it is planned, so that no other villager plans to use it.
   */
  public static ActionBuilder exclusive(ActionBuilder visit) {
    return visit.claims(WORKPLACE, SITE);
  }

  /** Returns whether the site is unclaimed, by this villager too. */
  public static boolean isVacant(Context agent, long site) {
    return WORKPLACE.available(agent, site) > 0 && WORKPLACE.held(agent, site) == 0;
  }

  public static boolean holds(Context agent, long site) {
    return WORKPLACE.held(agent, site) > 0;
  }

  public static Tree walkToSite() {
    return Trees.sequence(
        Walk.to(SITE_PLACE).within(REACH).tree(), Walk.face(agent -> agent.get(SITE_PLACE)));
  }

  public static Tree completeJob(Job job, EntityKey where) {
    return interact(
        leafName(job),
        where,
        (agent, site) -> {
          if (job == Job.PICK) {
            CarriedGoods.makeRoomFor(agent, Good.FRUIT);
          }
          return agent.service(Sites.SERVICE).work(agent.entity(), site, job);
        });
  }

  public static Tree interact(String name, EntityKey where, Interaction interaction) {
    return Trees.leaf(
        name,
        agent -> {
          Reason outcome = interaction.perform(agent, agent.get(where));
          VillageFacts.OUTDATED.set(agent, true);

          if (!outcome.equals(Reason.DONE)) {
            return agent.giveUp(outcome);
          }

          return agent.succeedWithTimeLeft(agent.elapsedMillis());
        });
  }

  static double walkCost(long from, long to) {
    return Places.distance(from, to) * SECONDS_PER_CELL;
  }

  /**
   * Offers the usable sites. Their cost includes the walk, unless {@code from} is {@link Key#NONE}.
   */
  private static void offer(
      Context agent, Candidates out, Sites.Kind kind, SiteCost siteCost, long from) {
    int count = VillageSites.count(agent, kind);
    for (int i = 0; i < count; i++) {
      long site = VillageSites.site(agent, kind, i);
      double cost = siteCost.of(agent, site);
      if (cost == UNUSABLE) {
        continue;
      }
      long place =
          kind == Sites.Kind.BED
              ? agent.service(Furniture.SERVICE).anchor(site)
              : VillageSites.placeOf(agent, site);
      if (place != Key.NONE && !Spots.isCutOffWithoutSearch(agent, place, REACH)) {
        double walk = from == Key.NONE ? 0 : walkCost(from, place);
        out.offer(site, place, cost + walk + VillageAlarm.costAt(agent, place));
      }
    }
  }

  /** A leaf's name is hashed into saved plans, so these are literals. */
  private static String leafName(Job job) {
    return switch (job) {
      case SOW -> "sow";
      case TEND -> "tend";
      case HARVEST -> "harvest";
      case FELL -> "fell";
      case BAKE -> "bake";
      case BUTCHER -> "butcher";
      case PICK -> "pick";
    };
  }
}
