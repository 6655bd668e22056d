package dev.bestir.sandbox.town;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.creatures.Creatures;
import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.Players;
import dev.bestir.sandbox.run.Saved;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.townsfolk.town.TownHost;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/**
 * Copies of the first town of a town file, with deer and wolves around them. A creature that is
 * killed is replaced at its home, and a resident by the town's own rules.
 */
public final class TownScenario implements Scenario, TownHost {
  private static final int MOST_RESIDENTS = 20_000;
  private static final double TOUGHNESS = 4;
  private static final int HERD = 6;
  private static final int WOLVES = 2;

  private final GridWorld world;
  private final Engine engine;
  private final TownMonitor monitor;
  private final Map<String, long[]> deaths = new HashMap<>();
  private final LongArrayList dead = new LongArrayList(64);
  private final long seed;
  private Players players;

  private TownScenario(Setup setup, GridWorld world, Domain... more) {
    this.world = world;
    seed = setup.seed();
    EngineBuilder builder = builder(setup, world).service(TownHost.SERVICE, this);
    List.of(more).forEach(builder::domain);
    engine = builder.build();
    world.connect(engine);
    world
        .routeMap()
        .router(Abilities.WALKER)
        .prepare(Cells.of(0, 0, 0), Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1));
    world.onDeath((victim, killer) -> dead.add(victim));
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
    return people.and(requireNonNull(setup.town()).data());
  }

  /** Starts with one town and a player, unless the setup says otherwise, and any more domains. */
  public static TownScenario start(Setup setup, Domain... more) {
    if (setup.map() != null) {
      throw new UnusableInputException("--map: a town lays out its own ground");
    }
    TownGround ground = survey(setup, more);
    GridWorld world = new GridWorld(ground.terrain());
    world.setDamage("bite", 35);
    world.setDamage("butt", 4);
    world.setDamage("spear", 35);
    world.setHostile("grazers", "villagers", false);
    world.setHostile("villagers", "grazers", false);
    TownScenario scenario = new TownScenario(setup, world, more);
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
    return setup
        .builder(world, TownDomain.profiles().and(Creatures.profiles()))
        .profiles(requireNonNull(setup.town()).data());
  }

  /** Founds the town once in an engine of its own, to learn how much ground it needs. */
  private static TownGround survey(Setup setup, Domain... more) {
    EngineBuilder builder = builder(setup, new GridWorld(new FlatTerrain(1, 1)));
    List.of(more).forEach(builder::domain);
    Towns towns = Towns.of(builder.build().context());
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
      throw new UnusableInputException("--town: " + e.getMessage());
    }
    for (int copy = 0; copy < ground.copies && !unloaded; copy++) {
      spawnPack("passive_day_active", HERD, 3L * copy, ground.at(copy, 10, 10));
      spawnPack(
          "passive_wanderer",
          HERD,
          3L * copy + 1,
          ground.at(copy, ground.width() - 30, ground.depth() - 8));
      spawnPack(
          "aggressive_melee",
          WOLVES,
          3L * copy + 2,
          ground.at(copy, ground.width() - 12, ground.depth() - 14));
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

  private void spawnPack(String archetype, int size, long pack, long place) {
    for (int i = 0; i < size && engine.archetypes().contains(archetype); i++) {
      world
          .spawnAgent(
              archetype, Places.x(place) + 2 * (i % 3), 0, Places.z(place) + (i < 3 ? 0 : 2))
          .join(Creatures.PACK, pack);
    }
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
    for (int i = 0; i < dead.size(); i++) {
      bury(dead.get(i));
    }
    dead.clear();
  }

  @Override
  public long deaths(String archetype) {
    long[] count = deaths.get(archetype);
    return count == null ? 0 : count[0];
  }

  @Override
  public void report(PrintWriter out) {
    new TownReport(monitor, towns()).print(out);
  }

  @Override
  public void report(ObjectNode document) {
    new TownReport(monitor, towns()).fill(document.putObject("village"));
  }

  private void bury(long victim) {
    Agent agent = engine.agent(victim);
    Context context = engine.context().other(victim);
    if (agent == null || context == null) {
      return;
    }
    deaths.computeIfAbsent(agent.archetype(), archetype -> new long[1])[0]++;
    long home = context.get(WorldDomain.HOME);
    if (towns().personOf(victim) == null && home != Key.NONE) {
      spawnPack(agent.archetype(), 1, agent.group(Creatures.PACK), home);
    }
    world.remove(victim);
  }
}
