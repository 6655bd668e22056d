package dev.bestir.world.internal.body;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.internal.shape.BodyCollider;
import org.jspecify.annotations.Nullable;

/**
 * A body with a box, which a host's physics may stop.
 *
 * <p>Where the host doesn't give the box, the profile's is kept clear, and the real one may be any
 * smaller. The body may then be closer to a wall than the profile's box can be, so where it is, and
 * how it leaves there, are judged with a slim box.
 */
final class BoxFooting extends Footing {
  /** A little more than half a cell, so that a slim box is a cell narrower. */
  private static final double SLIM_INSET = 0.51;

  /** How far a host's physics may push a guessed box off its line without ending the walk. */
  private static final double DRIFT = 0.05;

  /** A body that hops up a step rises this much more than the step, and isn't falling. */
  private static final double HOP = 0.3;

  /** A plain terrain calls a slab, a path or a carpet solid, so a body on one is in its cell. */
  private static final double SUNK_IN_A_CELL = 0.97;

  private static final double SUNK_BY_ROUNDING = 0.05;

  /** A search for a smaller range could end in no cell, or only in one that is out of range. */
  private static final double LEAST_RANGE = 0.75;

  private static final double JUMP_BEYOND_A_CELL = 0.5;
  private static final double HALF_DIAGONAL = Math.sqrt(0.5);

  private final BodyCollider collider;
  private final @Nullable Flotation flotation;
  private final double slim;
  private final double sunk;

  BoxFooting(RouteMap map, Abilities abilities, boolean known) {
    super(map, abilities);
    collider = new BodyCollider(map.terrain(), abilities);
    flotation = collider.rules.floats() ? new Flotation(collider) : null;
    slim = known ? 0 : Math.max(0, Math.min(SLIM_INSET, halfWidth() - 0.01));
    sunk = map.terrain() instanceof ShapedTerrain ? SUNK_BY_ROUNDING : SUNK_IN_A_CELL;
  }

  @Override
  public @Nullable Flotation flotation() {
    return flotation;
  }

  @Override
  public double halfWidth() {
    return abilities.hitbox().width() / 2;
  }

  @Override
  public boolean settle(Pose at) {
    if (flat) {
      return true;
    }
    if (flotation != null && flotation.holds(at)) {
      return collider.fits(at.x(), at.y() + SUNK_BY_ROUNDING, at.z(), slim)
          || collider.fits(at.x(), at.y(), at.z(), slim);
    }
    double floor = floorNear(at, 0);
    floor = Double.isNaN(floor) && slim > 0 ? floorNear(at, slim) : floor;
    if (!Double.isNaN(floor)) {
      Poses.setPosition(at, at.x(), floor, at.z());
    }
    return !Double.isNaN(floor);
  }

  @Override
  public boolean needsSettlingToStride() {
    return sunk == SUNK_IN_A_CELL;
  }

  @Override
  public Hazard hazardAt(Pose at) {
    double x = at.x();
    double y = inside(at.y());
    double z = at.z();
    if (collider.fits(x, y, z, slim)) {
      boolean held = flotation != null && flotation.holds(at);
      return !held && collider.isOnBarredFloor(x, y, z, 0) ? Hazard.STRANDED : Hazard.NONE;
    }
    if (!voxel(floor(x), floor(y), floor(z)).isLoaded()
        || (!flat && !Double.isNaN(collider.floorBetween(x, z, slim, y + sunk, y)))) {
      return Hazard.NONE;
    }
    return collider.isEmbedded(x, y, z, slim) ? Hazard.EMBEDDED : Hazard.STRANDED;
  }

  @Override
  public double landing(Pose at, int depth) {
    double landing = collider.landing(at.x(), at.y(), at.z(), depth);
    return Double.isNaN(landing) && slim > 0
        ? collider.floorBetween(at.x(), at.z(), slim, at.y(), at.y() - depth)
        : landing;
  }

  @Override
  public boolean isAt(Pose at, long place) {
    return Math.abs(at.x() - Places.x(place)) <= 0.5
        && Math.abs(at.z() - Places.z(place)) <= 0.5
        && (flat || Math.abs(at.y() - Places.y(place)) < 1);
  }

