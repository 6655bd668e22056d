package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.Scene.pose;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Terrain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
  private static final int TICKS = 160;

  /** Some walk to a far spot, and the others fight. Searches are slow, so that saves catch them. */
  private static Scene sceneOn(GridWorld world) {
    Tree fight =
        Trees.repeat(
            3,
            Trees.sequence(
                Walk.toRing(Scene.TARGET, 1).tree(),
                Attack.on(Scene.TARGET, "bite", 2).tree(),
                Trees.waitFor(ofSeconds(1))));
    Tree act =
        Trees.selector(Trees.guard(Scene.TARGET.isKnown(), fight), Walk.to(Scene.SPOT).tree());
    Navigation slow = Navigation.builtIn().withBudget(530, 100_000);
    return new Scene(
        world,
        "body: {speed: 5, crowd_cost: 1}",
        act,
        builder -> builder.service(Navigation.SERVICE, slow).detail(world.detail()));
  }

  /** What the host does before a tick. */
  private static void host(GridWorld world, Scene scene, int tick) {
    if (tick == 0) {
      Scene.terrain(world).fill(15, 0, 15, 24, Terrain.SOLID);
      world.setDetailRadii(5, 12);
      world.setObserver(world.spawn("players", 12, 0, 2), true);
      Mark.DANGER.put(scene.engine.context(), cell(12, 14), cell(14, 14), 2, 3_000);
      long victim = world.spawnAgent("npc", 9.5, 0, 6.5).entity();
      for (int i = 0; i < 4; i++) {
        scene.send(world.spawnAgent("npc", 12.5, 0, 2.5 + 6 * i), cell(20, 3 + i));
        scene.setOn(world.spawnAgent("npc", 4.5, 0, 3.5 + i), victim);
      }
    }
    if (tick % 17 == 16) {
      Scene.terrain(world).set(13, tick % 23, tick % 2 == 0 ? Terrain.SOLID : 3);
      Noticing.noise(scene.engine.context(), cell(14, 9), 30);
      world.move(world.observers()[0], 12, 0, tick % 29);
    }
  }

  private static void play(GridWorld world, Scene scene, int from, IntConsumer beforeTick) {
    for (int tick = from; tick < TICKS; tick++) {
      beforeTick.accept(tick);
      scene.tick();
      host(world, scene, tick + 1);
    }
  }

  @Test
  void aSaveOnAnyTickContinuesBitForBit() {
    GridWorld world = Scene.open(30);
    Scene scene = sceneOn(world);
    host(world, scene, 0);
    List<byte[]> worlds = new ArrayList<>();
    List<byte[]> engines = new ArrayList<>();
    play(
        world,
        scene,
        0,
        tick -> {
          scene.engine.drain();
          worlds.add(world.save());
          engines.add(scene.engine.save());
        });
    assertThat(world.health(2)).isLessThan(50);

    for (int tick = 0; tick < TICKS; tick++) {
      GridWorld restored = GridWorld.restore(worlds.get(tick));
      Scene resumed = sceneOn(restored);
      assertThat(resumed.engine.load(engines.get(tick)).isExact()).isTrue();
      play(restored, resumed, tick, ignored -> {});

      assertThat(restored.save()).as("the world, saved at tick " + tick).isEqualTo(world.save());
      assertThat(resumed.engine.digest())
          .as("the engine, saved at tick " + tick)
          .isEqualTo(scene.engine.digest());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"walk", "walk, swim"})
  void aBoxAmongShapesContinuesBitForBitFromASaveOnEveryTick(String moves) {
    assertThat(digestsOfABox(moves, true)).isEqualTo(digestsOfABox(moves, false));
  }

  /** The body leaves a lake, waits for a slow search, and passes a door. */
  private static List<Object> digestsOfABox(String moves, boolean reloads) {
    PhysicsHost host = PhysicsHost.lakeAndWall();
    Supplier<Scene> fresh =
        () ->
            new Scene(
                host,
                "body: {speed: 5, moves: [" + moves + "]}",
                Walk.to(Scene.SPOT).tree(),
                builder ->
                    builder.service(
                        Navigation.SERVICE, Navigation.builtIn().withBudget(4_000, 100_000)));
    Scene scene = fresh.get();
    int order =
        scene.send(scene.engine.attach(PhysicsHost.BODY, "npc"), Places.of(18.5, 4, 6.5)).order();
    List<Object> digests = new ArrayList<>();
    while (scene.engine.agent(PhysicsHost.BODY).orderOutcome(order) == null) {
      scene.tick();
      host.step();
      digests.add(scene.engine.digest());
      if (reloads) {
        byte[] saved = scene.engine.save();
        scene = fresh.get();
        assertThat(scene.engine.load(saved).isExact()).isTrue();
      }
    }
    assertThat(scene.engine.agent(PhysicsHost.BODY).orderOutcome(order)).isEqualTo(Reason.DONE);
    assertThat(host.doorEvents).hasSize(2);
    return digests;
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 1, 6, 30})
  void anExportedAgentResumesItsWalkInAnotherEngine(double seconds) {
    GridWorld world = RouteBudgetTest.roughWorld();
    Scene scene = RouteBudgetTest.budgeted(world, 100, 100_000);
    Agent agent = world.spawnAgent("npc", 40.5, 0, 2.5);
    Scene.Errand errand = scene.send(agent, cell(50, 2));
    scene.play(seconds);
    Pose at = pose(world, agent.entity());

    GridWorld other = RouteBudgetTest.roughWorld();
    Scene there = RouteBudgetTest.budgeted(other, 100, 100_000);
    there.send(other.spawnAgent("npc", 30.5, 0, 2.5), cell(60, 2));
    there.play(0.5);
    long body = other.spawn("folk", at.x(), 0, at.z());
    Agent arrived = there.engine.importAgent(agent.export(), entity -> body, Duration.ZERO).agent();

    assertThat(there.finish(new Scene.Errand(arrived, errand.order()))).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(other, body), cell(50, 2))).isLessThan(0.1);
  }

  @Test
  void aWalkGoesOnUnderTheOtherKindOfNavigator() {
    LateHost host = new LateHost();
    long body = host.spawn("folk", 0.5, 0.5);
    Scene ours = new Scene(host, "");
    Scene theirs =
        new Scene(
            host,
            "",
            Walk.to(Scene.SPOT).tree(),
            builder -> builder.service(Navigator.SERVICE, host.mesh));
    ours.afterTick = () -> host.step(ours.engine);
    theirs.afterTick = () -> host.step(theirs.engine);
    int order = ours.send(ours.engine.attach(body, "npc"), cell(20, 0)).order();
    ours.play(2);

    theirs.engine.load(ours.engine.save());
    theirs.play(2);
    assertThat(host.mesh.starts).isOne();
    host.mesh.cancelWalk(body);
    ours.engine.load(theirs.engine.save());

    assertThat(ours.finish(new Scene.Errand(ours.engine.agent(body), order)))
        .isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(host, body), cell(20, 0))).isLessThan(0.1);
  }
}
