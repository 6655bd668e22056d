package dev.bestir.bench.peer;

import dev.bestir.bench.peer.PeerCreature.Goal;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a peer creature's foes and picks its target, by the rules of Bestir's combat. */
final class PeerThreats {
  static final double LEASH = 40;

  private static final double SAFE_MARGIN = 3;
  private static final double TRAIL_END = 1;
  private static final double MELEE_DISTANCE = 3;
  private static final double MARGIN_IN_REACH = 1.1;
  private static final double MARGIN_AT_RANGE = 1.3;
  private static final double HALF_LIFE_MILLIS = 30_000;
  private static final long GLIMPSE_MILLIS = 20_000;
  private static final long CALL_PAUSE_MILLIS = 2_500;
  private static final long REVIEW_MILLIS = 3_000;
  private static final double CALL_RADIUS = 24;

  private final PeerScheduler scheduler;
  private final PeerSight sight;

  PeerThreats(PeerScheduler scheduler, PeerSight sight) {
    this.scheduler = scheduler;
    this.sight = sight;
  }

  void update(PeerCreature creature, long elapsedMillis) {
    if (looksForEnemies(creature)) {
      notice(creature);
    }
    if (creature.alerted) {
      age(creature, elapsedMillis);
      PeerFoe target = creature.isAfraid() ? nearest(creature) : choose(creature);
      boolean steady = target != null && staysSteady(creature, target, elapsedMillis);
      creature.steady =
          target != null
              && creature.goal == Goal.FIGHT
              && !creature.walking
              && target.isProvoking();
      creature.target = target;
      creature.threatened = target != null && threatens(creature, target);
      creature.alerted = !creature.foes.isEmpty();
      if (target != null && !steady && !creature.evading && scheduler.now >= creature.callsAt) {
        call(creature, target.creature);
      }
    }
  }

  /** Tells a living creature of a hit. It reacts at once, and calls its pack. */
  void hit(PeerCreature victim, PeerCreature attacker, double damage) {
    long now = scheduler.now;
    PeerFoe foe = provoke(victim, attacker, damage);
    foe.locate(now);
    foe.hitAt = now;
    scheduler.wakeAt(victim, now);
    victim.mustCall = true;
  }

  /** One that stands and trades blows with the same foe thinks of its pack only now and then. */
  private boolean staysSteady(PeerCreature creature, PeerFoe target, long elapsedMillis) {
    return creature.steady
        && target.equals(creature.target)
        && (scheduler.now + 500L * creature.index) % REVIEW_MILLIS >= elapsedMillis;
  }

  /** A fighter has a chance to call every 2.5 s, and takes it if it has been hit since the last. */
  private void call(PeerCreature creature, PeerCreature target) {
    if (creature.mustCall || creature.goal == Goal.FIGHT) {
      creature.callsAt = scheduler.now + CALL_PAUSE_MILLIS;
    }
    if (creature.mustCall) {
      creature.mustCall = false;
      callPack(creature, target);
    }
  }

  private void callPack(PeerCreature victim, PeerCreature attacker) {
    long now = scheduler.now;
    for (int i = 0; i < victim.pack.size(); i++) {
      PeerCreature mate = victim.pack.get(i);
      mate.advance(now);
      if (mate.entity != victim.entity
          && !mate.evading
          && mate.distanceTo(victim.x, victim.z) <= CALL_RADIUS) {
        PeerFoe known = find(mate, attacker.entity);
        PeerFoe told = provoke(mate, attacker, 0);
        if (known == null || known.lost) {
          told.locate(now);
        }
        if (mate.target == null) {
          scheduler.wakeAt(mate, now);
        }
      }
    }
  }

  /** One that would neither run nor give chase doesn't look. At BACKGROUND only a hunter does. */
  private boolean looksForEnemies(PeerCreature creature) {
    if (creature.asleep || creature.evading) {
      return false;
    }
    if (creature.isAfraid()) {
      return creature.detail != Detail.BACKGROUND;
    }
    PeerFoe target = creature.target;
    return creature.isHunting(scheduler.now)
        && !(creature.goal == Goal.FIGHT && target != null && target.inSight);
  }

  private void notice(PeerCreature creature) {
    long seen = sight.nearestEnemy(creature);
    PeerCreature enemy = seen == Key.NONE ? null : scheduler.find(seen);
    if (enemy == null || find(creature, seen) != null || !hasReacted(creature, seen)) {
      return;
    }
    List<PeerFoe> foes = creature.foes;
    for (int i = foes.size() - 1; i >= 0; i--) {
      PeerFoe foe = foes.get(i);
      if (!foe.isProvoking() && !foe.equals(creature.target)) {
        foes.remove(i);
      }
    }
    enter(creature, enemy).locate(scheduler.now);
  }

