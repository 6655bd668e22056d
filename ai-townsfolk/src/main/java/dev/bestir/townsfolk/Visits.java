package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.plan.Candidates;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.Locale;

/**
 * Actions that walk to a site and do something there. Each is a template over the village's sites
 * of one kind. Costs are roughly seconds: the walk from where the step before ends, the work, and
 * whatever makes the site less welcome, such as danger.
 *
 * <p>To the planner, any step that moves the villager might shorten a later walk, so it tries them
 * all in every search. Only the legs of a round say where they end, and an {@link #outing} doesn't.
 */
final class Visits {
  static final EntityKey SITE = Key.ofEntity("site");
  static final PlaceKey AT = Key.ofPlace("at");

  /** The price of a site that is of no use. */
  static final double NEVER = Double.POSITIVE_INFINITY;

  static final double REACH = 1.5;

  private static final Claim WORKPLACE = Claim.ofEntities("workplace");
  private static final double SECONDS_A_CELL = 0.5;
  private static final int CANDIDATES = 4;

  private Visits() {}

  /** Tells what one site costs on top of the walk. It must change nothing. */
  @FunctionalInterface
  interface Price {
    double of(Context agent, long site);
  }

  /** Does something at once, and tells how that went. */
  @FunctionalInterface
  interface Deed {
    Reason at(Context agent, long site);
  }

  /** Declares a visit that is the only walk of its plan, priced from where the villager stands. */
  static ActionBuilder outing(Vocabulary words, String name, Sites.Kind kind, Price price) {
    return words
        .action(name)
        .forEach(
            SITE, AT, (agent, out) -> offer(agent, out, kind, price, agent.get(WorldDomain.PLACE)))
        .maxCandidates(CANDIDATES);
  }

  /** Declares one leg of a round, priced from where the leg before it ends. */
  static ActionBuilder leg(Vocabulary words, String name, Sites.Kind kind, Price price) {
    return words
        .action(name)
        .forEach(SITE, AT, (agent, out) -> offer(agent, out, kind, price, Key.NONE))
        .maxCandidates(CANDIDATES)
        .effect(WorldDomain.PLACE.set(AT))
        .extraCost(
            facts -> walkCost(facts.get(WorldDomain.PLACE), facts.get(AT)), WorldDomain.PLACE, AT);
  }

  /** Declares a visit that has a site to itself, works there, and has the host finish the job. */
  static ActionBuilder job(Vocabulary words, String name, Sites.Kind kind, Job job, int seconds) {
    Price ready =
        (agent, site) ->
            agent.service(Sites.SERVICE).job(site) == job && Trades.isWorthDoing(agent, job)
                ? 0
                : NEVER;
    ActionBuilder action =
        alone(job == Job.PICK ? outing(words, name, kind, ready) : leg(words, name, kind, ready))
            .cost(seconds)
            .posture(Townsfolk.WORKING);
    for (Good good : Good.ALL) {
      if (job.uses(good) > 0) {
        action
            .requires(good.carried().atLeast(job.uses(good)))
            .effect(good.carried().minus(job.uses(good)));
      } else if (job.yields(good) > 0) {
        action.requires(good.carried().is(0)).effect(good.carried().plus(job.yields(good)));
      }
    }
    return action.runs(
        Trees.sequence(walk(), Routine.busyFor(ofSeconds(seconds)), finish(job, SITE)));
  }

  /** Keeps others from the action's site, from when it is planned. */
  static ActionBuilder alone(ActionBuilder visit) {
    return visit.claims(WORKPLACE, SITE);
  }

  /** Returns whether nobody has the site to itself, this villager included. */
  static boolean isVacant(Context agent, long site) {
    return WORKPLACE.available(agent, site) > 0 && WORKPLACE.held(agent, site) == 0;
  }

  static Tree walk() {
    return Trees.sequence(Walk.to(AT).within(REACH).tree(), Walk.face(agent -> agent.get(AT)));
  }

  static Tree finish(Job job, EntityKey where) {
    return deed(
        job.name().toLowerCase(Locale.ROOT),
        where,
        (agent, site) -> agent.service(Sites.SERVICE).work(agent.entity(), site, job));
  }

  static Tree deed(String name, EntityKey where, Deed deed) {
    return Trees.leaf(
        name,
        agent -> {
          Reason outcome = deed.at(agent, agent.get(where));
          Survey.OUTDATED.set(agent, true);
          if (!outcome.equals(Reason.DONE)) {
            return agent.giveUp(outcome);
          }
          // One field or one load seldom meets the whole want, and isn't a failure for that.
          agent.reportProgress();
          return agent.succeedWithTimeLeft(agent.elapsedMillis());
        });
  }

  static double walkCost(long from, long to) {
    return Places.distance(from, to) * SECONDS_A_CELL;
  }

  static int count(Context agent, Sites.Kind kind) {
    long village = agent.group(Townsfolk.VILLAGE);
    return village == Key.NONE ? 0 : agent.service(Sites.SERVICE).count(village, kind);
  }

  static long site(Context agent, Sites.Kind kind, int index) {
    return agent.service(Sites.SERVICE).site(agent.group(Townsfolk.VILLAGE), kind, index);
  }

  static long placeOf(Context agent, long site) {
    return site == Key.NONE ? Key.NONE : agent.service(Sites.SERVICE).place(site);
  }

  /** Returns the place of a random site of the kind, or else where the villager first stood. */
  static long anyPlace(Context agent, Sites.Kind kind) {
    int count = count(agent, kind);
    return count == 0
        ? agent.get(WorldDomain.HOME)
        : placeOf(agent, site(agent, kind, (int) (agent.random() * count)));
  }

  /** Offers the sites, with the walk from a place unless that is {@link Key#NONE}. */
  private static void offer(
      Context agent, Candidates out, Sites.Kind kind, Price price, long from) {
    int count = count(agent, kind);
    for (int i = 0; i < count; i++) {
      long site = site(agent, kind, i);
      double cost = price.of(agent, site);
      if (cost == NEVER) {
        continue;
      }
      long place =
          kind == Sites.Kind.BED
              ? agent.service(Furniture.SERVICE).anchor(site)
              : placeOf(agent, site);
      if (place != Key.NONE) {
        double walk = from == Key.NONE ? 0 : walkCost(from, place);
        out.offer(site, place, cost + walk + Danger.costAt(agent, place));
      }
    }
  }
}
