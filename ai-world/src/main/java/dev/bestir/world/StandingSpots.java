package dev.bestir.world;

import dev.bestir.domain.Claim;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;

/** The one numbered spot, in a ring or a queue, that an agent holds. */
final class StandingSpots {
  static final Claim SPOT = Claim.of("standing_spot");

  /** A leaf's spot, counted from 1. */
  static final Cell.OfInt NUMBER = Cell.ofInt("spot");

  private static final Cell.OfLong RESOURCE = Cell.ofLong("resource");
  static final Table HELD = Table.of("standing_spot", 1, RESOURCE).perAgent();

  /** The least distance between two spots. */
  private static final double LEAST_SPACING = 1;

  private StandingSpots() {}

  /** Names a spot of the ring or queue that a number stands for. */
  static long resource(long crowd, int number) {
    long mixed = crowd * 0x9e3779b97f4a7c15L;
    return ((mixed ^ (mixed >>> 29)) << 8 | number) & Long.MAX_VALUE;
  }

  static double spacing(Context agent) {
    return Math.max(LEAST_SPACING, BodySpec.of(agent).spacing());
  }

  static boolean isFree(Context agent, long crowd, int number) {
    return SPOT.available(agent, resource(crowd, number)) > 0;
  }

  /** Takes a spot in place of the one held, or returns false if another agent has it. */
  static boolean take(Context agent, long crowd, int number, Claim.Span span) {
    long resource = resource(crowd, number);
    if (SPOT.held(agent, resource) == 0) {
      if (!isFree(agent, crowd, number)) {
        return false;
      }
      release(agent);
      SPOT.take(agent, resource, 1, span);
      HELD.set(agent, HELD.add(agent), RESOURCE, resource);
    }
    NUMBER.set(agent, number);
    return true;
  }

  static void release(Context agent) {
    if (HELD.size(agent) > 0) {
      SPOT.release(agent, HELD.get(agent, 0, RESOURCE));
      HELD.clear(agent);
    }
  }

  /** Gives up the calling leaf's spot, and none that a later leaf has taken. */
  static void cancel(Context agent, long crowd) {
    SPOT.release(agent, resource(crowd, NUMBER.get(agent)));
  }

  /** Frees the row once the engine has released the claim. */
  static void dropReleased(Context agent) {
    if (HELD.size(agent) > 0 && SPOT.held(agent, HELD.get(agent, 0, RESOURCE)) == 0) {
      HELD.clear(agent);
    }
  }
}
