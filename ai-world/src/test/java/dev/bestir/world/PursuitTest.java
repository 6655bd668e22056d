package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.Scene.pose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PursuitTest {
  @ParameterizedTest
  @EnumSource(Detail.class)
  void catchesASlowerTarget(Detail tier) {
    GridWorld world = Scene.open(60);
    Scene.terrain(world).fill(8, 9, 8, 11, Terrain.BARRIER);
    Scene scene =
        new Scene(
            world,
            "body: {speed: 3}\nperception: {sight_radius: 15}",
            Walk.toEntity(Scene.TARGET).tree());
    scene.tier = tier;
    Agent hunter = world.spawnAgent("npc", 2.5, 0, 10.5);
    long prey = world.spawn("prey", 12, 0, 10);
    scene.afterTick = () -> world.move(prey, 12, 0, 10 + (double) scene.engine.now() / 1000);
    Scene.Errand errand = scene.setOn(hunter, prey);

    assertThat(scene.until(errand::isOver)).isLessThan(8);
    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(world, hunter.entity()), pose(world, prey))).isLessThan(1.2);
    assertThat(hunter.detail()).isNotEqualTo(Detail.BACKGROUND);
  }

  @Test
  void chasesWhereItLastSawItsTargetAndNotWhereTheTargetIs() {
    GridWorld world = Scene.world("..........", "#########.", "..........");
    Scene scene = new Scene(world, "", Walk.toEntity(Scene.TARGET).tree());
    Agent hunter = world.spawnAgent("npc", 0.5, 0, 0.5);
    long prey = world.spawn("prey", 6.5, 0, 0.5);
    Scene.Errand errand = scene.setOn(hunter, prey);
    scene.play(0.5);
    world.move(prey, 2.5, 0, 2.5);

    assertThat(scene.finish(errand)).isEqualTo(Walk.LOST_TARGET);
    assertThat(Scene.distance(pose(world, hunter.entity()), cell(6, 0))).isLessThan(0.7);
  }

  @Test
  void aimsAgainOnlyNowAndThen() {
    LateHost host = new LateHost();
    Scene scene =
        new Scene(
            host,
            "perception: {sight_radius: 50}",
            Walk.toEntity(Scene.TARGET).tree(),
            builder -> builder.service(Navigator.SERVICE, host.mesh));
    long prey = host.spawn("prey", 20, 0);
    host.mesh.startWalk(prey, 20, 0, 100, 0, 2);
    scene.afterTick = () -> host.step(scene.engine);
    scene.setOn(scene.engine.attach(host.spawn("folk", 0, 0), "npc"), prey);

    scene.play(10);

    assertThat(host.mesh.starts).isBetween(4, 12);
  }

  @Test
  void fleesAlongAWallWhenItCannotFleeStraight() {
    GridWorld world = Scene.open(30);
    Scene scene = new Scene(world, "", Walk.awayFrom(Scene.TARGET, 8).atPace(2).tree());
    Agent deer = world.spawnAgent("npc", 0.5, 0, 15.5);
    long wolf = world.spawn("wolves", 3.5, 0, 15.5);
    Scene.Errand errand = scene.setOn(deer, wolf);

    assertThat(scene.until(errand::isOver)).isCloseTo(2, within(0.15));
    assertThat(Scene.distance(pose(world, deer.entity()), pose(world, wolf))).isGreaterThan(6);
  }

  @Test
  void anAttackDoesNotReachThroughAWallAndKillsOnlyAtZero() {
    GridWorld world = Scene.world(".#.", "...");
    world.setDamage("spear", 60);
    List<Long> deaths = new ArrayList<>();
    world.onDeath((victim, killer) -> deaths.addAll(List.of(victim, killer)));
    Scene scene = new Scene(world, "", Attack.on(Scene.TARGET, "spear", 3).tree());
    Agent hunter = world.spawnAgent("npc", 0.5, 0, 0.5);
    Agent prey = world.spawnAgent("npc", 2.5, 0, 0.5);
    assertThat(scene.finish(scene.setOn(hunter, prey.entity()))).isEqualTo(Attack.OUT_OF_RANGE);

    world.move(prey.entity(), 0.5, 0, 1.5);
    assertThat(scene.finish(scene.start(hunter))).isEqualTo(Reason.DONE);
    assertThat(world.health(prey.entity())).isEqualTo(40);
    assertThat(deaths).isEmpty();

    assertThat(scene.finish(scene.start(hunter))).isEqualTo(Reason.DONE);
    assertThat(deaths).containsExactly(prey.entity(), hunter.entity());
    assertThat(prey.state()).isEqualTo(Agent.State.DYING);
    assertThat(scene.finish(scene.start(hunter))).isEqualTo(Reason.TARGET_GONE);
  }

  @Test
  void goesWhereItIsOrderedOrBesideWhatStandsThere() {
    GridWorld world = Scene.world("..#.....", "..#...#.", "........");
    Scene scene = new Scene(world, "");
    Agent agent = world.spawnAgent("npc", 0.5, 0, 0.5);

    assertThat(scene.finish(Scene.Errand.of(agent, Orders.go(cell(3, 0))))).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(world, agent.entity()), cell(3, 0))).isLessThan(0.1);
    assertThat(scene.finish(Scene.Errand.of(agent, Orders.go(cell(6, 1))))).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(world, agent.entity()), cell(6, 1))).isLessThan(1.6);
  }

  @Test
  void followsALeaderRoundAWallAndWaitsUntilItIsGone() {
    GridWorld world = Scene.open(60);
    Scene.terrain(world).fill(0, 3, 10, 3, Terrain.SOLID);
    Scene scene = new Scene(world, "");
    Agent dog = world.spawnAgent("npc", 0.5, 0, 0.5);
    Agent leader = world.spawnAgent("npc", 2.5, 0, 6.5);
    Scene.Errand following = Scene.Errand.of(dog, Orders.follow(leader.entity()));
    scene.play(15);
    scene.finish(scene.send(leader, cell(50, 50)));
    scene.play(200);

    assertThat(following.isOver()).isFalse();
    assertThat(dog.isMoving()).isFalse();
    assertThat(Scene.distance(pose(world, dog.entity()), pose(world, leader.entity())))
        .isBetween(1.5, 3.1);

    world.remove(leader.entity());
    assertThat(scene.finish(following)).isEqualTo(Reason.TARGET_GONE);
  }
}
