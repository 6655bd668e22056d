package dev.bestir.world.movement;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Lens;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Pose;
import dev.bestir.world.Walk;
import org.jspecify.annotations.Nullable;

/**
 * The domain of the goals {@code FollowRoute}, {@code KeepTimetable}, {@code Escort}, {@code
 * KeepFormation} and {@code FollowOwner}. Each runs its own tree, so a profile lists no action for
 * it. See {@link SpawnDomain}, {@link Escorts}, {@link Formations} and {@link Pets}.
 */
public final class MovementDomain implements Domain {
  /** Whether the agent has a route, and hasn't come to its end. Sensed. */
  public static final BoolKey ON_ROUTE =
      Key.ofBool("on_route").worded("it has a route to follow", "it has no route to follow");

  /** One engine's pose to work in. */
  static final Service<Pose> POSE = Service.of(Pose.class);

  private static final Field<Long> ROUTE =
      PatrolRoute.DATA
          .reference("movement.route")
          .describedAs("The name of the route that it walks, unless its spawn gives one.");
  private static final Field<Long> TIMETABLE =
      TimetableEntry.DATA
          .reference("movement.timetable")
          .describedAs("The name of the timetable that it keeps, unless its spawn gives one.");

  private static final double NEAR_POST = 0.5;
  private static final Follower POST = new Follower("post", agent -> NEAR_POST);

  /** Makes the domain. All instances are alike. */
  public MovementDomain() {}

  /** Returns "movement". */
  @Override
  public String name() {
    return "movement";
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new SpawnDomain());
    words.fields(ROUTE, TIMETABLE);
    words.cells(RouteProgress.cells());
    words.provides(POSE, zone -> new Pose());
    words.contributes(Lens.SERVICE, new MovementLens());
    words
        .sense("timetable", MovementDomain::sense)
        .writes(ON_ROUTE, POST.spot, POST.gait)
        .triggers(MovementDomain::triggers);

    Escorts.declare(words);
    Formations.declare(words);
    Pets.declare(words);
    RouteProgress.walks(words.goal("FollowRoute"), leg -> leg)
        .availableWhen(ON_ROUTE.isTrue(), Formations.FOLLOWER.spot.isUnknown())
        .priority(30);
    // A way that opens, or another post, ends this back-off early.
    POST.follows(words.goal("KeepTimetable"))
        .backoff(Walk.AS_NEAR_AS_POSSIBLE, Backoff.of(ofSeconds(5), ofMinutes(2)))
        .priority(30);
  }

  /** Returns the {@code activity} of the open window of any agent's timetable, or "". */
  public static String activity(Context agent) {
    TimetableEntry window = agent.has(TIMETABLE) ? window(agent) : null;
    return window == null ? "" : window.activity();
  }

  static long timetable(Context agent) {
    long given = SpawnDomain.timetable(agent);
    return given != 0 ? given : agent.field(TIMETABLE);
  }

  /** Returns the id of the route that the agent is to walk now, or 0. */
  static long route(Context agent) {
    return route(agent, window(agent));
  }

  private static long route(Context agent, @Nullable TimetableEntry window) {
    if (window != null) {
      return window.route();
    }
    long given = SpawnDomain.route(agent);
    return given != 0 ? given : agent.field(ROUTE);
  }

  private static @Nullable TimetableEntry window(Context agent) {
    return TimetableEntry.current(agent, timetable(agent));
  }

  private static void triggers(Context agent, Triggers triggers) {
    TimetableEntry.nameHours(agent, timetable(agent), triggers);
    boolean awayFromPost =
        agent.knows(POST.spot) && (agent.isMoving() || agent.get(POST.gait) != Follower.Gait.STAND);
    if (awayFromPost || agent.is(ON_ROUTE) != RouteProgress.isUnderWay(agent)) {
      triggers.poll();
    }
  }

  private static void sense(Context agent) {
    TimetableEntry window = window(agent);
    RouteProgress.switchTo(agent, route(agent, window));
    agent.set(ON_ROUTE, RouteProgress.isUnderWay(agent));
    HostPoint post = window == null ? null : window.at();
    long place = post == null ? Key.NONE : post.standingPlace(agent);
    if (place != agent.get(POST.spot)) {
      agent.reconsider();
    }
    POST.aim(agent, place, Follower.NEVER, Follower.NEVER);
  }
}
