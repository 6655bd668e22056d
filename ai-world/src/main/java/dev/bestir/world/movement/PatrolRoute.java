package dev.bestir.world.movement;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;
import dev.bestir.world.Places;
import java.util.List;

/** An entry under {@code routes}. */
record PatrolRoute(Mode mode, List<Waypoint> points) {
  private static final int MOST_POINTS = 1000;

  /** A route that repeats needs a leg this long, or it would be walked again on every tick. */
  private static final double SHORTEST_SPAN = 2;

  private static final Field<List<Double>> AT = PlaceField.named("at");
  private static final Field<Double> WAIT = Field.ofReal("wait_seconds", 0, 86_400).orElse(0.0);
  private static final Field<Mode> MODE = Field.ofEnum("mode", Mode.class).orElse(Mode.LOOP);
  private static final Field<List<Waypoint>> POINTS =
      Field.ofList("points", Field.ofRecord("point", PatrolRoute::readPoint, AT, WAIT));

  static final NamedData<PatrolRoute> DATA =
      NamedData.of(
          Field.ofRecord(
              "routes",
              route -> new PatrolRoute(route.get(MODE), route.get(POINTS)),
              MODE,
              POINTS));

  enum Mode {
    LOOP,
    BACK_AND_FORTH,
    ONCE
  }

  record Waypoint(long place, long waitMillis) {}

  PatrolRoute {
    if (points.isEmpty() || points.size() > MOST_POINTS) {
      throw new IllegalArgumentException("a route has 1 to 1,000 points, not " + points.size());
    }
    long first = points.get(0).place;
    if (mode != Mode.ONCE
        && points.stream().allMatch(point -> Places.distance(point.place, first) < SHORTEST_SPAN)) {
      throw new IllegalArgumentException(
          "a route that repeats needs a point 2 cells or more from its first");
    }
  }

  int nearestTo(long place) {
    int nearest = 0;
    for (int i = 1; i < points.size(); i++) {
      if (Places.distance(place, points.get(i).place)
          < Places.distance(place, points.get(nearest).place)) {
        nearest = i;
      }
    }
    return nearest;
  }

  private static Waypoint readPoint(Field.Values point) {
    return new Waypoint(PlaceField.read(point, AT), Math.round(point.get(WAIT) * 1000));
  }
}
