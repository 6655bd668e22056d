package dev.bestir.world.internal.destination;

import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.Attack;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.perception.HearingSensor;

/**
 * An entity, at the place where it was last sensed. A follower also hears its leader, and waits
 * beside it instead of finishing.
 */
public record EntityTarget(EntityKey target, boolean follows) implements WalkTarget {
  /** How near an agent goes to where it last sensed its target before it gives up. */
  private static final double LAST_PLACE = 0.5;

  /** Engaging lasts 10 s and costs a cache miss on the other agent, so it is seldom renewed. */
  private static final long ENGAGE_MILLIS = 4_000;

  /** How far beyond its range a waiting follower lets its leader get. */
  private static final double FOLLOW_SLACK = 1;

  @Override
  public void resolve(Context agent, long current, Destination into) {
    long entity = agent.get(target);
    if (entity == Key.NONE) {
      into.set(Key.NONE);
      return;
    }
    if (current == Key.NONE || agent.now() % ENGAGE_MILLIS < agent.elapsedMillis()) {
      agent.engage(entity);
    }
    boolean sensed = senses(agent, entity);
    into.set(
        Noticing.lastSensed(agent, entity),
        sensed ? Double.POSITIVE_INFINITY : LAST_PLACE,
        sensed && follows ? FOLLOW_SLACK : 0);
  }

  /** Engages and looks for the entity, and returns where it was last sensed, or none. */
  public long track(Context agent) {
    long entity = agent.get(target);
    if (entity == Key.NONE) {
      return Key.NONE;
    }
    agent.engage(entity);
    senses(agent, entity);
    return Noticing.lastSensed(agent, entity);
  }

  @Override
  public long entity(Context agent) {
    return agent.get(target);
  }

  @Override
  public boolean moves() {
    return true;
  }

  @Override
  public Reason reasonForNoPlace(Context agent) {
    return agent.knows(target) ? Walk.LOST_TARGET : Reason.TARGET_GONE;
  }

  @Override
  public Arrival onArrival(Context agent, double range) {
    long entity = agent.get(target);
    if (!senses(agent, entity)) {
      return Arrival.LOST;
    }
    if (follows) {
      return Arrival.WAIT;
    }
    if (Attack.reaches(agent, entity, range)) {
      return Arrival.DONE;
    }
    return Arrival.CONTINUE;
  }

  private boolean senses(Context agent, long entity) {
    if (follows
        && Places.distance(WorldDomain.here(agent), WorldGeometry.of(agent).placeOfOther(entity))
            <= HearingSensor.hearingRadius(agent)) {
      return Noticing.reveal(agent, entity);
    }
    return Noticing.track(agent, entity);
  }
}
