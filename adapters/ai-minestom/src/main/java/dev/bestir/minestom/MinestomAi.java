package dev.bestir.minestom;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.world.Combat;
import dev.bestir.world.DistanceDetail;
import dev.bestir.world.WorldDomain;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventFilter;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.event.entity.EntitySpawnEvent;
import net.minestom.server.event.entity.EntityVelocityEvent;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import net.minestom.server.event.instance.InstanceChunkLoadEvent;
import net.minestom.server.event.instance.InstanceChunkUnloadEvent;
import net.minestom.server.event.instance.InstanceSectionInvalidateEvent;
import net.minestom.server.event.instance.InstanceTickEvent;
import net.minestom.server.event.instance.InstanceUnregisterEvent;
import net.minestom.server.event.instance.RemoveEntityFromInstanceEvent;
import net.minestom.server.event.trait.InstanceEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.tag.Tag;
import org.jspecify.annotations.Nullable;

/**
 * An engine that runs the mobs of one Minestom instance. An agent's entity id is {@link
 * Entity#getEntityId}.
 *
 * <p>The engine runs in the instance's tick, while no entity ticks. Minestom fires events on many
 * threads, so they are queued, and handled in order at the start of that tick.
 */
public final class MinestomAi implements AutoCloseable {
  /** The faction of players in survival and adventure mode. Other players have none. */
  public static final String PLAYERS = "players";

  /** Holds the name of a mob's latest attack, for listeners to {@link EntityAttackEvent}. */
  public static final Tag<String> ATTACK = Tag.Transient("bestir:attack");

  private static final long TICK_NANOS = 1_000_000_000L / ServerFlag.SERVER_TICKS_PER_SECOND;
  private static final long TICKS_A_DAY = 24_000;

  /** Minecraft's time 0 is 06:00. */
  private static final long TICKS_TO_DAWN = 6_000;

  private final Instance instance;
  private final Engine engine;
  private final EventNode<InstanceEvent> events = EventNode.type("bestir", EventFilter.INSTANCE);
  private final Queue<Runnable> queued = new ConcurrentLinkedQueue<>();
  private final MobRegistry mobs;
  private final InstanceTerrain terrain;
  private final MobPhysics physics;

  private final InstanceDoors doors;
  private final InstanceCombat combat;
  private final PostureAnimator animator;
  private final UnloadedMobs unloaded;
  private final @Nullable DistanceDetail detail;
  private volatile boolean closed;

  private MinestomAi(Instance instance, EngineBuilder builder, MinestomOptions options) {
    this.instance = instance;
    mobs = new MobRegistry(instance);
    terrain = new InstanceTerrain(instance);
    physics = new MobPhysics(instance, terrain);
    doors = new InstanceDoors(instance, terrain);
    combat = new InstanceCombat(mobs);
    animator = new PostureAnimator(mobs, options.animation);

    InstanceBodies bodies = new InstanceBodies(mobs, physics, this::relocate);
    detail = options.tiers == null ? null : options.tiers.apply(bodies);
    EngineBuilder own = builder.copy().host(bodies).host(terrain).host(doors).host(combat);
    engine = (detail == null ? own : own.detail(detail)).listener(animator).build();
    if (engine.context().service(Combat.SERVICE) instanceof InstanceCombat) {
      bodies.assumeHostileByFaction();
    }
    unloaded = new UnloadedMobs(instance, engine, mobs, physics, queued::add, this::forget);
  }

  /** Attaches an engine with the {@linkplain MinestomOptions#DEFAULT default options}. */
  public static MinestomAi attach(Instance instance, EngineBuilder builder) {
    return attach(instance, builder, MinestomOptions.DEFAULT);
  }

  /**
   * Builds an engine with the instance as its host, and ticks it with the instance from now on.
   *
   * @param builder has your domains and profiles, and isn't changed. A port that it names with
   *     {@link EngineBuilder#service} takes the place of the adapter's.
   */
  public static MinestomAi attach(
      Instance instance, EngineBuilder builder, MinestomOptions options) {
    MinestomAi ai = new MinestomAi(instance, builder, options);
    ai.listen(options);
    return ai;
  }

  /**
   * Gives an entity an archetype. Safe from any thread.
   *
   * @return its agent, on the first tick at which the entity has spawned. Never wait for that on a
   *     tick thread. An unknown archetype fails it, and is reported to Minestom's exception
   *     manager.
   * @throws IllegalArgumentException for a player, or unless {@code setInstance} has been called
   *     with this instance
   * @throws IllegalStateException if this has been closed
   */
  public CompletableFuture<Agent> add(LivingEntity entity, String archetype) {
    if (closed) {
      throw new IllegalStateException("This MinestomAi has been closed");
    }
    if (entity instanceof Player) {
      throw new IllegalArgumentException("A player can't be given an archetype");
    }
    if (!instance.equals(entity.getInstance())) {
      throw new IllegalArgumentException(
          "Call setInstance on the " + entity.getEntityType().name() + " before adding it");
    }
    CompletableFuture<Agent> agent = new CompletableFuture<>();
    Mob mob = mobs.announce(entity);
    queued.add(() -> attachOnceSpawned(mob, archetype, agent));
    return agent;
  }

