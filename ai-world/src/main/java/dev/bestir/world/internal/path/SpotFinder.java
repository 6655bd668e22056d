package dev.bestir.world.internal.path;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.SpotPicker;
import dev.bestir.world.Spots;
import dev.bestir.world.internal.body.Coordinates;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.route.Locomotion;
import org.jspecify.annotations.Nullable;

/**
 * The questions behind {@link Spots}, answered by the host's {@link SpotPicker}, or else by its
 * terrain. On a host with neither, a body can be anywhere.
 */
public final class SpotFinder {
  public static final Service<SpotFinder> SERVICE = Service.of(SpotFinder.class);

  /** How far above and below the given level a spot is looked for. */
  public static final int LEVELS = 4;

  /** How far a host's picker may move a point sideways. */
  private static final double SNAP = 0.5;

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final @Nullable SpotPicker picker;
  private final ReachQueries queries;
  private final Pose pose = new Pose();

  public SpotFinder(
      Bodies bodies, WorldGeometry geometry, @Nullable SpotPicker picker, ReachQueries queries) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.picker = picker;
    this.queries = queries;
  }

  /** Returns the finder of the context's engine. */
  public static SpotFinder of(Context context) {
    return context.service(SERVICE);
  }

  /** Returns the place from which the agent would set out, or none if it has no body. */
  public long departure(Context agent) {
    if (!bodies.locate(agent.entity(), pose)) {
      return Key.NONE;
    }
    Footing footing = footing(agent);
    return footing == null ? Poses.place(pose) : footing.departure(pose);
  }

  /** Whether the agent's body swims or flies, and walks nowhere. */
  public boolean livesOffTheGround(Context agent) {
    Footing footing = footing(agent);
    return footing != null
        && footing.flotation() != null
        && (footing.abilities.locomotion().contains(Locomotion.FLY)
            || !footing.abilities.locomotion().contains(Locomotion.WALK));
  }

  public boolean canStand(Context agent, long place) {
    if (picker != null) {
      return snap(picker, agent, Places.x(place), Places.y(place), Places.z(place), SNAP)
              != Key.NONE
          && Math.abs(pose.y() - Places.y(place)) <= 1;
    }
    Footing footing = footing(agent);
    return footing == null || footing.goalCell(place) != Key.NONE;
  }

  /** Returns the spot in a column that is nearest to a height, or none. */
  public long spotNear(Context agent, double x, double y, double z, boolean groundFirst) {
    if (!Coordinates.isInRange(Math.abs(x) + 1, Math.abs(y) + LEVELS, Math.abs(z) + 1)) {
      return Key.NONE;
    }
    if (picker != null) {
      return snap(picker, agent, x, y, z, SNAP);
    }
    Footing footing = footing(agent);
    if (footing == null) {
      return Places.of(x, y, z);
    }
    long spot = spotNear(footing, x, floor(y), z, groundFirst);
    return spot == Key.NONE && groundFirst && footing.flotation() != null
        ? spotNear(footing, x, floor(y), z, false)
        : spot;
  }

  public boolean canGoStraight(Context agent, long from, long to) {
    if (picker != null) {
      return picker.canGoStraight(
          agent.entity(),
          Places.x(from),
          Places.y(from),
          Places.z(from),
          Places.x(to),
          Places.y(to),
          Places.z(to));
    }
    Footing footing = footing(agent);
    return footing == null || footing.canGoStraight(from, to);
  }

  /** Asks, within the budget, whether a route leads from the agent to within range of a place. */
  public ReachQueries.Answer reach(Context agent, long place, double range) {
    if (picker != null) {
      long spot =
          snap(
              picker,
              agent,
              Places.x(place),
              Places.y(place),
              Places.z(place),
              Math.max(SNAP, range));
      return spot != Key.NONE && picker.isReachable(agent.entity(), pose.x(), pose.y(), pose.z())
          ? ReachQueries.Answer.CONNECTED
          : ReachQueries.Answer.CUT_OFF;
    }
    Footing footing = footing(agent);
    if (footing == null) {
      return ReachQueries.Answer.CONNECTED;
    }
    return bodies.locate(agent.entity(), pose)
        ? queries.ask(agent, footing, startCell(footing), place, range)
        : ReachQueries.Answer.UNKNOWN;
  }

  /** Whether a route leads from the agent to a place, whatever it takes to find that out. */
  public boolean isReachable(Context agent, long place) {
    Footing footing = footing(agent);
    if (footing == null) {
      return reach(agent, place, 0) == ReachQueries.Answer.CONNECTED;
    }
    long goal = footing.goalCell(place);
    return goal != Key.NONE
        && bodies.locate(agent.entity(), pose)
        && footing.router.connected(startCell(footing), goal);
  }

  /** Whether {@link #reach} leaves the route budget alone. */
  public boolean reachIsFree(Context agent) {
    Footing footing = footing(agent);
    return footing == null || footing.tiled;
  }

  public double routeLength(Context agent, long place, double range) {
    long here = departure(agent);
    Footing footing = footing(agent);
    if (here == Key.NONE) {
      return Double.NaN;
    }
    if (canGoStraight(agent, here, place)) {
      return Places.distance(here, place);
    }
    if (footing == null) {
      return reach(agent, place, range) == ReachQueries.Answer.CUT_OFF
          ? Double.POSITIVE_INFINITY
          : Places.distance(here, place);
    }
    double length = queries.length(agent, footing, startCell(footing), place, range);
    return Math.max(length, Places.distance(here, place));
  }

  public boolean isLoaded(Context agent, long place) {
    Footing footing = geometry.footing(agent);
    return footing == null
        || footing
            .voxel(floor(Places.x(place)), floor(Places.y(place)), floor(Places.z(place)))
            .isLoaded();
  }

  private long startCell(Footing footing) {
    footing.settle(pose);
    return footing.startCell(pose);
  }

  private @Nullable Footing footing(Context agent) {
    return picker == null ? geometry.footing(agent) : null;
  }

  private long snap(SpotPicker own, Context agent, double x, double y, double z, double radius) {
    return own.nearestSpot(agent.entity(), x, y, z, radius, pose) ? Poses.place(pose) : Key.NONE;
  }

  private static long spotNear(Footing footing, double x, int around, double z, boolean onGround) {
    for (int i = 0; i <= (footing.flat ? 0 : 2 * LEVELS); i++) {
      long spot = footing.spotIn(x, around + (i % 2 == 0 ? -i / 2 : (i + 1) / 2), z, onGround);
      if (spot != Key.NONE) {
        return spot;
      }
    }
    return Key.NONE;
  }
}