  private boolean hasReacted(PeerCreature creature, long seen) {
    long now = scheduler.now;
    if (now >= creature.reactsAt
        && (creature.glimpsed != seen || now > creature.reactsAt + GLIMPSE_MILLIS)) {
      creature.glimpsed = seen;
      creature.reactsAt = now + creature.reactionMillis;
      scheduler.wakeAt(creature, creature.reactsAt);
    }
    return now >= creature.reactsAt;
  }

  /** Lets threat decay, and drops the foes that are dead or forgotten. */
  private void age(PeerCreature creature, long elapsedMillis) {
    long memory = creature.species.aggroMillis;
    boolean safe = creature.isAfraid() && !creature.threatened;
    for (int i = creature.foes.size() - 1; i >= 0; i--) {
      PeerFoe foe = creature.foes.get(i);
      boolean fades = !foe.isProvoking() && (foe.lost || safe);
      if (!foe.isAlive() || scheduler.now - foe.sensedAt >= (fades ? memory / 2 : memory)) {
        creature.foes.remove(i);
      } else if (scheduler.now - foe.provokedAt >= memory) {
        foe.threat = PeerFoe.SEEN;
      } else if (foe.threat > PeerFoe.PROVOKING) {
        double kept = Math.exp(-Math.log(2) * (double) elapsedMillis / HALF_LIFE_MILLIS);
        foe.threat = Math.max(PeerFoe.PROVOKING, foe.threat * kept);
      }
    }
  }

  /** Returns the nearest foe that threatens, if any does. */
  private @Nullable PeerFoe nearest(PeerCreature creature) {
    PeerFoe best = null;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < creature.foes.size(); i++) {
      PeerFoe foe = creature.foes.get(i);
      if (!creature.asleep) {
        sight.track(creature, foe);
      }
      double distance = creature.distanceTo(foe.x, foe.z);
      if (distance < least && threatens(creature, foe)) {
        best = foe;
        least = distance;
      }
    }
    return best;
  }

  /** Keeps the target until it is lost, or another foe has a margin more threat. */
  private @Nullable PeerFoe choose(PeerCreature creature) {
    PeerFoe best = creature.target;
    if (best != null && !(creature.foes.contains(best) && canBeFought(creature, best))) {
      best = null;
    }
    double held = best == null ? 0 : best.threat;
    double most = held * MARGIN_IN_REACH;
    for (int i = 0; i < creature.foes.size(); i++) {
      PeerFoe foe = creature.foes.get(i);
      if (foe.threat > most
          && canBeFought(creature, foe)
          && (creature.distanceTo(foe.x, foe.z) <= MELEE_DISTANCE
              || foe.threat > held * MARGIN_AT_RANGE)) {
        best = foe;
        most = foe.threat;
      }
    }
    return best;
  }

  private boolean canBeFought(PeerCreature creature, PeerFoe foe) {
    if (!sight.track(creature, foe) && creature.distanceTo(foe.x, foe.z) <= TRAIL_END) {
      foe.lost = true;
    }
    return !foe.lost;
  }

  private boolean threatens(PeerCreature creature, PeerFoe foe) {
    return scheduler.now - foe.hitAt < creature.species.aggroMillis
        || creature.distanceTo(foe.x, foe.z) <= creature.species.sight + SAFE_MARGIN;
  }

  private PeerFoe provoke(PeerCreature creature, PeerCreature attacker, double threat) {
    PeerFoe known = find(creature, attacker.entity);
    PeerFoe foe = known != null ? known : enter(creature, attacker);
    foe.threat = Math.max(PeerFoe.PROVOKING, foe.threat + threat);
    foe.provokedAt = scheduler.now;
    foe.sensedAt = scheduler.now;
    return foe;
  }

  private static PeerFoe enter(PeerCreature creature, PeerCreature enemy) {
    PeerFoe foe = new PeerFoe(enemy);
    creature.foes.add(foe);
    creature.alerted = true;
    creature.steady = false;
    return foe;
  }

  private static @Nullable PeerFoe find(PeerCreature creature, long entity) {
    for (int i = 0; i < creature.foes.size(); i++) {
      if (creature.foes.get(i).entity == entity) {
        return creature.foes.get(i);
      }
    }
    return null;
  }
}