  @Override
  public double walk(double x, double y, double z, double toX, double toZ) {
    return walk(x, y, z, toX, toZ, 0);
  }

  @Override
  public double walkCheaply(Pose at, double toX, double toZ) {
    double end = walk(at.x(), at.y(), at.z(), toX, toZ, 0);
    return collider.dearestPassed() > 1 && length(toX - at.x(), toZ - at.z()) > 2
        ? Double.NaN
        : end;
  }

  @Override
  public double stride(Pose at, double toX, double toZ, boolean last) {
    double end = walk(at.x(), at.y(), at.z(), toX, toZ, 0);
    if (Double.isNaN(end) && slim > 0) {
      boolean squeezed = last || !collider.fits(at.x(), inside(at.y()), at.z(), DRIFT);
      return walk(at.x(), at.y(), at.z(), toX, toZ, squeezed ? slim : Math.min(slim, DRIFT));
    }
    return end;
  }

  @Override
  public void clearOfWalls(Pose at) {
    double skin = BodyCollider.SKIN;
    for (int i = 0; i < 9; i++) {
      double x = at.x() + 2 * skin * outward(i % 3);
      double z = at.z() + 2 * skin * outward(i / 3);
      if (!collider.isEmbedded(x, inside(at.y()), z, -skin)) {
        Poses.setPosition(at, x, at.y(), z);
        return;
      }
    }
  }

  @Override
  public boolean canGoStraight(long from, long to) {
    double x = Places.x(from);
    double y = flat ? 0 : collider.heightIn(x, floor(Places.y(from)), Places.z(from));
    double z = Places.z(from);
    return !Double.isNaN(y)
        && (endsAt(walk(x, y, z, Places.x(to), Places.z(to), 0), to)
            || (flotation != null && flotation.canGoTo(x, y, z, to)));
  }

  /** Where the box doesn't fit at the point, as in a corridor, its cell's own place is taken. */
  @Override
  public long spotIn(double x, int level, double z, boolean onlyOnGround) {
    long spot = spotAt(Places.of(x, level, z), onlyOnGround);
    return spot != Key.NONE
        ? spot
        : spotAt(Places.of(nearestStance(x), level, nearestStance(z)), onlyOnGround);
  }

  @Override
  public double heightOf(long place, Pose at) {
    return flat ? at.y() : heightOf(collider, place);
  }

  /** A place keeps its height only to a quarter of a cell. */
  static double heightOf(BodyCollider collider, long place) {
    double height = collider.heightIn(Places.x(place), floor(Places.y(place)), Places.z(place));
    return Double.isNaN(height) ? Places.y(place) : height;
  }

  @Override
  public long departure(Pose at) {
    long place = Poses.place(at);
    return spotAt(place, false) != Key.NONE ? place : placeIn(startCell(at));
  }

  @Override
  public long startCell(Pose at) {
    long nearest = nearestCell(at.x(), inside(at.y()), at.z(), true);
    return nearest != Key.NONE ? nearest : Cells.at(at.x(), inside(at.y()), at.z());
  }

  @Override
  public long goalCell(long place) {
    return nearestCell(Places.x(place), inside(Places.y(place)), Places.z(place), false);
  }

  @Override
  public long placeIn(long cell) {
    double x = Cells.x(cell) + collider.offset;
    double z = Cells.z(cell) + collider.offset;
    double y = collider.heightIn(x, Cells.y(cell), z);
    return Places.of(x, Double.isNaN(y) ? Cells.y(cell) : y, z);
  }

  @Override
  public boolean isBeside(Pose at, long place) {
    long cell = goalCell(place);
    return cell != Key.NONE && isAt(at, placeIn(cell));
  }

