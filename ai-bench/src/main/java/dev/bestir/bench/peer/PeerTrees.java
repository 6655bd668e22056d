package dev.bestir.bench.peer;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import dev.bestir.bench.peer.PeerLeaves.Check;
import dev.bestir.bench.peer.PeerLeaves.Go;
import dev.bestir.bench.peer.PeerLeaves.Until;
import dev.bestir.fact.Key;
import java.util.function.Predicate;

/** The creatures' goals as a gdx-ai tree, with only the branches that the species needs. */
final class PeerTrees {
  static final double RUNNING = 1.6;
  private static final double STROLLING = 0.6;
  private static final double DASH = 12;
  private static final double NEAR = 1.5;

  private PeerTrees() {}

  static BehaviorTree<PeerCreature> of(PeerCreature creature) {
    PeerSpecies species = creature.species;
    Task<PeerCreature> root = new DynamicGuardSelector<>();
    if (species.fleesAt > 0) {
      root.addChild(when(PeerTrees::isThreatened, new Go(PeerTrees::dash)));
    }
    if (!species.attacks.isEmpty()) {
      root.addChild(when(PeerTrees::wantsToFight, new Until(PeerTrees::fight)));
    }
    if (species.grazes) {
      Go toPasture = new Go(b -> b.zone.movement.go(b, b.pastureX, b.pastureZ, 1, 0));
      root.addChild(when(b -> b.knowsPasture, sequence(toPasture, new Until(PeerTrees::eat))));
    }
    root.addChild(
        when(b -> b.sleepy, sequence(new Go(PeerTrees::home), new Until(PeerTrees::sleep))));
    root.addChild(when(b -> b.strayed, new Go(PeerTrees::home)));
    if (creature.curious) {
      Go toNoise = new Go(b -> b.zone.movement.go(b, b.noiseX, b.noiseZ, 1, NEAR));
      root.addChild(
          when(b -> b.zone.now < b.noiseUntil, sequence(toNoise, new Until(PeerTrees::lookRound))));
    }
    Task<PeerCreature> wander =
        sequence(new Until(b -> b.restlessness >= b.species.restlessAt), new Go(PeerTrees::stroll));
    wander.addChild(new Check(PeerTrees::resetRestlessness));
    root.addChild(wander);
    return new BehaviorTree<>(root, creature);
  }

  private static Task<PeerCreature> when(Predicate<PeerCreature> guard, Task<PeerCreature> task) {
    task.setGuard(new Check(guard));
    return task;
  }

  private static Task<PeerCreature> sequence(Task<PeerCreature> first, Task<PeerCreature> second) {
    Task<PeerCreature> sequence = new Sequence<>();
    sequence.addChild(first);
    sequence.addChild(second);
    return sequence;
  }

  private static boolean isThreatened(PeerCreature creature) {
    return creature.target != Key.NONE
        && creature.isAfraid()
        && creature.distanceTo(creature.targetX, creature.targetZ) <= creature.species.sight + 3;
  }

  private static boolean dash(PeerCreature creature) {
    double away = Math.atan2(creature.z - creature.targetZ, creature.x - creature.targetX);
    for (int i = 0; i < 9; i++) {
      double angle = away + (i % 2 == 0 ? i : -i - 1) * Math.PI / 14;
      double x = creature.x + DASH * Math.cos(angle);
      double z = creature.z + DASH * Math.sin(angle);
      if (creature.zone.movement.isStraight(creature, x, z)) {
        return creature.zone.movement.go(creature, x, z, RUNNING, 0);
      }
    }
    return false;
  }

  private static boolean wantsToFight(PeerCreature creature) {
    return creature.target != Key.NONE
        && !creature.isAfraid()
        && (creature.provoked
            || (creature.species.hunts && creature.zone.now >= creature.satedUntil));
  }

  private static boolean fight(PeerCreature creature) {
    PeerZone zone = creature.zone;
    int next = 0;
    for (int i = 1; i < creature.attackReadyAt.length; i++) {
      boolean sooner = creature.attackReadyAt[next] > Math.max(zone.now, creature.attackReadyAt[i]);
      next = sooner ? i : next;
    }
    PeerSpecies.PeerAttack attack = creature.species.attacks.get(next);
    if (creature.distanceTo(creature.targetX, creature.targetZ) > attack.range()) {
      zone.movement.go(creature, creature.targetX, creature.targetZ, RUNNING, attack.range() / 2);
    } else if (zone.now >= creature.attackReadyAt[next] && zone.strike(creature, attack)) {
      creature.attackReadyAt[next] = zone.now + attack.cooldownMillis();
    }
    return creature.target == Key.NONE;
  }

  private static boolean eat(PeerCreature creature) {
    if (!hasSpent(creature, 10_000)) {
      return false;
    }
    creature.hunger -= 50;
    creature.knowsPasture = false;
    creature.zone.ate(creature);
    return true;
  }

  private static boolean home(PeerCreature creature) {
    return creature.zone.movement.go(creature, creature.homeX, creature.homeZ, 1, NEAR);
  }

  private static boolean sleep(PeerCreature creature) {
    if (!creature.asleep) {
      creature.asleep = true;
      creature.zone.fellAsleep();
    }
    return false;
  }

  private static boolean lookRound(PeerCreature creature) {
    boolean done = hasSpent(creature, 3_000);
    creature.noiseUntil = done ? 0 : creature.noiseUntil;
    return done;
  }

  private static boolean hasSpent(PeerCreature creature, long millis) {
    if (creature.busyUntil == 0) {
      creature.busyUntil = creature.zone.now + millis;
    }
    return creature.zone.now >= creature.busyUntil;
  }

  private static boolean stroll(PeerCreature creature) {
    PeerZone zone = creature.zone;
    for (int i = 0; i < 8; i++) {
      double angle = zone.random.nextDouble(2 * Math.PI);
      double distance = creature.species.wanderRadius * Math.sqrt(zone.random.nextDouble());
      double x = creature.homeX + distance * Math.cos(angle);
      double z = creature.homeZ + distance * Math.sin(angle);
      if (i < 4 ? zone.movement.isStraight(creature, x, z) : zone.movement.canStand(x, z)) {
        return zone.movement.go(creature, x, z, STROLLING, 0);
      }
    }
    return false;
  }

  private static boolean resetRestlessness(PeerCreature creature) {
    creature.restlessness = 0;
    return true;
  }
}
