package dev.bestir.world;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.profile.Profiles;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.Terrain;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SteadyStateTest {
  @Test
  void walkingLookingAndRoutingAllocateNothing() {
    GridWorld world = Scene.open(128);
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 2_500; i++) {
      Scene.terrain(world).set(random.nextInt(128), random.nextInt(128), Terrain.SOLID);
    }
    Tree stroll = Walk.to(agent -> Spots.random(agent, agent.get(WorldDomain.HOME), 20)).tree();
    Scene scene =
        new Scene(
            world,
            "",
            Trees.repeatForever(Trees.selector(stroll, Trees.waitFor(ofSeconds(1)))),
            builder -> builder.detail(world.detail()));
    world.setObserver(world.spawn("players", 20, 0, 20), true);
    Mark.DANGER.put(
        scene.engine.context(), Scene.cell(60, 60), Scene.cell(70, 70), 3, Long.MAX_VALUE);
    for (int i = 0; i < 300; i++) {
      int x = random.nextInt(128);
      int z = random.nextInt(128);
      Scene.terrain(world).set(x, z, Terrain.OPEN);
      scene.start(world.spawnAgent("npc", x + 0.5, 0, z + 0.5));
    }
    scene.play(120);
    byte[] before = world.save();
    assertThat(leastAllocated(scene)).isZero();
    assertThat(world.save()).isNotEqualTo(before);
  }

  @Test
  void hundredsOfKindsOfBodyAllocateNothingBeforeOrAfterAReload() {
    GridWorld world = Scene.open(64);
    Tree stroll = Walk.to(agent -> Spots.random(agent, agent.get(WorldDomain.HOME), 8)).tree();
    Scene scene = new Scene(world, "", Trees.repeatForever(stroll));
    for (int reload = 0; reload < 2; reload++) {
      Profiles profiles = Profiles.ofText("npc.yaml", "identifier: npc");
      for (int i = 0; i < 150; i++) {
        String body = "{identifier: m%d, body: {height: %d, safe_drop: %d}}";
        profiles =
            profiles.and(Profiles.ofText("m" + i, body.formatted(i, 1 + i % 10, i / 5 + reload)));
      }
      scene.engine.reload(profiles);
      for (int i = 0; i < 150; i++) {
        scene.start(world.spawnAgent("m" + i, 10 + i % 40, 0, 10 + i % 41));
      }
      scene.play(20);

      assertThat(leastAllocated(scene)).isZero();
    }
  }

  @Test
  void takingAPortalWhileTheTerrainChangesAllocatesNothing() {
    GridWorld world = Scene.open(16);
    Scene.terrain(world).fill(8, 0, 8, 15, Terrain.SOLID);
    world
        .routeMap()
        .addPortal(
            Portal.of(1, Portal.Kind.DOOR, Cells.of(7, 0, 2), Cells.of(9, 0, 2), 2).twoWay());
    Tree toAndFro =
        Trees.sequence(
            Walk.to(agent -> Scene.cell(10, 2)).tree(), Walk.to(agent -> Scene.cell(6, 2)).tree());
    Scene scene = new Scene(world, "", Trees.repeatForever(toAndFro));
    Scene.Errand errand = scene.start(world.spawnAgent("npc", 6.5, 0, 2.5));
    scene.afterTick = () -> Scene.terrain(world).set(2, 12, (int) (scene.engine.now() / 50 % 2));
    scene.play(20);

    assertThat(leastAllocated(scene)).isZero();
    assertThat(errand.isOver()).isFalse();
  }

  @Test
  void aBoxThatWalksAndSwimsAmongShapesAllocatesNothing() {
    PhysicsHost host = PhysicsHost.lakeAndWall();
    Tree stroll = Walk.to(agent -> Spots.random(agent, Places.of(14, 4, 8), 12)).tree();
    Scene scene =
        new Scene(
            host,
            "body: {moves: [walk, swim], portals: []}",
            Trees.repeatForever(Trees.selector(stroll, Trees.waitFor(ofSeconds(1)))));
    scene.afterTick = host::step;
    scene.start(scene.engine.attach(PhysicsHost.BODY, "npc"));
    scene.play(200);

    assertThat(leastAllocated(scene)).isZero();
    assertThat(host.moves).contains(Move.WALK, Move.SWIM);
  }

  private static long leastAllocated(Scene scene) {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    // Pools may still grow to a new peak now and then, which one quiet window tells from a leak.
    long least = Long.MAX_VALUE;
    for (int window = 0; window < 5; window++) {
      long start = threads.getCurrentThreadAllocatedBytes();
      scene.play(10);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - start);
    }

    return least;
  }
}
