package dev.bestir.world;

import dev.bestir.domain.Triggers;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.perception.ChangeNotifier;
import dev.bestir.world.internal.perception.HearingSensor;
import dev.bestir.world.internal.perception.ReactionDelay;
import dev.bestir.world.internal.perception.SightList;
import dev.bestir.world.internal.perception.SightSensor;

/**
 * Sight and hearing, for senses and leaves. An agent sees what is within its sight radius and its
 * cone, with nothing solid between; within its near radius the cone doesn't matter. Nothing here
 * allocates.
 */
public final class Noticing {
  /** Passes every body. */
  public static final Filter ANYONE = (agent, entity) -> true;

  /** Passes the living to whom the agent is hostile. It passes nobody without {@link Combat}. */
  public static final Filter ENEMY =
      (agent, entity) -> SightSensor.of(agent).isLivingEnemy(agent.entity(), entity);

  private static final int NOTICED_AMONG = 4;
  private static final double LOUDEST = 512;

  private Noticing() {}

  /**
   * Chooses whom a look is for. It may call {@link #sees} and {@link #track}, but not {@link #look}
   * or {@link #notice}. If it throws, that entity isn't seen, and the fault is reported.
   */
  @FunctionalInterface
  public interface Filter {
    /** Returns whether the agent is looking for this entity. */
    boolean test(Context agent, long entity);
  }

  /**
   * Lists the nearest whom the agent sees now, with no reaction delay. In a throng it chooses among
   * the first 256 that pass the filter.
   *
   * @throws IllegalArgumentException unless {@code most} is from 1 to 16
   */
  public static Seen look(Context agent, int most, Filter filter) {
    if (most < 1 || most > SightList.MOST) {
      throw new IllegalArgumentException(
          "A look lists 1 to " + SightList.MOST + " bodies, not " + most);
    }
    return agent.service(Seen.SERVICE).refresh(agent, most, filter);
  }

  /**
   * Returns the nearest whom the agent sees and has had time to react to, or {@link Key#NONE}, and
   * remembers where it is in {@link WorldDomain#SIGHTINGS}. A new sight wakes the agent once its
   * reaction delay has passed, so call this from a sense that has no interval of its own.
   */
  public static long notice(Context agent, Filter filter) {
    SightList seen = SightSensor.of(agent).look(agent, NOTICED_AMONG, filter);
    if (seen.size() > 0) {
      ReactionDelay.makeRoom(agent, seen);
    }
    for (int i = 0; i < seen.size(); i++) {
      long entity = seen.entity(i);
      if (WorldDomain.SIGHTINGS.indexOf(agent, entity) >= 0
          || ReactionDelay.hasReactedTo(agent, entity)) {
        WorldDomain.SIGHTINGS.remember(agent, entity, seen.place(i));
        return entity;
      }
    }
    return Key.NONE;
  }

  /**
   * Names the triggers of a sense that calls {@link #notice} or {@link #look} with this filter. For
   * {@link #ENEMY}, on a host that {@linkplain Bodies#reportsTo reports}, an agent that sees up to
   * 32 cells polls only while an enemy is within a few cells of its sight. Otherwise it polls.
   */
  public static void watch(Context agent, Filter filter, Triggers triggers) {
    if (!filter.equals(ENEMY) || !ChangeNotifier.of(agent).watchForEnemies(agent)) {
      triggers.poll();
    }
  }

  /** Returns whether the agent sees the entity now. */
  public static boolean sees(Context agent, long entity) {
    return SightSensor.of(agent).find(agent, entity, false) != Key.NONE;
  }

  /**
   * Returns whether nothing would hide a body at one place from the agent, if that were at another.
   * The distance and the cone don't count.
   */
  public static boolean canSeeBetween(Context agent, long from, long to) {
    return from != Key.NONE
        && to != Key.NONE
        && SightSensor.of(agent).canSeeBetween(agent, from, to);
  }

  /**
   * Looks all round for an entity that the agent has in mind. If it is in sight, remembers where
   * and returns true.
   */
  public static boolean track(Context agent, long entity) {
    return remember(agent, entity, SightSensor.of(agent).find(agent, entity, true));
  }

  /** Tells the agent where an entity is now, as a call for help does. False if it has no body. */
  public static boolean reveal(Context agent, long entity) {
    return remember(agent, entity, WorldGeometry.of(agent).placeOfOther(entity));
  }

  /** Returns where the agent last sensed the entity, or {@link Key#NONE} if it doesn't remember. */
  public static long lastSensed(Context agent, long entity) {
    int index = WorldDomain.SIGHTINGS.indexOf(agent, entity);
    return index < 0 ? Key.NONE : WorldDomain.SIGHTINGS.place(agent, index);
  }

  /**
   * Makes a noise, which walls don't stop. Each other agent within both its own hearing radius and
   * the distance that the noise carries learns of it, as {@link WorldDomain#NOISE}, after its
   * reaction delay.
   *
   * @param maker the agent that makes it, or {@link Engine#context} from the host's own thread
   * @throws IllegalArgumentException unless it carries from 0 to 512 cells, and is at a place
   */
  public static void noise(Context maker, long place, double carries) {
    if (place == Key.NONE || !(carries >= 0 && carries <= LOUDEST)) {
      throw new IllegalArgumentException("A noise needs a place, and carries 0 to 512 cells");
    }
    HearingSensor.of(maker).broadcast(maker, place, carries);
  }

  private static boolean remember(Context agent, long entity, long place) {
    if (place != Key.NONE) {
      WorldDomain.SIGHTINGS.remember(agent, entity, place);
    }
    return place != Key.NONE;
  }
}
