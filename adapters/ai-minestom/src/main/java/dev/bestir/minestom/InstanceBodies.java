package dev.bestir.minestom;

import static net.minestom.server.coordinate.CoordConversion.globalToChunk;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import java.util.HashMap;
import java.util.Map;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.EntityTracker;
import org.jspecify.annotations.Nullable;

/** The bodies of an instance, which are its living entities, players included. */
final class InstanceBodies implements Bodies {
  private final EntityTracker tracker;
  private final MobRegistry mobs;
  private final MobPhysics physics;

  /** By the far corner of an entity's box, which unlike getBoundingBox is the same in any pose. */
  private final Map<Point, Hitbox> hitboxes = new HashMap<>();

  InstanceBodies(EntityTracker tracker, MobRegistry mobs, MobPhysics physics) {
    this.tracker = tracker;
    this.mobs = mobs;
    this.physics = physics;
  }

  @Override
  public boolean locate(long entity, Pose into) {
    LivingEntity body = mobs.living(entity);
    if (body == null) {
      return false;
    }
    Pos at = body.getPosition();
    double yaw = Math.toRadians(at.yaw());
    into.set(at.x(), at.y(), at.z(), -Math.sin(yaw), Math.cos(yaw));
    return true;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    for (int chunkX = globalToChunk(x - radius); chunkX <= globalToChunk(x + radius); chunkX++) {
      for (int chunkZ = globalToChunk(z - radius); chunkZ <= globalToChunk(z + radius); chunkZ++) {
        for (Entity entity : tracker.chunkEntities(chunkX, chunkZ, EntityTracker.Target.ENTITIES)) {
          Pos at = entity.getPosition();
          if (Math.abs(at.x() - x) <= radius
              && Math.abs(at.z() - z) <= radius
              && isNoticeable(entity)
              && !visitor.visit(entity.getEntityId(), at.x(), at.y(), at.z())) {
            return;
          }
        }
      }
    }
  }

  @Override
  public @Nullable Hitbox hitbox(long entity) {
    LivingEntity body = mobs.living(entity);
    return body == null
        ? null
        : hitboxes.computeIfAbsent(body.relativeEnd(), InstanceBodies::hitboxTo);
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    Mob mob = mobs.mob(entity);
    if (mob != null) {
      physics.move(mob, to, how);
    }
  }

  private static boolean isNoticeable(Entity entity) {
    return entity instanceof Player player
        ? player.getGameMode() != GameMode.SPECTATOR
        : entity instanceof LivingEntity;
  }

  private static Hitbox hitboxTo(Point corner) {
    return Hitbox.of(
        Math.clamp(2 * Math.max(corner.x(), corner.z()), 0.01, 8),
        Math.clamp(corner.y(), 0.01, 16));
  }
}
