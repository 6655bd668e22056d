package dev.bestir.world.internal.destination;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.domain.Claim;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.internal.body.AngleTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The back of a queue, and then at each spot ahead as it comes free. */
public record QueueTarget(PlaceKey front, @Nullable PlaceKey towards) implements WalkTarget {
  private static final int LONGEST = 32;

  /** The angle along which a queue with no given direction runs, plus 1. It is 0 until chosen. */
  private static final Cell.OfInt HEADING = Cell.ofInt("heading");

  @Override
  public void resolve(Context agent, long current, Destination into) {
    into.set(claimSpot(agent));
  }

  /** Keeps or claims a spot, and returns its place, or none. */
  private long claimSpot(Context agent) {
    long first = agent.get(front);
    if (first == Key.NONE || (towards != null && !agent.knows(towards))) {
      return Key.NONE;
    }
    int number = StandingSpots.NUMBER.get(agent);
    if (number == 0 || !StandingSpots.take(agent, first, number, Claim.Span.STEP)) {
      number = LONGEST + 1;
      while (number > 1 && StandingSpots.isFree(agent, first, number - 1)) {
        number--;
      }
      if (number > LONGEST || !StandingSpots.take(agent, first, number, Claim.Span.STEP)) {
        return Key.NONE;
      }
    }
    while (number > 1 && StandingSpots.take(agent, first, number - 1, Claim.Span.STEP)) {
      number--;
    }
    return spot(agent, first, number);
  }

  @Override
  public Reason reasonForNoPlace(Context agent) {
    return agent.knows(front) && (towards == null || agent.knows(towards))
        ? Walk.NO_ROOM
        : Walk.NOWHERE;
  }

  @Override
  public Arrival onArrival(Context agent, double range) {
    return StandingSpots.NUMBER.get(agent) == 1 ? Arrival.DONE : Arrival.WAIT;
  }

  @Override
  public void cancel(Context agent) {
    StandingSpots.cancel(agent, agent.get(front));
  }

  @Override
  public List<Cell> cells() {
    return List.of(StandingSpots.NUMBER, HEADING);
  }

  private long spot(Context agent, long first, int number) {
    if (number == 1) {
      return first;
    }
    if (towards == null) {
      if (HEADING.get(agent) == 0) {
        HEADING.set(agent, 1 + headingWithMostRoom(agent, first));
      }
      int angle = HEADING.get(agent) - 1;
      return along(agent, first, AngleTable.cos(angle), AngleTable.sin(angle), number);
    }
    double dx = Places.x(agent.get(towards)) - Places.x(first);
    double dz = Places.z(agent.get(towards)) - Places.z(first);
    double length = length(dx, dz);
    return along(agent, first, dx / length, dz / length, number);
  }

  private static int headingWithMostRoom(Context agent, long first) {
    int best = 0;
    int most = 1;
    for (int angle = 0; angle < AngleTable.FULL_TURN; angle += AngleTable.FULL_TURN / 8) {
      while (most < LONGEST
          && along(agent, first, AngleTable.cos(angle), AngleTable.sin(angle), most + 1)
              != Key.NONE) {
        most++;
        best = angle;
      }
    }
    return best;
  }

  private static long along(Context agent, long first, double x, double z, int number) {
    double distance = (number - 1) * StandingSpots.spacing(agent);
    long spot = Spots.beside(agent, first, x * distance, z * distance);
    return Spots.canGoStraight(agent, first, spot) ? spot : Key.NONE;
  }
}
