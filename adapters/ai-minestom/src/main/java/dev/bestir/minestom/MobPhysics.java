package dev.bestir.minestom;

import dev.bestir.engine.Engine;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Locomotion;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Voxel;
import java.util.ArrayList;
import java.util.List;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.CollisionUtils;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.instance.Instance;

/**
 * Carries out moves with Minestom's collision code. Gravity and knock-back stay with the entity's
 * own tick; this class only turns gravity off while water, wings or a ladder hold a mob up.
 */
final class MobPhysics {
  /** Minestom counts touching as colliding, so feet are kept this far above a floor. */
  private static final double CLEARANCE = 1e-4;

  private static final double DROP_SPEED = 0.15;
  private static final int LONGEST_LEAP_TICKS = 100;

  /** Without gravity Minestom applies no vertical drag either. */
  private static final double HOVER_DRAG = 0.6;

  private final Instance instance;
  private final InstanceTerrain terrain;
  private final List<Mob> watched = new ArrayList<>();
  private long tick;

  MobPhysics(Instance instance, InstanceTerrain terrain) {
    this.instance = instance;
    this.terrain = terrain;
  }

  void move(Mob mob, Pose to, Move how) {
    LivingEntity entity = mob.entity;
    if (!isFree(mob)) {
      return;
    }
    Pos at = entity.getPosition();
    float yaw =
        to.facingX() == 0 && to.facingZ() == 0
            ? at.yaw()
            : (float) Math.toDegrees(Math.atan2(-to.facingX(), to.facingZ()));
    if (at.samePoint(to.x(), to.y(), to.z())) {
      place(entity, at.withYaw(yaw));
      return;
    }
    mob.lastMove = how;
    mob.lastMoveTick = tick;
    mob.landing = null;
    Pos end =
        switch (how) {
          case WALK -> walk(entity, at, to);
          case SWIM, FLY, CLIMB ->
              sweep(entity, at, to.x() - at.x(), to.y() + CLEARANCE - at.y(), to.z() - at.z());
          case JUMP, DROP -> {
            startLeap(mob, new Vec(to.x(), to.y(), to.z()), how);
            yield at;
          }
          default -> new Pos(to.x(), to.y() + CLEARANCE, to.z());
        };
    place(entity, end.withView(yaw, 0));
    if (how != Move.WALK) {
      watch(mob);
    }
  }

  /** Has a mob looked at on each tick, until it stands on its feet. */
  void watch(Mob mob) {
    if (!mob.watched) {
      mob.watched = true;
      watched.add(mob);
    }
  }

  /** Runs after the engine's tick, and before the entities' own. */
  void tick(Engine engine) {
    for (int i = watched.size() - 1; i >= 0; i--) {
      Mob mob = watched.get(i);
      boolean free = isFree(mob) && mob.agent(engine) != null;
      if (free && mob.landing != null) {
        continueLeap(mob, mob.landing);
      }
      hover(mob, free && mob.landing == null && isHeldUp(mob));
      if (!free
          || !(mob.hovering
              || mob.landing != null
              || mob.can(Locomotion.SWIM)
              || mob.can(Locomotion.FLY))) {
        mob.watched = false;
        mob.landing = null;
        watched.set(i, watched.getLast());
        watched.removeLast();
      }
    }
    tick++;
  }

  private boolean isFree(Mob mob) {
    return instance.equals(mob.entity.getInstance())
        && !mob.entity.isDead()
        && mob.entity.getVehicle() == null;
  }

  /** Lifts the body onto a step and sweeps it across. Gravity takes it down a step. */
  private Pos walk(Entity entity, Pos from, Pose to) {
    Pos at = from.y() > to.y() ? from : sweep(entity, from, 0, to.y() + CLEARANCE - from.y(), 0);
    return sweep(entity, at, to.x() - at.x(), 0, to.z() - at.z());
  }

