package dev.bestir.minestom;

import static net.minestom.server.coordinate.CoordConversion.chunkIndex;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.world.WorldDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.event.instance.RemoveEntityFromInstanceEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the mobs of unloaded chunks. Minestom removes such entities for good, so they are first
 * moved to an empty instance, where they don't tick. Each comes back as the same object with the
 * same id, and so with its subclass, its metadata and its place in other agents' memories.
 */
final class UnloadedMobs {
  /** {@code state} is the one to resume, or null for an agent that lives on meanwhile. */
  private record Stored(Mob mob, Pos position, Agent.@Nullable State state) {}

  private final Instance instance;
  private final Engine engine;
  private final MobRegistry mobs;
  private final MobPhysics physics;
  private final Executor nextTick;
  private final Consumer<LivingEntity> forget;
  private final Map<Long, List<Stored>> byChunk = new HashMap<>();
  private final Map<Mob, Stored> byMob = new HashMap<>();
  private @Nullable InstanceContainer storage;

  UnloadedMobs(
      Instance instance,
      Engine engine,
      MobRegistry mobs,
      MobPhysics physics,
      Executor nextTick,
      Consumer<LivingEntity> forget) {
    this.forget = forget;
    this.instance = instance;
    this.engine = engine;
    this.mobs = mobs;
    this.physics = physics;
    this.nextTick = nextTick;
  }

  /** Runs on the thread that unloads the chunk, just before Minestom empties it. */
  void takeFrom(Chunk chunk) {
    for (Entity entity : List.copyOf(instance.getChunkEntities(chunk))) {
      Mob mob = mobs.mobOf(entity);
      if (mob != null && !mob.entity.isDead()) {
        Pos position = entity.getPosition();
        store(mob);
        nextTick.execute(() -> suspend(mob, position));
      }
    }
  }

  /** Has a mob that has travelled while unloaded appear at a position, now or when that loads. */
  void relocate(Mob mob, Pos position) {
    Chunk chunk = instance.getChunkAt(position);
    boolean loaded = chunk != null && chunk.isLoaded();
    Stored stored = unfile(mob);
    if (stored != null) {
      file(new Stored(mob, position, stored.state()));
      if (chunk != null && loaded) {
        returnTo(chunk);
      }
    } else if (!loaded && !mob.entity.isDead() && instance.equals(mob.entity.getInstance())) {
      store(mob);
      suspend(mob, position);
    }
  }

  private void store(Mob mob) {
    mob.unloaded = true;
    mob.entity.setInstance(storage(), Pos.ZERO).join();
    MinecraftServer.process().dispatcher().removeElement(mob.entity);
  }

  /** Brings back the mobs of a chunk. */
  void returnTo(Chunk chunk) {
    List<Stored> stored =
        chunk.isLoaded() ? byChunk.get(chunkIndex(chunk.getChunkX(), chunk.getChunkZ())) : null;
    for (Stored each : stored == null ? List.<Stored>of() : List.copyOf(stored)) {
      if (isStored(each.mob())) {
        each.mob().unloaded = false;
        each.mob().entity.setInstance(instance, each.position()).join();
      }
      release(each.mob());
    }
  }

  /** Removes the stored entities, as Minestom would have. */
  synchronized void close() {
    byChunk.clear();
    byMob.clear();
    if (storage != null) {
      List.copyOf(storage.getEntities()).forEach(Entity::remove);
      MinecraftServer.getInstanceManager().unregisterInstance(storage);
      storage = null;
    }
  }

  private void suspend(Mob mob, Pos position) {
    Agent agent = mob.agent(engine);
    if (agent != null && engine.field(agent.archetype(), WorldDomain.LIVES_UNLOADED)) {
      file(new Stored(mob, position, null));
      agent.wake();
      return;
    }
    file(new Stored(mob, position, agent == null ? Agent.State.ACTIVE : agent.state()));
    if (agent != null) {
      agent.setState(Agent.State.SUSPENDED);
    }
  }

  private void file(Stored stored) {
    byChunk.computeIfAbsent(chunkIndex(stored.position()), _ -> new ArrayList<>()).add(stored);
    byMob.put(stored.mob(), stored);
  }

  private @Nullable Stored unfile(Mob mob) {
    Stored stored = byMob.remove(mob);
    if (stored != null) {
      byChunk.computeIfPresent(
          chunkIndex(stored.position()),
          (_, all) -> all.remove(stored) && all.isEmpty() ? null : all);
    }
    return stored;
  }

  /** Resumes or forgets a mob that has left storage, whoever took it out. */
  private void release(Mob mob) {
    Stored stored = unfile(mob);
    if (stored == null) {
      return;
    }
    // Its next chunk may have unloaded already.
    mob.unloaded = isStored(mob);
    Agent agent = mob.agent(engine);
    if (!mob.unloaded && !instance.equals(mob.entity.getInstance())) {
      forget.accept(mob.entity);
    } else if (agent != null) {
      Agent.State resumed = stored.state() == null ? agent.state() : stored.state();
      agent.setState(mob.entity.isDead() ? Agent.State.DYING : resumed);
      agent.wake();
      physics.watch(mob);
    }
  }

  private void leftStorage(RemoveEntityFromInstanceEvent event) {
    Mob mob = mobs.mobOf(event.getEntity());
    if (mob != null && mob.unloaded) {
      nextTick.execute(() -> release(mob));
    }
  }

  private synchronized boolean isStored(Mob mob) {
    return storage != null && storage.equals(mob.entity.getInstance());
  }

  private synchronized Instance storage() {
    if (storage == null) {
      storage = MinecraftServer.getInstanceManager().createInstanceContainer(ChunkLoader.noop());
      storage.loadChunk(0, 0).join();
      storage.eventNode().addListener(RemoveEntityFromInstanceEvent.class, this::leftStorage);
    }
    return storage;
  }
}
