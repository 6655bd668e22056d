package dev.bestir.world;

import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;

/** Aims at an entity where it was last sensed. A follower also hears its leader, and never ends. */
record EntityTarget(EntityKey target, boolean follows) implements WalkTarget {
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
    WorldGeometry.of(agent).journey.sensed = senses(agent, entity);
    return Noticing.lastSensed(agent, entity);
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
  public double range(WalkController journey, double asked) {
    return journey.sensed ? asked : Math.min(asked, LAST_PLACE);
  }

  @Override
  public double slack(WalkController journey) {
    return follows && journey.sensed ? 1 : 0;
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
        && Places.distance(WorldDomain.here(agent), WorldGeometry.of(agent).placeOf(entity))
            <= BodySense.hearingRadius(agent)) {
      return Noticing.reveal(agent, entity);
    }
    return Noticing.track(agent, entity);
  }
}
