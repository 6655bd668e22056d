package dev.bestir.world.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ObstacleCourseTest {
  private static final int FLOOR = 8;
  private static final int WIDTH = 5;

  private final RouteSearch search = new RouteSearch();

  /** A corridor of platforms, each after a chasm and higher or lower than the last. */
  private static final class Course {
    final VoxelTerrain terrain = new VoxelTerrain(100, 40, WIDTH);
    final RouteMap map = new RouteMap(terrain);
    final List<Portal> bridges = new ArrayList<>();
    final long start = Cells.of(0, FLOOR, 2);
    final long end;
    int widestGap;
    int highestRise;
    int deepestDrop;

    Course(int seed) {
      SplittableRandom random = new SplittableRandom(seed);
      terrain.fill(0, 0, 0, 99, 0, WIDTH - 1, Terrain.BARRIER);
      long edge = platform(0, FLOOR);
      for (int i = 0; i < 6; i++) {
        int gap = random.nextInt(1, 5);
        int rise = i == 0 ? 2 : i == 1 ? -2 : random.nextInt(Cells.y(edge) > 4 ? -3 : 0, 4);
        long landing = Cells.of(Cells.x(edge) + gap + 1, Cells.y(edge) + rise, 2);
        bridges.add(Portal.of(i, Portal.Kind.LIFT, edge, landing, 50).twoWay());
        edge = platform(Cells.x(landing), Cells.y(landing));
        widestGap = Math.max(widestGap, gap);
        highestRise = Math.max(highestRise, rise);
        deepestDrop = Math.max(deepestDrop, -rise);
      }
      end = edge;
    }

    private long platform(int x, int level) {
      terrain.fill(x, 0, 0, x + 7, level - 1, WIDTH - 1, Terrain.SOLID);
      return Cells.of(x + 7, level, 2);
    }
  }

  @Test
  void aBodyThatCanMakeEveryJumpArrivesAndOneThatCannotTakesThePortalOrFails() {
    for (int seed = 0; seed < 12; seed++) {
      Course course = new Course(seed);
      Abilities able =
          Abilities.WALKER
              .withJump(course.highestRise, course.widestGap)
              .withSafeDrop(course.deepestDrop);
      List<Abilities> unable =
          List.of(
              able.withJump(course.highestRise - 1, course.widestGap),
              able.withJump(course.highestRise, course.widestGap - 1),
              able.withSafeDrop(course.deepestDrop - 1));

      assertThat(run(course, able)).filteredOn(Move.JUMP::equals).hasSize(6);
      for (Abilities body : unable) {
        assertThat(run(course, body)).isEmpty();
        assertThat(search.status()).isEqualTo(RouteStatus.UNREACHABLE);
        assertThat(search.steps()).isOne();
      }

      course.bridges.forEach(course.map::addPortal);
      assertThat(run(course, able)).contains(Move.JUMP).doesNotContain(Move.PORTAL);
      for (Abilities body : unable) {
        assertThat(run(course, body)).contains(Move.PORTAL);
        assertThat(search.cell(search.waypoints() - 1)).isEqualTo(course.end);
        assertThat(run(course, body.withPortals(Portal.Kind.LADDER))).isEmpty();
      }
    }
  }

  @Test
  void aLowRoofBarsAJumpThatTheLegsCouldMake() {
    VoxelTerrain terrain = new VoxelTerrain(4, 8, 1);
    terrain.fill(1, 0, 0, 3, 1, 0, Terrain.SOLID);
    Router router = new RouteMap(terrain).router(Abilities.WALKER.withJump(2, 0));
    assertThat(router.connected(Cells.of(0, 0, 0), Cells.of(3, 2, 0))).isTrue();

    terrain.set(0, 3, 0, Terrain.SOLID);

    assertThat(router.connected(Cells.of(0, 0, 0), Cells.of(3, 2, 0))).isFalse();
  }

  @Test
  void stairsAreOneLegAndADropDoesNotLeadBack() {
    VoxelTerrain terrain = new VoxelTerrain(6, 8, 1);
    for (int x = 1; x <= 3; x++) {
      terrain.fill(x, 0, 0, x, x - 1, 0, Terrain.SOLID);
    }
    Router router = Drawing.walkerOn(terrain);

    search.begin(router, Cells.of(0, 0, 0), Cells.of(5, 0, 0), 100);
    search.finish();

    assertThat(Drawing.legs(search))
        .containsExactly("WALK (3, 3, 0)", "DROP (4, 0, 0)", "WALK (5, 0, 0)");
    assertThat(router.connected(Cells.of(5, 0, 0), Cells.of(0, 0, 0))).isFalse();
    assertThat(router.canWalkStraight(0.5, 0, 0.5, 3.5, 3, 0.5)).isTrue();
    assertThat(router.canWalkStraight(0.5, 0, 0.5, 3.5, 0, 0.5)).isFalse();
    assertThat(router.canWalkStraight(0.5, 0, 0.5, 5.5, 0, 0.5)).isFalse();
    assertThat(router.landing(2, 7, 0, 5)).isEqualTo(2);
    assertThat(router.landing(2, 7, 0, 4)).isEqualTo(Router.NO_LEVEL);
  }

  /** Returns the moves of a route, having checked each against the body's abilities. */
  private List<Move> run(Course course, Abilities body) {
    search.begin(course.map.router(body), course.start, course.end, 100_000);
    search.finish();
    new SlowRouter(course.map, body, (x, y, z) -> 0).follow(course.start, search);
    return IntStream.range(0, search.waypoints()).mapToObj(search::move).toList();
  }
}
