package dev.bestir.world;

import static java.time.Duration.ofSeconds;
import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.VoxelTerrain;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The vertical radius of {@link DistanceDetail}, and its limit on FULL agents. */
class FullLimitTest {
  private static final Tree STROLL =
      Trees.repeatForever(
          Trees.selector(
              Walk.to(agent -> Spots.random(agent, agent.get(WorldDomain.HOME), 20)).tree(),
              Trees.waitFor(ofSeconds(1))));

  private final SplittableRandom random = new SplittableRandom(5);

  private static Scene scene(GridWorld world, int limit, long... observers) {
    DistanceDetail detail = new DistanceDetail(world);
    detail.setFullLimit(limit);
    for (long observer : observers) {
      detail.setObserver(observer, true);
    }
    return new Scene(world, "", STROLL, builder -> builder.detail(detail));
  }

  private List<Agent> crowd(GridWorld world, int size) {
    return IntStream.range(0, size)
        .mapToObj(i -> world.spawnAgent("npc", random.nextDouble(120), 0, random.nextDouble(120)))
        .toList();
  }

  private static List<Agent> full(List<Agent> agents) {
    return agents.stream().filter(agent -> agent.detail() == Detail.FULL).toList();
  }

  @Test
  void heightCountsOnlyWithAVerticalRadius() {
    GridWorld world = new GridWorld(new VoxelTerrain(64, 128, 64));
    DistanceDetail detail = new DistanceDetail(world);
    Scene scene = new Scene(world, "", STROLL, builder -> builder.detail(detail));
    List<Agent> floors =
        IntStream.of(60, 69, 48, 79, 35).mapToObj(y -> world.spawnAgent("npc", 31, y, 0)).toList();
    long player = world.spawn("", 0, 60, 0);
    detail.setObserver(player, true);
    scene.play(20);
    assertThat(full(floors)).isEqualTo(floors);

    detail.setVerticalRadius(10);
    detail.setObserver(player, false);
    scene.play(20);
    detail.setObserver(player, true);
    scene.play(1);
    assertThat(full(floors)).isEqualTo(floors.subList(0, 2));
    scene.play(20);
    assertThat(floors.stream().map(Agent::detail))
        .containsExactly(
            Detail.FULL, Detail.FULL, Detail.REDUCED, Detail.REDUCED, Detail.BACKGROUND);
  }

  @Test
  void theNearestAreFullAndTheLimitHoldsOnEveryTick() {
    GridWorld world = Scene.open(120);
    long[] players = IntStream.range(0, 3).mapToLong(i -> world.spawn("", 60, 0, 60)).toArray();
    Scene scene = scene(world, 40, players);
    List<Agent> agents = crowd(world, 900);
    scene.play(10);
    scene.afterTick = () -> assertThat(full(agents)).hasSizeLessThanOrEqualTo(40);

    for (int round = 0; round < 12; round++) {
      for (long player : players) {
        // In every other round they stand together, and so share a sweep.
        double side = round % 2 == 0 ? 120 : 14;
        world.move(player, random.nextDouble(side), 0, random.nextDouble(side));
      }
      scene.play(2);
      List<Agent> chosen = full(agents);
      double furthest =
          chosen.stream().mapToDouble(one -> distance(world, one, players)).max().orElseThrow();
      assertThat(chosen).hasSize(40);
      assertThat(agents)
          .filteredOn(agent -> distance(world, agent, players) < furthest / 1.125)
          .isNotEmpty()
          .isSubsetOf(chosen);
    }
  }

  @Test
  void aSuspendedAgentGivesUpItsRoom() {
    GridWorld world = Scene.open(120);
    long player = world.spawn("", 60, 0, 60);
    Scene scene = scene(world, 5, player);
    List<Agent> agents = new ArrayList<>(crowd(world, 200));
    agents.sort(comparingDouble(agent -> distance(world, agent, player)));
    scene.play(10);

    full(agents).forEach(agent -> agent.setState(Agent.State.SUSPENDED));
    scene.play(2);

    assertThat(full(agents)).hasSize(5).allMatch(agent -> agent.state() == Agent.State.ACTIVE);
  }

  @Test
  void aLoadedRunMakesTheSameChoices() {
    GridWorld world = Scene.open(120);
    long player = world.spawn("", 60, 0, 60);
    Scene scene = scene(world, 25, player);
    crowd(world, 400).forEach(scene::start);
    scene.play(10.35);
    GridWorld copy = GridWorld.restore(world.save());
    Scene loaded = scene(copy, 25, player);
    loaded.engine.load(scene.engine.save());

    scene.play(20);
    loaded.play(20);

    assertThat(loaded.engine.stats().agents(Detail.FULL)).isEqualTo(25);
    assertThat(loaded.engine.save()).isEqualTo(scene.engine.save());
    assertThat(copy.save()).isEqualTo(world.save());
  }

  private static double distance(GridWorld world, Agent agent, long... players) {
    double least = Double.POSITIVE_INFINITY;
    for (long player : players) {
      Pose pose = Scene.pose(world, agent.entity());
      least = Math.min(least, Scene.distance(pose, Scene.pose(world, player)));
    }
    return least;
  }
}
