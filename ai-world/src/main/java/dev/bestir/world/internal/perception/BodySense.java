package dev.bestir.world.internal.perception;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.tree.Table;
import dev.bestir.world.Combat;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.internal.body.WorldGeometry;
import org.jspecify.annotations.Nullable;

/** The sense that every agent with a body has: of that body, of hits, and of noises. */
public final class BodySense {
  public static final Service<BodySense> SERVICE = Service.of(BodySense.class);

  private static final double AT_THE_NOISE = 2;

  private final WorldGeometry geometry;
  private final @Nullable Combat combat;

  public BodySense(WorldGeometry geometry, @Nullable Combat combat) {
    this.geometry = geometry;
    this.combat = combat;
  }

  /** Returns the sense of the context's engine. */
  public static BodySense of(Context context) {
    return context.service(SERVICE);
  }

  /** Writes the sensed facts, and returns whether the agent has a body. */
  public boolean sense(Context agent) {
    long place = geometry.placeOf(agent.entity());
    if (place != Key.NONE && agent.get(WorldDomain.PLACE) == Key.NONE) {
      // What failed while it had no body may work now.
      agent.reconsider();
    }
    agent.set(WorldDomain.PLACE, place);
    if (place == Key.NONE) {
      return false;
    }
    if (!agent.knows(WorldDomain.HOME)) {
      agent.set(WorldDomain.HOME, geometry.restingPlace(agent));
    }
    double health = combat == null ? 100 : combat.health(agent.entity());
    HitSensor.sense(agent, health);
    agent.set(WorldDomain.HEALTH, health);
    if (isAtNoise(agent)) {
      agent.forget(WorldDomain.NOISE);
    }
    long noise = ReactionDelay.takeNoise(agent);
    if (noise != Key.NONE) {
      agent.set(WorldDomain.NOISE, noise);
    }
    freeEmptySightings(agent);
    return true;
  }

  /** Returns whether its next look may find other health, or find it at a noise that it heard. */
  public boolean hasNews(Context agent) {
    return (agent.knows(WorldDomain.NOISE) && (agent.isMoving() || isAtNoise(agent)))
        || (combat != null
            && agent.knows(WorldDomain.PLACE)
            && agent.knows(WorldDomain.HEALTH)
            && combat.health(agent.entity()) != agent.get(WorldDomain.HEALTH));
  }

  private static boolean isAtNoise(Context agent) {
    return Places.distance(agent.get(WorldDomain.PLACE), agent.get(WorldDomain.NOISE))
        <= AT_THE_NOISE + 2 * WorldGeometry.TOLERANCE;
  }

  private static void freeEmptySightings(Context agent) {
    if (WorldDomain.SIGHTINGS.count(agent) == 0) {
      ((Table) WorldDomain.SIGHTINGS.cell()).clear(agent);
    }
  }
}
