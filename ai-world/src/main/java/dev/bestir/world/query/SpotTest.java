package dev.bestir.world.query;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.WorldDomain;
import java.util.function.ToLongFunction;

/**
 * Something that a {@link PositionQuery} measures at each spot. A test of yes or no measures 1 or
 * 0. Immutable. Code that gives a place runs once in each query, and if it gives {@link Key#NONE}
 * the query finds no spot.
 */
public final class SpotTest {
  /** The last test of every query. */
  static final SpotTest REACHABLE =
      of("reachable", (agent, spot) -> Spots.isKnownReachable(agent, spot) ? 1 : 0);

  final String name;

  /** Whether it asks the host or the terrain, and so is put off until a spot may win. */
  final boolean costly;

  final ToLongFunction<Context> first;
  final ToLongFunction<Context> second;
  final Formula formula;

  /** A measure of your own. */
  @FunctionalInterface
  public interface Measure {
    /** Returns the value at the spot, which isn't NaN. It must change nothing. */
    double at(Context agent, long spot);
  }

  /** A measure, given the test's two places. */
  @FunctionalInterface
  interface Formula {
    double at(Context agent, long spot, long first, long second);
  }

  private SpotTest(
      String name,
      boolean costly,
      ToLongFunction<Context> first,
      ToLongFunction<Context> second,
      Formula formula) {
    this.name = name;
    this.costly = costly;
    this.first = first;
    this.second = second;
    this.formula = formula;
  }

  private static SpotTest about(
      String name, boolean costly, ToLongFunction<Context> place, Formula formula) {
    return new SpotTest(name, costly, place, agent -> 0, formula);
  }

  /** Measures by your own code, which is asked only about spots that may still win. */
  public static SpotTest of(String name, Measure measure) {
    return about(name, true, agent -> 0, (agent, spot, first, second) -> measure.at(agent, spot));
  }

  /** Measures the straight distance to a place. */
  public static SpotTest distanceTo(ToLongFunction<Context> place) {
    return about(
        "distance", false, place, (agent, spot, other, none) -> Places.distance(spot, other));
  }

  /** Measures the straight distance from where the agent is now. */
  public static SpotTest travel() {
    return distanceTo(WorldDomain::here).named("travel");
  }

  /** Tests whether the agent would see a body at the place: a line of fire. */
  public static SpotTest sightOf(ToLongFunction<Context> place) {
    return about(
        "sight",
        true,
        place,
        (agent, spot, target, none) -> Noticing.canSeeBetween(agent, spot, target) ? 1 : 0);
  }

  /** Tests whether a body like the agent's, standing at the place, would fail to see the spot. */
  public static SpotTest coverFrom(ToLongFunction<Context> place) {
    return about(
        "cover",
        true,
        place,
        (agent, spot, threat, none) -> Noticing.canSeeBetween(agent, threat, spot) ? 0 : 1);
  }

  /** Tests whether the agent can go there in a straight line, with no route. */
  public static SpotTest straightWay() {
    return about(
        "straight way",
        true,
        WorldDomain::here,
        (agent, spot, here, none) -> Spots.canGoStraight(agent, here, spot) ? 1 : 0);
  }

  /**
   * Counts the other bodies within a radius, up to 16.
   *
   * @throws IllegalArgumentException unless the radius is from 0 to 64
   */
  public static SpotTest crowding(double radius) {
    if (!(radius >= 0 && radius <= 64)) {
      throw new IllegalArgumentException("A crowd's radius is from 0 to 64, not " + radius);
    }
    return of(
        "crowding",
        (agent, spot) -> agent.service(CrowdCounter.SERVICE).count(agent.entity(), spot, radius));
  }

  /**
   * Measures the level angle at a centre between the spot and a front, in degrees: 0 towards the
   * front, 90 on either flank and 180 behind. It is 0 if either is on the centre.
   */
  public static SpotTest angleAt(ToLongFunction<Context> centre, ToLongFunction<Context> front) {
    return new SpotTest("angle", false, centre, front, SpotTest::angle);
  }

  /** Returns this test under the name that explanations are to give it. */
  public SpotTest named(String label) {
    return new SpotTest(label, costly, first, second, formula);
  }

  @Override
  public String toString() {
    return name;
  }

  private static double angle(Context agent, long spot, long centre, long front) {
    double spotX = Places.x(spot) - Places.x(centre);
    double spotZ = Places.z(spot) - Places.z(centre);
    double frontX = Places.x(front) - Places.x(centre);
    double frontZ = Places.z(front) - Places.z(centre);
    double across = Math.abs(spotX * frontZ - spotZ * frontX);
    double along = spotX * frontX + spotZ * frontZ;
    return across == 0 && along == 0 ? 0 : Math.toDegrees(StrictMath.atan2(across, along));
  }
}
