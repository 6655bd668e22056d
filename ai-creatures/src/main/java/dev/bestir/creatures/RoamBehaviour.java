package dev.bestir.creatures;

import static dev.bestir.creatures.Creatures.RESTLESSNESS;
import static dev.bestir.creatures.StandingOrders.STANCE;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Trait;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.List;

/**
 * What a creature does when nothing presses: strolls about its home, comes back when it has
 * strayed, and goes to look at a noise.
 *
 * <p>The idling between two strolls is part of {@code wander}. So it costs no turn, is as long in
 * every tier, and gives {@code Investigate} a running goal to beat, which takes a curiosity above
 * one half.
 */
final class RoamBehaviour {
  static final BoolKey AT_HOME =
      Key.ofBool("at_home").worded("it is at home", "it is away from home");

  private static final RealKey RADIUS = Key.ofReal("wander_radius").between(0, 256).initially(12);
  private static final RealKey THRESHOLD =
      Key.ofReal("restless_threshold").between(1, 100).initially(40);
  private static final BoolKey STRAYED =
      Key.ofBool("strayed").worded("it has strayed from home", "it has not strayed far");

  private static final BoolKey STROLLED =
      Key.ofBool("strolled")
          .worded("it has had a stroll", "it has not had a stroll")
          .initially(false);

  private static final Cell.OfBool WAITED = Cell.ofBool("waited");
  private static final Cell.OfBool WAITS_LONGER = Cell.ofBool("waits_longer").perAgent();

  private static final double NEAR_HOME = 1.5;
  private static final double HOME_RADIUS = 2.25;
  private static final double STRAY_MARGIN = 4;
  private static final double STROLLING_PACE = 0.6;

  /**
   * Waits until the creature is restless. At BACKGROUND it waits for as long again as a stroll can
   * take, and hands that time on, so that the whole walk is made in one visit. Most saved creatures
   * are in this leaf, and another node or cell would drop their plans.
   */
  private static final Leaf IDLE =
      new Leaf() {
        @Override
        public Status tick(Context agent) {
          if (WAITED.get(agent)) {
            // A player who has come meanwhile must not see it jump.
            return WAITS_LONGER.get(agent) && agent.detail() != Detail.FULL
                ? agent.succeedWithTimeLeft(longestStrollMillis(agent))
                : Status.SUCCESS;
          }
          // A hunter finds prey on its way, so it has to go that way.
          boolean unseen = agent.detail() == Detail.BACKGROUND && !FightBehaviour.isHunting(agent);
          WAITED.set(agent, true);
          WAITS_LONGER.set(agent, unseen);
          double restlessness = agent.get(RESTLESSNESS);
          long millis = Math.round(1000 * Math.max(0, agent.get(THRESHOLD) - restlessness));
          long extra = unseen ? longestStrollMillis(agent) : 0;
          // A wait that was interrupted has had its extra time, or much of it.
          return agent.sleepFor(restlessness < 1 ? millis + extra : Math.max(millis, extra));
        }

        @Override
        public List<Cell> cells() {
          return List.of(WAITED, WAITS_LONGER);
        }
      };

  private RoamBehaviour() {}

  static void declare(Vocabulary words) {
    words.setting("wander_radius", RADIUS, "How far it strolls from home, in cells.");
    words.setting(
        "restless_threshold",
        THRESHOLD,
        "The restlessness at which it strolls. That rises by 1 a second.");
    words.drive(RESTLESSNESS).rate(1).rateWhile(Creatures.SLEEPING, 0).startsBetween(0, 40);
    words
        .sense("range", RoamBehaviour::sense)
        .writes(AT_HOME, STRAYED)
        .triggers(RoamBehaviour::triggers);

    words
        .goal("Wander")
        .keepsUp(STROLLED)
        .availableWhen(STANCE.isNot(Stance.STAY).worded("", "it was told to stay"))
        .priority(10);
    words
        .action("wander")
        .effect(STROLLED.set(true), STRAYED.set(false))
        .instantEffect(RESTLESSNESS.set(0))
        .runs(
            Trees.sequence(
                Trees.leaf("idle", IDLE),
                Walk.to(RoamBehaviour::pickStroll).atPace(STROLLING_PACE).asStroll().tree()));

    words.goal("ReturnHome").wants(AT_HOME.isTrue()).startsWhen(STRAYED.isTrue()).priority(35);
    words
        .action("returnHome")
        .effect(AT_HOME.set(true))
        .cost(4)
        .runs(Walk.to(WorldDomain.HOME).within(NEAR_HOME).tree());

    words
        .goal("Investigate")
        .startsWhen(WorldDomain.NOISE.isKnown())
        .availableWhen(
            STANCE.isNot(Stance.PASSIVE).worded("", "it was told to be passive"),
            STANCE.isNot(Stance.STAY).worded("", "it was told to stay"))
        .priority(25)
        .weightedBy(Trait.CURIOSITY)
        .runs(
            Trees.sequence(
                Walk.to(agent -> agent.get(WorldDomain.NOISE)).within(NEAR_HOME).tree(),
                Trees.run("look round", Context::wake),
                Trees.waitFor(ofSeconds(3))));
  }

  /** A creature that can get to nowhere near home, as below a cliff, strolls where it is. */
  private static long pickStroll(Context agent) {
    long spot = Spots.random(agent, agent.get(WorldDomain.HOME), radius(agent));
    return spot != Key.NONE
        ? spot
        : Spots.random(agent, WorldDomain.here(agent), radius(agent) / 2);
  }

  /** It is no longer than the wait, or the time that it hands on would cover a second stroll. */
  private static long longestStrollMillis(Context agent) {
    double seconds = 2 * radius(agent) / (STROLLING_PACE * WorldDomain.speed(agent));
    return (long) (1000 * Math.min(seconds, agent.get(THRESHOLD)));
  }

  private static double radius(Context agent) {
    return agent.get(RADIUS) * agent.get(StandingOrders.ROAM_PERCENT) / 100;
  }

  private static void sense(Context agent) {
    // When the sense runs early, as at the end of a walk, the sensed place may be stale.
    long here = agent.elapsedMillis() > 0 ? agent.get(WorldDomain.PLACE) : WorldDomain.here(agent);
    double distance = Places.distance(here, agent.get(WorldDomain.HOME));
    // A walking creature is not at home, or the goal would be met before returnHome ends.
    agent.set(AT_HOME, distance <= HOME_RADIUS && !agent.isMoving());
    agent.set(STRAYED, distance > strayedBeyond(agent));
  }

  /** A stroll's last stretch is straight, so it stays within the range if both of its ends do. */
  private static void triggers(Context agent, Triggers triggers) {
    long home = agent.get(WorldDomain.HOME);
    if (agent.isMoving()
        && (agent.is(AT_HOME)
            || agent.is(STRAYED)
            || Places.distance(Walk.goalOf(agent), home) > strayedBeyond(agent) - 1)) {
      triggers.poll();
    }
  }

  private static double strayedBeyond(Context agent) {
    return (agent.get(STANCE) == Stance.STAY ? 0 : radius(agent)) + STRAY_MARGIN;
  }
}
