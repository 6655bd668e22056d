package dev.bestir.world.internal.destination;

import dev.bestir.domain.Claim;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.internal.body.BodySpec;

/** Claims on the numbered spots of rings and queues. An agent holds at most one. */
public final class StandingSpots {
  public static final Claim SPOT = Claim.of("standing_spot");

  /** A leaf's spot, counted from 1. */
  static final Cell.OfInt NUMBER = Cell.ofInt("spot");

  private static final Cell.OfLong RESOURCE = Cell.ofLong("resource");
  public static final Table HELD = Table.of("standing_spot", 1, RESOURCE).perAgent();

  /** The least distance between two spots. */
  private static final double LEAST_SPACING = 1;

  private StandingSpots() {}

  /** Returns the claim's resource for a spot. {@code formation} identifies the ring or queue. */
  static long resource(long formation, int number) {
    long mixed = formation * 0x9e3779b97f4a7c15L;
    return ((mixed ^ (mixed >>> 29)) << 8 | number) & Long.MAX_VALUE;
  }

  static double spacing(Context agent) {
    return Math.max(LEAST_SPACING, BodySpec.of(agent).spacing());
  }

  static boolean isFree(Context agent, long formation, int number) {
    return SPOT.available(agent, resource(formation, number)) > 0;
  }

  /** Takes a spot in place of the one held, or returns false if another agent has it. */
  static boolean take(Context agent, long formation, int number, Claim.Span span) {
    long resource = resource(formation, number);
    if (SPOT.held(agent, resource) == 0) {
      if (!isFree(agent, formation, number)) {
        return false;
      }
      release(agent);
      SPOT.take(agent, resource, 1, span);
      HELD.set(agent, HELD.add(agent), RESOURCE, resource);
    }
    NUMBER.set(agent, number);
    return true;
  }

  public static void release(Context agent) {
    if (HELD.size(agent) > 0) {
      SPOT.release(agent, HELD.get(agent, 0, RESOURCE));
      HELD.clear(agent);
    }
  }

  /** Gives up the calling leaf's spot, and none that a later leaf has taken. */
  static void cancel(Context agent, long formation) {
    SPOT.release(agent, resource(formation, NUMBER.get(agent)));
  }

  /** Frees the row once the engine has released the claim. */
  public static void dropReleased(Context agent) {
    if (HELD.size(agent) > 0 && SPOT.held(agent, HELD.get(agent, 0, RESOURCE)) == 0) {
      HELD.clear(agent);
    }
  }
}
