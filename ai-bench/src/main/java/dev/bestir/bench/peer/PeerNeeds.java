package dev.bestir.bench.peer;

import dev.bestir.world.grid.GridWorld;
import java.util.SplittableRandom;

/** A peer creature's hunger, tiredness and restlessness, and what it does about them. */
final class PeerNeeds {
  private static final int PASTURE_SAMPLES = 16;
  private static final double HUNGER_PER_MEAL = 50;
  private static final double MEAL_HEALS = 30;
  private static final double STROLLING = 0.6;

  boolean dark;
  long meals;
  long sleeps;

  private final GridWorld world;
  private final PeerMovement movement;
  private final SplittableRandom random;

  PeerNeeds(GridWorld world, PeerMovement movement, SplittableRandom random) {
    this.world = world;
    this.movement = movement;
    this.random = random;
  }

  void update(PeerCreature creature, long elapsedMillis) {
    PeerSpecies species = creature.species;
    double seconds = (double) elapsedMillis / 1000;
    creature.hunger += seconds * species.hungerRate * (creature.asleep ? 0.2 : 1);
    creature.tiredness += seconds * (creature.asleep ? -0.2 : species.diurnal ? 0.06 : 0.1);
    creature.restlessness += creature.asleep ? 0 : seconds;
    double share = !creature.asleep ? 1 : species.diurnal ? 0.5 : 0.1;
    creature.sleepy = (species.diurnal && dark) || creature.tiredness >= species.tiredAt * share;
    if (creature.asleep && !creature.sleepy) {
      heal(creature, 100);
    }
    if (!species.grazes || creature.asleep || creature.hunger < species.hungryAt) {
      creature.knowsPasture = false;
    } else if (!creature.knowsPasture || creature.goal != PeerCreature.Goal.EAT) {
      findPasture(creature);
    }
  }

  boolean finishMeal(PeerCreature creature) {
    meals++;
    creature.hunger -= HUNGER_PER_MEAL;
    creature.knowsPasture = false;
    heal(creature, MEAL_HEALS);
    return true;
  }

  /** Never ends: the branch's guard ends a sleep. */
  boolean sleep(PeerCreature creature) {
    sleeps += creature.asleep ? 0 : 1;
    creature.asleep = true;
    return false;
  }

  /** Sets off for a random place near home, and prefers one that needs no route. */
  boolean stroll(PeerCreature creature) {
    for (int i = 0; i < 8; i++) {
      double angle = random.nextDouble(2 * Math.PI);
      double distance = creature.species.wanderRadius * Math.sqrt(random.nextDouble());
      double x = creature.homeX + distance * Math.cos(angle);
      double z = creature.homeZ + distance * Math.sin(angle);
      if (i < 4
          ? movement.goStraight(creature, x, z, STROLLING)
          : movement.canStand(x, z) && movement.go(creature, x, z, STROLLING, 0)) {
        return true;
      }
    }
    return false;
  }

  private void heal(PeerCreature creature, double percent) {
    if (creature.health < 100) {
      world.heal(creature.entity, percent);
      creature.health = world.health(creature.entity);
    }
  }

  private void findPasture(PeerCreature creature) {
    double lowest = Double.POSITIVE_INFINITY;
    for (int sample = 0; sample <= PASTURE_SAMPLES; sample++) {
      double reach = creature.species.forageRadius * sample / PASTURE_SAMPLES;
      double x = creature.x + reach * random.nextDouble(-1, 1);
      double z = creature.z + reach * random.nextDouble(-1, 1);
      double vegetation = world.biomeAt(x, 0, z).vegetation();
      double cost = creature.distanceTo(x, z) - 10 * vegetation;
      if (vegetation >= 0.25 && cost < lowest && movement.canStand(x, z)) {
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
