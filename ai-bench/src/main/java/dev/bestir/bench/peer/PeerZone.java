package dev.bestir.bench.peer;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ai.sched.LoadBalancingScheduler;
import com.badlogic.gdx.ai.sched.Scheduler;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;

/**
 * The sandbox's zone, with gdx-ai in place of Bestir: a copy of its world and its creatures as they
 * start.
 *
 * <p>Each creature has a tree. The load-balancing scheduler has it sense and step twice a second,
 * and an arrival steps it at once. Walkers move on every tick. There are no tiers, since gdx-ai has
 * none.
 */
public final class PeerZone {
  static final long TICK_MILLIS = 50;

  private static final long TICK_NANOS = TICK_MILLIS * 1_000_000;
  private static final int TICKS_A_THINK = 10;
  private static final int TICKS_A_NOISE = 900;
  private static final double NOISE_RADIUS = 12;
  private static final double CALL_RADIUS = 24;
  private static final double MEAL_HEALS = 30;

  final SplittableRandom random = new SplittableRandom(1);
  final PeerSenses senses;
  final PeerMovement movement;
  long now;
  boolean dark;

  private final GridWorld world;
  private final Scheduler scheduler = new LoadBalancingScheduler(TICKS_A_THINK);
  private final LongObjectHashMap<PeerCreature> creatures = new LongObjectHashMap<>();
  private final List<PeerCreature> arrived = new ArrayList<>();
  private final List<PeerCreature> dead = new ArrayList<>();
  private final Pose pose = new Pose();
  private final Players players;
  private final long[] observers;

  /** Has no agents. It is only the clock by which the same players walk. */
  private final Engine clock;

  private long meals;
  private long sleeps;

  /** Copies a zone that hasn't been stepped yet. */
  public PeerZone(Setup setup, Scenario original) {
    world = GridWorld.restore(original.world().save());
    world
        .routeMap()
        .router(Abilities.WALKER)
        .prepare(Cells.of(0, 0, 0), Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1));
    senses = new PeerSenses(this, world);
    movement = new PeerMovement(world);
    players = new Players(world, setup.seed());
    observers = world.observers();
    clock = setup.builder(world, Creatures.profiles()).build();
    Engine engine = original.engine();
    Map<String, PeerSpecies> kinds = new HashMap<>();
    Map<Long, List<PeerCreature>> packs = new HashMap<>();
    engine.forEachAgent(
        entity -> {
          Agent agent = requireNonNull(engine.agent(entity));
          Context context = requireNonNull(engine.context().other(entity));
          copyCreature(
              agent,
              context,
              kinds.computeIfAbsent(
                  agent.archetype(),
                  id -> new PeerSpecies(engine.profile(id), WorldDomain.speed(context))),
              packs.computeIfAbsent(agent.group(Creatures.PACK), id -> new ArrayList<>()));
        });
  }

  /** Returns its copy of the world. */
  public GridWorld world() {
    return world;
  }

  /** Returns how many meals have been eaten. */
  public long meals() {
    return meals;
  }

  /** Returns how many times a creature has fallen asleep. */
  public long sleeps() {
    return sleeps;
  }

  /** Plays 50 ms. */
  public void step() {
    players.walk(clock, TICK_NANOS);
    Clock.tick(clock, TICK_NANOS);
    now += TICK_MILLIS;
    dark = clock.context().isBetweenHours(21, 5);
    long tick = now / TICK_MILLIS;
    for (int i = (int) (tick % TICKS_A_NOISE); i < observers.length; i += TICKS_A_NOISE) {
      world.locate(observers[i], pose);
      noise(pose.x(), pose.z());
    }
    scheduler.run(TICK_NANOS);
    movement.move(tick, arrived);
    for (int i = 0; i < arrived.size(); i++) {
      arrived.get(i).tree.step();
    }
    arrived.clear();
    for (int i = 0; i < dead.size(); i++) {
      replace(dead.get(i));
    }
    dead.clear();
  }

  void ate(PeerCreature creature) {
    meals++;
    world.heal(creature.entity, MEAL_HEALS);
  }

  void fellAsleep() {
    sleeps++;
  }

  /** Strikes at the target, or returns false if it has got out of reach. */
  boolean strike(PeerCreature attacker, PeerSpecies.PeerAttack attack) {
    PeerCreature victim = creatures.get(attacker.target);
    if (victim == null
        || world.health(victim.entity) <= 0
        || attacker.distanceTo(victim.x, victim.z) > attacker.species.sight) {
      attacker.forgetTarget();
      return false;
    }
    attacker.targetX = victim.x;
    attacker.targetZ = victim.z;
    if (attacker.distanceTo(victim.x, victim.z) > attack.range()) {
      movement.go(attacker, victim.x, victim.z, PeerTrees.RUNNING, attack.range() / 2);
      return false;
    }
    world.attack(attacker.entity, victim.entity, attack.name());
    for (PeerCreature mate : victim.pack) {
      if (mate.distanceTo(victim.x, victim.z) <= CALL_RADIUS) {
        mate.provoke(attacker, victim);
      }
    }
    if (world.health(victim.entity) <= 0) {
      dead.add(victim);
      attacker.forgetTarget();
      attacker.satedUntil = now + attacker.species.satedMillis;
      world.heal(attacker.entity, MEAL_HEALS);
    }
    return true;
  }

  private void copyCreature(
      Agent agent, Context context, PeerSpecies species, List<PeerCreature> pack) {
    world.locate(agent.entity(), pose);
    boolean curious = Trait.CURIOSITY.of(context) > 0.5;
    PeerCreature creature = new PeerCreature(this, species, pack, pose.x(), pose.z(), curious);
    creature.entity = agent.entity();
    creature.hunger = agent.facts().get(Creatures.HUNGER);
    creature.tiredness = agent.facts().get(Creatures.TIREDNESS);
    creature.restlessness = agent.facts().get(Creatures.RESTLESSNESS);
    pack.add(creature);
    // Automatic phasing reads every record for each that is added.
    scheduler.add(creature, TICKS_A_THINK, creatures.size() % TICKS_A_THINK);
    creatures.put(creature.entity, creature);
  }

  /**
   * The scheduler can't drop a record, so the young one takes over the dead one's, and its tree.
   */
  private void replace(PeerCreature creature) {
    noise(creature.x, creature.z);
    creature.tree.cancel();
    creature.tree.resetTask();
    movement.stop(creature);
    creatures.remove(creature.entity);
    world.remove(creature.entity);
    creature.entity = world.spawn(creature.species.faction, creature.homeX, 0, creature.homeZ);
    creatures.put(creature.entity, creature);
    creature.forgetTarget();
    creature.x = creature.homeX;
    creature.z = creature.homeZ;
    creature.hunger = random.nextDouble(5, 55);
    creature.tiredness = random.nextDouble(40);
    creature.restlessness = random.nextDouble(40);
  }

  private void noise(double x, double z) {
    world.near(
        x,
        0,
        z,
        NOISE_RADIUS,
        (entity, atX, atY, atZ) -> {
          PeerCreature hearer = creatures.get(entity);
          if (hearer != null && hearer.distanceTo(x, z) <= NOISE_RADIUS) {
            hearer.noiseUntil = now + 20_000;
            hearer.noiseX = x;
            hearer.noiseZ = z;
          }
          return true;
        });
  }
}
