package dev.bestir.world.internal.perception;

import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.internal.body.WorldGeometry;

/** Notices each hit that the host posts and each loss of health, and keeps them until taken. */
public final class HitSensor {
  public static final Field<Double> REVEAL_RADIUS =
      Field.ofReal("perception.reveal_radius", 0, 512)
          .orElse(48.0)
          .describedAs("A hit from more cells away than this doesn't reveal the attacker.");

  private static final Cell.OfLong WHO = Cell.ofEntity("who");

  /** When the posted attacker expires. A new time is a new hit. */
  private static final Cell.OfLong EXPIRY = Cell.ofTime("expiry");

  private static final Cell.OfBool UNTAKEN = Cell.ofBool("untaken");
  private static final Cell.OfReal LOST = Cell.ofReal("health_lost");

  /** A table, so that it takes no room until a hit. Its row outlives the attacker. */
  public static final Table LAST_HIT =
      Table.of("felt_hit", 1, LOST, WHO, EXPIRY, UNTAKEN).perAgent();

  private HitSensor() {}

  /** Call this before the agent's health fact is brought up to date. */
  static void sense(Context agent, double health) {
    long attacker = agent.get(WorldDomain.ATTACKER);
    double lost = 0;
    if (health < 100 && agent.knows(WorldDomain.HEALTH)) {
      lost = agent.get(WorldDomain.HEALTH) - health;
    } else if (attacker != Key.NONE) {
      // It was hit before its first look.
      lost = 100 - health;
    }
    if (attacker == Key.NONE && lost <= 0) {
      if (LAST_HIT.size(agent) > 0 && (health >= 100 || LAST_HIT.get(agent, 0, LOST) == 0)) {
        LAST_HIT.clear(agent);
      }
      return;
    }
    LAST_HIT.add(agent);
    if (lost > 0) {
      LAST_HIT.set(agent, 0, LOST, LAST_HIT.get(agent, 0, LOST) + lost);
    }
    long expiry = agent.expiresAt(WorldDomain.ATTACKER);
    if (attacker != Key.NONE
        && (attacker != LAST_HIT.get(agent, 0, WHO) || expiry != LAST_HIT.get(agent, 0, EXPIRY))) {
      LAST_HIT.set(agent, 0, WHO, attacker);
      LAST_HIT.set(agent, 0, EXPIRY, expiry);
      LAST_HIT.set(agent, 0, UNTAKEN, true);
      reveal(agent, attacker);
    }
  }

  public static boolean reveal(Context agent, long attacker) {
    WorldGeometry geometry = WorldGeometry.of(agent);
    return Places.distance(geometry.placeOf(agent.entity()), geometry.placeOfOther(attacker))
            <= agent.field(REVEAL_RADIUS)
        && Noticing.reveal(agent, attacker);
  }

  public static long takeAttacker(Context agent) {
    if (LAST_HIT.size(agent) == 0 || !LAST_HIT.get(agent, 0, UNTAKEN)) {
      return Key.NONE;
    }
    LAST_HIT.set(agent, 0, UNTAKEN, false);
    return LAST_HIT.get(agent, 0, WHO);
  }

  public static double takeHealthLost(Context agent) {
    if (LAST_HIT.size(agent) == 0) {
      return 0;
    }
    double lost = LAST_HIT.get(agent, 0, LOST);
    LAST_HIT.set(agent, 0, LOST, 0.0);
    return lost;
  }
}
