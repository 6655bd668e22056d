package dev.bestir.townsfolk.town.internal.behaviour;

import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Trait;
import dev.bestir.domain.Vocabulary;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.internal.data.ResidentNeed;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.SiteChooser;
import dev.bestir.townsfolk.town.internal.state.SiteIndex;
import dev.bestir.townsfolk.town.internal.state.SiteState;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import java.util.List;

/** Meeting a need at whichever site advertises that, and idling when there is none to meet. */
public final class VisitBehaviour {
  private static final List<ResidentNeed> NEEDS = List.of(ResidentNeed.values());
  private static final int MOST_SLOTS = 64;

  /** A resource is one numbered slot of one site. */
  private static final Claim SLOTS = Claim.of("site_slot");

  private static final Reason NOWHERE = Reason.of("no place offers that now");
  private static final Reason SHUT = Reason.of("the place is no longer of use");

  /** What a pastime costs one who has none of the trait that it suits. */
  private static final double MISMATCH_SECONDS = 150;

  private static final SiteChooser.ExtraSeconds VISIT_COST =
      (agent, person, site, need) ->
          serves(person, site, NEEDS.get(need))
                  && site.admits(person)
                  && freeSlot(agent, person, site) >= 0
              ? mismatch(agent, site)
              : SiteChooser.UNUSABLE;

  private static final double STAYS_PUT = 0.7;

  private VisitBehaviour() {}

  public static void declare(Vocabulary words) {
    words.claims(SLOTS);
    // From a cold of 60 it beats work, and from 80 it beats sleep.
    declare(
        words,
        "GetWarm",
        "warmUp",
        100,
        0.62,
        NeedLevel.COLD,
        60,
        ResidentNeed.WARMTH,
        Townsfolk.RELAXING);
    declare(
        words,
        "FindCompany",
        "chat",
        48,
        0.65,
        NeedLevel.LONELINESS,
        NeedLevel.LOWEST,
        ResidentNeed.COMPANY,
        Townsfolk.TALKING);
    declare(
        words,
        "HaveFun",
        "enjoy",
        46,
        0.65,
        NeedLevel.BOREDOM,
        NeedLevel.LOWEST,
        ResidentNeed.FUN,
        Townsfolk.RELAXING);
    words
        .goal("Idle")
        .priority(5)
        .implicit()
        .runs(
            Trees.sequence(
                Trees.succeed(
                    ResidentGuard.around(
                        Trees.sequence(
                            Trees.test("somewhere to go", VisitBehaviour::aimAtHaunt),
                            TravelLeaf.toSpot(0.7)))),
                Trees.waitBetween(ofSeconds(25), ofSeconds(50))));
  }

  /** Aims at the best site for a need and takes a slot there, or returns false. */
  static boolean aim(Context agent, PersonState person, ResidentNeed need) {
    SiteState site =
        TownZone.during(agent)
            .chooser
            .choose(
                agent,
                person,
                person.residence().offers().meeting(need),
                VISIT_COST,
                need.ordinal());
    if (site == null) {
      return false;
    }
    int slot = freeSlot(agent, person, site);
    if (!site.equals(person.home())) {
      SLOTS.take(agent, resource(site, slot), 1, Claim.Span.PLAN);
    }
    TravelLeaf.aim(agent, person, site, TravelLeaf.spot(agent, person, site, slot));
    return true;
  }

  private static void declare(
      Vocabulary words,
      String goal,
      String action,
      double priority,
      double floor,
      NeedLevel felt,
      int from,
      ResidentNeed need,
      Posture posture) {
    felt.weigh(ResidentSense.goal(words, goal, priority), floor)
        .startsWhen(
            felt.level()
                .atLeast(from)
                .worded("it is " + felt.feeling(), "it is not " + felt.feeling() + " enough"))
        .wants(felt.drive().atLeast(95));
    words
        .action(action)
        .instantEffect(felt.drive().set(100))
        .posture(posture)
        .runs(
            ResidentGuard.around(
                Trees.sequence(
                    Trees.leaf(
                        "choose a place",
                        agent ->
                            aim(agent, ResidentSense.resident(agent), need)
                                ? Status.SUCCESS
                                : agent.giveUp(NOWHERE)),
                    TravelLeaf.throughDoor(),
                    Trees.waitFor(
                        "stay",
                        agent -> Math.round(1000 * destination(agent).type().spec().seconds())),
                    Trees.leaf("leave", agent -> leave(agent, need)))));
  }

  private static Status leave(Context agent, ResidentNeed need) {
    PersonState person = ResidentSense.resident(agent);
    SmallTalk.withOthersHere(agent, person);
    return serves(person, destination(agent), need)
        ? agent.succeedWithTimeLeft(agent.elapsedMillis())
        : agent.fail(SHUT);
  }

  private static SiteState destination(Context agent) {
    return requireNonNull(ResidentSense.resident(agent).heading());
  }

  /** A home is for its household, and a place with a fire warms only while that burns. */
  private static boolean serves(PersonState person, SiteState site, ResidentNeed need) {
    return !site.isRuined()
        && (site.type().spec().residents() == 0 || site.equals(person.home()))
        && (need != ResidentNeed.WARMTH || site.type().burnsHours() == 0 || site.isLit());
  }

  private static int freeSlot(Context agent, PersonState person, SiteState site) {
    if (site.equals(person.home())) {
      return person.bed();
    }
    for (int slot = 0; slot < site.type().spec().slots(); slot++) {
      if (SLOTS.available(agent, resource(site, slot)) > 0) {
        return slot;
      }
    }
    return -1;
  }

  private static long resource(SiteState site, int slot) {
    return (long) site.index() * MOST_SLOTS + slot;
  }

  private static double mismatch(Context agent, SiteState site) {
    List<Trait> suits = site.type().spec().suits();
    double fit = suits.isEmpty() ? 0.5 : 0;
    for (int i = 0; i < suits.size(); i++) {
      fit = Math.max(fit, suits.get(i).of(agent));
    }
    return MISMATCH_SECONDS * (1 - fit);
  }

  /** Workers wait for work where they are. Others go where people meet, and home after dark. */
  private static boolean aimAtHaunt(Context agent) {
    TownZone towns = TownZone.during(agent);
    PersonState person = towns.residentOf(agent);
    if (person == null || agent.is(ResidentSense.WORKING_HOURS)) {
      return false;
    }
    SiteState at = person.site();
    SiteIndex haunts = person.residence().offers().meeting(ResidentNeed.COMPANY);
    if (haunts.size() == 0 || !agent.isBetweenHours(7, 20.5)) {
      return (at == null || !at.equals(person.home())) && BedBehaviour.aimHome(agent, person);
    }
    if (at != null
        && at.type().spec().meets().contains(ResidentNeed.COMPANY)
        && agent.random() < STAYS_PUT) {
      return false;
    }
    SiteState site = haunts.get((int) (agent.random() * haunts.size()));
    if (!serves(person, site, ResidentNeed.COMPANY)
        || !site.admits(person)
        || !towns.parts.routes.leadsTo(agent, person, site)) {
      return false;
    }
    TravelLeaf.aim(
        agent,
        person,
        site,
        TravelLeaf.spot(
            agent, person, site, (int) (agent.random() * 3 * site.type().spec().slots() / 2)));
    return true;
  }
}
