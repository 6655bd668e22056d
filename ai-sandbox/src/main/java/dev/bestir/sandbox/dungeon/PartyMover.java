package dev.bestir.sandbox.dungeon;

import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.Router;

/** Walks a player's body. It keeps no route, so a saved world holds all of a walk's state. */
final class PartyMover {
  private static final double CELLS_PER_SECOND = 4.5;
  private static final int SEARCH_STEPS = 10_000;

  private final GridWorld world;
  private final Router router;
  private final RouteSearch search = new RouteSearch();
  private final Pose pose = new Pose();

  PartyMover(GridWorld world) {
    this.world = world;
    router = world.routeMap().router(Abilities.WALKER);
    router.prepare(Cells.of(0, 0, 0), Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1));
  }

  /** Returns whether a place is within a range of a player, with no wall between. */
  boolean reaches(long player, long place, double range) {
    return world.locate(player, pose)
        && Places.distance(Places.of(pose.x(), 0, pose.z()), place) <= range
        && isClearTo(place);
  }

  /** Takes one step towards a place, unless the player {@link #reaches} it. */
  void approach(long player, long place, double range, long nanos) {
    if (reaches(player, place, range)) {
      return;
    }
    double x = Places.x(place);
    double z = Places.z(place);
    if (!isClearTo(place)) {
      long from = Cells.of((int) pose.x(), 0, (int) pose.z());
      search.begin(router, from, Cells.of((int) x, 0, (int) z), SEARCH_STEPS);
      search.finish();
      if (search.waypoints() == 0) {
        return;
      }
      long corner = isClearTo(centre(search.cell(0))) ? search.cell(0) : from;
      x = Places.x(centre(corner));
      z = Places.z(centre(corner));
    }
    double dx = x - pose.x();
    double dz = z - pose.z();
    double stride = CELLS_PER_SECOND * (double) nanos / 1e9;
    double share = Math.min(1, stride / Math.sqrt(dx * dx + dz * dz));
    world.move(player, pose.x() + dx * share, 0, pose.z() + dz * share);
    world.face(player, dx, dz);
  }

  private boolean isClearTo(long place) {
    return router.canWalkStraight(pose.x(), 0, pose.z(), Places.x(place), 0, Places.z(place));
  }

  private static long centre(long cell) {
    return Places.of(Cells.x(cell) + 0.5, 0, Cells.z(cell) + 0.5);
  }
}
