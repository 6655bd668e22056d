package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.Scene.pose;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Listener;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RouteBudgetTest {
  /** Rough ground with a long wall, where a search must visit thousands of cells. */
  static GridWorld roughWorld() {
    GridWorld world = Scene.open(90);
    SplittableRandom random = new SplittableRandom(5);
    for (int i = 0; i < 90 * 90; i++) {
      Scene.terrain(world).set(i % 90, i / 90, random.nextInt(1, 4));
    }
    Scene.terrain(world).fill(45, 0, 45, 85, Terrain.SOLID);
    return world;
  }

  static Scene budgeted(GridWorld world, int stepsPerTick, int limit) {
    Navigation navigation = Navigation.builtIn().withBudget(stepsPerTick * 20, limit);
    return new Scene(
        world,
        "",
        Walk.to(Scene.SPOT).tree(),
        builder -> builder.service(Navigation.SERVICE, navigation));
  }

  @Test
  void aLongSearchIsSlicedAndFindsTheUnslicedRoute() {
    GridWorld world = roughWorld();
    RouteSearch whole = new RouteSearch();
    whole.begin(
        world.routeMap().router(Abilities.WALKER), Cells.of(40, 0, 2), Cells.of(50, 0, 2), 100_000);
    whole.finish();
    assertThat(whole.steps()).isGreaterThan(5_000);
    Scene scene = budgeted(world, 100, 100_000);
    Agent agent = world.spawnAgent("npc", 40.5, 0, 2.5);
    scene.send(agent, cell(50, 2));

    double ticks = 20 * scene.until(() -> world.routeOf(agent.entity()).length > 1);

    assertThat(ticks).isBetween(whole.steps() / 100.0, whole.steps() / 100.0 + 6);
    assertThat(world.routeOf(agent.entity()))
        .containsExactly(
            IntStream.range(0, whole.waypoints())
                .mapToLong(i -> cell(Cells.x(whole.cell(i)), Cells.z(whole.cell(i))))
                .toArray());
  }

  @Test
  void aSearchThatRunsOutOfStepsIsNotCalledNoRoute() {
    GridWorld world = roughWorld();
    Scene scene = budgeted(world, 100, 1_000);

    assertThat(scene.finish(scene.send(world.spawnAgent("npc", 40.5, 0, 2.5), cell(50, 2))))
        .isEqualTo(Walk.ROUTE_LIMIT);
  }

  @Test
  void longSearchesDoNotHoldUpAShortOne() {
    GridWorld world = roughWorld();
    Scene scene = budgeted(world, 100, 100_000);
    for (int i = 0; i < 5; i++) {
      scene.send(world.spawnAgent("npc", 40.5, 0, 2.5), cell(50, 2));
    }
    scene.play(2);
    Agent near = world.spawnAgent("npc", 44.5, 0, 84.5);
    scene.send(near, cell(46, 84));

    assertThat(scene.until(near::isMoving)).isLessThan(0.3);
  }

  @Test
  void requestsThatAreCancelledOrWhoseAgentsGoLeaveTheRestTheirRoutes() {
    GridWorld world = roughWorld();
    Scene scene = budgeted(world, 100, 100_000);
    List<Scene.Errand> errands = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      errands.add(scene.send(world.spawnAgent("npc", 44.5, 0, 70.5 + i / 2.0), cell(46, 80)));
    }
    scene.play(0.5);
    List<Scene.Errand> left = new ArrayList<>();
    for (int i = 0; i < errands.size(); i += 3) {
      world.remove(errands.get(i).agent().entity());
      left.add(scene.send(errands.get(i + 1).agent(), cell(48, 88)));
      left.add(errands.get(i + 2));
    }

    for (Scene.Errand errand : left) {
      assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
      assertThat(
              Scene.distance(
                  pose(world, errand.agent().entity()), errand.agent().facts().get(Scene.SPOT)))
          .isLessThan(0.1);
    }
  }

  @Test
  void sealedInAgentsBackOffSpreadOutAndRecoverWhenTheDoorOpens() {
    GridWorld world = Scene.open(40);
    Scene.terrain(world).fill(20, 0, 20, 39, Terrain.SOLID);
    BoolKey inBed = Key.ofBool("in_bed").initially(false);
    Domain beds =
        words -> {
          words.uses(new WorldDomain());
          words.goal("Rest").wants(inBed.isTrue());
          words
              .action("goToBed")
              .effect(inBed.set(true))
              .runs(Walk.to(agent -> cell(30, 20)).within(3).tree());
        };
    List<Long> failures = new ArrayList<>();
    Scene scene =
        new Scene(
            world,
            "goals: [{name: Rest}]\nactions: [goToBed]",
            Trees.waitFor(ofSeconds(1)),
            builder -> builder.domain(Domain.of("beds", beds)));
    scene.engine.addListener(
        new Listener() {
          @Override
          public void stepEnded(
              long entity, String archetype, String action, Ending ending, Reason reason) {
            if (ending != Ending.SUCCEEDED) {
              assertThat(reason).isEqualTo(Walk.NO_ROUTE);
              failures.add(scene.engine.now());
            }
          }
        });
    List<Agent> agents =
        IntStream.range(0, 200)
            .mapToObj(i -> world.spawnAgent("npc", i % 10 + 0.5, 0, Math.floorDiv(i, 10) + 0.5))
            .toList();

    scene.play(120);

    assertThat(failures.size()).isBetween(400, 200 * 8);
    assertThat(failures.stream().filter(time -> time > 60_000).count())
        .isLessThan(failures.size() / 2);
    Map<Long, Long> byTick =
        failures.stream()
            .filter(time -> time > 15_000)
            .collect(Collectors.groupingBy(time -> time, Collectors.counting()));
    assertThat(Collections.max(byTick.values())).isLessThan(15);

    Scene.terrain(world).set(20, 20, Terrain.OPEN);
    assertThat(scene.until(() -> agents.stream().allMatch(agent -> agent.facts().is(inBed))))
        .isLessThan(180);
  }
}
