package dev.bestir.world.route;

import static dev.bestir.world.route.Drawing.at;
import static dev.bestir.world.route.Drawing.legs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class SlicedVoxelSearchTest {
  private static final int SEEDS = Integer.getInteger("bestir.seeds", 100);
  private static final Abilities PERSON =
      Abilities.WALKER.withHitbox(Hitbox.of(0.6, 1.8)).withStepHeight(0.6).withJump(1, 2);

  private final RouteSearch search = new RouteSearch();
  private final RouteSearch other = new RouteSearch();

  @Test
  void theAnswerAndItsStepsAreTheSameHoweverItIsSliced() {
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomBlocks world = new RandomBlocks(seed, 16);
      BiConsumer<RouteSearch, Router> begin = anyRequest(world, seed % 3 == 0 ? 1500 : 100_000);
      begin.accept(other, world.coldRouter());
      other.finish();

      begin.accept(search, world.router);
      for (int given = 0; search.status() == RouteStatus.SEARCHING; ) {
        assertThat(search.steps()).isEqualTo(given);
        int slice = 1 + world.random.nextInt(1 + given / 8);
        search.advance(slice);
        given += slice;
      }

      assertThat(answer(search)).as("seed %d", seed).isEqualTo(answer(other));
      assertThat(search.steps()).as("seed %d", seed).isEqualTo(other.steps());
    }
  }

  @Test
  void aSearchSavedAtAnySliceGoesOnAlikeWhileTheWorldChangesAndEndsAsANewOneWould() {
    int keptAfterAnEdit = 0;
    int restarted = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomBlocks world = new RandomBlocks(seed, 28);
      BiConsumer<RouteSearch, Router> begin = anyRequest(world, 30_000);
      begin.accept(search, world.router);
      while (search.status() == RouteStatus.SEARCHING) {
        if (search.progress() > 0 && world.random.nextBoolean()) {
          world.edit();
          keptAfterAnEdit += search.progress() > 0 ? 1 : 0;
          restarted += search.progress() > 0 ? 0 : 1;
        }
        begin.accept(other, world.coldRouter());
        other.replay(search.steps(), search.progress());

        int slice = 1 + world.random.nextInt(100 + search.steps());
        search.advance(slice);
        other.advance(slice);
        assertThat(answer(other)).as("seed %d", seed).isEqualTo(answer(search));
        assertThat(other.steps()).as("seed %d", seed).isEqualTo(search.steps());
      }
      if (search.steps() < 30_000) {
        begin.accept(other, world.coldRouter());
        other.finish();
        assertThat(answer(search)).as("seed %d", seed).isEqualTo(answer(other));
      }
    }
    assertThat(keptAfterAnEdit).isGreaterThan(100);
    assertThat(restarted).isGreaterThan(100);
  }

  @Test
  void aSearchIsChargedAStepForEveryFourVoxelsThatItReads() {
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomBlocks world = new RandomBlocks(seed, 12);
      BiConsumer<RouteSearch, Router> begin = anyRequest(world, Integer.MAX_VALUE);
      world.terrain.reads = 0;
      begin.accept(search, world.router);
      assertThat(world.terrain.reads).isZero();

      search.finish();

      assertThat(world.terrain.reads).as("seed %d", seed).isBetween(1L, 4L * search.steps());
    }
  }

  @Test
  void noSliceReadsFarAheadOfItsStepsEvenForAWideGoalBehindGlass() {
    BlockWorld terrain = new BlockWorld(120, 8, 40);
    terrain.fill(100, 0, 18, 104, 4, 22, BlockWorld.GLASS);
    terrain.fill(101, 0, 19, 103, 3, 21, Voxel.AIR);
    Router router = new RouteMap(terrain).router(PERSON);
    for (int range : new int[] {0, 12, 64}) {
      terrain.reads = 0;
      search.begin(router, at(2, 2), 102.5, 0, 20.5, range, 1_000_000, null);
      long ahead = 0;
      while (search.advance(1) == RouteStatus.SEARCHING) {
        ahead = Math.max(ahead, terrain.reads - 4L * search.steps());
      }

      assertThat(search.status()).isEqualTo(RouteStatus.UNREACHABLE);
      assertThat(ahead).as("range %d", range).isLessThan(1000);
    }
  }

  @Test
  void aPortalThatIsAddedOrRemovedStartsItOver() {
    BlockWorld terrain = new BlockWorld(30, 4, 5);
    terrain.across(20, 0, 20, 3, Voxel.SOLID);
    RouteMap map = new RouteMap(terrain);
    search.begin(map.router(PERSON), at(0, 2), at(29, 2), 100_000);
    search.advance(200);
    map.addPortal(Portal.of(7, Portal.Kind.TELEPORT, at(1, 2), at(21, 2), 1));
    assertThat(search.finish()).isEqualTo(RouteStatus.FOUND);

    search.begin(map.router(PERSON), at(0, 2), at(29, 2), 100_000);
    search.advance(100);
    map.removePortal(7);
    assertThat(search.finish()).isEqualTo(RouteStatus.UNREACHABLE);
  }

  @Test
  void aFaultInTheTerrainAtAnyReadLeavesTheSearchSound() {
    BlockWorld terrain = new BlockWorld(12, 4, 5);
    terrain.fill(6, 0, 0, 6, 3, 3, Voxel.SOLID);
    other.begin(new RouteMap(terrain).router(PERSON), at(0, 0), at(11, 0), 100_000);
    other.finish();
    long reads = terrain.reads;
    for (long i = 0; i < reads; i += 37) {
      long failing = i;
      terrain.reads = 0;
      ShapedTerrain faulty =
          (x, y, z) -> {
            Voxel voxel = terrain.voxel(x, y, z);
            if (terrain.reads == failing + 1) {
              throw new IllegalStateException("the chunk is locked");
            }
            return voxel;
          };
      search.begin(new RouteMap(faulty).router(PERSON), at(0, 0), at(11, 0), 100_000);

      assertThatThrownBy(search::finish).hasMessage("the chunk is locked");
      assertThat(search.finish()).isEqualTo(RouteStatus.FOUND);
      assertThat(answer(search)).isEqualTo(answer(other));
    }
  }

  @Test
  void searchesQueriesAndDoorsAllocateNothingOnceWarm() {
    BlockWorld terrain = new BlockWorld(30, 6, 12);
    terrain.across(15, 0, 15, 5, Voxel.SOLID);
    terrain.across(5, -2, 8, -1, Voxel.WATER);
    terrain.across(10, 0, 10, 0, BlockWorld.STAIR);
    RouteMap map = new RouteMap(terrain);
    map.addPortal(Portal.of(1, Portal.Kind.LIFT, at(18, 3), at(24, 3), 6).twoWay());
    Router router = map.router(PERSON.withLocomotion(Locomotion.WALK, Locomotion.SWIM));
    ExtraCost extra = (x, y, z) -> x % 3;
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    int yeses = 0;
    for (int round = 0; round < 4; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 8; i++) {
        terrain.fill(15, 0, 6, 15, 1, 6, i % 2 == 0 ? BlockWorld.DOOR : Voxel.SOLID);
        search.beginOrNearest(router, at(2, i), 27.5, 0, 3.5, i % 3, 100_000, i < 4 ? null : extra);
        while (search.advance(200) == RouteStatus.SEARCHING) {
          map.canSee(1, 1, 1, 25, 2, 10);
          router.canWalkStraight(11, 0, 1, 25, 0, 10);
        }
        yeses += search.length() > 0 && router.connected(at(2, 2), at(28, 10)) ? 1 : 0;
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(yeses).isEqualTo(16);
    assertThat(least).isZero();
  }

  private static BiConsumer<RouteSearch, Router> anyRequest(RandomBlocks world, int limit) {
    long from = world.somewhere();
    long to = world.somewhere();
    double x = Cells.x(to) + 0.5;
    double z = Cells.z(to) + 0.5;
    double range = world.random.nextBoolean() ? 0 : world.random.nextInt(8);
    ExtraCost extra = world.random.nextInt(4) > 0 ? null : (i, j, k) -> (i + k) % 3;
    return world.random.nextInt(3) == 0
        ? (it, router) -> it.beginOrNearest(router, from, x, Cells.y(to), z, range, limit, extra)
        : (it, router) -> it.begin(router, from, x, Cells.y(to), z, range, limit, extra);
  }

  private static List<Object> answer(RouteSearch search) {
    return List.of(search.status(), legs(search), search.cost(), search.progress());
  }
}
