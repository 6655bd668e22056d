package dev.bestir.world;

import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;

/** The sense that every agent with a body has: of that body, of hits, and of noises. */
final class BodySense {
  /** Below 0 it is twice the sight radius. */
  static final Field<Double> HEARING_RADIUS =
      Field.ofReal("perception.hearing_radius", -1, 512).orElse(-1.0);

  private static final Cell.OfLong WHO = Cell.ofEntity("who");

  /** The attacker whose hit has been felt. A table, so that it takes no room in peace. */
  static final Table LAST_HIT = Table.of("felt_hit", 1, WHO).perAgent();

  private static final double AT_THE_NOISE = 2;

  private BodySense() {}

  static void sense(Context agent) {
    WorldGeometry geometry = WorldGeometry.of(agent);
    long place = geometry.placeOf(agent.entity());
    agent.set(WorldDomain.PLACE, place);
    if (place == Key.NONE) {
      return;
    }
    if (!agent.knows(WorldDomain.HOME)) {
      agent.set(WorldDomain.HOME, place);
    }
    senseHits(agent, geometry);
    if (Places.distance(place, agent.get(WorldDomain.NOISE))
        <= AT_THE_NOISE + 2 * WorldGeometry.TOLERANCE) {
      agent.forget(WorldDomain.NOISE);
    }
    long noise = ReactionDelay.takeNoise(agent);
    if (noise != Key.NONE) {
      agent.set(WorldDomain.NOISE, noise);
    }
    freeWhatIsStale(agent);
    BatchMover.stirIfStale(agent);
  }

  static double hearingRadius(Context agent) {
    double radius = agent.field(HEARING_RADIUS);
    return radius < 0 ? 2 * agent.get(WorldDomain.SIGHT_RADIUS) : radius;
  }

  /** A hit gives away where it came from, but only at the time. */
  private static void senseHits(Context agent, WorldGeometry geometry) {
    double health = geometry.combat == null ? 100 : geometry.combat.health(agent.entity());
    long attacker = agent.get(WorldDomain.ATTACKER);
    if (attacker == Key.NONE) {
      LAST_HIT.clear(agent);
    } else if (LAST_HIT.find(agent, WHO, attacker) < 0 || health < agent.get(WorldDomain.HEALTH)) {
      LAST_HIT.clear(agent);
      LAST_HIT.set(agent, LAST_HIT.add(agent), WHO, attacker);
      Noticing.reveal(agent, attacker);
    }
    agent.set(WorldDomain.HEALTH, health);
  }

  private static void freeWhatIsStale(Context agent) {
    if (WorldDomain.SIGHTINGS.count(agent) == 0) {
      ((Table) WorldDomain.SIGHTINGS.cell()).clear(agent);
    }
    StandingSpots.dropReleased(agent);
  }
}
