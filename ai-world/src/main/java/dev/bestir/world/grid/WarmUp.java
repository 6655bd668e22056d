package dev.bestir.world.grid;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.SetupException;
import dev.bestir.world.Biome;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/**
 * Has the JVM load and compile the engine's code, and your domains', before players join. It plays
 * throw-away engines with agents of every archetype on scratch {@link GridWorld}s, on the calling
 * thread.
 *
 * <p>Those engines get none of the builder's hosts, services, listeners or detail policy, and the
 * builder's own engines run as they would have. Code that reaches the game in another way, such as
 * through a static field, does run.
 */
public final class WarmUp {
  private static final int AGENTS = 2_000;
  private static final int SIDE = 384;

  /** An engine is replaced after this many, so that its first ticks are compiled too. */
  private static final int TICKS = 1_000;

  private static final long TICK_NANOS = 50_000_000;
  private static final int TICKS_A_VISIT = 100;
  private static final int PATCH = 16;

  private final SplittableRandom random;
  private final GridWorld world;
  private final Engine engine;
  private final List<Long> dead = new ArrayList<>();

  private WarmUp(EngineBuilder builder, BiConsumer<GridWorld, EngineBuilder> services, int seed) {
    random = new SplittableRandom(seed);
    world = generateWorld(random);
    EngineBuilder scratch = builder.copyWithoutHost().host(world).detail(world.detail());
    services.accept(world, scratch);
    engine = scratch.build();
    world.connect(engine);
    world.onDeath((victim, killer) -> dead.add(victim));
  }

  /**
   * Warms up with a builder's domains, profiles and settings, for about this much real time. Ten
   * seconds is enough for most of the gain. It plays at least five seconds of game time.
   *
   * @throws SetupException if they have faults, or need a service that a {@link GridWorld} isn't
   */
  public static void run(EngineBuilder builder, Duration time) {
    run(builder, time, (world, scratch) -> {});
  }

  /**
   * As {@link #run(EngineBuilder, Duration)}, for domains with services of their own.
   *
   * @param services gives the builder of each throw-away engine its stand-ins for those services
   */
  public static void run(
      EngineBuilder builder, Duration time, BiConsumer<GridWorld, EngineBuilder> services) {
    long began = System.nanoTime();
    BooleanSupplier hasTime = () -> time.compareTo(Duration.ofNanos(System.nanoTime() - began)) > 0;
    int seed = 0;
    do {
      new WarmUp(builder, services, seed++).play(hasTime);
    } while (hasTime.getAsBoolean());
  }

  private static GridWorld generateWorld(SplittableRandom random) {
    FlatTerrain terrain = new FlatTerrain(SIDE, SIDE);
    GridWorld world = new GridWorld(terrain);
    for (int x = 0; x < SIDE; x += PATCH) {
      for (int z = 0; z < SIDE; z += PATCH) {
        terrain.fill(x + 1, z + 1, x + 1 + random.nextInt(3), z + 2, Terrain.SOLID);
        if (random.nextBoolean()) {
          world.setBiome(x, z, x + PATCH - 1, z + PATCH - 1, Biome.BARREN);
        }
      }
    }
    return world;
  }

  private void play(BooleanSupplier hasTime) {
    List<String> archetypes = engine.archetypes();
    for (int i = 0; i < AGENTS && !archetypes.isEmpty(); i++) {
      spawn(archetypes.get(i % archetypes.size()));
    }
    long player = world.spawn("", openCoordinate(), 0, openCoordinate());
    world.setObserver(player, true);
    int tick = 0;
    do {
      world.move(player, openCoordinate(), 0, openCoordinate());
      for (int end = tick + TICKS_A_VISIT; tick < end; tick++) {
        engine.setCalendar(0, (7 + 24.0 * tick / TICKS) % 24);
        engine.tickNanos(TICK_NANOS);
        replaceDead();
      }
    } while (tick < TICKS && hasTime.getAsBoolean());
  }

  private void replaceDead() {
    for (long victim : dead) {
      Agent agent = engine.agent(victim);
      if (agent != null) {
        spawn(agent.archetype());
        world.remove(victim);
      }
    }
    dead.clear();
  }

  private void spawn(String archetype) {
    world.spawnAgent(archetype, openCoordinate(), 0, openCoordinate());
  }

  /** The rocks are in the first cells of each patch. */
  private double openCoordinate() {
    return PATCH * random.nextInt(SIDE / PATCH) + random.nextDouble(4, PATCH - 1);
  }
}
