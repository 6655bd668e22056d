package dev.bestir.world.internal.path;

import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteSearch;
import org.jspecify.annotations.Nullable;

/**
 * The waypoints of an agent's route that lie beyond its current segment. They form a stack in a
 * per-agent table, so the next waypoint is the last row.
 */
public final class PathCorridor {
  private static final Cell.OfLong PLACE = Cell.ofPlace("place");
  private static final Cell.OfEnum<Move> MOVE = Cell.ofEnum("move", Move.class);
  private static final Cell.OfInt PORTAL = Cell.ofInt("portal");

  /** A longer route is cut off here, and the rest is searched for when the body gets there. */
  private static final int MOST_KEPT = 256;

  private static final double LOOK_AHEAD = 24;

  /** The 16 extra rows are for detours. */
  public static final Table TABLE =
      Table.of("walk_route", MOST_KEPT + 16, PLACE, MOVE, PORTAL).perAgent();

  private PathCorridor() {}

  /** Keeps a route, and returns whether all of it fitted. */
  static boolean setFrom(Context agent, RouteSearch search, Footing footing) {
    TABLE.clear(agent);
    for (int i = Math.min(search.waypoints(), MOST_KEPT) - 1; i >= 0; i--) {
      int row = push(agent, footing.placeIn(search.cell(i)), search.move(i));
      TABLE.set(agent, row, PORTAL, search.portal(i));
    }
    return search.waypoints() <= MOST_KEPT;
  }

  /** Adds a waypoint, and returns its row. */
  static int push(Context agent, long place, Move move) {
    int row = TABLE.add(agent);
    TABLE.set(agent, row, PLACE, place);
    TABLE.set(agent, row, MOVE, move);
    return row;
  }

  /** Whether the ground that a walk is about to cross can still be walked, as far as it looks. */
  public static boolean isClearAhead(Context agent, Footing footing, Pose at, WalkState state) {
    double x = at.x();
    double y = at.y();
    double z = at.z();
    double left = state.floating ? 0 : LOOK_AHEAD;
    long to = state.segmentEnd;
    for (int row = TABLE.size(agent) - 1; left > 0; row--) {
      double distance = length(Places.x(to) - x, Places.z(to) - z);
      double share = Math.min(1, left / distance);
      double toX = x + (Places.x(to) - x) * share;
      double toZ = z + (Places.z(to) - z) * share;
      // A short segment may be one that only a slim box can walk.
      y = distance < 1 ? footing.heightOf(to, at) : footing.walk(x, y, z, toX, toZ);
      if (Double.isNaN(y) || row < 0 || TABLE.get(agent, row, MOVE) != Move.WALK) {
        break;
      }
      left -= distance;
      x = toX;
      z = toZ;
      to = TABLE.get(agent, row, PLACE);
    }
    return !Double.isNaN(y);
  }

  /** Returns how the next waypoint is reached, or null if there is none. */
  public static @Nullable Move nextMove(Context agent) {
    int size = TABLE.size(agent);
    return size == 0 ? null : TABLE.get(agent, size - 1, MOVE);
  }

  static long nextPlace(Context agent) {
    return TABLE.get(agent, TABLE.size(agent) - 1, PLACE);
  }

  public static int nextPortal(Context agent) {
    return TABLE.get(agent, TABLE.size(agent) - 1, PORTAL);
  }

  public static long pop(Context agent) {
    long place = nextPlace(agent);
    TABLE.remove(agent, TABLE.size(agent) - 1);
    return place;
  }

  /**
   * Returns the length of the route from a place to its end, or to its next jump, drop or portal.
   * It stops adding once it has {@code enough}.
   */
  public static double lengthFrom(Context agent, long start, double enough) {
    double length = 0;
    long from = start;
    for (int row = TABLE.size(agent) - 1;
        row >= 0 && length < enough && TABLE.get(agent, row, MOVE).isStride();
        row--) {
      long to = TABLE.get(agent, row, PLACE);
      length += length(Places.x(to) - Places.x(from), Places.z(to) - Places.z(from));
      from = to;
    }
    return length;
  }

  /** Returns the places that the agent has yet to pass, in order. */
  public static long[] remaining(Context agent) {
    WalkState.Stage stage =
        agent.has(WalkState.STAGE) ? WalkState.STAGE.get(agent) : WalkState.Stage.NONE;
    if (stage == WalkState.Stage.NONE) {
      return new long[0];
    }
    if (stage != WalkState.Stage.WALKING && stage != WalkState.Stage.LANDING) {
      return new long[] {WalkState.GOAL_PLACE.get(agent)};
    }
    long[] places = new long[TABLE.size(agent) + 1];
    places[0] = WalkState.SEGMENT_END.get(agent);
    for (int i = 1; i < places.length; i++) {
      places[i] = TABLE.get(agent, places.length - 1 - i, PLACE);
    }
    return places;
  }
}
