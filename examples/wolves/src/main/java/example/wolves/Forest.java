package example.wolves;

import static java.time.Duration.ofMillis;
import static java.util.Objects.requireNonNull;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.Profiles;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.time.Duration;

/** A host with wolves in it, on the library's grid world. */
final class Forest {
  static final Duration TICK = ofMillis(50);

  final FlatTerrain terrain = new FlatTerrain(64, 64);
  final GridWorld world = new GridWorld(terrain);
  final Engine engine;

  Forest(EngineBuilder setup) {
    engine =
        setup
            .domain(new Flanking())
            .domain(new Boss())
            .profiles(Creatures.profiles())
            .profiles(Profiles.onClasspath(Forest.class, "wolf.yaml", "pack_leader.yaml"))
            .host(world)
            .service(Boss.SUMMONS, this::summon)
            .build();
    world.connect(engine);
    world.setDamage("pounce", 30);
  }

  Agent spawn(String archetype, long pack, double x, double z) {
    Agent creature = world.spawnAgent(archetype, x, 0, z);
    creature.join(Creatures.PACK, pack);
    return creature;
  }

  /** Helpers come out of the den in the forest's middle. */
  private void summon(long caller, int wolves) {
    long pack = requireNonNull(engine.agent(caller)).group(Creatures.PACK);
    for (int i = 0; i < wolves; i++) {
      spawn("wolf", pack, 32, 32 + i);
    }
  }
}
