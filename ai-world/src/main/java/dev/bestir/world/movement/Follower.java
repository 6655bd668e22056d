package dev.bestir.world.movement;

import static dev.bestir.tree.Trees.until;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Keeps an agent near a spot that may move. A sense {@linkplain #aim aims} it, and the tree sleeps
 * while the agent stands, so following costs no tick beyond the agent's usual turns.
 */
final class Follower {
  static final double NEVER = Double.POSITIVE_INFINITY;

  /**
   * How far past each limit the agent gets before it changes its gait, so that it doesn't dither.
   */
  private static final double SLACK = 1;

  private static final double HURRYING_PACE = 1.5;

  /** The constants' names are saved. */
  enum Gait {
    STAND,
    WALK,
    HURRY,
    TELEPORT
  }

  final PlaceKey spot;
  final EnumKey<Gait> gait;
  private final ToDoubleFunction<Context> range;

  Follower(String name, ToDoubleFunction<Context> range) {
    this.spot = Key.ofPlace(name + "_spot");
    this.gait = Key.ofEnum(name + "_gait", Gait.class).initially(Gait.STAND);
    this.range = range;
  }

  /** Writes the spot, which may be none, and the gait for the agent's distance beyond its range. */
  void aim(Context agent, long place, double hurryBeyond, double teleportBeyond) {
    agent.set(spot, place);
    long here = place == Key.NONE ? Key.NONE : WorldDomain.here(agent);
    if (here == Key.NONE) {
      agent.set(gait, Gait.STAND);
      return;
    }
    double distance = Places.distance(here, place);
    double excess = distance - range.applyAsDouble(agent);
    if (distance > teleportBeyond) {
      agent.set(gait, Gait.TELEPORT);
    } else if (excess > hurryBeyond - (agent.get(gait) == Gait.HURRY ? SLACK : 0)) {
      agent.set(gait, Gait.HURRY);
    } else {
      agent.set(gait, excess > (agent.isMoving() ? 0 : SLACK) ? Gait.WALK : Gait.STAND);
    }
  }

  /** Makes a goal follow on foot while there is a spot, or go as near to that as it can. */
  GoalBuilder follows(GoalBuilder goal) {
    return follows(goal, walk -> walk.orAsNearAsPossible().tree(), Trees.fail(Walk.NO_ROUTE));
  }

  /** As the other {@code follows}, with a tree around each walk, and one that teleports. */
  GoalBuilder follows(GoalBuilder goal, Function<Walk, Tree> aroundWalk, Tree teleport) {
    Walk walk = Walk.to(spot).within(range);
    return goal.availableWhen(spot.isKnown())
        .backoff(Backoff.of(ofSeconds(1), ofSeconds(5)))
        .runs(
            Trees.repeatForever(
                Trees.sequence(
                    Trees.waitUntil(gait.isNot(Gait.STAND)),
                    until(gait.isNot(Gait.TELEPORT), teleport),
                    until(gait.isNot(Gait.HURRY), aroundWalk.apply(walk.atPace(HURRYING_PACE))),
                    until(gait.isNot(Gait.WALK), aroundWalk.apply(walk)))));
  }

  /** Returns the ground at an offset from a place, if nothing is in the way between, or none. */
  static long beside(Context agent, long place, double dx, double dz) {
    long spot = Spots.beside(agent, place, dx, dz);
    return spot != Key.NONE && Spots.canGoStraight(agent, place, spot) ? spot : Key.NONE;
  }

  /** Returns the ground under a body that may be jumping, or its own place if there is none. */
  static long groundUnder(Context agent, long place) {
    long ground = Spots.beside(agent, place, 0, 0);
    return ground == Key.NONE ? place : ground;
  }

  /** Returns where an entity is, or none, and leaves its pose in {@link MovementDomain#POSE}. */
  static long locate(Context agent, long entity) {
    Pose pose = agent.service(MovementDomain.POSE);
    return entity != Key.NONE && agent.service(Bodies.SERVICE).locate(entity, pose)
        ? Places.of(pose.x(), pose.y(), pose.z())
        : Key.NONE;
  }
}
