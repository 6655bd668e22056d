package dev.bestir.world.query;

import dev.bestir.domain.Curve;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Walk;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Chooses where to stand: it generates spots, drops those that fail a requirement or can't be
 * reached, and takes the best. A spot's score is the product of its preferences, so one that scores
 * 0 is dropped too, and a tie goes to the spot generated first.
 *
 * <p>Immutable: each method that refines one returns a new query. Running it allocates nothing and
 * draws no random number. It needs the {@link PositionQueryDomain} domain.
 */
public final class PositionQuery {
  static final int MOST_SPOTS = 64;

  /** Eight of the user's, and reachability. */
  static final int MOST_CRITERIA = 9;

  private static final int USUAL_SPOTS = 32;

  final String name;
  final int spots;
  final SpotGenerator generator;

  /** In the order of testing: the cheap ones, the costly ones, and last reachability. */
  final Criterion[] criteria;

  /**
   * A test, with the range that a spot must be in, and the curve that scores it if there is one.
   */
  record Criterion(
      SpotTest test,
      ToDoubleFunction<Context> least,
      ToDoubleFunction<Context> most,
      @Nullable Curve curve) {}

  private PositionQuery(String name, int spots, SpotGenerator generator, Criterion[] criteria) {
    this.name = name;
    this.spots = spots;
    this.generator = generator;
    this.criteria = criteria;
  }

  private static PositionQuery of(String name, SpotGenerator generator) {
    return new PositionQuery(name, USUAL_SPOTS, generator, new Criterion[0])
        .require(SpotTest.REACHABLE);
  }

  /**
   * Tries spots spread evenly between two distances from a centre, the nearest to the centre first.
   *
   * @throws IllegalArgumentException unless the distances are in order, from 0 to 256
   */
  public static PositionQuery around(
      String name, ToLongFunction<Context> centre, double inner, double outer) {
    if (!(inner >= 0 && inner <= outer && outer <= SpotGenerator.WIDEST)) {
      throw new IllegalArgumentException(
          "A query's distances are in order, from 0 to 256, not " + inner + " to " + outer);
    }
    return around(name, centre, agent -> inner, agent -> outer);
  }

  /** As the other {@code around}, with distances that code gives, clamped to 0 to 256. */
  public static PositionQuery around(
      String name,
      ToLongFunction<Context> centre,
      ToDoubleFunction<Context> inner,
      ToDoubleFunction<Context> outer) {
    return of(name, SpotGenerator.ring(centre, inner, outer));
  }

  /** Tries the first {@link #spots} places that your code offers, such as a map's cover points. */
  public static PositionQuery among(String name, BiConsumer<Context, LongConsumer> places) {
    return of(name, (agent, count, out) -> places.accept(agent, out));
  }

  /**
   * Sets how many spots are tried, 32 by default.
   *
   * @throws IllegalArgumentException unless that is 1 to 64
   */
  public PositionQuery spots(int count) {
    if (count < 1 || count > MOST_SPOTS) {
      throw new IllegalArgumentException("A query tries 1 to 64 spots, not " + count);
    }
    return new PositionQuery(name, count, generator, criteria);
  }

  /** Makes the agent's own place the first of the spots, so that it may stay where it is. */
  public PositionQuery orHere() {
    return new PositionQuery(name, spots, generator.afterOwnPlace(), criteria);
  }

  /**
   * Drops the spots that fail a test of yes or no.
   *
   * @throws IllegalArgumentException for a query's ninth test, as do the other methods that add one
   */
  public PositionQuery require(SpotTest test) {
    return require(test, 1, Double.POSITIVE_INFINITY);
  }

  /** Drops the spots whose measure is outside a range, which includes its ends. */
  public PositionQuery require(SpotTest test, double least, double most) {
    if (!(least <= most)) {
      throw new IllegalArgumentException("A range can't run from " + least + " to " + most);
    }
    return require(test, agent -> least, agent -> most);
  }

  /** Drops the spots whose measure is outside a range that code gives, once in each query. */
  public PositionQuery require(
      SpotTest test, ToDoubleFunction<Context> least, ToDoubleFunction<Context> most) {
    return with(new Criterion(test, least, most, null));
  }

  /** Multiplies each spot's score by the curve's value at its measure. */
  public PositionQuery prefer(SpotTest test, Curve curve) {
    return with(
        new Criterion(
            test, agent -> Double.NEGATIVE_INFINITY, agent -> Double.POSITIVE_INFINITY, curve));
  }

  /**
   * Returns a tree that waits for the zone's budget, and walks to the best spot. If there is none
   * it gives up with {@link Walk#NOWHERE}.
   */
  public Tree walk() {
    return withinBudget(Walk.to(this::bestNow).tree());
  }

  /**
   * Returns a tree that waits for the zone's budget, and writes the best spot to a belief. If there
   * is none it leaves the belief unknown, and fails with {@link Walk#NOWHERE}.
   */
  public Tree pick(PlaceKey belief) {
    return withinBudget(
        Trees.require(
            name,
            agent -> {
              agent.set(belief, bestNow(agent));
              return agent.knows(belief);
            },
            Walk.NOWHERE));
  }

  /**
   * Returns a tree that waits for the zone's budget, and runs a child that calls {@link #bestNow}.
   */
  public Tree withinBudget(Tree child) {
    return Trees.sequence(Trees.leaf("wait to query", QueryBudget.turnFor(spots)), child);
  }

  /**
   * Returns the best spot, or {@link Key#NONE}, at once and whatever is left of the budget.
   *
   * @throws IllegalStateException if it is called by a test of a query that is running
   */
  public long bestNow(Context agent) {
    return agent.service(QueryRunner.SERVICE).best(agent, this);
  }

  @Override
  public String toString() {
    return name;
  }

  private PositionQuery with(Criterion added) {
    if (criteria.length == MOST_CRITERIA) {
      throw new IllegalArgumentException("A query has at most 8 tests");
    }
    int at = 0;
    while (at < criteria.length - 1 && (added.test.costly || !criteria[at].test.costly)) {
      at++;
    }
    Criterion[] more = Arrays.copyOf(criteria, criteria.length + 1);
    System.arraycopy(criteria, at, more, at + 1, criteria.length - at);
    more[at] = added;
    return new PositionQuery(name, spots, generator, more);
  }
}
