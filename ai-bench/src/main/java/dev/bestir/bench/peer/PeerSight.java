package dev.bestir.bench.peer;

import dev.bestir.fact.Key;
import dev.bestir.world.Bodies;
import dev.bestir.world.grid.GridWorld;

/** What a peer creature sees: within its radius and its cone, with nothing solid between. */
final class PeerSight implements Bodies.Visitor {
  private static final double ALL_ROUND_WITHIN = 1.5;

  private final GridWorld world;
  private final PeerScheduler scheduler;
  private double lookerX;
  private double lookerZ;
  private double facingX;
  private double facingZ;
  private double cone;
  private double nearestDistance;
  private long looker;
  private long nearest;

  PeerSight(GridWorld world, PeerScheduler scheduler) {
    this.world = world;
    this.scheduler = scheduler;
  }

  /** Returns the nearest enemy in view, or none. */
  long nearestEnemy(PeerCreature creature) {
    looker = creature.entity;
    lookerX = creature.x;
    lookerZ = creature.z;
    facingX = creature.headingX;
    facingZ = creature.headingZ;
    cone = creature.species.cone;
    nearestDistance = creature.species.sight;
    nearest = Key.NONE;
    // A narrow cone fits in a smaller circle, ahead of the creature.
    double ahead = creature.species.lookAhead;
    double radius = ahead > 0 ? ahead + ALL_ROUND_WITHIN : nearestDistance;
    world.enemiesNear(
        looker, lookerX + facingX * ahead, 0, lookerZ + facingZ * ahead, radius, this);
    return nearest;
  }

  /** Returns how far ahead the centre is of the least circle that holds a field of view. */
  static double lookAhead(double sight, double cone) {
    double near = ALL_ROUND_WITHIN;
    double ahead = (sight * sight - near * near) / (2 * (sight * cone + near));
    return cone > 0 && ahead > 0 && ahead + near < sight ? ahead : 0;
  }

  /** Looks all round for a known foe. If it is in sight, notes where and returns true. */
  boolean track(PeerCreature creature, PeerFoe foe) {
    PeerCreature other = foe.creature;
    other.advance(scheduler.now);
    foe.inSight =
        foe.isAlive()
            && creature.distanceTo(other.x, other.z) <= creature.species.sight
            && world.routeMap().canSee(creature.x, 0.5, creature.z, other.x, 0.5, other.z);
    if (foe.inSight) {
      foe.locate(scheduler.now);
    }
    return foe.inSight;
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    double dx = x - lookerX;
    double dz = z - lookerZ;
    double distance = Math.sqrt(dx * dx + dz * dz);
    if (distance < nearestDistance
        && (dx * facingX + dz * facingZ >= cone * distance || distance <= ALL_ROUND_WITHIN)
        && world.isHostile(looker, entity)
        && world.routeMap().canSee(lookerX, 0.5, lookerZ, x, 0.5, z)) {
      nearest = entity;
      nearestDistance = distance;
    }
    return true;
  }
}
