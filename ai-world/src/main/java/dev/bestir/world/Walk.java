package dev.bestir.world;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Triggers;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.internal.body.BodyTurner;
import dev.bestir.world.internal.destination.EntityTarget;
import dev.bestir.world.internal.destination.QueueTarget;
import dev.bestir.world.internal.destination.RingTarget;
import dev.bestir.world.internal.destination.StandingSpots;
import dev.bestir.world.internal.destination.WalkTarget;
import dev.bestir.world.internal.movement.WalkController;
import dev.bestir.world.internal.movement.WalkSpec;
import dev.bestir.world.internal.path.PathCorridor;
import dev.bestir.world.internal.path.WalkState;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * A leaf that moves an agent's body. It owns the routing, the following of a moving target, jumps,
 * falls, steering round others, and giving up. Immutable: each method that refines one returns a
 * new walk. An agent walks one at a time, and the one that started last has the body.
 *
 * <p>It succeeds within its range of the goal, with no wall between. When there is no way, it
 * {@link Context#giveUp gives up} with one of the reasons here, or with that of a host's navigator.
 * Its action is tried again as soon as a change to the terrain opens a way, or its target moves.
 */
public final class Walk implements Leaf {
  /** Nothing that this body can do leads there. */
  public static final Reason NO_ROUTE = Reason.of("no route");

  /** The body is over a void, or inside something with no way out. */
  public static final Reason START_BLOCKED = Reason.of("no route: can't stand at the start");

  /** The body can stand nowhere within range of the goal. */
  public static final Reason GOAL_BLOCKED = Reason.of("no route: can't stand at the goal");

  /** The body or the goal is in terrain that is not loaded. */
  public static final Reason UNLOADED = Reason.of("no route: not loaded");

  /** A host's navigator said that it was done, and the body isn't there. */
  public static final Reason FELL_SHORT = Reason.of("no route: stopped short");

  /**
   * There was no route, and the body has gone {@linkplain #orAsNearAsPossible as near as it can}.
   */
  public static final Reason AS_NEAR_AS_POSSIBLE = Reason.of("no route: went as near as possible");

  /** The search ran out of steps, so there may be a route. */
  public static final Reason ROUTE_LIMIT = Reason.of("route search limit");

  /**
   * The body didn't move for 3 s, or 10 s under a host's navigator, or was turned back 12 times.
   */
  public static final Reason STUCK = Reason.of("stuck");

  /** The entity isn't where it was last sensed, or never was sensed. */
  public static final Reason LOST_TARGET = Reason.of("lost the target");

  /** The goal is unknown, or no spot was found. */
  public static final Reason NOWHERE = Reason.of("nowhere to go");

  /** The ring or the queue is full. */
  public static final Reason NO_ROOM = Reason.of("no room");

  /** The host has no body for the agent. */
  public static final Reason NO_BODY = Reason.of("no body");

  private final String name;
  private final WalkSpec spec;

  private Walk(String name, WalkSpec spec) {
    this.name = name;
    this.spec = spec;
  }

  private static Walk of(String name, WalkTarget target) {
    return new Walk(name, new WalkSpec(target, agent -> 0, 1, false, false));
  }

  /**
   * Walks to the place that a fact or a parameter holds, and changes course at its next look if
   * that changes.
   */
  public static Walk to(PlaceKey place) {
    return of("walk", new WalkTarget.AtFact(place));
  }

  /** Walks to the place that the code picks at the start, such as one of {@link Spots}. */
  public static Walk to(ToLongFunction<Context> place) {
    return of("walk", new WalkTarget.Picked(place));
  }

  /**
   * Walks to within 1 cell of an entity. While that is out of sight, it goes to where it was {@link
   * Noticing#lastSensed last sensed}. Both are {@linkplain Context#engage engaged}.
   */
  public static Walk toEntity(EntityKey entity) {
    return of("approach", new EntityTarget(entity, false)).within(1);
  }

  /** As {@link #toEntity}, but it also goes by hearing, and waits instead of succeeding. */
  public static Walk follow(EntityKey entity) {
    return of("follow", new EntityTarget(entity, true)).within(1);
  }

  /**
   * Walks up to a distance {@linkplain Spots#awayFrom away from} where an entity was last sensed.
   */
  public static Walk awayFrom(EntityKey threat, double distance) {
    return away(new EntityTarget(threat, false)::track, distance);
  }

  /** Walks up to a distance {@linkplain Spots#awayFrom away from} a place. */
  public static Walk awayFrom(PlaceKey threat, double distance) {
    return away(agent -> agent.get(threat), distance);
  }

  /**
   * Walks to a free spot at a radius from an entity, and holds it until the plan ends. Spots are a
   * cell apart. When the circle is full, two wider ones fill. Those who share a ring need one
   * radius.
   */
  public static Walk toRing(EntityKey entity, double radius) {
    return of(
        "take a place",
        new RingTarget(
            agent -> agent.get(entity),
            new EntityTarget(entity, false),
            checked("radius", radius)));
  }

  /** As {@link #toRing(EntityKey, double)}, around a place. */
  public static Walk toRing(PlaceKey centre, double radius) {
    return of(
        "take a place",
        new RingTarget(agent -> agent.get(centre), null, checked("radius", radius)));
  }

  /**
   * Returns a tree that joins a queue of up to 32, moves up in order, and runs {@code turn} at the
   * front. The queue is straight, and runs the way that has most room.
   *
   * @param front where the one being served stands
   */
  public static Tree queue(PlaceKey front, Tree turn) {
    return queue(new QueueTarget(front, null), turn);
  }

  /** As {@link #queue(PlaceKey, Tree)}, running from the front towards a place, as at a door. */
  public static Tree queue(PlaceKey front, PlaceKey towards, Tree turn) {
    return queue(new QueueTarget(front, towards), turn);
  }

  private static Tree queue(QueueTarget target, Tree turn) {
    return Trees.sequence(
        of("queue", target).tree(), turn, Trees.run("leave the queue", StandingSpots::release));
  }

  /** Returns a tree that turns the body towards the place that the code gives, for up to 1 s. */
  public static Tree face(ToLongFunction<Context> place) {
    Leaf turning =
        agent ->
            BodyTurner.of(agent).turnTo(agent, place.applyAsLong(agent))
                ? Status.SUCCESS
                : Status.RUNNING;
    return Trees.succeed(Trees.timeout(ofSeconds(1), Trees.leaf("face", turning)));
  }

  /** Returns the places that an agent has yet to pass; only its goal if it has no route of ours. */
  public static long[] routeOf(Context agent) {
    return PathCorridor.remaining(agent);
  }

  /** Returns the place that an agent is walking to, or {@link Key#NONE}. */
  public static long goalOf(Context agent) {
    return WalkState.GOAL_PLACE.get(agent);
  }

  /** Sets how near is near enough, and throws IllegalArgumentException unless that is 0 to 64. */
  public Walk within(double distance) {
    checked("range", distance);
    return within(agent -> distance);
  }

  /** Sets how near is near enough to what the code answers, which is clamped to 0 to 64. */
  public Walk within(ToDoubleFunction<Context> distance) {
    return new Walk(
        name, new WalkSpec(spec.target(), distance, spec.pace(), spec.orNearest(), spec.stroll()));
  }

  /**
   * Sets a factor on the body's speed, and throws IllegalArgumentException unless it is 0.1 to 10.
   */
  public Walk atPace(double factor) {
    if (!(factor >= 0.1 && factor <= 10)) {
      throw new IllegalArgumentException("A pace is from 0.1 to 10, not " + factor);
    }
    return new Walk(
        name, new WalkSpec(spec.target(), spec.within(), factor, spec.orNearest(), spec.stroll()));
  }

  /**
   * Has the built-in navigator go to the nearest place that it can reach when it finds no route.
   * The walk then fails there, with {@link #AS_NEAR_AS_POSSIBLE}.
   */
  public Walk orAsNearAsPossible() {
    return new Walk(
        name, new WalkSpec(spec.target(), spec.within(), spec.pace(), true, spec.stroll()));
  }

  /**
   * Marks a walk on the way of which nothing depends. On its last straight stretch the agent may
   * then be {@linkplain Triggers dormant}, and its {@link WorldDomain#PLACE} out of date.
   */
  public Walk asStroll() {
    return new Walk(
        name, new WalkSpec(spec.target(), spec.within(), spec.pace(), spec.orNearest(), true));
  }

  /** Returns this leaf as a tree. */
  public Tree tree() {
    return Trees.leaf(name, this);
  }

  @Override
  public Status tick(Context agent) {
    return WalkController.of(agent).tick(agent, spec);
  }

  @Override
  public void cancel(Context agent) {
    WalkController.of(agent).cancel(agent);
    spec.target().cancel(agent);
  }

  @Override
  public List<Cell> cells() {
    return WalkController.cellsOf(spec.target());
  }

  private static Walk away(ToLongFunction<Context> threat, double distance) {
    checked("distance", distance);
    return of(
        "walk away",
        new WalkTarget.Picked(agent -> Spots.awayFrom(agent, threat.applyAsLong(agent), distance)));
  }

  private static double checked(String what, double distance) {
    if (!(distance >= 0 && distance <= WalkSpec.MAX_RANGE)) {
      throw new IllegalArgumentException("A walk's " + what + " is from 0 to 64, not " + distance);
    }
    return distance;
  }
}
