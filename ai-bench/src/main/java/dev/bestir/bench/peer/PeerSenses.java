package dev.bestir.bench.peer;

import dev.bestir.fact.Key;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;

/** A peer creature's needs, and its look at enemies and pasture, twice a second. */
final class PeerSenses implements Bodies.Visitor {
  private static final int PASTURE_SAMPLES = 16;
  private static final double ALL_ROUND_WITHIN = 1.5;

  private final PeerZone zone;
  private final GridWorld world;
  private final Pose self = new Pose();
  private final Pose other = new Pose();
  private double cone;
  private double nearestDistance;
  private long looker;
  private long nearest;

  PeerSenses(PeerZone zone, GridWorld world) {
    this.zone = zone;
    this.world = world;
  }

  void update(PeerCreature creature) {
    world.locate(creature.entity, self);
    creature.x = self.x();
    creature.z = self.z();
    creature.health = world.health(creature.entity);
    updateNeeds(creature);
    updateTarget(creature);
    double fromHome = creature.distanceTo(creature.homeX, creature.homeZ);
    creature.strayed = fromHome > (creature.strayed ? 2.25 : creature.species.wanderRadius + 4);
    if (!creature.species.grazes
        || creature.asleep
        || creature.hunger < creature.species.hungryAt) {
      creature.knowsPasture = false;
    } else if (!creature.knowsPasture) {
      findPasture(creature);
    }
  }

  private void updateNeeds(PeerCreature creature) {
    PeerSpecies species = creature.species;
    double seconds = (double) (zone.now - creature.sensedAt) / 1000;
    creature.sensedAt = zone.now;
    creature.hunger += seconds * species.hungerRate * (creature.asleep ? 0.2 : 1);
    creature.tiredness += seconds * (creature.asleep ? -0.2 : species.diurnal ? 0.06 : 0.1);
    creature.restlessness += creature.asleep ? 0 : seconds;
    double share = !creature.asleep ? 1 : species.diurnal ? 0.5 : 0.1;
    creature.sleepy =
        (species.diurnal && zone.dark) || creature.tiredness >= species.tiredAt * share;
  }

  private void updateTarget(PeerCreature creature) {
    if (creature.target != Key.NONE
        && (zone.now >= creature.targetUntil
            || world.health(creature.target) <= 0
            || (creature.provoked && world.health(creature.provokedVictim) <= 0))) {
      creature.forgetTarget();
    }
    if (!creature.asleep
        && !creature.provoked
        && (creature.target == Key.NONE || creature.isAfraid())) {
      looker = creature.entity;
      cone = creature.species.cone;
      nearestDistance = creature.species.sight;
      nearest = creature.target;
      world.enemiesNear(creature.entity, creature.x, 0, creature.z, creature.species.sight, this);
      creature.target = nearest;
    }
    if (creature.target != Key.NONE
        && world.locate(creature.target, other)
        && creature.distanceTo(other.x(), other.z()) <= creature.species.sight
        && isInView(other.x(), other.z())) {
      creature.targetX = other.x();
      creature.targetZ = other.z();
      creature.targetUntil =
          creature.provoked ? creature.targetUntil : zone.now + creature.species.aggroMillis;
    }
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    double dx = x - self.x();
    double dz = z - self.z();
    double distance = Math.sqrt(dx * dx + dz * dz);
    boolean inCone = dx * self.facingX() + dz * self.facingZ() >= cone * distance;
    if (distance < nearestDistance
        && (inCone || distance <= ALL_ROUND_WITHIN)
        && world.isHostile(looker, entity)
        && isInView(x, z)) {
      nearest = entity;
      nearestDistance = distance;
    }
    return true;
  }

  private boolean isInView(double x, double z) {
    return world.routeMap().canSee(self.x(), 0.5, self.z(), x, 0.5, z);
  }

  private void findPasture(PeerCreature creature) {
    double lowest = Double.POSITIVE_INFINITY;
    for (int sample = 0; sample <= PASTURE_SAMPLES; sample++) {
      double reach = creature.species.forageRadius * sample / PASTURE_SAMPLES;
      double x = creature.x + reach * zone.random.nextDouble(-1, 1);
      double z = creature.z + reach * zone.random.nextDouble(-1, 1);
      double vegetation = world.biomeAt(x, 0, z).vegetation();
      double cost = creature.distanceTo(x, z) - 10 * vegetation;
      if (vegetation >= 0.25 && cost < lowest && zone.movement.canStand(x, z)) {
        lowest = cost;
        creature.knowsPasture = true;
        creature.pastureX = x;
        creature.pastureZ = z;
        if (sample == 0) {
          return;
        }
      }
    }
  }
}
