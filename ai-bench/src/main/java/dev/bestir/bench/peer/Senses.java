package dev.bestir.bench.peer;

import dev.bestir.fact.Key;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;

/** A peer creature's needs, and its look at enemies and pasture, twice a second. */
final class Senses implements Bodies.Visitor {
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

  Senses(PeerZone zone, GridWorld world) {
    this.zone = zone;
    this.world = world;
  }

  void update(Beast beast) {
    world.locate(beast.entity, self);
    beast.x = self.x();
    beast.z = self.z();
    beast.health = world.health(beast.entity);
    feelNeeds(beast);
    watch(beast);
    double fromHome = beast.distanceTo(beast.homeX, beast.homeZ);
    beast.strayed = fromHome > (beast.strayed ? 2.25 : beast.species.wanderRadius + 4);
    if (!beast.species.grazes || beast.asleep || beast.hunger < beast.species.hungryAt) {
      beast.knowsPasture = false;
    } else if (!beast.knowsPasture) {
      findPasture(beast);
    }
  }

  private void feelNeeds(Beast beast) {
    Species species = beast.species;
    double seconds = (double) (zone.now - beast.sensedAt) / 1000;
    beast.sensedAt = zone.now;
    beast.hunger += seconds * species.hungerRate * (beast.asleep ? 0.2 : 1);
    beast.tiredness += seconds * (beast.asleep ? -0.2 : species.diurnal ? 0.06 : 0.1);
    beast.restlessness += beast.asleep ? 0 : seconds;
    double share = !beast.asleep ? 1 : species.diurnal ? 0.5 : 0.1;
    beast.sleepy = (species.diurnal && zone.dark) || beast.tiredness >= species.tiredAt * share;
  }

  private void watch(Beast beast) {
    if (beast.target != Key.NONE
        && (zone.now >= beast.targetUntil
            || world.health(beast.target) <= 0
            || (beast.provoked && world.health(beast.wronged) <= 0))) {
      beast.forgetTarget();
    }
    if (!beast.asleep && !beast.provoked && (beast.target == Key.NONE || beast.isAfraid())) {
      looker = beast.entity;
      cone = beast.species.cone;
      nearestDistance = beast.species.sight;
      nearest = beast.target;
      world.enemiesNear(beast.entity, beast.x, 0, beast.z, beast.species.sight, this);
      beast.target = nearest;
    }
    if (beast.target != Key.NONE
        && world.locate(beast.target, other)
        && beast.distanceTo(other.x(), other.z()) <= beast.species.sight
        && isInView(other.x(), other.z())) {
      beast.targetX = other.x();
      beast.targetZ = other.z();
      beast.targetUntil =
          beast.provoked ? beast.targetUntil : zone.now + beast.species.grudgeMillis;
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

  private void findPasture(Beast beast) {
    double lowest = Double.POSITIVE_INFINITY;
    for (int sample = 0; sample <= PASTURE_SAMPLES; sample++) {
      double reach = beast.species.forageRadius * sample / PASTURE_SAMPLES;
      double x = beast.x + reach * zone.random.nextDouble(-1, 1);
      double z = beast.z + reach * zone.random.nextDouble(-1, 1);
      double vegetation = world.biomeAt(x, 0, z).vegetation();
      double cost = beast.distanceTo(x, z) - 10 * vegetation;
      if (vegetation >= 0.25 && cost < lowest && zone.legs.canStand(x, z)) {
        lowest = cost;
        beast.knowsPasture = true;
        beast.pastureX = x;
        beast.pastureZ = z;
        if (sample == 0) {
          return;
        }
      }
    }
  }
}
