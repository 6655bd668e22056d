package dev.bestir.world.movement;

import dev.bestir.domain.NamedData;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import java.util.ArrayList;
import java.util.List;

/** Shows by name what an agent keeps by id, and draws its route. */
final class MovementLens implements Lens {
  @Override
  public List<Panel> notes(Context agent) {
    List<String> lines = new ArrayList<>();
    if (agent.has(RouteProgress.ROUTE)) {
      int point = RouteProgress.POINT.get(agent);
      String progress = point == 0 ? "" : ", point " + point;
      add(lines, agent, SpawnDomain.DATA, SpawnDomain.spawn(agent), "");
      add(lines, agent, TimetableEntry.DATA, MovementDomain.timetable(agent), "");
      add(
          lines,
          agent,
          PatrolRoute.DATA,
          RouteProgress.ROUTE.get(agent),
          RouteProgress.isUnderWay(agent) ? progress : ", finished");
    }
    return lines.isEmpty() ? List.of() : List.of(new Panel("Movement", List.copyOf(lines)));
  }

  @Override
  public List<Panel> panels(Context agent) {
    return notes(agent);
  }

  @Override
  public List<Shape> shapes(Context agent) {
    PatrolRoute route = agent.has(RouteProgress.ROUTE) ? RouteProgress.route(agent) : null;
    if (route == null) {
      return List.of();
    }
    List<Point> points = new ArrayList<>();
    for (PatrolRoute.Waypoint point : route.points()) {
      long place = point.at().place(agent);
      points.add(new Point(Places.x(place), Places.z(place), Places.y(place)));
    }
    if (route.mode() == PatrolRoute.Mode.LOOP) {
      points.add(points.get(0));
    }
    return List.of(new Trail(PatrolRoute.DATA.name(agent, RouteProgress.ROUTE.get(agent)), points));
  }

  private static void add(
      List<String> lines, Context agent, NamedData<?> kind, long id, String detail) {
    if (id != 0) {
      String name = kind.name(agent, id);
      lines.add(
          kind + ": " + (name.isEmpty() ? "one that the files no longer have" : name + detail));
    }
  }
}
