package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepairBudgetTest {
  private static final int SIDE = 512;
  private static final int RIVER = SIDE / 2;

  /** A host whose map, split by a river, has been read, and which counts the reads since. */
  private static final class Valley implements Terrain, Ground {
    final GridWorld world;
    final RouteMap map;
    final Scene scene;
    long reads;

    Valley(GridWorld world, int stepsPerSearch) {
      this.world = world;
      map = new RouteMap(this);
      Navigation navigation = Navigation.builtIn().withBudget(20_000, stepsPerSearch);
      scene =
          new Scene(
              world,
              "",
              Walk.to(Scene.SPOT).tree(),
              builder ->
                  builder.service(Navigation.SERVICE, navigation).service(Ground.SERVICE, this));
    }

    static Valley read(int stepsPerSearch) {
      GridWorld world = Scene.open(SIDE);
      Scene.terrain(world).fill(RIVER, 0, RIVER, SIDE - 1, Terrain.BARRIER);
      Scene.terrain(world).fill(10, 0, 10, 8, Terrain.SOLID);
      Valley valley = new Valley(world, stepsPerSearch);
      valley.map.router(Abilities.WALKER).prepare(Cells.of(-1, 0, -1), Cells.of(SIDE, 0, SIDE));
      return valley;
    }

    void scatter(int edits, long seed) {
      SplittableRandom random = new SplittableRandom(seed);
      for (int i = 0; i < edits; i++) {
        int x = random.nextInt(SIDE);
        int z = random.nextInt(20, SIDE);
        Scene.terrain(world).set(x, z, cell(x, 0, z) == OPEN ? SOLID : x == RIVER ? BARRIER : OPEN);
      }
    }

    Scene.Errand sendAcross() {
      return scene.send(world.spawnAgent("npc", RIVER - 2.5, 0, 5.5), Scene.cell(RIVER + 3, 5));
    }

    @Override
    public int cell(int x, int y, int z) {
      reads++;
      return Scene.terrain(world).cell(x, y, z);
    }

    @Override
    public boolean isFlat() {
      return true;
    }

    @Override
    public void watch(Watcher watcher) {
      Scene.terrain(world).watch(watcher);
    }

    @Override
    public RouteMap routeMap() {
      return map;
    }
  }

  @Test
  void noTickRepairsMuchAndAnAgentWaitsForItsExactAnswer() {
    Valley valley = Valley.read(1_000);
    valley.scatter(4_000, 1);
    Scene.Errand across = valley.sendAcross();
    List<Long> reads = new ArrayList<>();
    valley.reads = 0;
    valley.scene.afterTick =
        () -> {
          reads.add(valley.reads);
          valley.reads = 0;
        };

    assertThat(valley.scene.finish(across)).isEqualTo(Walk.NO_ROUTE);
    long all = reads.stream().mapToLong(Long::longValue).sum();
    assertThat(reads).allMatch(inOneTick -> inOneTick < all / 10);
  }

  @Test
  void aRouteThatExistsDoesNotWaitForTheRepair() {
    Valley valley = Valley.read(1_000);
    valley.scatter(4_000, 1);
    Agent agent = valley.world.spawnAgent("npc", 8.5, 0, 2.5);
    Scene.Errand errand = valley.scene.send(agent, cell(12, 2));

    assertThat(valley.scene.until(agent::isMoving)).isLessThan(0.3);
    assertThat(valley.scene.finish(errand)).isEqualTo(Reason.DONE);
  }

  @Test
  void pickingASpotRepairsLittleAndPicksOnlyReachableOnes() {
    Valley valley = Valley.read(1_000);
    Context bank = valley.scene.context(valley.world.spawnAgent("npc", RIVER - 0.5, 0, 5.5));
    Context wall = valley.scene.context(valley.world.spawnAgent("npc", 8.5, 0, 2.5));
    valley.scatter(4_000, 1);
    valley.reads = 0;

    assertThat(Spots.random(bank, cell(RIVER + 5, 5), 3)).isEqualTo(Key.NONE);
    assertThat(Spots.isKnownReachable(bank, cell(RIVER + 5, 5))).isFalse();
    assertThat(Spots.isKnownReachable(wall, cell(12, 2))).isTrue();
    long picking = valley.reads;
    valley.map.repair(1);
    assertThat(picking).isLessThan(valley.reads / 4);
  }

  @Test
  void editsThatOutrunTheBudgetLeaveNobodyWaitingForGood() {
    Valley valley = Valley.read(1_000);
    valley.scatter(200, 1);
    valley.scene.afterTick = () -> valley.scatter(40, valley.scene.engine.now());
    Scene.Errand across = valley.sendAcross();

    assertThat(valley.scene.until(across::isOver)).isBetween(29.0, 32.0);
    assertThat(across.outcome()).isEqualTo(Walk.ROUTE_LIMIT);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 30, 55})
  void aSaveInTheMiddleGoesOnAlikeOnAMapThatHasReadNothing(int ticks) {
    Valley valley = Valley.read(3_000);
    valley.scatter(1_000, 1);
    Scene.Errand across = valley.sendAcross();
    valley.scene.send(valley.world.spawnAgent("npc", 8.5, 0, 2.5), cell(12, 2));
    valley.scene.play(ticks * 0.05);
    valley.scatter(10, 2);
    Valley resumed = new Valley(GridWorld.restore(valley.world.save()), 3_000);
    assertThat(resumed.scene.engine.load(valley.scene.engine.save()).isExact()).isTrue();
    assertThat(across.isOver()).isFalse();

    while (!across.isOver()) {
      valley.scene.tick();
      resumed.scene.tick();
      assertThat(resumed.scene.engine.digest()).isEqualTo(valley.scene.engine.digest());
    }
    assertThat(across.outcome()).isEqualTo(Walk.NO_ROUTE);
  }
}
