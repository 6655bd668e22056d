package dev.bestir.bench.peer;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ai.btree.Task;
import dev.bestir.creatures.Creatures;
import dev.bestir.domain.Trait;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.Players;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.tree.Context;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * The sandbox's zone, with gdx-ai in place of Bestir: a copy of its world and its creatures as they
 * start. At each of its turns, a creature senses and then steps its own tree.
 */
public final class PeerZone {
  static final long TICK_MILLIS = 50;

  private static final long TICK_NANOS = TICK_MILLIS * 1_000_000;
  private static final int TICKS_A_NOISE = 900;
  private static final double NOISE_RADIUS = 12;

  private final GridWorld world;
  private final SplittableRandom random;
  private final PeerScheduler scheduler;
  private final PeerMovement movement;
  private final PeerThreats threats;
  private final PeerNoises noises;
  private final PeerFights fights;
  private final PeerNeeds needs;
  private final Consumer<PeerCreature> turn = this::takeTurn;
  private final Map<String, PeerSpecies> kinds = new HashMap<>();
  private final Pose pose = new Pose();
  private final Players players;
  private final long[] observers;

  /** Has no agents, and an empty world. It is only the clock by which the same players walk. */
  private final Engine clock;

  /** Copies a zone that hasn't been stepped yet. It has tiers, unless the setup names a detail. */
  public PeerZone(Setup setup, Scenario original) {
    Engine engine = original.engine();
    world = GridWorld.restore(original.world().save());
    world
        .routeMap()
        .router(Abilities.WALKER)
        .prepare(Cells.of(0, 0, 0), Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1));
    random = new SplittableRandom(setup.seed()).split();
    scheduler =
        new PeerScheduler(engine.stats().agents(), setup.detail() == null ? world.detail() : null);
    PeerSight sight = new PeerSight(world, scheduler);
    movement = new PeerMovement(world, scheduler, sight);
    threats = new PeerThreats(scheduler, sight);
    noises = new PeerNoises(world, scheduler);
    fights = new PeerFights(world, scheduler, movement, threats, noises, random);
    needs = new PeerNeeds(world, movement, random);
    players = new Players(world, setup.seed());
    observers = world.observers();
    clock = setup.builder(new GridWorld(new FlatTerrain(1, 1)), Creatures.profiles()).build();
    copyCreatures(engine, new PeerTrees(scheduler, movement, fights, needs));
  }

  /** Returns its copy of the world. */
  public GridWorld world() {
    return world;
  }

  /** Returns how many meals have been eaten. */
  public long meals() {
    return needs.meals;
  }

  /** Returns how many times a creature has fallen asleep. */
  public long sleeps() {
    return needs.sleeps;
  }

  /** Returns how many of an archetype have died. */
  public long deaths(String archetype) {
    PeerSpecies species = kinds.get(archetype);
    return species == null ? 0 : species.deaths;
  }

  /** Plays 50 ms. */
  public void step() {
    players.walk(clock, TICK_NANOS);
    Clock.tick(clock, TICK_NANOS);
    scheduler.now += TICK_MILLIS;
    world.segments().advance(scheduler.now);
    needs.dark = clock.context().isBetweenHours(21, 5);
    long tick = scheduler.now / TICK_MILLIS;
    for (int i = 0; i < observers.length; i++) {
      if ((tick + (long) i * TICKS_A_NOISE / observers.length) % TICKS_A_NOISE == 0) {
        world.locate(observers[i], pose);
        noises.make(observers[i], pose.x(), pose.z(), NOISE_RADIUS);
      }
    }
    movement.run();
    scheduler.run(turn);
    for (int i = 0; i < fights.dead.size(); i++) {
      replace(fights.dead.get(i));
    }
    fights.dead.clear();
  }

  private void takeTurn(PeerCreature creature) {
    long elapsed = scheduler.now - creature.sensedAt;
    if (elapsed == 0 || creature.health <= 0) {
      return;
    }
    creature.sensedAt = scheduler.now;
    movement.catchUp(creature);
    noises.update(creature);
    threats.update(creature, elapsed);
    needs.update(creature, elapsed);
    creature.tree.step();
    if (creature.tree.getStatus() == Task.Status.SUCCEEDED) {
      creature.tree.step();
    }
  }

  private void copyCreatures(Engine engine, PeerTrees trees) {
    List<Agent> agents = new ArrayList<>();
    engine.forEachAgent(entity -> agents.add(requireNonNull(engine.agent(entity))));
    Map<Long, List<PeerCreature>> packs = new HashMap<>();
    for (int i = 0; i < agents.size(); i++) {
      Agent agent = agents.get(i);
      Context context = requireNonNull(engine.context().other(agent.entity()));
      PeerSpecies species =
          kinds.computeIfAbsent(
              agent.archetype(),
              id -> new PeerSpecies(engine.profile(id), WorldDomain.speed(context)));
      List<PeerCreature> pack =
          packs.computeIfAbsent(agent.group(Creatures.PACK), id -> new ArrayList<>());
      world.locate(agent.entity(), pose);
      PeerCreature creature = new PeerCreature(i, species, pack, pose.x(), pose.z());
      creature.entity = agent.entity();
      creature.curious = Trait.CURIOSITY.of(context) > 0.5;
      creature.reactionMillis = Trait.reactionMillis(context);
      creature.hunger = agent.facts().get(Creatures.HUNGER);
      creature.tiredness = agent.facts().get(Creatures.TIREDNESS);
      creature.restlessness = agent.facts().get(Creatures.RESTLESSNESS);
      trees.build(creature);
      pack.add(creature);
      scheduler.add(creature);
    }
  }

  /** The young one takes over the dead one's object, and its tree. */
  private void replace(PeerCreature creature) {
    creature.species.deaths++;
    creature.tree.cancel();
    creature.tree.resetTask();
    noises.make(creature.entity, creature.x, creature.z, NOISE_RADIUS);
    scheduler.remove(creature);
    world.remove(creature.entity);
    long young = world.spawn(creature.species.faction, creature.homeX, 0, creature.homeZ);
    creature.beReborn(young, scheduler.now);
    creature.hunger = random.nextDouble(5, 55);
    creature.tiredness = random.nextDouble(40);
    creature.restlessness = random.nextDouble(40);
    scheduler.add(creature);
  }
}