  /** A search measures from the middles of cells, which an even-width body stands off. */
  @Override
  public void begin(
      RouteSearch search,
      long fromCell,
      long goal,
      double range,
      int limit,
      @Nullable ExtraCost extra,
      boolean orNearest) {
    long cell = goalCell(goal);
    double sure = collider.offset == 1 ? range - HALF_DIAGONAL : range;
    if (cell == Key.NONE && range > 0) {
      // A target in the middle of a jump will come down.
      cell =
          nearestCell(
              Places.x(goal), inside(Places.y(goal) - JUMP_BEYOND_A_CELL), Places.z(goal), false);
      // But it may not, so the route must end in range of where it is now.
      double above = cell == Key.NONE ? 0 : Places.y(goal) - Places.y(placeIn(cell));
      sure = sure > above ? Math.sqrt(sure * sure - above * above) : 0;
    }

    if (cell != Key.NONE
        && sure
            < Math.max(
                LEAST_RANGE,
                length(
                    Cells.x(cell) + 0.5 - Places.x(goal), Cells.z(cell) + 0.5 - Places.z(goal)))) {
      long middle = Places.of(Cells.x(cell) + 0.5, Places.y(placeIn(cell)), Cells.z(cell) + 0.5);
      super.begin(search, fromCell, middle, 0, limit, extra, orNearest);
    } else {
      double y = cell == Key.NONE ? Places.y(goal) : Places.y(placeIn(cell));
      long point = Places.of(Places.x(goal), y, Places.z(goal));
      super.begin(
          search, fromCell, point, sure < LEAST_RANGE ? range : sure, limit, extra, orNearest);
    }
  }

  private double inside(double y) {
    return flat ? 0 : y;
  }

  private double nearestStance(double coordinate) {
    return floor(coordinate - collider.offset + 0.5) + collider.offset;
  }

  private double walk(double x, double y, double z, double toX, double toZ, double inset) {
    double end =
        collider.rules.walks ? collider.walk(x, inside(y), z, toX, toZ, inset) : Double.NaN;
    return flat && !Double.isNaN(end) ? y : end;
  }

  private double floorNear(Pose at, double inset) {
    double lowest = at.y() - Math.max(sunk, collider.stepHeight + HOP);
    return collider.floorBetween(at.x(), at.z(), inset, at.y() + sunk, lowest);
  }

  /** Returns a place with the height that the body has there, or none. */
  private long spotAt(long place, boolean onlyOnGround) {
    double x = Places.x(place);
    double z = Places.z(place);
    int level = floor(inside(Places.y(place)));
    double y = collider.floorIn(x, level, z);
    if (Double.isNaN(y) && !onlyOnGround && flotation != null && flotation.canStay(x, level, z)) {
      y = level;
    }
    return Double.isNaN(y) ? Key.NONE : flat ? place : Places.of(x, y, z);
  }

  /**
   * Returns the cell whose place is nearest to a point, or none. For a body at the point, that is
   * one that it can get to. Otherwise it is one in which the body's footprint covers the point.
   */
  private long nearestCell(double x, double y, double z, boolean isBody) {
    double reach = isBody ? 1.5 : collider.offset;
    long best = Key.NONE;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < (flat ? 9 : 27) && least > 0.5; i++) {
      // The point's own column and level come first, and are nearly always the answer.
      double cellX = nearestStance(x) + outward(i % 3);
      double cellZ = nearestStance(z) + outward(i / 3 % 3);
      int level = BodyCollider.levelOf(y) + outward(i / 9);
      double across = (cellX - x) * (cellX - x) + (cellZ - z) * (cellZ - z);
      boolean covers =
          x - cellX >= -reach && x - cellX < reach && z - cellZ >= -reach && z - cellZ < reach;
      double height =
          covers && across < least ? collider.heightIn(cellX, level, cellZ) : Double.NaN;
      double distance = across + (height - y) * (height - y);
      if (distance < least
          && (isBody ? canShift(x, y, z, cellX, height, cellZ) : Math.abs(height - y) < 1)) {
        least = distance;
        best = Cells.of(floor(cellX - 0.5), level, floor(cellZ - 0.5));
      }
    }
    return best;
  }

  private boolean canShift(double x, double y, double z, double toX, double toY, double toZ) {
    return Math.abs(walk(x, y, z, toX, toZ, slim) - toY) < 0.01
        || Math.abs(walk(x, y, z, toX, toZ, 0) - toY) < 0.01
        || (flotation != null && collider.isClear(x, y, z, toX, toY, toZ, slim));
  }

  private static int outward(int index) {
    return index == 2 ? -1 : index;
  }
}
