package dev.bestir.world.internal.perception;

import static dev.bestir.world.internal.body.Coordinates.floor;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import java.util.Arrays;

/**
 * Lets an agent stop looking for enemies while none is near, and has it told when one comes.
 *
 * <p>Space is cut into blocks. Two bodies are <i>near</i> if some points of their blocks are within
 * the watcher's sight radius, whatever its cone and the walls. That can change only when one of
 * them enters another block, so only then does a body announce itself: to those who are hostile to
 * it, and to its own agent for those to whom it is hostile.
 */
public final class EnemyWatch {
  /** Whether the agent had no enemy near, and has been told of none since. */
  public static final Cell.OfBool ALL_CLEAR = Cell.ofBool("all_clear").perAgent();

  /** The furthest that any agent has watched, in whole cells. */
  public static final Cell.OfInt RANGE = Cell.ofInt("watch_range").perZone();

  static final double BLOCK = 2;

  /** One agent that saw further would make every announcement dear, so it polls. */
  private static final double LONGEST_RANGE = 32;

  private static final int CACHE_BITS = 13;

  private final Context zone;
  private final Bodies bodies;
  private final Combat combat;
  private final double slack;
  private final Pose self = new Pose();
  private final Bodies.Visitor finder = this::find;
  private final Bodies.Visitor announcer = this::tell;

  /** A cache of those who needn't be told, since finding an agent misses the processor's cache. */
  private long[] notWatching = {};

  private boolean justLoaded;
  private long entity;
  private double range;
  private boolean found;

  public EnemyWatch(Context zone, Bodies bodies, Combat combat, boolean flat) {
    this.zone = zone;
    this.bodies = bodies;
    this.combat = combat;
    slack = 2 * BLOCK * Math.sqrt(flat ? 2 : 3);
  }

  /** Returns whether no enemy is near the agent, in which case it is told of the first. */
  boolean watch(Context agent) {
    if (ALL_CLEAR.get(agent) && !justLoaded) {
      return true;
    }
    double sight = agent.get(WorldDomain.SIGHT_RADIUS);
    if (sight > LONGEST_RANGE || isEnemyNear(agent)) {
      return false;
    }
    if (sight > RANGE.get(zone)) {
      RANGE.set(zone, (int) Math.ceil(sight));
    }
    ALL_CLEAR.set(agent, true);
    if (notWatching.length > 0 && notWatching[slotOf(entity)] == entity) {
      notWatching[slotOf(entity)] = Key.NONE;
    }
    return true;
  }

  private boolean isEnemyNear(Context agent) {
    entity = agent.entity();
    range = agent.get(WorldDomain.SIGHT_RADIUS);
    found = false;
    if (bodies.locate(entity, self)) {
      bodies.enemiesNear(entity, self.x(), self.y(), self.z(), range + slack, finder);
    }
    return found;
  }

  /** Until the next tick, has agents look again, since the host's bodies may not be as saved. */
  void restore() {
    justLoaded = true;
    Arrays.fill(notWatching, Key.NONE);
  }

  void beginTick() {
    justLoaded = false;
  }

  /** Announces a body that has entered a block. */
  void announce(long mover) {
    entity = mover;
    range = RANGE.get(zone);
    if (range > 0 && notWatching.length == 0) {
      notWatching = new long[1 << CACHE_BITS];
      Arrays.fill(notWatching, Key.NONE);
    }
    if (range > 0 && bodies.locate(mover, self)) {
      bodies.opponentsNear(mover, self.x(), self.y(), self.z(), range + slack, announcer);
    }
  }

  private boolean find(long other, double x, double y, double z) {
    found |=
        other != entity && gapSquared(x, z) <= range * range && combat.isHostile(entity, other);
    return !found;
  }

  private boolean tell(long other, double x, double y, double z) {
    double gapSquared = gapSquared(x, z);
    if (other != entity && gapSquared <= range * range) {
      warn(other, entity, gapSquared);
      warn(entity, other, gapSquared);
    }
    return true;
  }

  private void warn(long watcher, long of, double gapSquared) {
    if (notWatching[slotOf(watcher)] == watcher || !combat.isHostile(watcher, of)) {
      return;
    }
    Context agent = zone.other(watcher);
    if (agent == null || !agent.has(ALL_CLEAR) || !ALL_CLEAR.get(agent)) {
      notWatching[slotOf(watcher)] = watcher;
      return;
    }
    double sight = agent.get(WorldDomain.SIGHT_RADIUS);
    if (gapSquared <= sight * sight) {
      ALL_CLEAR.set(agent, false);
      agent.senseAgain();
    }
  }

  private static int slotOf(long entity) {
    return (int) ((entity * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - CACHE_BITS));
  }

  private double gapSquared(double x, double z) {
    double dx = Math.max(0, Math.abs(floor(x / BLOCK) - floor(self.x() / BLOCK)) - 1);
    double dz = Math.max(0, Math.abs(floor(z / BLOCK) - floor(self.z() / BLOCK)) - 1);
    return (dx * dx + dz * dz) * BLOCK * BLOCK;
  }
}
