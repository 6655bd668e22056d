package dev.bestir.world.internal.body;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.internal.shape.FlatMedium;
import org.jspecify.annotations.Nullable;

/** A body that no host stops, on whole cells. Only the cell that holds its middle matters. */
final class PointFooting extends Footing {
  private final Terrain terrain;

  PointFooting(RouteMap map, Abilities abilities) {
    super(map, abilities);
    terrain = FlatMedium.of(map.terrain(), abilities);
  }

  @Override
  public @Nullable Flotation flotation() {
    return null;
  }

  @Override
  public double halfWidth() {
    return 0;
  }

  @Override
  public boolean settle(Pose at) {
    return flat || router.canStand(floor(at.x()), Poses.level(at), floor(at.z()));
  }

  @Override
  public boolean needsSettlingToStride() {
    return true;
  }

  @Override
  public Hazard hazardAt(Pose at) {
    int level = flat ? 0 : Poses.level(at);
    boolean barred =
        !flat && terrain.cell(floor(at.x()), level - 1, floor(at.z())) == Terrain.BARRIER;
    for (int dy = 0; dy < (flat ? 1 : abilities.height()); dy++) {
      int cell = terrain.cell(floor(at.x()), level + dy, floor(at.z()));
      if (cell == Terrain.SOLID) {
        return Hazard.EMBEDDED;
      }
      barred |= cell == Terrain.BARRIER;
    }
    return barred ? Hazard.STRANDED : Hazard.NONE;
  }

  @Override
  public double landing(Pose at, int depth) {
    return heightOf(router.landing(floor(at.x()), Poses.level(at), floor(at.z()), depth), at.y());
  }

  @Override
  public boolean isAt(Pose at, long place) {
    return floor(at.x()) == floor(Places.x(place))
        && floor(at.z()) == floor(Places.z(place))
        && endsAt(at.y(), place);
  }

  @Override
  public double walk(double x, double y, double z, double toX, double toZ) {
    return heightOf(router.levelAfterWalk(x, y + 0.05, z, toX, toZ), y);
  }

  /** Samples the cells between the two ends. The ends are left out, as no route avoids them. */
  @Override
  public double walkCheaply(Pose at, double toX, double toZ) {
    double end = walk(at.x(), at.y(), at.z(), toX, toZ);
    double dx = toX - at.x();
    double dz = toZ - at.z();
    int samples = Double.isNaN(end) ? 0 : (int) Math.ceil(length(dx, dz));
    int level = flat ? 0 : Poses.level(at);
    for (int i = 1; i < samples && samples > 2; i++) {
      double x = at.x() + dx * i / samples;
      double z = at.z() + dz * i / samples;
      if (!flat) {
        level = router.levelAfterWalk(x - dx / samples, level, z - dz / samples, x, z);
      }
      if (level == Router.NO_LEVEL || terrain.cell(floor(x), level, floor(z)) > Terrain.OPEN) {
        return Double.NaN;
      }
    }
    return end;
  }

  @Override
  public double stride(Pose at, double toX, double toZ, boolean last) {
    return floor(toX) == floor(at.x()) && floor(toZ) == floor(at.z())
        ? at.y()
        : walk(at.x(), at.y(), at.z(), toX, toZ);
  }

  @Override
  public void clearOfWalls(Pose at) {}

  @Override
  public boolean canGoStraight(long from, long to) {
    return router.canWalkStraight(
        Places.x(from), Places.y(from), Places.z(from), Places.x(to), Places.y(to), Places.z(to));
  }

  @Override
  public long spotIn(double x, int level, double z, boolean onlyOnGround) {
    return router.canStand(floor(x), level, floor(z)) ? Places.of(x, level, z) : Key.NONE;
  }

  @Override
  public double heightOf(long place, Pose at) {
    return flat ? at.y() : Places.y(place);
  }

  @Override
  public long departure(Pose at) {
    return Poses.place(at);
  }

  @Override
  public long startCell(Pose at) {
    return Cells.at(at.x(), flat ? 0 : Poses.level(at), at.z());
  }

  @Override
  public long goalCell(long place) {
    long cell = Coordinates.cellOf(place);
    return router.canStand(Cells.x(cell), Cells.y(cell), Cells.z(cell)) ? cell : Key.NONE;
  }

  @Override
  public long placeIn(long cell) {
    return Coordinates.centreOf(cell);
  }

  @Override
  public boolean isBeside(Pose at, long place) {
    return false;
  }

  private double heightOf(int level, double onFlat) {
    return level == Router.NO_LEVEL ? Double.NaN : flat ? onFlat : level;
  }
}
