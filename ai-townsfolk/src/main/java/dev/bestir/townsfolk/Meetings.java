package dev.bestir.townsfolk;

import dev.bestir.domain.Curve;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Candidates;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import org.jspecify.annotations.Nullable;

/**
 * Agreeing to meet. The one who asks writes the agreement into both villagers' cells, and from then
 * on they are equals: each plans its own {@link Conversation}. An agreement holds only while both
 * have it, so either ends it by dropping its own half.
 */
final class Meetings {
  static final Cell.OfLong PARTNER = Cell.ofEntity("partner").perAgent();
  static final Cell.OfLong SPOT = Cell.ofPlace("meeting_spot").perAgent();

  /** When it stops waiting for the other. */
  static final Cell.OfLong MEET_BY = Cell.ofTime("meet_by").perAgent();

  static final Cell.OfBool ARRIVED = Cell.ofBool("at_the_meeting").perAgent();

  /** When the talk ends, once it has begun. */
  static final Cell.OfLong PART_AT = Cell.ofTime("part_at").perAgent();

  static final BoolKey PROMISED = Key.ofBool("promised_to_meet");

  private static final EntityKey FRIEND = Key.ofEntity("friend");
  private static final Reason DECLINED = Reason.of("the other declined");
  private static final double LONELY = 55;
  private static final double CONTENT = 90;
  private static final double DISLIKE = -0.15;
  private static final double HAILING_DISTANCE = 30;
  private static final double STRANGER_COST = 25;
  private static final long WAIT_MILLIS = 45_000;

  /** In a town, only so many neighbours are thought of. */
  private static final int MOST_CONSIDERED = 64;

  private Meetings() {}

  static void declare(Vocabulary words) {
    EntityKey meeting = Townsfolk.MEETING;
    words.cells(PARTNER, SPOT, MEET_BY, ARRIVED, PART_AT, Friends.KNOWN);
    words
        .goal("Socialize")
        .priority(62)
        .startsWhen(Townsfolk.COMPANY.below(LONELY).or(meeting.isKnown()))
        .consider(
            "promised",
            facts -> facts.is(PROMISED) ? 1 : 0,
            Curve.step(1).withFloor(0.55),
            PROMISED)
        .wants(Townsfolk.COMPANY.atLeast(CONTENT), meeting.isUnknown());
    words
        .action("invite")
        .forEach(FRIEND, Meetings::offerCompany)
        .maxCandidates(3)
        .requires(meeting.isUnknown())
        .effect(meeting.set(FRIEND))
        .runs(Trees.leaf("ask", Meetings::ask));
    words
        .action("talk")
        .requires(meeting.isKnown())
        .effect(meeting.forget())
        .instantEffect(Townsfolk.COMPANY.set(100))
        .posture(Townsfolk.TALKING)
        .runs(Trees.leaf("meet and talk", new Conversation()));
  }

  static void sense(Context agent) {
    // A conversation that is running sees for itself how it ends, and names the reason.
    if (PARTNER.get(agent) != Key.NONE
        && !Conversation.RUNNING.get(agent)
        && (partner(agent) == null || agent.now() > MEET_BY.get(agent))) {
      end(agent);
    }
    agent.set(Townsfolk.MEETING, PARTNER.get(agent));
    agent.set(PROMISED, PARTNER.get(agent) != Key.NONE);
  }

  /** Returns the other villager, while both hold to the agreement. */
  static @Nullable Context partner(Context agent) {
    long partner = PARTNER.get(agent);
    Context other = partner == Key.NONE ? null : agent.other(partner);
    return other != null && other.has(PARTNER) && PARTNER.get(other) == agent.entity()
        ? other
        : null;
  }

  static void end(Context agent) {
    Context other = partner(agent);
    if (other != null) {
      other.stir();
    }
    agree(agent, Key.NONE, Key.NONE, Key.NONE);
  }

  private static void offerCompany(Context agent, Candidates out) {
    int members = agent.memberCount(Townsfolk.VILLAGE);
    for (int i = 0; i < Math.min(members, MOST_CONSIDERED); i++) {
      long entity = agent.member(Townsfolk.VILLAGE, Math.floorMod(agent.entity() + i, members));
      Context other = entity == agent.entity() ? null : agent.other(entity);
      if (other == null || !isFree(other)) {
        continue;
      }
      double distance = Places.distance(agent.get(WorldDomain.PLACE), other.get(WorldDomain.PLACE));
      double liking = Friends.liking(agent, entity);
      if (distance <= HAILING_DISTANCE && liking > DISLIKE) {
        out.offer(entity, distance / 4 + STRANGER_COST * (1 - liking));
      }
    }
  }

  private static boolean isFree(Context other) {
    return other.has(PARTNER)
        && PARTNER.get(other) == Key.NONE
        && Leisure.isAtEase(other)
        && other.get(Townsfolk.COMPANY) < CONTENT;
  }

  private static Status ask(Context agent) {
    Context other = agent.other(agent.get(FRIEND));
    if (other == null || !isFree(other) || Friends.liking(other, agent.entity()) <= DISLIKE) {
      return agent.giveUp(DECLINED);
    }
    long spot = Spots.random(agent, venue(agent, other), 5);
    if (spot == Key.NONE) {
      return agent.fail(Walk.NOWHERE);
    }
    long opposite = Spots.beside(agent, spot, 1.5, 0);
    agree(agent, other.entity(), spot, agent.now() + WAIT_MILLIS);
    agree(other, agent.entity(), opposite == Key.NONE ? spot : opposite, agent.now() + WAIT_MILLIS);
    other.wake();
    return Status.SUCCESS;
  }

  /** Returns the square that is handiest for both, or where the other is if none is near. */
  private static long venue(Context agent, Context other) {
    long best = other.get(WorldDomain.PLACE);
    double least = 1.5 * HAILING_DISTANCE;
    for (int i = Visits.count(agent, Sites.Kind.SQUARE) - 1; i >= 0; i--) {
      long square = Visits.placeOf(agent, Visits.site(agent, Sites.Kind.SQUARE, i));
      double walks =
          Places.distance(agent.get(WorldDomain.PLACE), square)
              + Places.distance(other.get(WorldDomain.PLACE), square);
      if (walks < least) {
        least = walks;
        best = square;
      }
    }
    return best;
  }

  private static void agree(Context agent, long partner, long spot, long meetBy) {
    PARTNER.set(agent, partner);
    SPOT.set(agent, spot);
    MEET_BY.set(agent, meetBy);
    ARRIVED.set(agent, false);
    PART_AT.set(agent, Key.NONE);
  }
}
