package dev.bestir.creatures;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.Biome;
import dev.bestir.world.Biomes;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Pose;
import dev.bestir.world.Sight;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A strict engine on either kind of host, with a record of what its creatures did. */
final class Glade implements Listener, Combat {
  /** The ready grid world, or a {@link LateHost}. */
  enum Host {
    GRID,
    LATE
  }

  final Engine engine;
  final FlatTerrain terrain = new FlatTerrain(200, 200);
  final List<String> blows = new ArrayList<>();
  Biomes land = (x, y, z) -> Biome.GRASSLAND;
  double damage = 30;

  private final GridWorld grid;
  private final LateHost late;
  private final Bodies bodies;
  private final Combat combat;
  private final List<String> events = new ArrayList<>();

  Glade(Host host, String... moreProfiles) {
    this(host, Detail.FULL, moreProfiles);
  }

  Glade(Host host, Detail detail, String... moreProfiles) {
    Biomes biomes = (x, y, z) -> land.biomeAt(x, y, z);
    grid = host == Host.GRID ? new GridWorld(terrain) : null;
    late = host == Host.LATE ? new LateHost(biomes, this) : null;
    bodies = grid != null ? grid : late;
    combat = grid != null ? grid : late;
    EngineBuilder builder =
        Engine.builder()
            .domain(new Creatures())
            .profiles(Creatures.profiles())
            .host(bodies)
            .service(Biomes.SERVICE, biomes);
    if (late != null) {
      builder.service(Sight.SERVICE, Sight.UNOBSTRUCTED);
    }
    for (String profile : moreProfiles) {
      builder.profiles(Profiles.ofText(profile.lines().findFirst().orElseThrow(), profile));
    }
    engine =
        builder
            .service(Combat.SERVICE, grid != null ? this : late)
            .detail(DetailPolicy.always(detail))
            .listener(this)
            .seed(5)
            .strict()
            .build();
    if (grid != null) {
      grid.connect(engine);
    }
  }

  long body(String faction, double x, double z) {
    return grid != null ? grid.spawn(faction, x, 0, z) : late.add(faction, x, z);
  }

  Agent creature(String archetype, double x, double z) {
    Agent agent =
        engine.attach(body(engine.field(archetype, WorldDomain.FACTION), x, z), archetype);
    agent.setThrottleable(true);
    agent.overrideFacts().set(Creatures.HUNGER, 0);
    agent.overrideFacts().set(Creatures.TIREDNESS, 0);
    agent.overrideFacts().set(Creatures.RESTLESSNESS, 0);
    return agent;
  }

  void put(long entity, double x, double z) {
    if (grid != null) {
      grid.move(entity, x, 0, z);
    } else {
      late.put(entity, x, z);
    }
  }

  void remove(long entity) {
    if (grid != null) {
      grid.remove(entity);
    } else {
      late.remove(entity);
      engine.gone(entity);
    }
  }

  void hit(long victim, double percent, long attacker) {
    if (grid != null) {
      grid.damage(victim, percent, attacker);
    } else {
      late.hurt(victim, percent);
      engine.inbox().postFact(victim, WorldDomain.ATTACKER, attacker);
    }
  }

  void run(double seconds) {
    for (int tick = 0; tick < Math.round(seconds * 20); tick++) {
      if (late != null) {
        late.step(0.05);
      }
      engine.tick(ofMillis(50));
    }
  }

  /** Runs until the condition holds, and fails if it doesn't in time. Returns the seconds taken. */
  double runUntil(double limit, BooleanSupplier condition) {
    long began = engine.now();
    while (!condition.getAsBoolean()) {
      assertThat((engine.now() - began) / 1000.0)
          .as("the wait, after %s", events)
          .isLessThan(limit);
      run(0.05);
    }
    return (engine.now() - began) / 1000.0;
  }

  double distance(Agent agent, double x, double z) {
    Pose pose = new Pose();
    bodies.locate(agent.entity(), pose);
    return Math.hypot(pose.x() - x, pose.z() - z);
  }

  /** Returns how often the agent took up a goal or completed a step of this name. */
  int count(Agent agent, String name) {
    return Collections.frequency(events, agent.entity() + " " + name);
  }

  @Override
  public void goalChanged(long entity, String archetype, String from, String to) {
    events.add(entity + " " + to);
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    events.add(entity + " " + action + (ending == Ending.SUCCEEDED ? "" : ": " + reason));
  }

  @Override
  public double health(long entity) {
    return combat.health(entity);
  }

  @Override
  public String faction(long entity) {
    return combat.faction(entity);
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    blows.add(attack);
    hit(target, damage, attacker);
  }
}
