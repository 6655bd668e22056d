package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.tree.Context;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.Router;
import dev.bestir.world.route.Terrain;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

class DroppedEngineTest {
  private static boolean isCollected(WeakReference<?> reference) {
    for (int tries = 0; tries < 5 && !reference.refersTo(null); tries++) {
      System.gc();
    }
    return reference.refersTo(null);
  }

  /** Runs an engine until it is in the middle of a search, and drops it. */
  private static WeakReference<Context> runOn(GridWorld world) {
    Navigation slow = Navigation.builtIn().withBudget(2_000, 100_000);
    Scene scene =
        new Scene(
            world,
            "",
            Walk.to(Scene.SPOT).tree(),
            builder -> builder.service(Navigation.SERVICE, slow).detail(world.detail()));
    Mark.DANGER.put(scene.engine.context(), cell(42, 2), cell(43, 2), 2, 60_000);
    scene.send(world.spawnAgent("npc", 40.5, 0, 2.5), cell(50, 2));
    scene.play(1);
    return new WeakReference<>(scene.engine.context());
  }

  @Test
  void aWorldKeepsOnlyTheEngineThatIsConnected() {
    GridWorld world = RouteBudgetTest.roughWorld();
    WeakReference<Context> first = runOn(world);
    WeakReference<Context> second = runOn(world);
    assertThat(isCollected(first)).isTrue();
    assertThat(second.refersTo(null)).isFalse();

    world.disconnect();

    assertThat(isCollected(second)).isTrue();
    Scene.terrain(world).set(41, 2, Terrain.SOLID);
  }

  @Test
  void aTerrainDoesNotKeepTheWorldsThatWereBuiltOnIt() {
    FlatTerrain terrain = Scene.terrain(RouteBudgetTest.roughWorld());
    WeakReference<Context> engine = runOn(new GridWorld(terrain));
    WeakReference<RouteMap> map = new WeakReference<>(new RouteMap(terrain));

    assertThat(isCollected(engine)).isTrue();
    assertThat(isCollected(map)).isTrue();
    terrain.set(41, 2, Terrain.SOLID);
  }

  @Test
  void aMapDoesNotKeepASearchThatWasDroppedUnfinished() {
    Router router = RouteBudgetTest.roughWorld().routeMap().router(Abilities.WALKER);

    assertThat(isCollected(costsOfAnUnfinishedSearch(router))).isTrue();
    assertThat(router.canStand(40, 0, 2)).isTrue();
  }

  private static WeakReference<ExtraCost> costsOfAnUnfinishedSearch(Router router) {
    double[] cost = {1};
    ExtraCost extra = (x, y, z) -> cost[0];
    RouteSearch search = new RouteSearch();
    search.begin(router, Cells.of(40, 0, 2), 50, 0, 2, 0, 100_000, extra);
    search.advance(10);
    return new WeakReference<>(extra);
  }

  @Test
  void aRouterOrAListenerThatOutlivesItsMapStillHearsOfChanges() {
    FlatTerrain terrain = new FlatTerrain(9, 1);
    Router router = new RouteMap(terrain).router(Abilities.WALKER);
    int[] heard = {0};
    new RouteMap(terrain).onChange(() -> heard[0]++);
    assertThat(router.connected(Cells.of(0, 0, 0), Cells.of(8, 0, 0))).isTrue();
    System.gc();

    terrain.set(4, 0, Terrain.SOLID);

    assertThat(router.connected(Cells.of(0, 0, 0), Cells.of(8, 0, 0))).isFalse();
    assertThat(heard[0]).isOne();
  }
}
