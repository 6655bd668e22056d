package dev.bestir.world.internal.lens;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.WorldFrame;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.destination.StandingSpots;
import dev.bestir.world.internal.path.WalkState;
import dev.bestir.world.internal.perception.SightSensor;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shows the world from above, so that a map's y is the world's z. */
public final class WorldLens implements Lens {
  /** A host may walk through every chunk within a radius, so it is never asked about more. */
  private static final double WIDEST_SCAN = 4096;

  private static final double HEIGHT_SCANNED = 64;
  private static final int DEPTH_SHOWN = 8;

  @Override
  public String describe(Context zone, long place) {
    WorldFrame frame = WorldFrame.of(zone);
    return WorldGeometry.of(zone).isFlat()
        ? String.format(Locale.ROOT, "(%.1f, %.1f)", frame.x(place), frame.z(place))
        : String.format(
            Locale.ROOT, "(%.1f, %.1f, %.1f)", frame.x(place), frame.y(place), frame.z(place));
  }

  @Override
  public @Nullable Point locate(Context zone, long entity) {
    Pose pose = new Pose();
    return zone.service(Bodies.SERVICE).locate(entity, pose)
        ? new Point(pose.x(), pose.z(), pose.y())
        : null;
  }

  @Override
  public boolean visit(Context zone, long entity, Visitor visitor) {
    return WorldGeometry.of(zone).showFromAbove(entity, visitor);
  }

  @Override
  public boolean scan(Context zone, Area area, double height, Visitor visitor) {
    double across = (area.maxX() - area.minX()) / 2;
    double down = (area.maxY() - area.minY()) / 2;
    WorldGeometry geometry = WorldGeometry.of(zone);
    double radius = length(length(across, down), geometry.isFlat() ? 0 : HEIGHT_SCANNED);
    zone.service(Bodies.SERVICE)
        .near(
            area.minX() + across,
            height,
            area.minY() + down,
            Math.min(radius, WIDEST_SCAN),
            (entity, x, y, z) -> {
              visitor.visit(entity, x, z);
              return true;
            });
    return true;
  }

  /** Among voxels, what can't be stepped on to is a wall, and a deep drop is left blank. */
  @Override
  public @Nullable Surface surfaceAt(Context zone, double x, double y, double height) {
    WorldGeometry geometry = WorldGeometry.of(zone);
    RouteMap map = geometry.map();
    if (map == null) {
      return null;
    }
    Terrain terrain = map.terrain();
    int column = floor(x);
    int row = floor(y);
    if (geometry.isFlat()) {
      return ground(terrain.cell(column, 0, row));
    }
    int head = floor(height + 0.05) + 1;
    int cell = terrain.cell(column, head, row);
    for (int level = head - 1; cell >= Terrain.OPEN && level >= head - DEPTH_SHOWN; level--) {
      int below = terrain.cell(column, level, row);
      if (below == Terrain.SOLID) {
        return ground(cell);
      }
      cell = below;
    }
    return cell >= Terrain.OPEN ? null : ground(cell);
  }

  @Override
  public List<Shape> shapes(Context agent) {
    Pose pose = new Pose();
    if (!agent.has(WorldDomain.SIGHTINGS.cell())
        || !agent.service(Bodies.SERVICE).locate(agent.entity(), pose)) {
      return List.of();
    }
    Point here = new Point(pose.x(), pose.z(), pose.y());
    boolean allRound = pose.facingX() == 0 && pose.facingZ() == 0;
    double width = 2 * Math.acos(allRound ? -1 : agent.field(SightSensor.CONE));
    List<Shape> shapes = new ArrayList<>();
    shapes.add(
        new Cone(
            "sight",
            here,
            agent.get(WorldDomain.SIGHT_RADIUS),
            Math.atan2(pose.facingZ(), pose.facingX()),
            width));
    List<Point> route = new ArrayList<>(List.of(here));
    Arrays.stream(Walk.routeOf(agent))
        .filter(place -> place != Key.NONE)
        .forEach(place -> route.add(point(place)));
    if (route.size() > 1) {
      shapes.add(new Trail("route", route));
    }
    mark(shapes, "home", agent.get(WorldDomain.HOME));
    mark(shapes, "noise", agent.get(WorldDomain.NOISE));
    for (int i = 0; i < WorldDomain.SIGHTINGS.count(agent); i++) {
      mark(
          shapes,
          "saw #" + WorldDomain.SIGHTINGS.subject(agent, i),
          WorldDomain.SIGHTINGS.place(agent, i));
    }
    return shapes;
  }

  private static void mark(List<Shape> shapes, String label, long place) {
    if (place != Key.NONE) {
      shapes.add(new Marker(label, point(place)));
    }
  }

  private static Point point(long place) {
    return new Point(Places.x(place), Places.z(place), Places.y(place));
  }

  private static @Nullable Surface ground(int cell) {
    return switch (cell) {
      case Terrain.UNLOADED -> null;
      case Terrain.BARRIER -> Surface.BARRIER;
      case Terrain.SOLID -> Surface.WALL;
      case Terrain.OPEN -> Surface.OPEN;
      default -> Surface.ROUGH;
    };
  }

  @Override
  public boolean isPacked(Cell cell) {
    return WalkState.isPacked(cell) || cell == StandingSpots.HELD;
  }
}
