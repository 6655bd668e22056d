package dev.bestir.sandbox.village;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.DeathToll;
import dev.bestir.sandbox.run.Players;
import dev.bestir.sandbox.run.Saved;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.run.Wildlife;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Villages of 60 with wildlife around them, in one engine. A creature that is killed is replaced at
 * its home; a villager is not.
 */
public final class Village implements Scenario {

  private static final int MOST_VILLAGERS = 240_000;
  private static final String VILLAGERS = "villagers";

  private final GridWorld world;
  private final GridTown town;
  private final Engine engine;
  private final Players players;
  private final VillageMonitor monitor;
  private final DeathToll deaths;

  private Village(GridWorld world, GridTown town, Engine engine, long seed) {
    this.world = world;
    this.town = town;
    this.engine = engine;
    players = new Players(world, seed);
    monitor = new VillageMonitor(world, town, engine);

    deaths = new DeathToll(world, engine, this::handleDeath);
  }

  /** Starts with 60 villagers and a player, unless the setup says otherwise. */
  public static Village start(Setup setup) {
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
    GridTown town = new GridTown(world, Clock.HOUR);
    town.setWeather(-2, 16); // Cold enough that a night without a fire matters.
    layouts.forEach(layout -> layout.addSites(town));
    Engine engine = connect(setup, world, town);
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

  private static Engine connect(Setup setup, GridWorld world, GridTown town) {
    EngineBuilder builder =
        setup.builder(world, Townsfolk.profiles().and(Creatures.profiles())).host(town);
    Engine engine = Setup.connect(builder, world);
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
    deaths.settle();
  }

  @Override
  public byte[] save() {
    return town.save();
  }

  @Override
  public long deaths(String archetype) {
    return deaths.of(archetype);
  }

  @Override
  public void report(PrintWriter out) {
    new VillageReport(monitor, town, engine).print(out);
  }

  @Override
  public void report(ObjectNode document) {
    new VillageReport(monitor, town, engine).fill(document.putObject("village"));
  }

  private void handleDeath(Agent agent, long killer) {
    long victim = agent.entity();
    long home = Wildlife.homeOf(engine, agent);
    boolean wild = town.village(victim) == Key.NONE;
    if (wild && home != Key.NONE) {
      Wildlife.respawn(world, agent, home);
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
