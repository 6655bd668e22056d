package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.Scene.pose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MovementTest {
  @ParameterizedTest
  @EnumSource(Detail.class)
  void takesTheDoorToABedThatIsNearThroughAWall(Detail tier) {
    GridWorld world =
        Scene.world(
            "...#...", "...#...", "...#...", "...#...", "...#...", "...#...", "...#...", "...#...",
            "...#...", ".......");
    Scene scene = new Scene(world, "", Walk.to(Scene.SPOT).within(2).tree());
    scene.tier = tier;
    Agent agent = world.spawnAgent("npc", 2.5, 0, 0.5);
    Scene.Errand errand = scene.send(agent, cell(4, 0));

    assertThat(scene.until(errand::isOver)).isBetween(8.5, 10.5);

    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
    assertThat(pose(world, agent.entity()).x()).isGreaterThan(4);
    assertThat(Scene.distance(pose(world, agent.entity()), cell(4, 0))).isLessThan(2.1);
  }

  @Test
  void noStepCutsACorner() {
    GridWorld world = Scene.world("......#", "#####.#", "#####.#", ".#....#", "#.....#", "......#");
    Scene scene = new Scene(world, "body: {speed: 7}");
    Agent agent = world.spawnAgent("npc", 0.9, 0, 0.1);
    Pose[] last = {pose(world, agent.entity())};
    scene.afterTick =
        () -> {
          Pose now = pose(world, agent.entity());
          assertThat(Scene.terrain(world).cell((int) now.x(), 0, (int) now.z()))
              .isEqualTo(Terrain.OPEN);
          assertThat(Scene.terrain(world).cell((int) last[0].x(), 0, (int) now.z()))
              .isEqualTo(Terrain.OPEN);
          assertThat(Scene.terrain(world).cell((int) now.x(), 0, (int) last[0].z()))
              .isEqualTo(Terrain.OPEN);
          last[0] = now;
        };

    assertThat(scene.finish(scene.send(agent, cell(1, 4)))).isEqualTo(Reason.DONE);
    // (0, 3) touches (1, 4) only between two blocks that meet at a corner.
    assertThat(scene.finish(scene.send(agent, cell(0, 3)))).isEqualTo(Walk.NO_ROUTE);
  }

  @Test
  void aBodyThatIsHeldStillIsStuckAfterThreeSeconds() {
    GridWorld world = Scene.open(20);
    Scene scene = new Scene(world, "");
    Agent agent = world.spawnAgent("npc", 5.5, 0, 5.5);
    scene.afterTick = () -> world.move(agent.entity(), 5.5, 0, 5.5);
    Scene.Errand errand = scene.send(agent, cell(15, 5));

    assertThat(scene.until(errand::isOver)).isBetween(2.9, 3.2);
    assertThat(errand.outcome()).isEqualTo(Walk.STUCK);
  }

  @Test
  void namesWhyThereIsNoRoute() {
    GridWorld world = Scene.world("...#.", ".#.#.", "...#.");
    Scene.terrain(world).set(4, 2, Terrain.UNLOADED);
    Scene scene = new Scene(world, "");
    Agent agent = world.spawnAgent("npc", 0.5, 0, 0.5);

    assertThat(scene.finish(scene.send(agent, cell(4, 0)))).isEqualTo(Walk.NO_ROUTE);
    assertThat(scene.finish(scene.send(agent, cell(1, 1)))).isEqualTo(Walk.GOAL_BLOCKED);
    assertThat(scene.finish(scene.send(agent, cell(4, 2)))).isEqualTo(Walk.UNLOADED);
    assertThat(scene.finish(scene.send(agent, Key.NONE))).isEqualTo(Walk.NOWHERE);
    world.move(agent.entity(), 1.5, 0, 1.5);
    assertThat(scene.finish(scene.send(agent, cell(0, 0)))).isEqualTo(Reason.DONE);
    Scene.terrain(world).fill(0, 0, 4, 2, Terrain.SOLID);
    assertThat(scene.finish(scene.send(agent, cell(2, 2)))).isEqualTo(Walk.START_BLOCKED);
    assertThat(scene.finish(scene.send(scene.engine.attach(99, "npc"), cell(0, 0))))
        .isEqualTo(Walk.NO_BODY);
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void goesRoundAWallThatIsBuiltAcrossItsWay(Detail tier) {
    GridWorld world = Scene.open(30);
    Scene scene = new Scene(world, "");
    scene.tier = tier;
    Agent agent = world.spawnAgent("npc", 2.5, 0, 5.5);
    Scene.Errand errand = scene.send(agent, cell(22, 5));
    scene.play(2);
    Scene.terrain(world).fill(12, 0, 12, 20, Terrain.SOLID);

    assertThat(scene.until(errand::isOver)).isGreaterThan(18);
    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
  }

  @Test
  void goesRoundDearGroundThoughTheLineIsFree() {
    GridWorld world = Scene.world("...~~~...", "...~~~...", ".........");
    Scene scene = new Scene(world, "");
    Agent agent = world.spawnAgent("npc", 0.5, 0, 0.5);
    Scene.Errand errand = scene.send(agent, cell(8, 0));
    scene.play(0.5);

    assertThat(
            Arrays.stream(world.routeOf(agent.entity())).mapToDouble(Places::z).max().orElseThrow())
        .isEqualTo(2.5);
    assertThat(agent.isMoving()).isTrue();
    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    assertThat(world.routeOf(agent.entity())).isEmpty();
    assertThat(agent.isMoving()).isFalse();
  }

  @Test
  void facingNeverFlips() {
    GridWorld world = Scene.world(".......", "######.", ".......");
    Scene scene = new Scene(world, "");
    Agent agent = world.spawnAgent("npc", 0.5, 0, 0.5);
    world.face(agent.entity(), -1, 0);
    Pose[] last = {pose(world, agent.entity())};
    scene.afterTick =
        () -> {
          Pose now = pose(world, agent.entity());
          assertThat(now.facingX() * last[0].facingX() + now.facingZ() * last[0].facingZ())
              .isGreaterThan(0.8);
          last[0] = now;
        };
    Scene.Errand errand = scene.send(agent, cell(0, 2));
    scene.play(1);

    assertThat(last[0].facingX()).isGreaterThan(0.99);
    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    assertThat(last[0].facingX()).isLessThan(-0.99);
  }

  @Test
  void cancellingAWalkSparesTheOneThatReplacedIt() {
    LateHost host = new LateHost();
    Tree either =
        Trees.reactiveSelector(
            Trees.guard(Scene.SPOT.isKnown(), Walk.to(Scene.SPOT).tree()),
            Walk.to(agent -> cell(50, 0)).tree());
    Scene scene =
        new Scene(host, "", either, builder -> builder.service(Navigator.SERVICE, host.mesh));
    scene.afterTick = () -> host.step(scene.engine);
    Agent agent = scene.engine.attach(host.spawn("folk", 0, 0), "npc");
    Scene.Errand errand = scene.start(agent);
    scene.play(1);
    agent.facts().set(Scene.SPOT, cell(0, 5));

    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(host, agent.entity()), cell(0, 5))).isLessThan(0.1);
    assertThat(host.mesh.starts).isEqualTo(2);
  }

  @Test
  void walksTakeTheSameTimeInEveryTierAndNeverEnterAWall() {
    for (int seed = 0; seed < 30; seed++) {
      double full = timeThroughRocks(seed, Detail.FULL);
      assertThat(timeThroughRocks(seed, Detail.REDUCED))
          .as("seed " + seed)
          .isCloseTo(full, within(0.11));
      assertThat(timeThroughRocks(seed, Detail.BACKGROUND))
          .as("seed " + seed)
          .isCloseTo(full, within(0.11));
    }
  }

  private static double timeThroughRocks(int seed, Detail tier) {
    SplittableRandom random = new SplittableRandom(seed);
    GridWorld world = Scene.open(40);
    for (int i = 0; i < 300; i++) {
      Scene.terrain(world).set(random.nextInt(40), random.nextInt(2, 38), Terrain.SOLID);
    }
    Scene scene = new Scene(world, "body: {speed: 3.3}");
    scene.tier = tier;
    Agent agent = world.spawnAgent("npc", random.nextDouble(40), 0, random.nextDouble(2));
    long goal = Places.of(random.nextDouble(40), 0, random.nextDouble(38, 40));
    scene.afterTick =
        () -> {
          Pose pose = pose(world, agent.entity());
          assertThat(Scene.terrain(world).cell((int) pose.x(), 0, (int) pose.z()))
              .isEqualTo(Terrain.OPEN);
        };
    Scene.Errand errand = scene.send(agent, goal);
    double seconds = scene.until(errand::isOver);
    assertThat(errand.outcome()).as("seed " + seed).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(world, agent.entity()), goal)).isLessThan(0.1);
    return seconds;
  }

  @Test
  void anUnseenWalkerIsSeldomMovedAndDoesNotJumpWhenItIsSeen() {
    GridWorld world = Scene.open(100);
    Scene scene = new Scene(world, "");
    scene.tier = Detail.BACKGROUND;
    Agent agent = world.spawnAgent("npc", 0.5, 0, 0.5);
    Scene.Errand errand = scene.send(agent, cell(99, 99));
    List<Double> steps = new ArrayList<>();
    Pose[] last = {pose(world, agent.entity())};
    scene.afterTick =
        () -> {
          Pose now = pose(world, agent.entity());
          steps.add(Scene.distance(now, last[0]));
          last[0] = now;
        };
    scene.play(20);
    assertThat(steps.stream().filter(step -> step > 0)).hasSize(2);

    scene.tier = Detail.FULL;
    while (agent.detail() != Detail.FULL) {
      steps.clear();
      scene.tick();
    }
    scene.finish(errand);

    assertThat(Collections.max(steps)).isBetween(0.11, 0.13);
    assertThat((double) scene.engine.now() / 1000).isCloseTo(Math.hypot(99, 99) / 2, within(0.3));
  }
}