  /**
   * Returns the engine. Use it before the server starts, or from the instance's scheduler; from
   * elsewhere, as in a player's or an entity's event, use its {@linkplain Engine#inbox inbox}.
   */
  public Engine engine() {
    return engine;
  }

  /** Stops at the next tick, and detaches every agent. Safe from any thread. */
  @Override
  public void close() {
    closed = true;
  }

  private void listen(MinestomOptions options) {
    events.addListener(InstanceTickEvent.class, _ -> tick());
    events.addListener(
        InstanceUnregisterEvent.class,
        _ -> {
          close();
          unloaded.close();
        });
    events.addListener(
        InstanceChunkUnloadEvent.class, event -> unloaded.takeFrom(event.getChunk()));
    events.addListener(RemoveEntityFromInstanceEvent.class, event -> left(event.getEntity()));
    events.addListener(EntityVelocityEvent.class, event -> pushed(event.getEntity()));
    if (options.attackDamage) {
      events.addListener(EntityAttackEvent.class, combat::dealDamage);
    }
    queue(InstanceBlockUpdateEvent.class, event -> terrain.blockChanged(event.getBlockPosition()));
    queue(
        InstanceSectionInvalidateEvent.class,
        event -> terrain.sectionChanged(event.sectionX(), event.sectionY(), event.sectionZ()));
    queue(InstanceChunkUnloadEvent.class, event -> terrain.chunkChanged(event.getChunk()));
    queue(InstanceChunkLoadEvent.class, event -> chunkLoaded(event.getChunk()));
    queue(EntityDamageEvent.class, event -> combat.reportHit(engine, event));
    queue(EntityDeathEvent.class, event -> died(event.getEntity()));
    queue(EntitySpawnEvent.class, event -> spawned(event.getEntity()));
    instance.eventNode().addChild(events);
    queued.add(() -> instance.getEntities().forEach(this::spawned));
  }

  private <E extends InstanceEvent> void queue(Class<E> type, Consumer<E> handler) {
    events.addListener(type, event -> queued.add(() -> handler.accept(event)));
  }

  private void tick() {
    // What is queued meanwhile waits for the next tick.
    for (int left = queued.size(); left > 0; left--) {
      try {
        queued.remove().run();
      } catch (RuntimeException fault) {
        MinecraftServer.getExceptionManager().handleException(fault);
      }
    }
    mobs.readPositions();
    if (closed) {
      mobs.all().forEach(mob -> forget(mob.entity));
      unloaded.close();
      instance.eventNode().removeChild(events);
    } else {
      long time = instance.getTime() + TICKS_TO_DAWN;
      engine.setCalendar(
          (int) Math.floorDiv(time, TICKS_A_DAY),
          24.0 * Math.floorMod(time, TICKS_A_DAY) / TICKS_A_DAY);
      engine.tickNanos(TICK_NANOS);
    }
    doors.tick();
    physics.tick(engine);
    animator.tick(engine);
  }

  private void attachOnceSpawned(Mob mob, String archetype, CompletableFuture<Agent> result) {
    if (closed || !(mob.unloaded || instance.equals(mob.entity.getInstance()))) {
      result.cancel(false);
    } else if (!mob.unloaded && instance.getEntityById(mob.entity.getEntityId()) == null) {
      queued.add(() -> attachOnceSpawned(mob, archetype, result));
    } else {
      try {
        result.complete(attachNow(mob, archetype));
      } catch (RuntimeException refused) {
        result.completeExceptionally(refused);
        throw refused;
      }
    }
  }

  private Agent attachNow(Mob mob, String archetype) {
    // This throws for an archetype that has no body, before anything has changed.
    engine.field(archetype, WorldDomain.FACTION);
    Agent agent = engine.attach(mob.entity.getEntityId(), archetype);
    agent.setThrottleable(true);
    mob.readProfile(engine, archetype);
    mobs.add(mob);
    physics.watch(mob);
    return agent;
  }

  /** Waits for the next tick, since the engine is in the middle of this one. */
  private void relocate(Mob mob, Pos position) {
    queued.add(() -> unloaded.relocate(mob, position));
  }

  private void chunkLoaded(Chunk chunk) {
    terrain.chunkChanged(chunk);
    unloaded.returnTo(chunk);
  }

  private void spawned(Entity entity) {
    mobs.spawned(entity);
    observe(entity, true);
  }

  private void observe(Entity entity, boolean observing) {
    if (detail != null && entity instanceof Player) {
      detail.setObserver(entity.getEntityId(), observing);
    }
  }

  private void pushed(Entity entity) {
    Mob mob = mobs.mobOf(entity);
    if (mob != null) {
      physics.notePush(mob);
    }
  }

  private void died(Entity entity) {
    Agent agent = engine.agent(entity.getEntityId());
    if (agent != null) {
      agent.setState(Agent.State.DYING);
    }
  }

  private void left(Entity entity) {
    Mob mob = mobs.mobOf(entity);
    if (entity instanceof LivingEntity living && (mob == null || !mob.unloaded)) {
      queued.add(() -> forget(living));
    }
  }

  private void forget(LivingEntity entity) {
    observe(entity, false);
    engine.gone(entity.getEntityId());
    mobs.remove(entity);
  }
}
