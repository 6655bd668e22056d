package dev.bestir.world;

import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Tree;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A walk that found no way is tried again when there is one, and not before. */
class BlockedWalkTest {
  private final GridWorld world = Scene.open(30);
  private final FlatTerrain terrain = Scene.terrain(world);
  private int tries;
  private int arrivals;

  /** Starts an agent on the left of a river, which walks whenever it can. */
  private Scene walking(Tree walk) {
    terrain.fill(15, 0, 15, 29, Terrain.BARRIER);
    Tree counted = sequence(run("try", agent -> tries++), walk, run("arrive", agent -> arrivals++));
    Scene scene =
        new Scene(
            world,
            "goals: [Go]\nperception: {sight_radius: 20}",
            walk,
            builder ->
                builder.domain(Domain.of("errands", words -> words.goal("Go").runs(counted))));
    world.spawnAgent("npc", 13.5, 0, 10.5);
    return scene;
  }

  private Agent walker(Scene scene) {
    long[] found = {0};
    scene.engine.forEachAgent(entity -> found[0] = entity);
    return scene.engine.agent(found[0]);
  }

  /** Plays until just after a try, well into the longest back-offs. */
  private void failForAWhile(Scene scene) {
    scene.play(300);
    int before = tries;
    scene.until(() -> tries > before);
    scene.play(2);
    assertThat(tries).isLessThan(9);
    assertThat(arrivals).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aBridgeEndsTheBackOffAndDiggingElsewhereDoesNot(Detail tier) {
    Scene scene = walking(Walk.to(agent -> Scene.cell(17, 10)).within(1).tree());
    scene.tier = tier;
    terrain.set(17, 10, Terrain.SOLID);
    scene.afterTick =
        () -> {
          if (scene.engine.now() % 1000 == 0) {
            terrain.set(3, 3, scene.engine.now() % 2000 == 0 ? Terrain.SOLID : Terrain.OPEN);
          }
        };
    failForAWhile(scene);
    int before = tries;
    terrain.set(15, 10, Terrain.OPEN);

    assertThat(scene.until(() -> tries > before))
        .isLessThanOrEqualTo(tier == Detail.FULL ? 0.5 : 8);
    assertThat(scene.until(() -> arrivals > 0)).isLessThan(5);
  }

  @Test
  void aTargetThatLeavesItsIslandIsChasedAndOneThatPacesOnItIsNot() {
    Scene scene = walking(Walk.toEntity(Scene.TARGET).tree());
    long archer = world.spawn("players", 19.5, 0, 10.5);
    Agent agent = walker(scene);
    agent.facts().set(Scene.TARGET, archer);
    scene.afterTick =
        () -> world.move(archer, 19.5, 0, scene.engine.now() % 4000 < 2000 ? 9.5 : 12.5);
    failForAWhile(scene);
    scene.afterTick = () -> {};
    world.move(archer, 11.5, 0, 10.5);

    assertThat(scene.until(() -> arrivals > 0)).isLessThan(2);
  }

  @Test
  void aNewPlaceInTheFactEndsTheBackOff() {
    Scene scene = walking(Walk.to(Scene.SPOT).tree());
    Agent agent = walker(scene);
    agent.facts().set(Scene.SPOT, Scene.cell(20, 10));
    failForAWhile(scene);
    agent.facts().set(Scene.SPOT, Scene.cell(12, 10));

    assertThat(scene.until(() -> arrivals > 0)).isLessThan(2);
  }

  @Test
  void aPlaceThatKeepsMovingOutOfReachBringsFewRetries() {
    Scene scene = walking(Walk.to(Scene.SPOT).tree());
    Agent agent = walker(scene);
    scene.afterTick =
        () -> agent.facts().set(Scene.SPOT, Scene.cell(20, (int) (scene.engine.now() / 300 % 20)));
    scene.play(600);

    assertThat(tries).isBetween(8, 16);
  }

  @Test
  void aChangeBeforeASaveIsNoticedAfterTheLoad() {
    Scene scene = walking(Walk.to(agent -> Scene.cell(17, 10)).tree());
    failForAWhile(scene);
    terrain.set(15, 10, Terrain.OPEN);
    scene.engine.load(scene.engine.save());

    assertThat(scene.until(() -> arrivals > 0)).isLessThan(5);
  }
}
