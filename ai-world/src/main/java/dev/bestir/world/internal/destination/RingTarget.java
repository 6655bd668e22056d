package dev.bestir.world.internal.destination;

import dev.bestir.domain.Claim;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.internal.body.AngleTable;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The nearest free spot on a circle around a target, or on a wider circle when that is full.
 *
 * @param centreId the target's entity or place, which names the ring
 * @param tracked how an entity is kept track of, or null around a place
 */
public record RingTarget(
    ToLongFunction<Context> centreId, @Nullable EntityTarget tracked, double radius)
    implements WalkTarget {
  private static final int CIRCLES = 3;
  private static final int MOST_ON_A_CIRCLE = 64;

  @Override
  public void resolve(Context agent, long current, Destination into) {
    into.set(claimSpot(agent));
  }

  /** Keeps or claims a spot, and returns its place, or none. */
  private long claimSpot(Context agent) {
    long centre = centre(agent);
    if (centre == Key.NONE) {
      return Key.NONE;
    }
    long ringId = centreId.applyAsLong(agent);
    int number = StandingSpots.NUMBER.get(agent);
    if (number == 0
        || spot(agent, centre, number) == Key.NONE
        || !StandingSpots.take(agent, ringId, number, Claim.Span.PLAN)) {
      number = nearestFree(agent, centre, ringId);
      if (number == 0 || !StandingSpots.take(agent, ringId, number, Claim.Span.PLAN)) {
        return Key.NONE;
      }
    }
    return spot(agent, centre, number);
  }

  @Override
  public boolean moves() {
    return tracked != null;
  }

  @Override
  public Reason reasonForNoPlace(Context agent) {
    if (centre(agent) != Key.NONE) {
      return Walk.NO_ROOM;
    }
    return tracked == null ? Walk.NOWHERE : tracked.reasonForNoPlace(agent);
  }

  @Override
  public Arrival onArrival(Context agent, double range) {
    return tracked == null || Noticing.track(agent, centreId.applyAsLong(agent))
        ? Arrival.DONE
        : Arrival.LOST;
  }

  @Override
  public void cancel(Context agent) {
    StandingSpots.cancel(agent, centreId.applyAsLong(agent));
  }

  @Override
  public List<Cell> cells() {
    return List.of(StandingSpots.NUMBER);
  }

  private long centre(Context agent) {
    return tracked == null ? centreId.applyAsLong(agent) : tracked.track(agent);
  }

  private int nearestFree(Context agent, long centre, long ringId) {
    long here = WorldDomain.here(agent);
    int best = 0;
    double nearest = Double.POSITIVE_INFINITY;
    for (int circle = 0; circle < CIRCLES && best == 0; circle++) {
      for (int i = 0; i < spotsOn(agent, circle); i++) {
        int number = 1 + circle * MOST_ON_A_CIRCLE + i;
        double distance =
            StandingSpots.isFree(agent, ringId, number)
                ? Places.distance(here, spot(agent, centre, number))
                : nearest;
        if (distance < nearest) {
          nearest = distance;
          best = number;
        }
      }
    }
    return best;
  }

  /** Returns a spot's place, or none if the body can't stand there or a wall hides the centre. */
  private long spot(Context agent, long centre, int number) {
    int circle = (number - 1) / MOST_ON_A_CIRCLE;
    int angle = (number - 1) % MOST_ON_A_CIRCLE * AngleTable.FULL_TURN / spotsOn(agent, circle);
    double distance = radiusOf(agent, circle);
    long spot =
        Spots.beside(
            agent, centre, distance * AngleTable.cos(angle), distance * AngleTable.sin(angle));
    return Noticing.canSeeBetween(agent, spot, centre) ? spot : Key.NONE;
  }

  private double radiusOf(Context agent, int circle) {
    return radius + circle * StandingSpots.spacing(agent);
  }

  private int spotsOn(Context agent, int circle) {
    return (int)
        Math.max(
            1,
            Math.min(
                MOST_ON_A_CIRCLE,
                2 * Math.PI * radiusOf(agent, circle) / StandingSpots.spacing(agent)));
  }
}
