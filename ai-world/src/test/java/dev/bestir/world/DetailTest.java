package dev.bestir.world;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DetailTest {
  private final GridWorld world = Scene.open(600);
  private final Scene scene =
      new Scene(world, "", Trees.waitFor(ofSeconds(1)), builder -> builder.detail(world.detail()));

  private long observer(double x, double z) {
    long observer = world.spawn("", x, 0, z);
    world.setObserver(observer, true);
    return observer;
  }

  @Test
  void tiersRiseAtARadiusAndFallOnlyBeyondIt() {
    Agent agent = world.spawnAgent("npc", 0, 0, 0);
    long player = observer(200, 0);
    List<Detail> tiers = new ArrayList<>();
    for (double x : new double[] {200, 66, 63, 34, 31, 34, 37, 70, 73}) {
      world.move(player, x, 0, 0);
      scene.play(20);
      tiers.add(agent.detail());
    }

    assertThat(
            tiers.stream().map(tier -> tier.name().substring(0, 1)).collect(Collectors.joining()))
        .isEqualTo("BBRRFFRRB");
  }

  @Test
  void whoeverObserversLandNearIsFullWithinASecondAndNobodyElseIs() {
    SplittableRandom random = new SplittableRandom(3);
    List<Agent> agents =
        IntStream.range(0, 2_000)
            .mapToObj(
                i -> world.spawnAgent("npc", random.nextDouble(600), 0, random.nextDouble(600)))
            .toList();
    scene.play(20);
    assertThat(scene.engine.stats().agents(Detail.BACKGROUND)).isEqualTo(2_000);
    List<Pose> players = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      // Half of them in one town.
      double side = i % 2 == 0 ? 30 : 600;
      players.add(Scene.pose(world, observer(random.nextDouble(side), random.nextDouble(side))));
    }

    scene.play(1);
    assertThat(agents)
        .allMatch(agent -> agent.detail() == Detail.FULL == nearest(agent, players) <= 32);
    scene.play(2);
    assertThat(agents)
        .allMatch(agent -> agent.detail() == Detail.BACKGROUND == nearest(agent, players) > 64);

    Arrays.stream(world.observers()).forEach(world::remove);
    scene.play(5);
    assertThat(scene.engine.stats().agents(Detail.BACKGROUND)).isEqualTo(2_000);
  }

  private double nearest(Agent agent, List<Pose> players) {
    Pose pose = Scene.pose(world, agent.entity());
    return players.stream().mapToDouble(player -> Scene.distance(player, pose)).min().orElseThrow();
  }
}
