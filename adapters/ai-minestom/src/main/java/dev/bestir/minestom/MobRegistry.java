package dev.bestir.minestom;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Finds an instance's mobs and other living entities by id. */
final class MobRegistry {
  /** A mob that something else has moved is found at its new place within so many ticks. */
  private static final int TURNS = 5;

  /** Has a row for each mob, by its index, and then for each of the others. */
  final SpatialHash positions = new SpatialHash();

  private final Instance instance;
  private final LongObjectHashMap<Mob> byId = new LongObjectHashMap<>();
  private final List<Mob> listed = new ArrayList<>();

  /** The living entities that aren't mobs, such as players. */
  private final Set<LivingEntity> others = new LinkedHashSet<>();

  /** The same mobs, for event listeners, which may run on any thread. */
  private final Map<Entity, Mob> shared = new ConcurrentHashMap<>();

  private int turn;

  MobRegistry(Instance instance) {
    this.instance = instance;
  }

  /** Safe from any thread. From now on events treat the entity as a mob. */
  Mob announce(LivingEntity entity) {
    return shared.computeIfAbsent(entity, _ -> new Mob(entity));
  }

  void add(Mob mob) {
    if (byId.put(mob.entity.getEntityId(), mob) == null) {
      mob.index = listed.size();
      listed.add(mob);
      read(mob);
    }
    others.remove(mob.entity);
    shared.put(mob.entity, mob);
  }

  void spawned(Entity entity) {
    if (entity instanceof LivingEntity living && !byId.containsKey(entity.getEntityId())) {
      others.add(living);
    }
  }

  void remove(LivingEntity entity) {
    Mob mob = byId.remove(entity.getEntityId());
    if (mob != null) {
      Mob last = listed.getLast();
      last.index = mob.index;
      listed.set(mob.index, last);
      listed.removeLast();
      read(last);
    }
    others.remove(entity);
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
    return living(byId.get(id), id);
  }

  /** The same, for a caller that has looked the mob up. */
  @Nullable LivingEntity living(@Nullable Mob mob, long id) {
    Entity entity =
        mob != null ? mob.entity : id == (int) id ? instance.getEntityById((int) id) : null;
    return entity instanceof LivingEntity living && instance.equals(living.getInstance())
        ? living
        : null;
  }

  String faction(long id) {
    Mob mob = byId.get(id);
    return mob != null ? mob.faction() : factionOfOther(living(null, id));
  }

  /**
   * Brings {@link #positions} up to date. What the engine moves is written there at once, so mobs
   * are read only in turns, for their falls, knock-backs and teleports.
   */
  void readPositions() {
    turn = (turn + 1) % TURNS;
    for (int row = turn; row < listed.size(); row += TURNS) {
      read(listed.get(row));
    }
    int row = listed.size();
    for (LivingEntity other : others) {
      boolean noticeable =
          instance.equals(other.getInstance())
              && !(other instanceof Player player && player.getGameMode() == GameMode.SPECTATOR);
      positions.set(
          row++,
          other.getEntityId(),
          other.getPosition(),
          noticeable ? factionOfOther(other) : null);
    }
    positions.index(row);
  }

  private void read(Mob mob) {
    LivingEntity entity = mob.entity;
    positions.set(
        mob.index,
        entity.getEntityId(),
        entity.getPosition(),
        instance.equals(entity.getInstance()) ? mob.faction() : null);
  }

  private static String factionOfOther(@Nullable LivingEntity entity) {
    return entity instanceof Player player && !player.getGameMode().invulnerable()
        ? MinestomAi.PLAYERS
        : "";
  }
}
