package dev.bestir.minestom;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.instance.Instance;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Finds an instance's mobs and other living entities by id. */
final class MobRegistry {
  private final Instance instance;
  private final LongObjectHashMap<Mob> byId = new LongObjectHashMap<>();

  /** The same mobs, for event listeners, which may run on any thread. */
  private final Map<Entity, Mob> shared = new ConcurrentHashMap<>();

  MobRegistry(Instance instance) {
    this.instance = instance;
  }

  /** Safe from any thread. From now on events treat the entity as a mob. */
  Mob announce(LivingEntity entity) {
    return shared.computeIfAbsent(entity, _ -> new Mob(entity));
  }

  void add(Mob mob) {
    byId.put(mob.entity.getEntityId(), mob);
    shared.put(mob.entity, mob);
  }

  void remove(Entity entity) {
    byId.remove(entity.getEntityId());
    shared.remove(entity);
  }

  @Nullable Mob mob(long id) {
    return byId.get(id);
  }

  /** Safe from any thread. */
  @Nullable Mob mobOf(Entity entity) {
    return shared.get(entity);
  }

  List<Mob> all() {
    return List.copyOf(shared.values());
  }

  /** Returns the living entity with this id, if it is in the instance now. */
  @Nullable LivingEntity living(long id) {
    Mob mob = byId.get(id);
    Entity entity =
        mob != null ? mob.entity : id == (int) id ? instance.getEntityById((int) id) : null;
    return entity instanceof LivingEntity living && instance.equals(living.getInstance())
        ? living
        : null;
  }
}
