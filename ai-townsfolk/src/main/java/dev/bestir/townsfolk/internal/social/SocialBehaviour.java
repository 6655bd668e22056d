package dev.bestir.townsfolk.internal.social;

import dev.bestir.domain.Curve;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Candidates;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.needs.LeisureBehaviour;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;

/**
 * Inviting another villager to talk. The inviter writes a {@link MeetingAgreement} into both
 * villagers' cells. From then on neither leads: each plans its own {@link ConversationLeaf}.
 */
public final class SocialBehaviour {

  public static final BoolKey PROMISED =
      Key.ofBool("promised_to_meet")
          .worded("it has promised to meet someone", "it has promised nothing");

  private static final EntityKey FRIEND = Key.ofEntity("friend");
  private static final Reason DECLINED = Reason.of("the other declined");
  private static final double LONELY_THRESHOLD = 55;
  private static final double SATISFIED_COMPANY = 90;
  private static final double DISLIKE_THRESHOLD = -0.15;
  private static final double INVITE_RADIUS = 30;
  private static final double STRANGER_COST = 25;
  private static final long WAIT_MILLIS = 45_000;

  /** This bounds the cost of choosing a partner in a large village. */
  private static final int MAX_CONSIDERED = 64;

  private SocialBehaviour() {}

  public static void declare(Vocabulary words) {
    EntityKey meeting = Townsfolk.MEETING;
    words.onStepLost(ConversationLeaf::part);
    words.cells(
        MeetingAgreement.PARTNER,
        MeetingAgreement.SPOT,
        MeetingAgreement.MEET_BY,
        MeetingAgreement.ARRIVED,
        MeetingAgreement.PART_AT,
        Relationships.ACQUAINTANCES);
    words
        .goal("Socialize")
        .priority(62)
        .startsWhen(
            Townsfolk.COMPANY
                .below(LONELY_THRESHOLD)
                .worded("it is lonely", "it is not lonely")
                .or(meeting.isKnown()))
        .consider(
            "promised",
            facts -> facts.is(PROMISED) ? 1 : 0,
            Curve.step(1).withFloor(0.55),
            PROMISED)
        .wants(Townsfolk.COMPANY.atLeast(SATISFIED_COMPANY), meeting.isUnknown());
    words
        .action("invite")
        .forEach(FRIEND, SocialBehaviour::offerPartners)
        .maxCandidates(3)
        .requires(meeting.isUnknown())
        .effect(meeting.set(FRIEND))
        .runs(Trees.leaf("ask", SocialBehaviour::invite));
    words
        .action("talk")
        .requires(meeting.isKnown())
        .effect(meeting.forget())
        .instantEffect(Townsfolk.COMPANY.set(100))
        .posture(Townsfolk.TALKING)
        .runs(Trees.leaf("meet and talk", new ConversationLeaf()));
  }

  public static void sense(Context agent) {
    // A running conversation ends the agreement itself, so that it can report the reason.
    if (MeetingAgreement.PARTNER.get(agent) != Key.NONE
        && !ConversationLeaf.RUNNING.get(agent)
        && (MeetingAgreement.partner(agent) == null
            || agent.now() > MeetingAgreement.MEET_BY.get(agent))) {
      MeetingAgreement.end(agent);
    }
    agent.set(Townsfolk.MEETING, MeetingAgreement.PARTNER.get(agent));
    agent.set(PROMISED, MeetingAgreement.PARTNER.get(agent) != Key.NONE);
  }

  private static void offerPartners(Context agent, Candidates out) {
    int members = agent.memberCount(Townsfolk.VILLAGE);
    for (int i = 0; i < Math.min(members, MAX_CONSIDERED); i++) {
      long entity = agent.member(Townsfolk.VILLAGE, Math.floorMod(agent.entity() + i, members));
      Context other = entity == agent.entity() ? null : agent.other(entity);
      if (other == null || !isFree(other)) {
        continue;
      }
      double distance = Places.distance(agent.get(WorldDomain.PLACE), other.get(WorldDomain.PLACE));
      double liking = Relationships.liking(agent, entity);
      if (distance <= INVITE_RADIUS && liking > DISLIKE_THRESHOLD) {
        out.offer(entity, distance / 4 + STRANGER_COST * (1 - liking));
      }
    }
  }

  private static boolean isFree(Context other) {
    return other.has(MeetingAgreement.PARTNER)
        && MeetingAgreement.PARTNER.get(other) == Key.NONE
        && LeisureBehaviour.isFreeToTalk(other)
        && other.get(Townsfolk.COMPANY) < SATISFIED_COMPANY;
  }

  private static Status invite(Context agent) {
    Context other = agent.other(agent.get(FRIEND));
    if (other == null
        || !isFree(other)
        || Relationships.liking(other, agent.entity()) <= DISLIKE_THRESHOLD) {
      return agent.giveUp(DECLINED);
    }
    long spot = Spots.random(agent, meetingPlace(agent, other), 5);
    if (spot == Key.NONE) {
      return agent.fail(Walk.NOWHERE);
    }
    long opposite = Spots.beside(agent, spot, 1.5, 0);
    MeetingAgreement.agree(agent, other.entity(), spot, agent.now() + WAIT_MILLIS);
    MeetingAgreement.agree(
        other, agent.entity(), opposite == Key.NONE ? spot : opposite, agent.now() + WAIT_MILLIS);
    other.wake();
    return Status.SUCCESS;
  }

  /** Returns the square with the shortest walks for both, or where the other is if none is near. */
  private static long meetingPlace(Context agent, Context other) {
    long best = other.get(WorldDomain.PLACE);
    double least = 1.5 * INVITE_RADIUS;
    for (int i = VillageSites.count(agent, Sites.Kind.SQUARE) - 1; i >= 0; i--) {
      long square = VillageSites.placeOf(agent, VillageSites.site(agent, Sites.Kind.SQUARE, i));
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
}
