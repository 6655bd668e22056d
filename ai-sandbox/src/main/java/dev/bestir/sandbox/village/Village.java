package dev.bestir.sandbox.village;

import static java.time.Duration.ofSeconds;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.creatures.Creatures;
import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.Players;
import dev.bestir.sandbox.run.Saved;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/**
 * Villages of 60 with wildlife around them, in one engine. A creature that is killed is replaced at
 * its home; a villager is not.
 */
public final class Village implements Scenario {
  private static final Duration HOUR = ofSeconds(Clock.DAY_SECONDS).dividedBy(24);
  private static final int MOST_VILLAGERS = 240_000;
  private static final String VILLAGERS = "villagers";

  private final GridWorld world;
  private final GridTown town;
  private final Engine engine;
  private final Players players;
  private final VillageMonitor monitor;
  private final Map<String, long[]> deaths = new HashMap<>();

  /** Each one that died in this step, followed by its killer. */
  private final LongArrayList dead = new LongArrayList(64);

  private Village(GridWorld world, GridTown town, Engine engine, long seed) {
    this.world = world;
    this.town = town;
    this.engine = engine;
    players = new Players(world, seed);
    monitor = new VillageMonitor(world, town, engine);
    world
        .routeMap()
        .router(Abilities.WALKER)
        .prepare(Cells.of(0, 0, 0), Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1));
    world.onDeath((victim, killer) -> dead.with(victim, killer));
  }

  /**
   * Starts with 60 villagers and a player, unless the setup says otherwise, and any more domains.
   */
  public static Village start(Setup setup, Domain... more) {
    int people = setup.agents().orElse(VillageSpawner.VILLAGERS);
    if (setup.map() != null) {
      throw new UnusableInputException("--map: a village lays out its own ground");
    }
    if (people > MOST_VILLAGERS) {
      throw new UnusableInputException("--agents: the villages hold at most 240,000");
    }
    int villages = (people + VillageSpawner.VILLAGERS - 1) / VillageSpawner.VILLAGERS;
    int across = (int) Math.ceil(Math.sqrt(villages));
    List<VillageLayout> layouts =
        IntStream.range(0, villages)
            .mapToObj(village -> VillageLayout.of(village, across))
            .toList();
    FlatTerrain terrain =
        new FlatTerrain(
            across * VillageLayout.SIDE, layouts.get(villages - 1).north() + VillageLayout.SIDE);
    layouts.forEach(layout -> layout.buildTerrain(terrain));
    GridWorld world = new GridWorld(terrain);
    setRules(world);
    GridTown town = new GridTown(world, HOUR);
    town.setWeather(-2, 16); // Cold enough that a night without a fire matters.
    layouts.forEach(layout -> layout.addSites(town));
    Engine engine = connect(setup, world, town, more);
    VillageSpawner spawner = new VillageSpawner(world, town, engine);
    layouts.forEach(
        layout ->
            spawner.spawnVillagers(
                layout,
                Math.min(
                    VillageSpawner.VILLAGERS,
                    people - layout.village() * VillageSpawner.VILLAGERS)));
    layouts.forEach(spawner::spawnWildlife);
    for (int i = 0; i < setup.players().orElse(1); i++) {
      VillageLayout layout = layouts.get(i % villages);
      world.setObserver(world.spawn("", layout.x(40 + i / villages % 40), 0, layout.z(59)), true);
    }
    return new Village(world, town, engine, setup.seed());
  }

  /** Goes on from a save. */
  public static Village restore(Setup setup, Saved saved) {
    GridWorld world = GridWorld.restore(saved.world());
    GridTown town = GridTown.restore(world, saved.own());
    Engine engine = connect(setup, world, town);
    engine.load(saved.engine());
    return new Village(world, town, engine, setup.seed());
  }

  private static void setRules(GridWorld world) {
    world.setDamage("bite", 35);
    world.setDamage("butt", 4);
    world.setDamage("bow", 50);
    world.setDamage("spear", 35);
    world.setHostile("grazers", VILLAGERS, false);
  }

  private static Engine connect(Setup setup, GridWorld world, GridTown town, Domain... more) {
    EngineBuilder builder =
        setup.builder(world, Townsfolk.profiles().and(Creatures.profiles())).host(town);
    List.of(more).forEach(builder::domain);
    Engine engine = builder.build();
    world.connect(engine);
    town.connect(engine);
    return engine;
  }

  /** Returns the sites, goods and names. */
  public GridTown town() {
    return town;
  }

  @Override
  public GridWorld world() {
    return world;
  }

  @Override
  public Engine engine() {
    return engine;
  }

  @Override
  public void step(long nanos) {
    long from = engine.now();
    players.walk(engine, nanos);
    town.tick();
    Clock.tick(engine, nanos);
    monitor.observe(from);
    for (int i = 0; i < dead.size(); i += 2) {
      handleDeath(dead.get(i), dead.get(i + 1));
    }
    dead.clear();
  }

  @Override
  public byte[] save() {
    return town.save();
  }

  @Override
  public long deaths(String archetype) {
    long[] count = deaths.get(archetype);
    return count == null ? 0 : count[0];
  }

  @Override
  public void report(PrintWriter out) {
    new VillageReport(monitor, town, engine).print(out);
  }

  @Override
  public void report(ObjectNode document) {
    new VillageReport(monitor, town, engine).fill(document.putObject("village"));
  }

  private void handleDeath(long victim, long killer) {
    Agent agent = engine.agent(victim);
    Context context = engine.context().other(victim);
    if (agent == null || context == null) {
      return;
    }
    deaths.computeIfAbsent(agent.archetype(), archetype -> new long[1])[0]++;
    long home = context.get(WorldDomain.HOME);
    boolean wild = town.village(victim) == Key.NONE;
    if (wild && home != Key.NONE) {
      world
          .spawnAgent(agent.archetype(), Places.x(home), 0, Places.z(home))
          .join(Creatures.PACK, agent.group(Creatures.PACK));
    }
    Agent hunter = killer == Key.NONE ? null : engine.agent(killer);
    if (wild && hunter != null && "stalk".equals(hunter.action())) {
      // The body stays for the hunter to butcher.
      agent.detach();
    } else {
      town.remove(victim);
    }
  }
}
