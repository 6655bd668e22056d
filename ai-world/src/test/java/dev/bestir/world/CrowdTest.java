package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.Scene.pose;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrowdTest {
  private final GridWorld world = Scene.open(40);

  private double closest(List<Agent> agents) {
    double closest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < agents.size(); i++) {
      for (int j = 0; j < i; j++) {
        closest =
            Math.min(
                closest,
                Scene.distance(
                    pose(world, agents.get(i).entity()), pose(world, agents.get(j).entity())));
      }
    }
    return closest;
  }

  @Test
  void twoWhoMeetHeadOnPassEachOther() {
    Scene scene = new Scene(world, "");
    List<Agent> both =
        List.of(world.spawnAgent("npc", 5.5, 0, 20.5), world.spawnAgent("npc", 25.5, 0, 20.5));
    scene.afterTick = () -> assertThat(closest(both)).isGreaterThan(0.65);
    Scene.Errand east = scene.send(both.get(0), cell(25, 20));
    Scene.Errand west = scene.send(both.get(1), cell(5, 20));

    assertThat(scene.until(() -> east.isOver() && west.isOver())).isLessThan(11);
    assertThat(List.of(east.outcome(), west.outcome())).containsOnly(Reason.DONE);
  }

  @Test
  void aBodyInACorridorDoesNotStopAWalk() {
    GridWorld corridor = Scene.world("..........");
    Scene scene = new Scene(corridor, "");
    corridor.spawn("", 5.5, 0, 0.5);

    assertThat(scene.finish(scene.send(corridor.spawnAgent("npc", 0.5, 0, 0.5), cell(9, 0))))
        .isEqualTo(Reason.DONE);
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void aCrowdTakesPlacesInRingsAroundItsTarget(Detail tier) {
    Scene scene =
        new Scene(
            world,
            "perception: {sight_radius: 30}",
            Trees.sequence(Walk.toRing(Scene.TARGET, 1.5).tree(), Trees.waitFor(ofSeconds(60))));
    scene.tier = tier;
    long boss = world.spawn("bosses", 20.5, 0, 20.5);
    List<Agent> crowd =
        IntStream.range(0, 12).mapToObj(i -> world.spawnAgent("npc", 5.5, 0, 14.5 + i)).toList();
    crowd.forEach(agent -> scene.setOn(agent, boss));

    scene.play(20);

    assertThat(closest(crowd)).isGreaterThan(0.8);
    assertThat(
            crowd.stream()
                .map(
                    agent ->
                        Math.round(2 * Scene.distance(pose(world, agent.entity()), cell(20, 20))))
                .sorted())
        .containsExactly(3L, 3L, 3L, 3L, 3L, 3L, 3L, 3L, 3L, 5L, 5L, 5L);
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void aQueueIsServedInOrderOneAtATime(Detail tier) {
    Scene.terrain(world).fill(21, 0, 21, 39, Terrain.SOLID);
    List<Long> served = new ArrayList<>();
    Tree turn =
        Trees.sequence(
            Trees.waitFor(ofSeconds(15)),
            Trees.run(
                "serve",
                agent -> {
                  assertThat(Places.distance(WorldDomain.here(agent), cell(20, 20)))
                      .isLessThan(0.15);
                  served.add(agent.entity());
                }));
    Scene scene =
        new Scene(
            world,
            "",
            Trees.sequence(Walk.queue(Scene.SPOT, turn), Walk.to(agent -> cell(2, 2)).tree()));
    scene.tier = tier;
    List<Agent> customers =
        IntStream.range(0, 6).mapToObj(i -> world.spawnAgent("npc", 10.5, 0, 18.5 + i)).toList();
    for (Agent customer : customers) {
      scene.send(customer, cell(20, 20));
      scene.tick();
    }
    scene.play(14);

    assertThat(closest(customers)).isGreaterThan(0.8);
    assertThat(customers).noneMatch(Agent::isMoving);

    customers.get(2).cancelOrder();
    assertThat(scene.until(() -> served.size() == 5)).isGreaterThan(60);
    assertThat(served)
        .isEqualTo(IntStream.of(0, 1, 3, 4, 5).mapToObj(i -> customers.get(i).entity()).toList());
  }

  /** Returns how far from the straight line an agent is as it passes x = 20. */
  private double berth(String profile, Consumer<Scene> setUp) {
    Scene scene = new Scene(world, profile);
    setUp.accept(scene);
    Agent agent = world.spawnAgent("npc", 10.5, 0, 20.5);
    Scene.Errand errand = scene.send(agent, cell(30, 20));
    scene.until(() -> pose(world, agent.entity()).x() >= 20.5);
    double berth = Math.abs(pose(world, agent.entity()).z() - 20.5);
    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    world.remove(agent.entity());
    return berth;
  }

  @Test
  void walksAroundTwoWhoTalkAndNotBetweenThem() {
    Consumer<Scene> talk =
        scene ->
            Mark.CONVERSATION.put(scene.engine.context(), cell(20, 19), cell(20, 21), 1, 10_000);

    assertThat(berth("", talk)).isGreaterThan(2);
    assertThat(berth("body: {courtesy: 0}", talk)).isZero();
    assertThat(berth("", talk.andThen(scene -> scene.play(11)))).isZero();
    assertThat(
            berth(
                "",
                talk.andThen(
                    scene ->
                        Mark.CONVERSATION.clear(
                            scene.engine.context(), cell(20, 21), cell(20, 19)))))
        .isZero();
  }

  @Test
  void personalityDecidesWhoGoesRoundDanger() {
    Consumer<Scene> danger =
        scene ->
            Mark.DANGER.put(scene.engine.context(), cell(20, 20), cell(20, 20), 6, Long.MAX_VALUE);

    assertThat(berth("personality: {fear: 0.9}", danger)).isGreaterThan(6);
    assertThat(berth("personality: {fear: 0.001}", danger)).isZero();
  }

  @Test
  void theUnsociableGiveBystandersABerth() {
    world.spawn("", 20.5, 0, 20.5);

    assertThat(
            berth("body: {crowd_cost: 5, spacing: 0}\npersonality: {sociability: 0}", scene -> {}))
        .isGreaterThan(1.5);
    assertThat(
            berth("body: {crowd_cost: 5, spacing: 0}\npersonality: {sociability: 1}", scene -> {}))
        .isZero();
  }
}
