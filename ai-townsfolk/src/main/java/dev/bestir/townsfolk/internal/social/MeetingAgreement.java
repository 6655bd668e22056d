package dev.bestir.townsfolk.internal.social;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import org.jspecify.annotations.Nullable;

/**
 * An agreement between two villagers to meet, of which each keeps a copy in its own cells. It holds
 * only while both have it, so either ends it by dropping its own copy.
 */
final class MeetingAgreement {
  static final Cell.OfLong PARTNER = Cell.ofEntity("partner").perAgent();

  static final Cell.OfLong SPOT = Cell.ofPlace("meeting_spot").perAgent();

  /** When it stops waiting for the other. */
  static final Cell.OfLong MEET_BY = Cell.ofTime("meet_by").perAgent();

  static final Cell.OfBool ARRIVED = Cell.ofBool("at_the_meeting").perAgent();

  /** When the talk ends, once it has begun. */
  static final Cell.OfLong PART_AT = Cell.ofTime("part_at").perAgent();

  private MeetingAgreement() {}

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

  static void agree(Context agent, long partner, long spot, long meetBy) {
    PARTNER.set(agent, partner);
    SPOT.set(agent, spot);
    MEET_BY.set(agent, meetBy);
    ARRIVED.set(agent, false);
    PART_AT.set(agent, Key.NONE);
  }
}
