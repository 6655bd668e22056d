package dev.bestir.world;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Rank;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.movement.Escorts;
import dev.bestir.world.movement.MovementDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** An open field, and an archetype "npc" that has the movement goals of a test's choice. */
final class Garrison {
  /** While this is true, an emergency keeps the agent standing. */
  static final BoolKey ALARM = Key.ofBool("alarm").initially(false).urgent();

  final GridWorld world;
  final List<String> outcomes = new ArrayList<>();
  final Engine engine;
  Detail tier = Detail.FULL;
  Runnable afterTick = () -> {};

  private final Profiles profile;

  Garrison(String goals, String fields, String data) {
    this(Scene.open(96), goals, fields, data);
  }

  Garrison(GridWorld world, String goals, String fields, String data) {
    this.world = world;
    profile =
        Profiles.ofText("npc.yaml", "identifier: npc\ngoals: [Alarm, " + goals + "]\n" + fields);
    Domain alarm =
        words -> {
          words.hostWrites(ALARM);
          words
              .goal("Alarm")
              .rank(Rank.EMERGENCY)
              .availableWhen(ALARM.isTrue())
              .runs(Trees.waitFor(ofHours(1)));
        };
    engine =
        Engine.builder()
            .domain(new MovementDomain())
            .domain(Domain.of("alarm", alarm))
            .profiles(with(data))
            .host(world)
            .service(
                Escorts.Outcomes.SERVICE,
                (agent, player, outcome) -> outcomes.add(outcome + " with " + player))
            .detail((entity, current) -> tier)
            .strict()
            .build();
    world.connect(engine);
  }

  Profiles with(String data) {
    return data.isEmpty() ? profile : profile.and(Profiles.ofText("data.yaml", data));
  }

  long spawn(int x, int z) {
    Agent agent = world.spawnAgent("npc", x + 0.5, 0, z + 0.5);
    agent.setThrottleable(true);
    return agent.entity();
  }

  long player(int x, int z) {
    return world.spawn("player", x + 0.5, 0, z + 0.5);
  }

  Agent agent(long entity) {
    return requireNonNull(engine.agent(entity));
  }

  Context context(long entity) {
    return requireNonNull(engine.context().other(entity));
  }

  Pose pose(long entity) {
    return Scene.pose(world, entity);
  }

  double distance(long entity, int x, int z) {
    return Scene.distance(pose(entity), Scene.cell(x, z));
  }

  double distance(long entity, long other) {
    return Scene.distance(pose(entity), pose(other));
  }

  void play(double seconds) {
    long end = engine.now() + Math.round(seconds * 1000);
    until(() -> engine.now() >= end);
  }

  /** Ticks until something holds, and returns the seconds that took. */
  double until(BooleanSupplier done) {
    long start = engine.now();
    while (!done.getAsBoolean()) {
      assertThat(engine.now() - start).as("milliseconds waited").isLessThan(900_000);
      engine.tick(ofMillis(50));
      afterTick.run();
    }
    return (double) (engine.now() - start) / 1000;
  }
}
