package dev.bestir.bench.peer;

import dev.bestir.bench.peer.PeerSpecies.PeerAttack;
import dev.bestir.tree.Detail;
import dev.bestir.world.grid.GridWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** What a peer creature does about its target: chases and strikes it, gives up, or runs. */
final class PeerFights {
  private static final double DASH = 12;
  private static final long PATIENCE_MILLIS = 20_000;
  private static final long ANCHORED_MILLIS = 60_000;
  private static final long FOLLOW_THROUGH_MILLIS = 250;
  private static final long KEEP_UP_MILLIS = 250;
  private static final long QUIET_MILLIS = 15_000;
  private static final double NOISE_RADIUS = 10;

  /** Those that were killed in this tick. */
  final List<PeerCreature> dead = new ArrayList<>();

  private final GridWorld world;
  private final PeerScheduler scheduler;
  private final PeerMovement movement;
  private final PeerThreats threats;
  private final PeerNoises noises;
  private final SplittableRandom random;

  PeerFights(
      GridWorld world,
      PeerScheduler scheduler,
      PeerMovement movement,
      PeerThreats threats,
      PeerNoises noises,
      SplittableRandom random) {
    this.world = world;
    this.scheduler = scheduler;
    this.movement = movement;
    this.threats = threats;
    this.noises = noises;
    this.random = random;
  }

  boolean wantsToFight(PeerCreature creature) {
    PeerFoe target = creature.target;
    return target != null
        && !creature.isAfraid()
        && (target.isProvoking() || creature.isHunting(scheduler.now));
  }

  /** Starts a fight. The first approach isn't counted against its patience. */
  boolean begin(PeerCreature creature) {
    PeerFoe target = creature.target;
    double cells = target == null ? 0 : creature.distanceTo(target.x, target.z);
    double seconds = cells / (creature.species.speed * PeerMovement.RUNNING);
    creature.givesUpAt = scheduler.now + Math.round(1000 * seconds) + PATIENCE_MILLIS;
    creature.approaching = true;
    return true;
  }

  /** Takes one turn of a fight, and returns whether the fight is over. */
  boolean fight(PeerCreature creature) {
    PeerFoe target = creature.target;
    long now = scheduler.now;
    if (target == null || !target.isAlive()) {
      creature.target = null;
      return true;
    }
    anchor(creature);
    if (now >= creature.givesUpAt
        || creature.distanceFromAnchor(target.x, target.z) > PeerThreats.LEASH) {
      giveUp(creature);
      return true;
    }
    scheduler.engage(creature);
    scheduler.engage(target.creature);
    if (now < creature.busyUntil) {
      scheduler.wakeAt(creature, creature.busyUntil);
      return false;
    }
    double distance =
        target.inSight ? creature.distanceTo(target.x, target.z) : Double.POSITIVE_INFINITY;
    int next = nextAttack(creature, distance);
    PeerAttack attack = creature.species.attacks.get(next);
    if (distance > attack.range()) {
      chase(creature, target, creature.approaching ? creature.species.reach : attack.range());
      return false;
    }
    movement.stop(creature);
    creature.approaching = false;
    creature.givesUpAt = now + PATIENCE_MILLIS;
    if (now >= creature.attackReadyAt[next]) {
      creature.attackReadyAt[next] = now + attack.cooldownMillis();
      creature.busyUntil = now + FOLLOW_THROUGH_MILLIS;
      strike(creature, target.creature, attack);
    }
    long readyAt = creature.attackReadyAt[nextAttack(creature, distance)];
    long again = target.creature.walking ? Math.min(readyAt, now + KEEP_UP_MILLIS) : readyAt;
    scheduler.wakeAt(creature, target.isAlive() ? Math.max(again, creature.busyUntil) : now);
    return false;
  }

  /** Sets off on one run away from the target, as nearly opposite as the ground allows. */
  boolean dash(PeerCreature creature) {
    PeerFoe danger = creature.target;
    if (danger == null) {
      return false;
    }
    anchor(creature);
    scheduler.engage(creature);
    scheduler.engage(danger.creature);
    double away = Math.atan2(creature.z - danger.z, creature.x - danger.x);
    int side = random.nextBoolean() ? 1 : -1;
    for (double distance = DASH; distance >= DASH / 2; distance /= 2) {
      for (int i = 0; i < 9; i++) {
        int turn = (i + 1) / 2 * (i % 2 == 0 ? side : -side);
        double x = creature.x + distance * Math.cos(away + turn * Math.PI / 7);
        double z = creature.z + distance * Math.sin(away + turn * Math.PI / 7);
        if (creature.distanceFromAnchor(x, z) <= PeerThreats.LEASH
            && movement.goStraight(creature, x, z, PeerMovement.RUNNING)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The cheapest attack that is ready and in range, or else the one that will be ready first. */
  private int nextAttack(PeerCreature creature, double distance) {
    long[] readyAt = creature.attackReadyAt;
    int next = 0;
    for (int i = 0; i < readyAt.length; i++) {
      if (readyAt[i] <= scheduler.now && distance <= creature.species.attacks.get(i).range()) {
        return i;
      }
      next = readyAt[next] > Math.max(scheduler.now, readyAt[i]) ? i : next;
    }
    return next;
  }

  private void chase(PeerCreature creature, PeerFoe target, double range) {
    creature.steady = false;
    double within = target.inSight ? range : 0.5;
    if (!creature.walking || !target.equals(creature.quarry) || within != creature.stopsWithin) {
      target.lost = !movement.chase(creature, target, within);
    }
  }

  private void strike(PeerCreature attacker, PeerCreature victim, PeerAttack attack) {
    world.attack(attacker.entity, victim.entity, attack.name());
    double damage = victim.health - world.health(victim.entity);
    victim.health = world.health(victim.entity);
    if (victim.health > 0) {
      threats.hit(victim, attacker, damage);
    } else {
      dead.add(victim);
      attacker.busyUntil = 0;
      attacker.satedUntil = scheduler.now + attacker.species.satedMillis;
    }
    if (attacker.detail == Detail.FULL && scheduler.now >= attacker.quietUntil) {
      // One member makes the noise for its pack.
      for (int i = 0; i < attacker.pack.size(); i++) {
        attacker.pack.get(i).quietUntil = scheduler.now + QUIET_MILLIS;
      }
      noises.make(attacker.entity, attacker.x, attacker.z, NOISE_RADIUS);
    }
  }

  private void anchor(PeerCreature creature) {
    if (scheduler.now >= creature.anchoredUntil) {
      creature.anchorX = creature.x;
      creature.anchorZ = creature.z;
    }
    creature.anchoredUntil = scheduler.now + ANCHORED_MILLIS;
  }

  private static void giveUp(PeerCreature creature) {
    creature.foes.clear();
    creature.target = null;
    creature.evading = true;
  }
}
