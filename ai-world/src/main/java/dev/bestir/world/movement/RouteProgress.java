package dev.bestir.world.movement;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Decorator;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Walk;
import dev.bestir.world.movement.PatrolRoute.Mode;
import dev.bestir.world.movement.PatrolRoute.Waypoint;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How far along its route an agent is. That outlives the plan, so an interrupted walk resumes. */
final class RouteProgress {
  static final Cell.OfLong ROUTE = Cell.ofLong("route").perAgent();

  /** The point that it is going to or waiting at, counted from 1, or 0 before it has begun. */
  static final Cell.OfInt POINT = Cell.ofShort("point").perAgent();

  static final Cell.OfBool FINISHED = Cell.ofBool("finished").perAgent();

  private static final Cell.OfBool BACKWARDS = Cell.ofBool("backwards").perAgent();
  private static final Cell.OfLong LEG_END = Cell.ofPlace("leg_end");

  private static final double NEAR_POINT = 0.5;

  /** Ends a leg whose point has changed under it, and moves on to the next point after one. */
  private static final Decorator LEG =
      new Decorator() {
        @Override
        public void start(Context agent) {
          LEG_END.set(agent, legEnd(agent));
        }

        @Override
        public Status beforeChild(Context agent) {
          long end = legEnd(agent);
          if (end == Key.NONE) {
            agent.wake();
          }
          return end != Key.NONE && end == LEG_END.get(agent) ? Status.RUNNING : Status.SUCCESS;
        }

        @Override
        public Status afterChild(Context agent, Status result) {
          PatrolRoute route = route(agent);
          // A shut door must not stop a patrol, but a journey can't skip to its end.
          if (route != null && (result == Status.SUCCESS || route.mode() != Mode.ONCE)) {
            advance(agent, route);
          }
          return result;
        }

        @Override
        public List<Cell> cells() {
          return List.of(LEG_END);
        }
      };

  private RouteProgress() {}

  static Cell[] cells() {
    return new Cell[] {ROUTE, POINT, FINISHED, BACKWARDS};
  }

  /** Makes a goal repeat the tree that the code builds around one leg: a walk and then its wait. */
  static GoalBuilder walks(GoalBuilder goal, UnaryOperator<Tree> around) {
    Tree leg =
        Trees.sequence(
            Walk.to(RouteProgress::destination).within(NEAR_POINT).tree(),
            Trees.waitFor("wait at the point", RouteProgress::waitMillis));
    return goal.runs(Trees.repeatForever(around.apply(Trees.decorate("leg", LEG, leg))))
        .backoff(Backoff.of(ofSeconds(1), ofSeconds(5)));
  }

  static @Nullable PatrolRoute route(Context agent) {
    return PatrolRoute.DATA.get(agent, ROUTE.get(agent));
  }

  static boolean isUnderWay(Context agent) {
    PatrolRoute route = route(agent);
    return route != null && !(route.mode() == Mode.ONCE && FINISHED.get(agent));
  }

  static void switchTo(Context agent, long route) {
    if (route != ROUTE.get(agent)) {
      restart(agent, route);
    }
  }

  static void restart(Context agent, long route) {
    ROUTE.set(agent, route);
    POINT.set(agent, 0);
    FINISHED.set(agent, false);
    BACKWARDS.set(agent, false);
    agent.stir();
  }

  /** Keeps a follower's progress at its leader's, so that it can take over from there. */
  static void copy(Context leader, Context follower) {
    if (leader.has(ROUTE) && ROUTE.get(leader) == ROUTE.get(follower)) {
      POINT.set(follower, POINT.get(leader));
      FINISHED.set(follower, FINISHED.get(leader));
      BACKWARDS.set(follower, BACKWARDS.get(leader));
    }
  }

  private static long legEnd(Context agent) {
    Waypoint point = waypoint(agent);
    return point == null ? Key.NONE : point.at().place(agent);
  }

  private static long destination(Context agent) {
    Waypoint point = waypoint(agent);
    return point == null ? Key.NONE : point.at().standingPlace(agent);
  }

  private static long waitMillis(Context agent) {
    Waypoint point = waypoint(agent);
    return point == null ? 0 : point.waitMillis();
  }

  /** Returns the present point. An agent that has none, or whose point a reload took, gets one. */
  private static @Nullable Waypoint waypoint(Context agent) {
    PatrolRoute route = route(agent);
    if (route == null || !isUnderWay(agent)) {
      return null;
    }
    int point = POINT.get(agent);
    if (point == 0 || point > route.points().size()) {
      boolean fromStart = point == 0 && route.mode() == Mode.ONCE;
      point = 1 + (fromStart ? 0 : route.nearestTo(agent));
      POINT.set(agent, point);
    }
    return route.points().get(point - 1);
  }

  private static void advance(Context agent, PatrolRoute route) {
    int point = POINT.get(agent);
    int last = route.points().size();
    if (route.mode() == Mode.BACK_AND_FORTH) {
      boolean backwards = point == last || (point > 1 && BACKWARDS.get(agent));
      BACKWARDS.set(agent, backwards);
      POINT.set(agent, backwards ? point - 1 : point + 1);
    } else if (route.mode() == Mode.ONCE && point == last) {
      FINISHED.set(agent, true);
    } else {
      POINT.set(agent, point % last + 1);
    }
  }
}
