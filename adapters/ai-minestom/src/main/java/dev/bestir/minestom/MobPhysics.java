package dev.bestir.minestom;

import dev.bestir.engine.Engine;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Locomotion;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Voxel;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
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
 * own tick; this class only turns gravity off while a mob leaps, swims, flies or climbs.
 */
final class MobPhysics {
  /** Minestom counts touching as colliding, so feet are kept this far above a floor. */
  private static final double CLEARANCE = 1e-4;

  /** Speeds are in blocks a tick. */
  private static final double DROP_SPEED = 0.15;

  private static final double JUMP_SPEED = 0.3;
  private static final double RISE_SPEED = 0.42;
  private static final double FASTEST_PUSH = 8;

  /** A jump's height over its straight line, as a share of its length. */
  private static final double ARC = 0.2;

  private static final int HIGHEST_JUMP = 8;
  private static final int LONGEST_LEAP_TICKS = 60;

  /** Without gravity Minestom applies no vertical drag either. */
  private static final double HOVER_DRAG = 0.6;

  private final Instance instance;
  private final InstanceTerrain terrain;
  private final List<Mob> watched = new ArrayList<>();
  private final Queue<Mob> pushed = new ConcurrentLinkedQueue<>();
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
            : mob.facing.yawOf(to.facingX(), to.facingZ());
    if (at.samePoint(to.x(), to.y(), to.z())) {
      place(entity, at.withYaw(yaw));
      return;
    }
    mob.lastMove = how;
    mob.lastMoveTick = tick;
    mob.leap = null;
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

  /** Safe from any thread. */
  void notePush(Mob mob) {
    pushed.add(mob);
  }

  /** Runs after the engine's tick, and before the entities' own. */
  void tick(Engine engine) {
    for (int left = pushed.size(); left > 0; left--) {
      watch(pushed.remove());
    }
    for (int i = watched.size() - 1; i >= 0; i--) {
      Mob mob = watched.get(i);
      boolean free = isFree(mob) && mob.agent(engine) != null;
      if (free && mob.leap != null) {
        continueLeap(mob, mob.leap);
      }
      hover(mob, free && (mob.leap != null || isHeldUp(mob)));
      boolean drifting = free && keepOffFences(mob.entity);
      if (!free
          || !(drifting
              || mob.hovering
              || mob.leap != null
              || mob.can(Locomotion.SWIM)
              || mob.can(Locomotion.FLY))) {
        mob.watched = false;
        mob.leap = null;
        watched.set(i, watched.getLast());
        watched.removeLast();
      }
    }
    tick++;
  }

  /**
   * Minestom's sweep on a slope can miss the top of a fence, so a body that is pushed near one is
   * swept across from here, and loses the rest of that push. Returns whether it is still drifting.
   */
  private boolean keepOffFences(Entity entity) {
    Vec velocity = entity.getVelocity();
    if (velocity.x() == 0 && velocity.z() == 0) {
      return false;
    }
    Vec step = velocity.div(ServerFlag.SERVER_TICKS_PER_SECOND);
    Pos at = entity.getPosition();
    Point min = at.add(entity.relativeStart()).add(step.min(0));
    Point max = at.add(entity.relativeEnd()).add(step.max(0));
    if (step.length() < FASTEST_PUSH && terrain.hasFence(min, max)) {
      place(entity, sweep(entity, at, step.x(), 0, step.z()));
      entity.setVelocity(new Vec(0, velocity.y(), 0));
    }
    return true;
  }

  private boolean isFree(Mob mob) {
    return instance.equals(mob.entity.getInstance())
        && !mob.entity.isDead()
        && mob.entity.getVehicle() == null;
  }

  /**
   * Lifts the body onto a step, or off a floor that it touches, and sweeps it across. Gravity takes
   * it down a step.
   */
  private Pos walk(Entity entity, Pos from, Pose to) {
    boolean lifts = to.y() > from.y() || from.y() * 16 == Math.rint(from.y() * 16);
    Pos at = lifts ? sweep(entity, from, 0, Math.max(0, to.y() - from.y()) + CLEARANCE, 0) : from;
    return sweep(entity, at, to.x() - at.x(), 0, to.z() - at.z());
  }

  /**
   * A route promises room to rise, to cross at some whole height, and to fall; so find that height.
   */
  private void startLeap(Mob mob, Vec landing, Move how) {
    Pos from = mob.entity.getPosition();
    double dx = landing.x() - from.x();
    double dz = landing.z() - from.z();
    int lift = (int) Math.max(0, Math.ceil(landing.y() - from.y() - 0.01));
    while (how == Move.JUMP
        && lift < HIGHEST_JUMP
        && !isOver(sweep(mob.entity, from.add(0, lift + CLEARANCE, 0), dx, 0, dz), landing)) {
      lift++;
    }
    double across = Math.hypot(dx, dz);
    mob.leap =
        how == Move.JUMP
            ? new Mob.Leap(landing, from.y() + lift + CLEARANCE, across, ARC * across, JUMP_SPEED)
            : new Mob.Leap(landing, from.y() + CLEARANCE, across, 0, DROP_SPEED);
  }

  /** Carries the body until it is over its landing, and leaves the fall to gravity. */
  private void continueLeap(Mob mob, Mob.Leap leap) {
    LivingEntity entity = mob.entity;
    Pos from = entity.getPosition();
    if (isOver(from, leap.landing()) || tick - mob.lastMoveTick > LONGEST_LEAP_TICKS) {
      mob.leap = null;
      return;
    }
    Pos at =
        from.y() < leap.top()
            ? sweep(entity, from, 0, Math.min(RISE_SPEED, leap.top() - from.y()), 0)
            : from;
    if (at.y() > leap.top() - CLEARANCE) {
      double dx = leap.landing().x() - at.x();
      double dz = leap.landing().z() - at.z();
      double left = Math.hypot(dx, dz);
      double share = Math.min(1, leap.speed() / left);
      double toGo = Math.min(1, left * (1 - share) / leap.length());
      double y = leap.top() + 4 * leap.arc() * toGo * (1 - toGo);
      Pos arched = sweep(entity, at, dx * share, y - at.y(), dz * share);
      // Under a low roof there is no room for the arc.
      at =
          isOver(arched, at.add(dx * share, 0, dz * share))
              ? arched
              : sweep(
                  entity, sweep(entity, at, 0, leap.top() - at.y(), 0), dx * share, 0, dz * share);
    }
    place(entity, at);
  }

  private static boolean isOver(Point at, Point target) {
    return Math.hypot(target.x() - at.x(), target.z() - at.z()) < CLEARANCE;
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
    if (held != mob.hovering || (held && !entity.hasNoGravity())) {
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
    if (raised.y() < from.y() + dy - CLEARANCE) {
      // A head that touched the roof would be stopped by it on the way across.
      raised = raised.withY(Math.max(from.y(), raised.y() - 10 * CLEARANCE));
    }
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
