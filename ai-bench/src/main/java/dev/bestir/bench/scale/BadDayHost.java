package dev.bestir.bench.scale;

import static java.time.Duration.ofSeconds;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Board;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Players;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.world.Biome;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** A zone, and what its host does to it on a bad day. Until {@link #disturb} the day is calm. */
final class BadDayHost {
  private static final int FULL_SIZE = 100_000;
  private static final int TOWN_SIDE = 100;
  private static final int PEN = 12;
  private static final int TICKS_AWAY = 10 * TickTimer.PER_SECOND;
  private static final int TICKS_A_MINUTE = 60 * TickTimer.PER_SECOND;

  private final BadDay day;
  private final int agents;
  private final Scenario zone;
  private final GridWorld world;
  private final Engine engine;
  private final Players players;
  private final SplittableRandom random = new SplittableRandom(TrialZones.SEED);
  private final Pose pose = new Pose();
  private final List<byte[]> unloaded = new ArrayList<>();
  private final long[] creatures;
  private long[] raiders = {};
  private long boss = Key.NONE;
  private long nanos = TickTimer.NANOS;
  private double hour;

  BadDayHost(BadDay day, int agents) {
    this.day = day;
    this.agents = agents;
    zone =
        Meadow.zone(
            new Setup(
                TrialZones.SEED,
                OptionalInt.of(agents),
                OptionalInt.of(day == BadDay.TOWN ? scaled(1_000) : TrialZones.players(agents)),
                null,
                day.isAmongDayGrazers()
                    ? Profiles.onClasspath(Creatures.class, "profiles/passive_day_active.yaml")
                    : null,
                null));
    world = zone.world();
    engine = zone.engine();
    players = new Players(world, TrialZones.SEED);
    creatures = TrialZones.entities(engine);
    hour = day == BadDay.TELEPORT ? 23 : 12;
  }

  Scenario zone() {
    return zone;
  }

  /** Does what the host does between two ticks, which are counted from the start of the trouble. */
  void disturb(int tick) {
    switch (day) {
      case NIGHTFALL -> hour = 21.5;
      case STALL -> nanos = tick == 0 ? TimeUnit.SECONDS.toNanos(5) : TickTimer.NANOS;
      case TELEPORT -> {
        if (tick % (3 * TickTimer.PER_SECOND) == 0) {
          TrialZones.teleport(world, world.observers()[0], world.sizeX(), random);
        }
      }
      case CHURN -> replace(tick);
      case RELOAD -> reload(tick);
      default -> {
        if (tick == 0) {
          begin();
        }
      }
    }
  }

  /** Does one pass of the host's loop. */
  void tick() {
    for (long raider : raiders) {
      world.damage(boss, 10, raider);
    }
    if (day.isAmongDayGrazers()) {
      // The scenario's own step would set the hour.
      players.walk(engine, nanos);
      engine.setCalendar(0, hour);
      engine.tickNanos(nanos);
    } else {
      zone.step(nanos);
    }
  }

  private void begin() {
    switch (day) {
      case TOWN ->
          Arrays.stream(world.observers())
              .forEach(player -> TrialZones.teleport(world, player, TOWN_SIDE, random));
      case BOSS -> raid();
      case UNREACHABLE -> makeGoalsUnreachable();
      default -> {}
    }
  }

  private void raid() {
    boss = world.spawnAgent("aggressive_melee", 0.5, 0, 0.5).entity();
    raiders =
        LongStream.generate(() -> world.spawn("players", 0.5, 0, 0.5)).limit(scaled(500)).toArray();
    world.setToughness(boss, 1e6);
    TrialZones.teleport(world, boss, 8, random);
    for (long raider : raiders) {
      world.setToughness(raider, 1e6);
      world.setObserver(raider, true);
      TrialZones.teleport(world, raider, 16, random);
    }
  }

  /** All starve where nothing grows, and every home is in a pen with no gate. */
  private void makeGoalsUnreachable() {
    FlatTerrain terrain = (FlatTerrain) world.routeMap().terrain();
    terrain.fill(0, 0, PEN, PEN, Terrain.SOLID);
    terrain.set(1, 1, Terrain.OPEN);
    world.setBiome(0, 0, world.sizeX() - 1, world.sizeZ() - 1, Biome.BARREN);
    for (long entity : creatures) {
      Board facts = TrialZones.agent(engine, entity).overrideFacts();
      facts.set(Creatures.HUNGER, 100);
      facts.set(WorldDomain.HOME, Places.of(1.5, 0, 1.5));
    }
  }

  private void reload(int tick) {
    if (tick == 0) {
      for (long entity : Arrays.copyOf(TrialZones.entities(engine), agents / 5)) {
        Agent agent = TrialZones.agent(engine, entity);
        unloaded.add(agent.export());
        agent.detach();
      }
    } else if (tick == TICKS_AWAY) {
      for (byte[] agent : unloaded) {
        engine.importAgent(
            agent,
            id -> world.contains(id) ? id : Key.NONE,
            ofSeconds(TICKS_AWAY / TickTimer.PER_SECOND));
      }
    }
  }

  private void replace(int tick) {
    long due =
        (tick + 1L) * agents / (3 * TICKS_A_MINUTE) - (long) tick * agents / (3 * TICKS_A_MINUTE);
    while (due > 0) {
      int index = random.nextInt(agents);
      Agent old = engine.agent(creatures[index]);
      if (old != null && world.locate(old.entity(), pose)) {
        Agent young = world.spawnAgent(old.archetype(), pose.x(), 0, pose.z());
        young.join(Creatures.PACK, old.group(Creatures.PACK));
        world.remove(old.entity());
        creatures[index] = young.entity();
        due--;
      }
    }
  }

  private int scaled(int players) {
    return (int) Math.max(1, (long) players * agents / FULL_SIZE);
  }
}
