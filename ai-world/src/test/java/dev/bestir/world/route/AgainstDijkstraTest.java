package dev.bestir.world.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.LongPredicate;
import org.junit.jupiter.api.Test;

class AgainstDijkstraTest {
  private static final int SEEDS = Integer.getInteger("bestir.seeds", 60);

  private final RouteSearch search = new RouteSearch();
  private final Set<Object> seen = new HashSet<>();

  @Test
  void flatRoutesAreTheCheapestAndStaySoThroughEdits() {
    checkWorlds(true);

    assertThat(seen).contains(Move.WALK, Move.PORTAL, RouteStatus.UNREACHABLE);
  }

  @Test
  void voxelRoutesAreTheCheapestAndStaySoThroughEdits() {
    checkWorlds(false);

    assertThat(seen)
        .contains((Object[]) new Move[] {Move.WALK, Move.JUMP, Move.DROP, Move.PORTAL})
        .contains(RouteStatus.UNREACHABLE);
  }

  private void checkWorlds(boolean flat) {
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomWorld world = new RandomWorld(seed, flat);
      for (int round = 0; round < 3; round++) {
        try {
          checkFromOneStart(world);
        } catch (AssertionError | RuntimeException failure) {
          throw new AssertionError("Seed " + seed + ", round " + round, failure);
        }
        for (int i = 0; i < 4; i++) {
          world.edit();
        }
      }
    }
  }

  private void checkFromOneStart(RandomWorld world) {
    ExtraCost extra =
        world.random.nextInt(4) == 0
            ? (x, y, z) -> (x * 7 + z * 13) % 5 == 0 ? x * x % 300 : 0
            : null;
    SlowRouter slow = new SlowRouter(world.map, world.body, extra == null ? (x, y, z) -> 0 : extra);
    long start = world.somewhere();
    Map<Long, Double> costs = slow.costsFrom(start);
    for (int i = 0; i < 12; i++) {
      long target = world.somewhere();
      assertThat(world.router.connected(start, target)).isEqualTo(costs.containsKey(target));

      double x = Cells.x(target) + world.random.nextDouble();
      double y = Cells.y(target) + (world.isFlat() ? 0 : world.random.nextInt(2) * 0.75);
      double z = Cells.z(target) + world.random.nextDouble();
      double range = i % 2 == 0 ? 0 : world.random.nextDouble(5);
      LongPredicate arrives = cell -> cell == target || isNear(world, cell, x, y, z, range);
      OptionalDouble cheapest =
          costs.keySet().stream().filter(arrives::test).mapToDouble(costs::get).min();

      search.begin(world.router, start, x, y, z, range, 1_000_000, extra);
      seen.add(search.finish());

      if (cheapest.isEmpty()) {
        assertThat(search.status().isNoRoute()).isTrue();
        assertThat(search.steps()).as("steps to learn that there is no route").isOne();
        continue;
      }
      assertThat(search.status()).isEqualTo(RouteStatus.FOUND);
      assertThat(search.cost()).isCloseTo(cheapest.getAsDouble(), within(1e-3));
      assertThat(slow.follow(start, search)).isCloseTo(search.cost(), within(1e-3));
      assertThat(arrives.test(checkLegs(world.router, start))).isTrue();
    }
  }

  /** Checks that the router calls each walked leg straight, and returns the last cell. */
  private long checkLegs(Router router, long start) {
    long at = start;
    for (int i = 0; i < search.waypoints(); i++) {
      long to = search.cell(i);
      seen.add(search.move(i));
      if (search.move(i) == Move.WALK) {
        double x = Cells.x(to) + 0.5;
        double z = Cells.z(to) + 0.5;
        assertThat(router.levelAfterWalk(Cells.x(at) + 0.5, Cells.y(at), Cells.z(at) + 0.5, x, z))
            .isEqualTo(Cells.y(to));
      }
      assertThat(search.portal(i) != RouteSearch.NO_PORTAL)
          .isEqualTo(search.move(i) == Move.PORTAL);
      at = to;
    }
    return at;
  }

  private static boolean isNear(
      RandomWorld world, long cell, double x, double y, double z, double range) {
    double fromX = Cells.x(cell) + 0.5;
    double fromZ = Cells.z(cell) + 0.5;
    int feet = Cells.y(cell);
    double middle = Math.floor(y) + 0.5;
    return (fromX - x) * (fromX - x) + (feet - y) * (feet - y) + (fromZ - z) * (fromZ - z)
            <= range * range
        && (world.map.canSee(fromX, feet + 0.5, fromZ, x, middle, z)
            || world.map.canSee(fromX, feet + world.body.height() - 0.5, fromZ, x, middle, z));
  }
}
