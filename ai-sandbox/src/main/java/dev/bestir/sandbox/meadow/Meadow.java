package dev.bestir.sandbox.meadow;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.DeathToll;
import dev.bestir.sandbox.run.Players;
import dev.bestir.sandbox.run.Saved;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.run.Wildlife;
import dev.bestir.tree.Reason;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import java.util.SplittableRandom;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/**
 * Packs of creatures on open land, with players walking about. One that is killed is replaced at
 * its home within the same step, so the world and the engine hold all of the state.
 */
public final class Meadow implements Scenario {
  private static final int MEADOW_AGENTS = 300;
  private static final int MEADOW_PLAYERS = 2;
  private static final int ZONE_AGENTS = 10_000;
  private static final int AGENTS_PER_PLAYER = 1_000;
  private static final double BITE_PERCENT = 45;
  private static final double BUTT_PERCENT = 7;
  private static final double MEAL_HEALS_PERCENT = 30;
  private static final double DEATH_NOISE_RADIUS = 12;

  private final GridWorld world;
  private final Engine engine;
  private final Players players;
  private final DeathToll deaths;
  private final Pose pose = new Pose();

  /** Each one that the latest step removed, followed by the one that took its place. */
  private final LongArrayList successions = new LongArrayList(64);

  private Meadow(GridWorld world, Engine engine, long seed) {
    this.world = world;
    this.engine = engine;
    this.players = new Players(world, seed);

    deaths = new DeathToll(world, engine, (victim, killer) -> replace(victim));
    engine.addListener(
        new Listener() {
          @Override
          public void stepEnded(
              long entity, String archetype, String action, Ending ending, Reason reason) {
            if (ending == Ending.SUCCEEDED) {
              heal(entity, action);
            }
          }
        });
  }

  /** Starts the meadow: 300 creatures and 2 players, unless the setup says otherwise. */
  public static Scenario small(Setup setup) {
    return start(
        setup, setup.agents().orElse(MEADOW_AGENTS), setup.players().orElse(MEADOW_PLAYERS));
  }

  /**
   * Starts a zone: 10,000 creatures and a player for each 1,000, unless the setup says otherwise.
   */
  public static Scenario zone(Setup setup) {
    int agents = setup.agents().orElse(ZONE_AGENTS);
    return start(setup, agents, setup.players().orElse(Math.max(1, agents / AGENTS_PER_PLAYER)));
  }

  /** Goes on from a save of either. */
  public static Scenario restore(Setup setup, Saved saved) {
    GridWorld world = GridWorld.restore(saved.world());
    Engine engine = connect(setup, world);
    engine.load(saved.engine());
    return new Meadow(world, engine, setup.seed());
  }

  private static Scenario start(Setup setup, int agents, int players) {
    SplittableRandom random = new SplittableRandom(setup.seed());
    FlatTerrain map = setup.map();
    GridWorld world = new GridWorld(map == null ? MeadowTerrain.generate(agents, random) : map);
    MeadowTerrain.assignBiomes(world, random);
    world.setDamage("bite", BITE_PERCENT);
    world.setDamage("butt", BUTT_PERCENT);
    Engine engine = connect(setup, world);
    CreatureSpawner.spawn(world, engine, agents, random);
    for (long cell : MeadowTerrain.openCells(world, players, random)) {
      world.setObserver(world.spawn("", Cells.x(cell) + 0.5, 0, Cells.z(cell) + 0.5), true);
    }
    return new Meadow(world, engine, setup.seed());
  }

  private static Engine connect(Setup setup, GridWorld world) {
    return Setup.connect(setup.builder(world, Creatures.profiles()), world);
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
    players.walk(engine, nanos);
    Clock.tick(engine, nanos);
    successions.clear();
    deaths.settle();
  }

  @Override
  public long deaths(String archetype) {
    return deaths.of(archetype);
  }

  @Override
  public long successor(long entity) {
    int index = successions.indexOf(entity);
    return index % 2 == 0 ? successions.get(index + 1) : Key.NONE;
  }

  private void heal(long entity, String action) {
    switch (action) {
      case "eatVegetation" -> world.heal(entity, MEAL_HEALS_PERCENT);
      case "sleep" -> world.heal(entity, 100);
      default -> {}
    }
  }

  private void replace(Agent agent) {
    long victim = agent.entity();
    if (!world.locate(victim, pose)) {
      return;
    }
    long place = Places.of(pose.x(), 0, pose.z());
    long home = Wildlife.homeOf(engine, agent);
    Noticing.noise(engine.context(), place, DEATH_NOISE_RADIUS);
    successions.with(victim, Wildlife.respawn(world, agent, home == Key.NONE ? place : home));
    world.remove(victim);
  }
}
