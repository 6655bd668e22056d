package dev.bestir.sandbox.town;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.DeathToll;
import dev.bestir.sandbox.run.Players;
import dev.bestir.sandbox.run.Saved;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.run.Wildlife;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.townsfolk.town.TownHost;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.world.Places;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Copies of the first town of a town file, with deer and wolves around them. A creature that is
 * killed is replaced at its home, and a resident by the town's own rules.
 */
public final class TownScenario implements Scenario, TownHost {
  private static final int MOST_RESIDENTS = 20_000;
  private static final double TOUGHNESS = 4;
  private static final List<String> WILDLIFE =
      List.of("passive_day_active", "passive_wanderer", "aggressive_melee");

  private final GridWorld world;
  private final Engine engine;
  private final TownMonitor monitor;
  private final DeathToll deaths;

  private final long seed;
  private Players players;

  private TownScenario(Setup setup, GridWorld world) {
    this.world = world;
    seed = setup.seed();
    engine = Setup.connect(builder(setup, world).service(TownHost.SERVICE, this), world);

    deaths = new DeathToll(world, engine, (victim, killer) -> bury(victim));
    monitor = new TownMonitor(world, engine);
    players = new Players(world, seed);
  }

  /** Returns a town file, or the built-in town of that name if there is no such file. */
  public static Profiles read(Path file) {
    if (Files.exists(file)) {
      return Profiles.at(file);
    }
    return switch (file.toString()) {
      case "village" -> TownDomain.village();
      case "port" -> TownDomain.port();
      default ->
          throw new UnusableInputException(
              file + ": no such file; the built-in towns are village and port");
    };
  }

  /** Returns the town file, with the profiles that the run uses. */
  public static Profiles profiles(Setup setup) {
    Profiles people =
        setup.profiles() == null
            ? TownDomain.profiles().and(Creatures.profiles())
            : setup.profiles();
    return requireNonNull(setup.town()).data().and(people);
  }

  /** Starts with one town and a player, unless the setup says otherwise. */
  public static TownScenario start(Setup setup) {
    if (setup.map() != null) {
      throw new UnusableInputException("--map: a town lays out its own ground");
    }
    TownGround ground = survey(setup);
    GridWorld world = new GridWorld(ground.terrain());
    world.setDamage("bite", 35);
    world.setDamage("butt", 4);
    world.setDamage("spear", 35);
    world.setHostile("grazers", "villagers", false);
    world.setHostile("villagers", "grazers", false);
    TownScenario scenario = new TownScenario(setup, world);
    scenario.populate(ground, requireNonNull(setup.town()).unloaded(), setup.players().orElse(1));
    scenario.monitor.begin();
    return scenario;
  }

  /** Goes on from a save. */
  public static TownScenario restore(Setup setup, Saved saved) {
    if (setup.town() == null || saved.own().length > 0) {
      throw new IllegalArgumentException(
          setup.town() == null
              ? "it was run with --town, so give that again"
              : "it was run without --town");
    }
    TownScenario scenario = new TownScenario(setup, GridWorld.restore(saved.world()));
    scenario.engine.load(saved.engine());
    scenario.towns().all().forEach(town -> town.setUnloaded(setup.town().unloaded()));
    scenario.monitor.begin();
    return scenario;
  }

  private static EngineBuilder builder(Setup setup, GridWorld world) {
    return setup.builder(world, TownDomain.profiles().and(Creatures.profiles()));
  }

  /** Founds the town once in an engine of its own, to learn how much ground it needs. */
  private static TownGround survey(Setup setup) {
    GridWorld nowhere = new GridWorld(new FlatTerrain(1, 1));
    Towns towns = Towns.of(Setup.connect(builder(setup, nowhere), nowhere).context());
    if (towns.layouts().isEmpty()) {
      throw new UnusableInputException("--town: the file has no entry under 'towns'");
    }
    Town sample = towns.found(towns.layouts().get(0), Places.of(0, 0, 0));
    int people = Math.max(1, sample.posts().values().stream().mapToInt(posts -> posts).sum());
    if (setup.agents().orElse(people) > MOST_RESIDENTS) {
      throw new UnusableInputException("--agents: the towns hold at most 20,000");
    }
    return new TownGround(sample, (setup.agents().orElse(people) + people - 1) / people);
  }

  private void populate(TownGround ground, boolean unloaded, int playerCount) {
    try {
      for (int copy = 0; copy < ground.copies; copy++) {
        Town town = towns().found(ground.layout, ground.origin(copy));
        town.setUnloaded(unloaded);
        town.populate();
      }
    } catch (IllegalArgumentException | IllegalStateException e) {
      String remedy =
          engine.archetypes().contains("resident")
              ? ""
              : ". With --profiles, the folder needs the residents' profile, such as a copy of profiles/resident.yaml";
      throw new UnusableInputException("--town: " + e.getMessage() + remedy);
    }
    for (int copy = 0; copy < ground.copies && !unloaded; copy++) {
      spawnWildlife(ground, copy);
    }
    for (int i = 0; i < playerCount && !unloaded; i++) {
      List<Site> sites = towns().all().get(i % ground.copies).sites();
      long place =
          sites.stream()
              .filter(site -> site.indoors() == 0)
              .findFirst()
              .orElse(sites.get(0))
              .place();
      world.setObserver(world.spawn("", Places.x(place), 0, Places.z(place)), true);
    }
    players = new Players(world, seed);
  }

  private void spawnWildlife(TownGround ground, int copy) {
    long[] places = {
      ground.at(copy, 10, 10),
      ground.at(copy, ground.width() - 30, ground.depth() - 8),
      ground.at(copy, ground.width() - 12, ground.depth() - 14)
    };
    for (int i = 0; i < places.length; i++) {
      if (engine.archetypes().contains(WILDLIFE.get(i))) {
        Wildlife.spawnPack(world, engine, WILDLIFE.get(i), 3L * copy + i, places[i]);
      }
    }
    Wildlife.spawnGuests(
        world,
        engine,
        WILDLIFE,
        copy,
        ground.at(copy, ground.width() - 14, 10),
        ground.at(copy, 10, ground.depth() - 14));
  }

  /** Returns the towns, and the people in them. */
  public Towns towns() {
    return Towns.of(engine.context());
  }

  @Override
  public long spawn(Person newcomer, String archetype, long place) {
    long entity = world.spawnAgent(archetype, Places.x(place), 0, Places.z(place)).entity();
    world.setToughness(entity, TOUGHNESS);
    monitor.arrived(entity);
    return entity;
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
    Clock.tick(engine, nanos);
    monitor.observe(from);
    deaths.settle();
  }

  @Override
  public long deaths(String archetype) {
    return deaths.of(archetype);
  }

  @Override
  public void report(PrintWriter out) {
    new TownReport(monitor, towns()).print(out);
  }

  @Override
  public void report(ObjectNode document) {
    new TownReport(monitor, towns()).fill(document.putObject("village"));
  }

  private void bury(Agent victim) {
    long home = Wildlife.homeOf(engine, victim);
    if (towns().personOf(victim.entity()) == null && home != Key.NONE) {
      Wildlife.respawn(world, victim, home);
    }
    world.remove(victim.entity());
  }
}
