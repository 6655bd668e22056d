package dev.bestir.creatures;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Board;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;

/**
 * What a player has told their own creature. The numbers are clamped, so they may come straight
 * from a client. The orders are facts of the agent's, and are saved with it. To shift a goal's
 * priority, see {@link Agent#setPriorityShift}.
 *
 * @param stance which goals are switched off
 * @param roamPercent how far it roams, from 25 to 200 percent of its profile's radius
 * @param boldness from 0 to 100. At 50 it is as its profile says; at 0 it flees at twice the health
 *     and hunts less keenly, and at 100 it never flees and has twice the aggression.
 */
public record StandingOrders(Stance stance, int roamPercent, int boldness) {
  /** The orders of a creature that was given none. */
  public static final StandingOrders NONE = new StandingOrders(Stance.FREE, 100, 50);

  static final EnumKey<Stance> STANCE = Key.ofEnum("stance", Stance.class).initially(NONE.stance);
  static final IntKey ROAM_PERCENT =
      Key.ofInt("roam_percent").between(25, 200).initially(NONE.roamPercent);
  static final IntKey BOLDNESS = Key.ofInt("boldness").between(0, 100).initially(NONE.boldness);

  /** Clamps the numbers. */
  public StandingOrders {
    requireNonNull(stance);
    roamPercent = Math.max(25, Math.min(200, roamPercent));
    boldness = Math.max(0, Math.min(100, boldness));
  }

  /** Returns an agent's orders, which are {@link #NONE} unless it is a creature. */
  public static StandingOrders of(Agent creature) {
    Facts facts = creature.facts();
    return facts.knows(STANCE)
        ? new StandingOrders(facts.get(STANCE), facts.get(ROAM_PERCENT), facts.get(BOLDNESS))
        : NONE;
  }

  /**
   * Replaces a creature's orders. It reconsiders on the next tick.
   *
   * @throws IllegalStateException if the agent isn't a creature
   */
  public void giveTo(Agent creature) {
    Board facts = creature.facts();
    facts.set(STANCE, stance);
    facts.set(ROAM_PERCENT, roamPercent);
    facts.set(BOLDNESS, boldness);
    creature.wake();
  }

  static void declare(Vocabulary words) {
    words.hostWrites(STANCE, ROAM_PERCENT, BOLDNESS);
  }
}
