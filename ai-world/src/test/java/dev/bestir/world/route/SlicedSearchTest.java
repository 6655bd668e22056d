package dev.bestir.world.route;

import static dev.bestir.world.route.Drawing.at;
import static dev.bestir.world.route.Drawing.legs;
import static dev.bestir.world.route.Drawing.walkerOn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class SlicedSearchTest {
  private final RouteSearch search = new RouteSearch();
  private final RouteSearch other = new RouteSearch();

  @Test
  void aSearchOfFiveThousandStepsTakesFiftySlicesAndFindsTheUnslicedRoute() {
    Router router = walkerOn(marsh(72));
    other.begin(router, at(0, 0), at(71, 71), 100_000);
    other.finish();

    search.begin(router, at(0, 0), at(71, 71), 100_000);
    int ticks = 1;
    for (; search.advance(100) == RouteStatus.SEARCHING; ticks++) {
      assertThat(search.steps()).isEqualTo(100 * ticks);
    }

    assertThat(ticks).isBetween(48, 55);
    assertThat(search.steps()).isEqualTo(other.steps());
    assertThat(legs(search)).isEqualTo(legs(other)).isNotEmpty();
  }

  @Test
  void aChangeNearbyStartsItOverAndOneFarAwayDoesNot() {
    FlatTerrain terrain = marsh(300);
    search.begin(walkerOn(terrain), at(0, 0), at(60, 0), 100_000);
    search.advance(200);

    terrain.set(250, 250, Terrain.SOLID);
    assertThat(search.progress()).isEqualTo(200);
    terrain.fill(3, 0, 3, 5, Terrain.SOLID);
    assertThat(search.progress()).isZero();
    assertThat(search.steps()).isEqualTo(200);

    search.finish();
    other.begin(walkerOn(terrain), at(0, 0), at(60, 0), 100_000);
    other.finish();
    assertThat(legs(search)).isEqualTo(legs(other)).isNotEmpty();
  }

  @Test
  void aDoorShutFarAheadEndsItAtOnce() {
    FlatTerrain terrain = marsh(300);
    search.begin(walkerOn(terrain), at(0, 0), at(299, 0), 100_000);
    search.advance(10);

    terrain.fill(150, 0, 150, 299, Terrain.SOLID);

    assertThat(search.advance(1)).isEqualTo(RouteStatus.UNREACHABLE);
  }

  @Test
  void aSearchThatKeepsStartingOverStillEnds() {
    FlatTerrain terrain = marsh(100);
    search.begin(walkerOn(terrain), at(0, 0), at(99, 99), 1000);

    for (int tick = 0; tick < 11; tick++) {
      terrain.set(5, 5, tick % 2);
      search.advance(100);
    }

    assertThat(search.status()).isEqualTo(RouteStatus.LIMIT);
    assertThat(search.steps()).isEqualTo(1000);
  }

  @Test
  void aFaultInTheHostsCostsLeavesTheSearchSound() {
    Router router = walkerOn(new FlatTerrain(20, 1));
    int[] calls = {0};
    search.begin(
        router, at(0, 0), 19.5, 0, 0.5, 0, 100, (x, y, z) -> Math.floorDiv(0, ++calls[0] - 5));

    assertThatThrownBy(search::finish).isInstanceOf(ArithmeticException.class);

    assertThat(search.finish()).isEqualTo(RouteStatus.FOUND);
    assertThat(search.length()).isEqualTo(19);
  }

  @Test
  void aSearchSavedAtAnySliceGoesOnAlikeOnAColdMapWhileTheWorldChanges() {
    int replays = 0;
    for (int seed = 0; seed < Integer.getInteger("bestir.seeds", 150); seed++) {
      RandomWorld world = new RandomWorld(seed, seed % 2 == 0);
      long from = world.somewhere();
      long to = world.somewhere();
      double range = world.random.nextInt(4);
      BiConsumer<RouteSearch, Router> begin =
          (it, router) ->
              it.begin(router, from, Cells.x(to), Cells.y(to), Cells.z(to), range, 2000, null);
      begin.accept(search, world.router);
      while (search.status() == RouteStatus.SEARCHING) {
        if (world.random.nextInt(3) == 0) {
          world.edit();
        } else if (world.random.nextInt(10) == 0) {
          world.map.trim();
        }
        begin.accept(other, world.coldRouter());
        other.replay(search.steps(), search.progress());
        replays += search.progress() > 0 ? 1 : 0;

        int slice = 1 + world.random.nextInt(10 + search.steps() / 4);
        assertThat(other.advance(slice)).as("seed %d", seed).isEqualTo(search.advance(slice));
        assertThat(other.steps()).as("seed %d", seed).isEqualTo(search.steps());
        assertThat(other.progress()).as("seed %d", seed).isEqualTo(search.progress());
        assertThat(legs(other)).as("seed %d", seed).isEqualTo(legs(search));
      }
    }
    assertThat(replays).isGreaterThan(300);
  }

  @Test
  void searchesQueriesAndDoorsAllocateNothingOnceWarm() {
    VoxelTerrain terrain = new VoxelTerrain(70, 6, 70);
    terrain.fill(33, 0, 0, 33, 4, 69, Terrain.SOLID);
    terrain.fill(40, 0, 10, 50, 1, 20, Terrain.SOLID);
    RouteMap map = new RouteMap(terrain);
    map.addPortal(Portal.of(1, Portal.Kind.LADDER, at(39, 15), Cells.of(40, 2, 15), 3).twoWay());
    Router router = map.router(Abilities.WALKER.withJump(1, 2));
    ExtraCost extra = (x, y, z) -> x % 3;
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    int yeses = 0;
    for (int round = 0; round < 4; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 8; i++) {
        terrain.fill(33, 0, 30, 33, 1, 30, i % 2);
        search.begin(router, at(2, i), 45.5, 2, 15.5, i % 3, 100_000, i < 4 ? null : extra);
        while (search.advance(50) == RouteStatus.SEARCHING) {
          map.canSee(1, 1, 1, 60, 2, 50);
          router.canWalkStraight(1, 0, 1, 60, 0, 50);
        }
        yeses += search.length() > 0 && router.connected(at(2, 2), at(60, 60)) ? 1 : 0;
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(yeses).isEqualTo(16);
    assertThat(least).isZero();
  }

  private static FlatTerrain marsh(int size) {
    FlatTerrain terrain = new FlatTerrain(size, size);
    terrain.fill(0, 0, size - 1, size - 1, 9);
    return terrain;
  }
}
