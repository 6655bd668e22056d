package dev.bestir.world;

import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;

/** Aims at an entity where it was last sensed. A follower also hears its leader, and never ends. */
record Pursuit(EntityKey target, boolean follows) implements Aim {
  /** How near an agent goes to where it last sensed its target before it gives up. */
  private static final double LAST_PLACE = 0.5;

  /** Engaging lasts 10 s, and fetches the other agent from memory, so it is renewed this seldom. */
  private static final long ENGAGE_MILLIS = 4_000;

  @Override
  public long place(Context agent, long current) {
    long entity = agent.get(target);
    if (entity == Key.NONE) {
      return Key.NONE;
    }
    if (current == Key.NONE || agent.now() % ENGAGE_MILLIS < agent.elapsedMillis()) {
      agent.engage(entity);
    }
    Space.of(agent).journey.sensed = senses(agent, entity);
    return Noticing.lastSensed(agent, entity);
  }

  @Override
  public boolean moves() {
    return true;
  }

  @Override
  public Reason whenNowhere(Context agent) {
    return agent.knows(target) ? Walk.LOST_TARGET : Reason.TARGET_GONE;
  }

  @Override
  public double range(Journey journey, double asked) {
    return journey.sensed ? asked : Math.min(asked, LAST_PLACE);
  }

  @Override
  public double slack(Journey journey) {
    return follows && journey.sensed ? 1 : 0;
  }

  @Override
  public Arrival onArrival(Context agent, double range) {
    long entity = agent.get(target);
    if (!senses(agent, entity)) {
      return Arrival.LOST;
    }
    if (follows) {
      return Arrival.REST;
    }
    if (Attack.reaches(agent, entity, range)) {
      return Arrival.DONE;
    }
    return Arrival.GO_ON;
  }

  private boolean senses(Context agent, long entity) {
    if (follows
        && Places.distance(WorldDomain.here(agent), Space.of(agent).placeOf(entity))
            <= Perception.hearingRadius(agent)) {
      return Noticing.reveal(agent, entity);
    }
    return Noticing.track(agent, entity);
  }
}
