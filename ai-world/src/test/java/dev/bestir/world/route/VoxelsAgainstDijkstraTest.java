package dev.bestir.world.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.world.route.SlowVoxelRouter.Edge;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class VoxelsAgainstDijkstraTest {
  private static final int SEEDS = Integer.getInteger("bestir.seeds", 40);
  private static final int NO_LIMIT = Integer.MAX_VALUE;

  private final RouteSearch search = new RouteSearch();
  private final Set<Move> movesSeen = EnumSet.noneOf(Move.class);
  private final Set<RouteStatus> endingsSeen = EnumSet.noneOf(RouteStatus.class);

  @Test
  void routesKeepTheBoxClearAreFoundExactlyWhenThereIsOneAndCostAtMostAQuarterMore() {
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomBlocks world = new RandomBlocks(seed, 9);
      SlowVoxelRouter slow = new SlowVoxelRouter(world.terrain, world.body, world.map.portals());
      String label = "seed " + seed + ": " + world.body;
      for (int trip = 0; trip < 40; trip++) {
        long from = world.somewhere();
        assertThat(world.router.canStand(Cells.x(from), Cells.y(from), Cells.z(from)))
            .as(label)
            .isEqualTo(!Double.isNaN(slow.height(from)));
        if (!Double.isNaN(slow.height(from))) {
          checkTrip(world, slow, from, label);
        }
      }
    }
    assertThat(movesSeen).isEqualTo(EnumSet.complementOf(EnumSet.of(Move.TELEPORT)));
    assertThat(endingsSeen).contains(RouteStatus.FOUND, RouteStatus.UNREACHABLE);
  }

  @Test
  void onPlainTerrainASearchForTheNearestFindsTheGoalExactlyWhenTheTilesDo() {
    int found = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomWorld world = new RandomWorld(seed, seed % 2 == 0);
      long from = world.somewhere();
      long to = world.somewhere();
      double x = Cells.x(to) + 0.5;
      search.beginOrNearest(
          world.router, from, x, Cells.y(to), Cells.z(to) + 0.5, 0, NO_LIMIT, null);

      assertThat(search.finish() == RouteStatus.FOUND)
          .as("seed %d: %s", seed, world.router.abilities())
          .isEqualTo(world.router.connected(from, to));
      found += search.status() == RouteStatus.FOUND ? 1 : 0;
    }
    assertThat(found).isBetween(SEEDS / 10, SEEDS - SEEDS / 10);
  }

  private void checkTrip(RandomBlocks world, SlowVoxelRouter slow, long from, String body) {
    long to = world.somewhere();
    Goal goal =
        new Goal(
            Cells.x(to) + world.random.nextDouble(),
            Cells.y(to) + world.random.nextInt(2) * 0.4375,
            Cells.z(to) + world.random.nextDouble(),
            world.random.nextBoolean() ? 0 : world.random.nextDouble(5));
    String label = body + " from " + Cells.toString(from) + " to " + goal;
    Map<Long, Double> costs = slow.costsFrom(from);
    Optional<Double> least =
        costs.entrySet().stream()
            .filter(it -> goal.holds(world, it.getKey(), slow.height(it.getKey())))
            .map(Map.Entry::getValue)
            .min(Comparator.naturalOrder());

    search.begin(world.router, from, goal.x, goal.y, goal.z, goal.range, NO_LIMIT, null);
    endingsSeen.add(search.finish());
    if (least.isPresent()) {
      assertThat(search.status()).as(label).isEqualTo(RouteStatus.FOUND);
      long end = follow(slow, from, label);
      assertThat(goal.holds(world, end, slow.height(end))).as(label).isTrue();
      assertThat(search.cost()).as(label).isLessThanOrEqualTo(1.25 * least.get() + 1e-4);
      return;
    }
    assertThat(search.status().isNoRoute()).as(label).isTrue();
    assertThat(search.waypoints()).isZero();
    search.beginOrNearest(world.router, from, goal.x, goal.y, goal.z, goal.range, NO_LIMIT, null);
    assertThat(search.finish()).as(label).isEqualTo(RouteStatus.NEAREST);
    long end = follow(slow, from, label);
    double nearest = goal.distance(end, slow.height(end));
    assertThat(costs.keySet())
        .as(label)
        .allMatch(cell -> goal.distance(cell, slow.height(cell)) >= nearest);
  }

  /** Makes each move of the route by the slow rules, checks their cost, and returns the end. */
  private long follow(SlowVoxelRouter slow, long from, String label) {
    long at = from;
    double cost = 0;
    for (int i = 0; i < search.waypoints(); i++) {
      long to = search.cell(i);
      Move move = search.move(i);
      movesSeen.add(move);
      while (at != to) {
        long here = at;
        Optional<Edge> edge =
            slow.from(at).stream()
                .filter(it -> it.move() == move && isOnTheWay(here, it, to))
                .min(Comparator.comparingDouble(Edge::cost));
        assertThat(edge)
            .as("%s: %s at %s", label, Drawing.legs(search), Cells.toString(at))
            .isPresent();
        at = edge.orElseThrow().to();
        cost += edge.orElseThrow().cost();
      }
    }
    assertThat(search.cost()).as(label).isCloseTo(cost, within(1e-6));
    return at;
  }

  private static boolean isOnTheWay(long from, Edge edge, long to) {
    if (!edge.move().isStride()) {
      return edge.to() == to;
    }
    long next = edge.to();
    return Cells.x(next) - Cells.x(from) == Integer.signum(Cells.x(to) - Cells.x(from))
        && Cells.z(next) - Cells.z(from) == Integer.signum(Cells.z(to) - Cells.z(from))
        && (edge.move() == Move.WALK
            || Cells.y(next) - Cells.y(from) == Integer.signum(Cells.y(to) - Cells.y(from)));
  }

  private record Goal(double x, double y, double z, double range) {
    double distance(long cell, double height) {
      double dx = Cells.x(cell) + 0.5 - x;
      double dz = Cells.z(cell) + 0.5 - z;
      return Math.sqrt(dx * dx + (height - y) * (height - y) + dz * dz);
    }

    boolean holds(RandomBlocks world, long cell, double height) {
      long own = Cells.at(x, y, z);
      boolean inColumn = Cells.x(cell) == Cells.x(own) && Cells.z(cell) == Cells.z(own);
      if (world.router.canStand(Cells.x(own), Cells.y(own), Cells.z(own))
          ? cell == own
          : inColumn && Math.abs(height - y) < 1) {
        return true;
      }
      double head = Math.max(0.5, world.body.hitbox().height() - 0.5);
      return distance(cell, height) <= range
          && (touches(world, cell, height + 0.5) || touches(world, cell, height + head));
    }

    private boolean touches(RandomBlocks world, long cell, double height) {
      return world.map.canTouch(Cells.x(cell) + 0.5, height, Cells.z(cell) + 0.5, x, y + 0.5, z);
    }
  }
}
