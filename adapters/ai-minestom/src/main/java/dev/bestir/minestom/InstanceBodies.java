package dev.bestir.minestom;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** The bodies of an instance, which are its living entities, players included. */
final class InstanceBodies implements Bodies {
  private final MobRegistry mobs;
  private final MobPhysics physics;
  private final BiConsumer<Mob, Pos> relocate;

  /** By the far corner of an entity's box, which unlike getBoundingBox is the same in any pose. */
  private final Map<Point, Hitbox> hitboxes = new HashMap<>();

  private final Facing othersFacing = new Facing();

  private boolean hostileByFaction;

  InstanceBodies(MobRegistry mobs, MobPhysics physics, BiConsumer<Mob, Pos> relocate) {
    this.relocate = relocate;
    this.mobs = mobs;
    this.physics = physics;
  }

  /** Says that the server keeps the default rule of who is hostile to whom. */
  void assumeHostileByFaction() {
    hostileByFaction = true;
  }

  @Override
  public boolean locate(long entity, Pose into) {
    Mob mob = mobs.mob(entity);
    LivingEntity body = mobs.living(mob, entity);
    if (body == null) {
      return false;
    }
    Pos at = body.getPosition();
    Facing facing = mob == null ? othersFacing : mob.facing;
    facing.setYaw(at.yaw());
    into.set(at.x(), at.y(), at.z(), facing.x(), facing.z());
    return true;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    mobs.positions.near(x, z, radius, null, visitor);
  }

  @Override
  public void enemiesNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    mobs.positions.near(x, z, radius, hostileByFaction ? mobs.faction(entity) : null, visitor);
  }

  @Override
  public @Nullable Hitbox hitbox(long entity) {
    Mob mob = mobs.mob(entity);
    LivingEntity body = mobs.living(mob, entity);
    if (body == null) {
      return null;
    }
    Point corner = body.relativeEnd();
    if (mob != null && corner.equals(mob.corner)) {
      return mob.hitbox;
    }
    Hitbox hitbox = hitboxes.computeIfAbsent(corner, InstanceBodies::hitboxTo);
    if (mob != null) {
      mob.corner = corner;
      mob.hitbox = hitbox;
    }
    return hitbox;
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    Mob mob = mobs.mob(entity);
    if (mob != null) {
      physics.move(mob, to, how);
      mobs.positions.move(mob.index, mob.entity.getPosition());
    }
  }

  @Override
  public void moveUnloaded(long entity, Pose to) {
    Mob mob = mobs.mob(entity);
    if (mob != null) {
      relocate.accept(mob, new Pos(to.x(), to.y(), to.z()));
    }
  }

  private static Hitbox hitboxTo(Point corner) {
    return Hitbox.of(
        Math.clamp(2 * Math.max(corner.x(), corner.z()), 0.01, 8),
        Math.clamp(corner.y(), 0.01, 16));
  }
}
