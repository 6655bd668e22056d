package dev.bestir.world.internal.body;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Voxel;
import dev.bestir.world.route.internal.shape.PlainVoxels;
import org.jspecify.annotations.Nullable;

/**
 * How one kind of body meets the terrain, in real coordinates: where it stands, and where it gets
 * to in a straight line. It is a {@link PointFooting} or a {@link BoxFooting}. A method that gives
 * a height returns NaN where there is none. On flat terrain heights pass through unchanged.
 */
public abstract sealed class Footing permits PointFooting, BoxFooting {
  /** What is wrong with where a body is. */
  public enum Hazard {
    NONE,
    /** It is inside something solid. */
    EMBEDDED,
    /** It is in or on what it must keep out of: deep water, lava, or dry land for a fish. */
    STRANDED
  }

  public static final int DEEPEST_FALL = 256;

  public final Router router;
  public final Abilities abilities;
  public final boolean flat;

  /** Whether its routes are found over cached tiles, and not by a voxel search. */
  public final boolean tiled;

  private final ShapedTerrain voxels;

  Footing(RouteMap map, Abilities abilities) {
    this.abilities = abilities;
    router = map.router(abilities);
    flat = map.terrain().isFlat();
    tiled = PlainVoxels.suitsTiles(map.terrain(), abilities);
    voxels = PlainVoxels.of(map.terrain(), abilities);
  }

  public final Voxel voxel(int x, int y, int z) {
    return voxels.voxel(x, flat ? 0 : y, z);
  }

  /** Whether the body can walk straight from a pose to a place. */
  public final boolean canWalkTo(Pose at, long place) {
    return endsAt(walk(at.x(), at.y(), at.z(), Places.x(place), Places.z(place)), place);
  }

  /** Returns how the body moves off the ground, or null if it can't. */
  public abstract @Nullable Flotation flotation();

  /** Returns half of the width that the body keeps clear. */
  public abstract double halfWidth();

  /**
   * Returns whether something holds the body up, and may correct the pose's height to the floor's.
   */
  public abstract boolean settle(Pose at);

  /**
   * Whether a {@link #stride} must start from a settled pose. A box's sweep finds its own floor.
   */
  public abstract boolean needsSettlingToStride();

  public abstract Hazard hazardAt(Pose at);

  /** Returns where the body lands if it falls by at most a depth. */
  public abstract double landing(Pose at, int depth);

  /** Whether the body has come down at a place. */
  public abstract boolean isAt(Pose at, long place);

  /** Whether the body is free, and has nothing to stand on for some way down. */
  public final boolean isInTheAir(Pose at) {
    return hazardAt(at) == Hazard.NONE && Double.isNaN(landing(at, 2));
  }

  /** Whether a settled body is on a place's own floor, and not still on the ledge that it left. */
  public final boolean hasLandedAt(Pose at, long place) {
    Flotation flotation = flotation();
    return Math.abs(at.y() - heightOf(place, at)) < 0.1
        || halfWidth() == 0
        || (flotation != null && flotation.holds(at));
  }

  /** Follows the ground along a line, and returns the height at its end. */
  public abstract double walk(double x, double y, double z, double toX, double toZ);

  /** As {@link #walk}, but only over ground of the lowest cost. */
  public abstract double walkCheaply(Pose at, double toX, double toZ);

  /**
   * As {@link #walk}, for one step of a walk under way. {@code last} says that it nears the goal.
   */
  public abstract double stride(Pose at, double toX, double toZ, boolean last);

  /**
   * Shifts a pose off any wall that it overlaps by a rounding error, before a body is put there.
   */
  public abstract void clearOfWalls(Pose at);

  /** Whether the body can go straight between two places, by any means. */
  public abstract boolean canGoStraight(long from, long to);

  /** Returns a place at or very near a point in a level where the body can stay, or none. */
  public abstract long spotIn(double x, int level, double z, boolean onlyOnGround);

  /** Returns the exact height at a place where the body can be, for a body that is at a pose. */
  public abstract double heightOf(long place, Pose at);

  /** Returns the place from which straight lines are tried for a body. */
  public abstract long departure(Pose at);

  /** Returns the cell in which a route from a pose starts. */
  public abstract long startCell(Pose at);

  /** Returns the cell in which the body is as near to a place as a route takes it, or none. */
  public abstract long goalCell(long place);

  /** Returns where the body stands in a cell of a route. */
  public abstract long placeIn(long cell);

  /** Whether the body is so near a place that only its own width keeps it from there. */
  public abstract boolean isBeside(Pose at, long place);

  /** Begins a search for a way to within range of a place. */
  public void begin(
      RouteSearch search,
      long fromCell,
      long goal,
      double range,
      int limit,
      @Nullable ExtraCost extra,
      boolean orNearest) {
    double x = Places.x(goal);
    double y = Places.y(goal);
    double z = Places.z(goal);
    if (orNearest) {
      search.beginOrNearest(router, fromCell, x, y, z, range, limit, extra);
    } else {
      search.begin(router, fromCell, x, y, z, range, limit, extra);
    }
  }

  final boolean endsAt(double height, long place) {
    return !Double.isNaN(height) && (flat || floor(height + 0.05) == floor(Places.y(place)));
  }
}
