package dev.bestir.world.movement;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import java.util.List;

/** An entry under {@code routes}. */
record PatrolRoute(Mode mode, List<Waypoint> points) {
  private static final int MOST_POINTS = 1000;

  private static final Field<List<Double>> AT =
      HostPoint.field("at").describedAs("Where to go, as [x, y, z].");
  private static final Field<Double> WAIT =
      Field.ofReal("wait_seconds", 0, 86_400).orElse(0.0).describedAs("How long to wait there.");
  private static final Field<Mode> MODE =
      Field.ofEnum("mode", Mode.class)
          .orElse(Mode.LOOP)
          .describedAs("What happens at the last point.");
  private static final Field<List<Waypoint>> POINTS =
      Field.ofList("points", Field.ofRecord("point", PatrolRoute::readPoint, AT, WAIT))
          .describedAs("The points to visit, in order.");

  static final NamedData<PatrolRoute> DATA =
      NamedData.of(
          Field.ofRecord(
                  "routes",
                  route -> new PatrolRoute(route.get(MODE), route.get(POINTS)),
                  MODE,
                  POINTS)
              .describedAs("The routes that agents patrol."));

  enum Mode {
    LOOP,
    BACK_AND_FORTH,
    ONCE
  }

  record Waypoint(HostPoint at, long waitMillis) {}

  PatrolRoute {
    if (points.isEmpty() || points.size() > MOST_POINTS) {
      throw new IllegalArgumentException("a route has 1 to 1,000 points, not " + points.size());
    }
    HostPoint first = points.get(0).at;
    if (mode != Mode.ONCE && points.stream().allMatch(point -> point.at.equals(first))) {
      throw new IllegalArgumentException("a route that repeats needs two different points");
    }
  }

  /** Returns the index of the point that is nearest to the agent. */
  int nearestTo(Context agent) {
    long here = WorldDomain.here(agent);
    int nearest = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < points.size(); i++) {
      double distance = Places.distance(here, points.get(i).at.place(agent));
      if (distance < least) {
        nearest = i;
        least = distance;
      }
    }
    return nearest;
  }

  /** Throws IllegalArgumentException if a point is out of the engine's range. */
  static void checkRange(Context agent, long id) {
    PatrolRoute route = DATA.get(agent, id);
    if (route != null) {
      route.points.forEach(point -> point.at.place(agent));
    }
  }

  private static Waypoint readPoint(Field.Values point) {
    return new Waypoint(HostPoint.read(point, AT), Math.round(point.get(WAIT) * 1000));
  }
}
