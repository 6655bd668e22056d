package dev.bestir.world;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Order;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** An engine on some host, whose agents can be ordered to run one tree. */
final class Scene {
  static final PlaceKey SPOT = Key.ofPlace("spot");
  static final EntityKey TARGET = Key.ofEntity("target");
  static final EntityKey ENEMY = Key.ofEntity("enemy");
  static final int TICK_MILLIS = 50;

  final Engine engine;

  /** The tier of every agent, unless the test gives the engine a policy. */
  Detail tier = Detail.FULL;

  /** The host's share of a tick, or a check that must hold after each. */
  Runnable afterTick = () -> {};

  Scene(Object host, String profile, Tree act, Consumer<EngineBuilder> more) {
    Domain domain =
        words -> {
          words.uses(new WorldDomain());
          words.appliesToEveryArchetype();
          words.hostWrites(SPOT, TARGET);
          words.action("act").byOrderOnly().runs(act);
          words
              .sense("enemies", agent -> agent.set(ENEMY, Noticing.notice(agent, Noticing.ENEMY)))
              .writes(ENEMY);
        };
    EngineBuilder builder =
        Engine.builder()
            .domain(Domain.of("scene", domain))
            .profiles(Profiles.ofText("npc.yaml", "identifier: npc\nfaction: folk\n" + profile))
            .host(host)
            .detail((entity, current) -> tier)
            .strict();
    more.accept(builder);
    engine = builder.build();
    if (host instanceof GridWorld world) {
      world.connect(engine);
    }
  }

  Scene(Object host, String profile, Tree act) {
    this(host, profile, act, builder -> {});
  }

  Scene(Object host, String profile) {
    this(host, profile, Walk.to(SPOT).tree());
  }

  /** Returns a world of rows of cells, in which '#' is a wall and '~' costs 9. */
  static GridWorld world(String... rows) {
    FlatTerrain terrain = new FlatTerrain(rows[0].length(), rows.length);
    for (int z = 0; z < rows.length; z++) {
      for (int x = 0; x < rows[z].length(); x++) {
        char cell = rows[z].charAt(x);
        terrain.set(x, z, cell == '#' ? Terrain.SOLID : cell == '~' ? 9 : Terrain.OPEN);
      }
    }
    return new GridWorld(terrain);
  }

  static GridWorld open(int side) {
    return new GridWorld(new FlatTerrain(side, side));
  }

  static FlatTerrain terrain(GridWorld world) {
    return (FlatTerrain) world.routeMap().terrain();
  }

  static long cell(int x, int z) {
    return Places.of(x + 0.5, 0, z + 0.5);
  }

  static Pose pose(Bodies host, long entity) {
    Pose pose = new Pose();
    assertThat(host.locate(entity, pose)).isTrue();
    return pose;
  }

  static double distance(Pose one, Pose other) {
    return Math.hypot(one.x() - other.x(), one.z() - other.z());
  }

  static double distance(Pose pose, long place) {
    return Math.hypot(pose.x() - Places.x(place), pose.z() - Places.z(place));
  }

  /** Orders an agent to run the scene's tree. */
  Errand start(Agent agent) {
    return new Errand(agent, agent.setPlan(Order.Step.of("act")));
  }

  Errand send(Agent agent, long place) {
    agent.facts().set(SPOT, place);
    return start(agent);
  }

  /** Tells an agent where a target is, and sets it on. */
  Errand setOn(Agent agent, long target) {
    agent.facts().set(TARGET, target);
    Noticing.reveal(context(agent), target);
    return start(agent);
  }

  Context context(Agent agent) {
    return requireNonNull(engine.context().other(agent.entity()));
  }

  void tick() {
    engine.tickNanos(TICK_MILLIS * 1_000_000L);
    afterTick.run();
  }

  void play(double seconds) {
    for (long left = Math.round(seconds * 1000 / TICK_MILLIS); left > 0; left--) {
      tick();
    }
  }

  /** Ticks until something holds, and returns the seconds that took. */
  double until(BooleanSupplier done) {
    long start = engine.now();
    while (!done.getAsBoolean()) {
      assertThat(engine.now() - start).as("milliseconds waited").isLessThan(400_000);
      tick();
    }
    return (double) (engine.now() - start) / 1000;
  }

  Reason finish(Errand errand) {
    until(errand::isOver);
    return errand.outcome();
  }

  record Errand(Agent agent, int order) {
    static Errand of(Agent agent, Order order) {
      return new Errand(agent, agent.order(order));
    }

    Reason outcome() {
      return agent.orderOutcome(order);
    }

    boolean isOver() {
      return outcome() != null;
    }
  }
}
