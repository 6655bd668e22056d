package dev.bestir.world.movement;

import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;

/**
 * Escorts. An agent with the goal {@code Escort} walks its route while a player is near, waits
 * while they aren't, and gives up if they leave it. That is judged during its fights too.
 */
public final class Escorts {
  /** How an escort stands. The constants' names are saved. Later releases may add constants. */
  public enum Stage {
    /** None has begun, or the host cancelled it. */
    NONE,
    /** The player is near. */
    UNDER_WAY,
    /** The agent is waiting for the player. */
    WAITING,
    /** It has come to the end of its route. */
    ARRIVED,
    /** The player went too far, stayed away too long, died or is gone, or the route is. */
    FAILED
  }

  /** The port of a host that wants to hear how escorts end. Called during ticks. */
  @FunctionalInterface
  public interface Outcomes {
    /** The key of this port. */
    Service<Outcomes> SERVICE = Service.of(Outcomes.class);

    /**
     * Is called once for an escort that has arrived or failed.
     *
     * @param player {@link Key#NONE} if that entity is gone
     */
    void escortEnded(long agent, long player, Stage outcome);
  }

  /** How the agent's latest escort stands. Sensed. */
  public static final EnumKey<Stage> STAGE =
      Key.ofEnum("escort_stage", Stage.class).initially(Stage.NONE);

  private static final Field<Double> WAIT_DISTANCE =
      Field.ofReal("escort.wait_distance", 2, 256)
          .orElse(10.0)
          .describedAs("It waits while the player is more cells away than this.");
  private static final Field<Double> FAIL_DISTANCE =
      Field.ofReal("escort.fail_distance", 2, 10_000)
          .orElse(50.0)
          .describedAs("The escort fails if the player is more cells away than this.");
  private static final Field<Double> PATIENCE =
      Field.ofReal("escort.wait_seconds", 0, 86_400)
          .orElse(30.0)
          .describedAs("The escort fails after one wait this long.");

  private static final Cell.OfLong PLAYER = Cell.ofEntity("escorted_by").perAgent();

  /** What the sense copies to the fact, which a host can't write. */
  private static final Cell.OfEnum<Stage> PROGRESS = Cell.ofEnum("escort", Stage.class).perAgent();

  private static final Cell.OfLong WAITING_SINCE = Cell.ofTime("waiting_since").perAgent();

  /** The share of the waiting distance within which the player must come for the agent to go on. */
  private static final double RESUME_SHARE = 0.7;

  private Escorts() {}

  /**
   * Starts an escort from the first point of the agent's route, in place of any under way.
   *
   * @throws IllegalStateException unless the agent's archetype uses {@link MovementDomain}, and it
   *     has a route whose mode is {@code once}
   */
  public static void begin(Context agent, long player) {
    long id = agent.has(PLAYER) ? MovementDomain.route(agent) : 0;
    PatrolRoute route = PatrolRoute.DATA.get(agent, id);
    if (route == null || route.mode() != PatrolRoute.Mode.ONCE) {
      throw new IllegalStateException(
          "An escort needs the goal Escort in its profile, and a route whose mode is 'once'");
    }
    RouteProgress.restart(agent, id);
    PLAYER.set(agent, player);
    PROGRESS.set(agent, Stage.UNDER_WAY);
    agent.wake();
  }

  /** Ends the agent's escort, if it has one, without an outcome. */
  public static void cancel(Context agent) {
    if (agent.has(PLAYER)) {
      PLAYER.set(agent, Key.NONE);
      PROGRESS.set(agent, Stage.NONE);
      agent.wake();
    }
  }

  static void declare(Vocabulary words) {
    words.fields(WAIT_DISTANCE, FAIL_DISTANCE, PATIENCE);
    words.cells(PLAYER, PROGRESS, WAITING_SINCE);
    words.mayUse(Outcomes.SERVICE);
    words.sense("escort", Escorts::sense).writes(STAGE).triggers(Escorts::triggers);
    RouteProgress.walks(
            words.goal("Escort"),
            leg ->
                Trees.sequence(
                    Trees.waitUntil(STAGE.is(Stage.UNDER_WAY)),
                    Trees.until(STAGE.isNot(Stage.UNDER_WAY), leg)))
        .availableWhen(STAGE.is(Stage.UNDER_WAY).or(STAGE.is(Stage.WAITING)))
        .priority(40);
  }

  private static void sense(Context agent) {
    Stage before = PROGRESS.get(agent);
    boolean open = before == Stage.UNDER_WAY || before == Stage.WAITING;
    Stage stage = open ? judge(agent, before) : before;
    PROGRESS.set(agent, stage);
    agent.set(STAGE, stage);
    if (open && (stage == Stage.ARRIVED || stage == Stage.FAILED) && agent.has(Outcomes.SERVICE)) {
      agent.service(Outcomes.SERVICE).escortEnded(agent.entity(), PLAYER.get(agent), stage);
    }
  }

  private static void triggers(Context agent, Triggers triggers) {
    if (PROGRESS.get(agent) == Stage.UNDER_WAY || PROGRESS.get(agent) == Stage.WAITING) {
      triggers.poll();
    }
  }

  private static Stage judge(Context agent, Stage before) {
    long player = PLAYER.get(agent);
    double distance = Places.distance(WorldDomain.here(agent), Follower.locate(agent, player));
    if (!Formations.isAlive(agent, player)
        || distance > agent.field(FAIL_DISTANCE)
        || RouteProgress.route(agent) == null) {
      return Stage.FAILED;
    }
    if (!RouteProgress.isUnderWay(agent)) {
      return Stage.ARRIVED;
    }
    if (distance <= agent.field(WAIT_DISTANCE) * (before == Stage.WAITING ? RESUME_SHARE : 1)) {
      return Stage.UNDER_WAY;
    }
    if (before != Stage.WAITING) {
      WAITING_SINCE.set(agent, agent.now());
    }
    double waited = (double) (agent.now() - WAITING_SINCE.get(agent)) / 1000;
    return waited >= agent.field(PATIENCE) ? Stage.FAILED : Stage.WAITING;
  }
}
