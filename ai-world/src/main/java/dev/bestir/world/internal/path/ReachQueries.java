package dev.bestir.world.internal.path;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Places;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.internal.voxel.VoxelPathSearch;
import org.jspecify.annotations.Nullable;

/**
 * Says at once whether a route exists, as far as that can be afforded.
 *
 * <p>Cached tiles know from their regions, unless they are being repaired. Otherwise it takes a
 * short search. Those among voxels run up a saved debt that the route budget pays, and while that
 * is high, none is started.
 */
public final class ReachQueries {
  public static final Service<ReachQueries> SERVICE = Service.of(ReachQueries.class);

  /** What a query showed. */
  public enum Answer {
    CONNECTED,
    CUT_OFF,
    /** A short search didn't settle it. */
    UNKNOWN,
    /** It can't be afforded now. */
    NOT_NOW
  }

  static final Cell.OfInt OWED = Cell.ofInt("routes_queries_owed").perZone();

  private static final int MOST_OWED = 8_192;
  private static final int SHORT_SEARCH = 256;
  private static final int TILES = 16;

  private static final int LONG_SEARCH = 4_096;
  private static final int LONG_SEARCH_TILES = 64;

  private @Nullable RouteSearch search;
  private @Nullable RouteSearch longSearch;

  /** Returns the queries of the context's engine. */
  public static ReachQueries of(Context context) {
    return context.service(SERVICE);
  }

  /** Asks whether a route leads from a cell to within range of a place. */
  public Answer ask(Context context, Footing footing, long fromCell, long goal, double range) {
    if (!footing.tiled && OWED.get(context) > MOST_OWED) {
      return Answer.NOT_NOW;
    }
    boolean byRegions = footing.tiled && !RepairBudget.isBehind(context);
    if (byRegions) {
      long cell = footing.goalCell(goal);
      if (cell != Key.NONE
          && (range == 0 || Places.distance(footing.placeIn(cell), goal) <= range)
          && footing.router.connected(fromCell, cell)) {
        return Answer.CONNECTED;
      }
      if (range == 0) {
        return Answer.CUT_OFF;
      }
    }
    if (search == null) {
      search = new RouteSearch(TILES);
    }
    int limit = footing.tiled ? SHORT_SEARCH : SHORT_SEARCH * VoxelPathSearch.STEPS_FOR_A_NODE;
    // A search's first step asks the regions whether there is any route.
    footing.begin(search, fromCell, goal, range, byRegions ? 1 : limit, null, false);
    RouteStatus status =
        byRegions ? search.finish() : search.advanceWithoutRepair(Integer.MAX_VALUE);
    if (!footing.tiled) {
      OWED.set(context, OWED.get(context) + search.steps());
    }
    if (status.isNoRoute()) {
      return Answer.CUT_OFF;
    }
    return byRegions || status == RouteStatus.FOUND ? Answer.CONNECTED : Answer.UNKNOWN;
  }

  /** Returns the length of a route, infinity if there is none, or NaN if it can't be afforded. */
  double length(Context context, Footing footing, long fromCell, long goal, double range) {
    boolean byRegions = footing.tiled && !RepairBudget.isBehind(context);
    if (OWED.get(context) > MOST_OWED) {
      return byRegions && ask(context, footing, fromCell, goal, range) == Answer.CUT_OFF
          ? Double.POSITIVE_INFINITY
          : Double.NaN;
    }
    if (longSearch == null) {
      longSearch = new RouteSearch(LONG_SEARCH_TILES);
    }
    footing.begin(longSearch, fromCell, goal, range, LONG_SEARCH, null, false);
    RouteStatus status =
        byRegions ? longSearch.finish() : longSearch.advanceWithoutRepair(Integer.MAX_VALUE);
    OWED.set(context, OWED.get(context) + longSearch.steps());
    if (status == RouteStatus.FOUND) {
      return longSearch.length();
    }
    return status.isNoRoute() ? Double.POSITIVE_INFINITY : Double.NaN;
  }

  /** Pays up to so many steps of the debt, and returns how many it paid. */
  static int pay(Context zone, int steps) {
    int paid = Math.max(0, Math.min(OWED.get(zone), steps));
    if (paid > 0) {
      OWED.set(zone, OWED.get(zone) - paid);
    }
    return paid;
  }
}
