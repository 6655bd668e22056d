package dev.bestir.world;

import static dev.bestir.world.Scene.pose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.VoxelTerrain;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ObstacleCourseTest {
  private static final String JUMPER = "body: {jump_height: 2, jump_length: 3, portals: []}";

  /**
   * A raised track with a step, a gap, a ledge and a drop. A lift leads from its start to its end.
   */
  private record Course(GridWorld world, int gap, int ledge, long goal) {
    static Course of(int seed) {
      SplittableRandom random = new SplittableRandom(seed);
      int gap = random.nextInt(1, 4);
      int ledge = 2;
      int pit = random.nextInt(8, 12);
      int wall = random.nextInt(17, 21);
      VoxelTerrain terrain = new VoxelTerrain(32, 20, 3);
      terrain.fill(0, 0, 0, 31, 7, 2, Terrain.SOLID);
      terrain.fill(4, 8, 0, 31, 8, 2, Terrain.SOLID);
      terrain.fill(pit, 0, 0, pit + gap - 1, 8, 2, Terrain.OPEN);
      terrain.fill(wall, 9, 0, 25, 8 + ledge, 2, Terrain.SOLID);
      GridWorld world = new GridWorld(terrain);
      world
          .routeMap()
          .addPortal(Portal.of(1, Portal.Kind.LIFT, Cells.of(1, 8, 1), Cells.of(28, 9, 1), 60));
      return new Course(world, gap, ledge, Places.of(30.5, 9, random.nextInt(3) + 0.5));
    }
  }

  private static Reason run(
      int seed, String profile, Detail tier, double atLeastSeconds, double atMostSeconds) {
    Course course = Course.of(seed);
    Scene scene = new Scene(course.world, profile);
    scene.tier = tier;
    Agent agent = course.world.spawnAgent("npc", 0.5, 8, 0.5);
    scene.afterTick =
        () -> {
          Pose pose = pose(course.world, agent.entity());
          assertThat(
                  course
                      .world
                      .routeMap()
                      .router(Abilities.WALKER)
                      .canStand((int) pose.x(), (int) pose.y(), (int) pose.z()))
              .isTrue();
        };
    Scene.Errand errand = scene.send(agent, course.goal);
    assertThat(scene.until(errand::isOver))
        .as("seed " + seed)
        .isBetween(atLeastSeconds, atMostSeconds);
    assertThat(Scene.distance(pose(course.world, agent.entity()), course.goal) < 0.1)
        .isEqualTo(errand.outcome().equals(Reason.DONE));
    return errand.outcome();
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void aBodyThatCanJumpArrivesAndOneThatCannotTakesTheLiftOrSaysSo(Detail tier) {
    for (int seed = 0; seed < 8; seed++) {
      String tooShort = "body: {jump_height: 2, jump_length: " + (Course.of(seed).gap - 1);
      String tooLow = "body: {jump_length: 3, jump_height: " + (Course.of(seed).ledge - 1);
      assertThat(run(seed, JUMPER, tier, 15, 18)).isEqualTo(Reason.DONE);
      assertThat(run(seed, tooShort + "}", tier, 31, 33)).isEqualTo(Reason.DONE);
      assertThat(run(seed, tooShort + ", portals: [ladder]}", tier, 0, 0.3))
          .isEqualTo(Walk.NO_ROUTE);
      assertThat(run(seed, tooLow + ", portals: []}", tier, 0, 0.3)).isEqualTo(Walk.NO_ROUTE);
    }
  }

  private static Reason fly(FallingHost host, long goal) {
    host.pose.set(0.5, 8, 0.5, 1, 0);
    Scene scene = new Scene(host, JUMPER);
    scene.afterTick = host::step;
    return scene.finish(scene.send(scene.engine.attach(FallingHost.BODY, "npc"), goal));
  }

  @Test
  void aBodyUnderGravityIsWaitedForWhileItFlies() {
    for (int seed = 0; seed < 8; seed++) {
      Course course = Course.of(seed);
      FallingHost host = new FallingHost(course.world.routeMap());

      assertThat(fly(host, course.goal)).isEqualTo(Reason.DONE);
      assertThat(host.leaps).containsExactly(Move.JUMP, Move.JUMP, Move.DROP);
    }
  }

  @Test
  void aBodyThatFallsShortClimbsOutIfItCanAndSaysSoIfItCannot() {
    for (int depth : new int[] {2, 6}) {
      VoxelTerrain terrain = new VoxelTerrain(12, 14, 1);
      terrain.fill(0, 0, 0, 11, 7, 0, Terrain.SOLID);
      terrain.fill(4, 8 - depth, 0, 5, 7, 0, Terrain.OPEN);
      FallingHost host = new FallingHost(new RouteMap(terrain));
      host.slips = 1;

      assertThat(fly(host, Places.of(10.5, 8, 0.5)))
          .isEqualTo(depth == 2 ? Reason.DONE : Walk.NO_ROUTE);
      assertThat(host.leaps.stream().filter(Move.JUMP::equals)).hasSize(depth == 2 ? 2 : 1);
    }
  }

  @Test
  void aBodyWhoseFloorIsTakenAwayComesDownAndGoesOn() {
    VoxelTerrain terrain = new VoxelTerrain(20, 10, 1);
    terrain.fill(0, 0, 0, 10, 3, 0, Terrain.SOLID);
    GridWorld world = new GridWorld(terrain);
    Scene scene = new Scene(world, "body: {safe_drop: 5}");
    Agent agent = world.spawnAgent("npc", 0.5, 4, 0.5);
    Scene.Errand errand = scene.send(agent, Places.of(18.5, 0, 0.5));
    scene.play(2);
    terrain.fill(0, 0, 0, 10, 3, 0, Terrain.OPEN);
    scene.play(1);

    assertThat(pose(world, agent.entity()).y()).isZero();
    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
  }

  @Test
  void walkersOnRandomHillsArriveWheneverARouteExists() {
    int arrivals = 0;
    for (int seed = 0; seed < 12; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      VoxelTerrain terrain = new VoxelTerrain(16, 10, 16);
      int[] heights = random.ints(256, 1, 5).toArray();
      for (int i = 0; i < 256; i++) {
        terrain.fill(i % 16, 0, i / 16, i % 16, heights[i] - 1, i / 16, Terrain.SOLID);
      }
      GridWorld world = new GridWorld(terrain);
      Scene scene = new Scene(world, seed % 2 == 0 ? JUMPER : "");
      scene.tier = Detail.values()[seed % 3];
      Map<Scene.Errand, Reason> expected = new LinkedHashMap<>();
      for (int i = 0; i < 20; i++) {
        int from = random.nextInt(256);
        int to = random.nextInt(256);
        Agent agent =
            world.spawnAgent(
                "npc",
                from % 16 + random.nextDouble(),
                heights[from],
                Math.floorDiv(from, 16) + random.nextDouble());
        long goal =
            Places.of(
                to % 16 + random.nextDouble(),
                heights[to],
                Math.floorDiv(to, 16) + random.nextDouble());
        expected.put(
            scene.send(agent, goal),
            Spots.isReachable(scene.context(agent), goal) ? Reason.DONE : Walk.NO_ROUTE);
      }
      for (Map.Entry<Scene.Errand, Reason> entry : expected.entrySet()) {
        assertThat(scene.finish(entry.getKey())).as("seed " + seed).isEqualTo(entry.getValue());
        arrivals += entry.getValue().equals(Reason.DONE) ? 1 : 0;
      }
    }
    assertThat(arrivals).isGreaterThan(120);
  }
}