  private void startLeap(Mob mob, Vec landing, Move how) {
    LivingEntity entity = mob.entity;
    mob.landing = landing;
    mob.leapSpeed = DROP_SPEED;
    if (how == Move.JUMP) {
      Pos at = entity.getPosition();
      double across = Math.hypot(landing.x() - at.x(), landing.z() - at.z());
      double rise = landing.y() - at.y();
      double apex = Math.max(rise, 0) * 1.1 + 0.25 * across;
      double gravity = Math.max(0.01, entity.getAerodynamics().gravity());
      double ticks = Math.sqrt(2 * apex / gravity) + Math.sqrt(2 * (apex - rise) / gravity);
      mob.leapSpeed = Math.max(2 * DROP_SPEED, across / ticks);
      hover(mob, false);
      entity.setVelocity(
          new Vec(0, Math.sqrt(2 * gravity * apex) * ServerFlag.SERVER_TICKS_PER_SECOND, 0));
    }
  }

  private void continueLeap(Mob mob, Vec landing) {
    Pos at = mob.entity.getPosition();
    double dx = landing.x() - at.x();
    double dz = landing.z() - at.z();
    double across = Math.hypot(dx, dz);
    if (across < CLEARANCE || tick - mob.lastMoveTick > LONGEST_LEAP_TICKS) {
      mob.landing = null;
    } else {
      double share = Math.min(1, mob.leapSpeed / across);
      place(mob.entity, sweep(mob.entity, at, dx * share, 0, dz * share));
    }
  }

  private boolean isHeldUp(Mob mob) {
    if (mob.lastMove.isStride() && tick - mob.lastMoveTick <= 1) {
      return mob.lastMove != Move.WALK;
    }
    if (mob.can(Locomotion.FLY)) {
      return true;
    }
    Pos at = mob.entity.getPosition();
    Voxel voxel = terrain.voxel(at.blockX(), at.blockY(), at.blockZ());
    return (voxel.isLiquid() && mob.can(Locomotion.SWIM))
        || (voxel.isClimbable() && mob.can(Locomotion.CLIMB));
  }

  private static void hover(Mob mob, boolean held) {
    LivingEntity entity = mob.entity;
    Vec velocity = entity.getVelocity();
    if (held && velocity.y() != 0) {
      entity.setVelocity(
          velocity.withY(
              mob.hovering && Math.abs(velocity.y()) > 0.1 ? velocity.y() * HOVER_DRAG : 0));
    }
    if (held != mob.hovering) {
      mob.hovering = held;
      entity.setNoGravity(held);
    }
  }

  /** Most strides are in the open, and are spared Minestom's sweep, which allocates heavily. */
  private Pos sweep(Entity entity, Pos from, double dx, double dy, double dz) {
    Point min = entity.relativeStart();
    Point max = entity.relativeEnd();
    if (terrain.isClear(
        from.x() + min.x() + Math.min(dx, 0),
        from.y() + min.y() + Math.min(dy, 0),
        from.z() + min.z() + Math.min(dz, 0),
        from.x() + max.x() + Math.max(dx, 0),
        from.y() + max.y() + Math.max(dy, 0),
        from.z() + max.z() + Math.max(dz, 0))) {
      return from.add(dx, dy, dz);
    }
    // On a slope Minestom's sweep can miss the top of a fence, so height is swept apart.
    BoundingBox box = new BoundingBox(min.asVec(), max.asVec());
    Pos raised = collide(box, from, new Vec(0, Math.max(dy, 0), 0));
    return collide(box, collide(box, raised, new Vec(dx, 0, dz)), new Vec(0, Math.min(dy, 0), 0));
  }

  /** Goes in pieces of under a block, for which Minestom tests every cell that the box meets. */
  private Pos collide(BoundingBox box, Pos from, Vec by) {
    int pieces = by.isZero() ? 0 : 1 + (int) by.length();
    Pos at = from;
    for (int i = 0; i < pieces; i++) {
      at =
          CollisionUtils.handlePhysics(terrain, box, at, by.div(pieces), null, false).newPosition();
    }
    return at;
  }

  private void place(Entity entity, Pos to) {
    if (terrain.isLoaded(to)) {
      entity.refreshPosition(
          CollisionUtils.applyWorldBorder(instance.getWorldBorder(), entity.getPosition(), to));
    }
  }
}
