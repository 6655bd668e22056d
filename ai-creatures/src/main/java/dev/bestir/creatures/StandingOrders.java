package dev.bestir.creatures;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Board;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a player has told their own creature. The numbers are clamped, so they may come straight
 * from a client. The orders are facts of the agent's, and are saved with it. To shift a goal's
 * priority, see {@link Agent#setPriorityShift}. Immutable, and compared by value.
 */
public final class StandingOrders {
  /** The orders of a creature that was given none. */
  public static final StandingOrders NONE = new StandingOrders(Stance.FREE, 100, 50);

  static final EnumKey<Stance> STANCE = Key.ofEnum("stance", Stance.class).initially(NONE.stance);
  static final IntKey ROAM_PERCENT =
      Key.ofInt("roam_percent").between(25, 200).initially(NONE.roamPercent);
  static final IntKey BOLDNESS = Key.ofInt("boldness").between(0, 100).initially(NONE.boldness);

  private final Stance stance;
  private final int roamPercent;
  private final int boldness;

  private StandingOrders(Stance stance, int roamPercent, int boldness) {
    this.stance = requireNonNull(stance);
    this.roamPercent = Math.max(25, Math.min(200, roamPercent));
    this.boldness = Math.max(0, Math.min(100, boldness));
  }

  /** Returns an agent's orders, which are {@link #NONE} unless it is a creature. */
  public static StandingOrders of(Agent creature) {
    Facts facts = creature.facts();
    return facts.knows(STANCE)
        ? new StandingOrders(facts.get(STANCE), facts.get(ROAM_PERCENT), facts.get(BOLDNESS))
        : NONE;
  }

  /** Returns these orders with another {@link #stance}. */
  public StandingOrders withStance(Stance stance) {
    return new StandingOrders(stance, roamPercent, boldness);
  }

  /** Returns these orders with another {@link #roamPercent}. */
  public StandingOrders withRoamPercent(int roamPercent) {
    return new StandingOrders(stance, roamPercent, boldness);
  }

  /** Returns these orders with another {@link #boldness}. */
  public StandingOrders withBoldness(int boldness) {
    return new StandingOrders(stance, roamPercent, boldness);
  }

  /** Returns which goals are switched off. */
  public Stance stance() {
    return stance;
  }

  /** Returns how far it roams, from 25 to 200 percent of its profile's radius. */
  public int roamPercent() {
    return roamPercent;
  }

  /**
   * Returns its boldness, from 0 to 100. At 50 it is as its profile says; at 0 it flees at twice
   * the health and hunts less keenly, and at 100 it never flees and has twice the aggression.
   */
  public int boldness() {
    return boldness;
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StandingOrders that
        && stance == that.stance
        && roamPercent == that.roamPercent
        && boldness == that.boldness;
  }

  @Override
  public int hashCode() {
    return Objects.hash(stance, roamPercent, boldness);
  }

  @Override
  public String toString() {
    return "%s, roaming %d%%, boldness %d".formatted(stance, roamPercent, boldness);
  }
}
