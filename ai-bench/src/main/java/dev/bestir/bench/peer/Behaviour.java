package dev.bestir.bench.peer;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import dev.bestir.bench.peer.Tasks.Check;
import dev.bestir.bench.peer.Tasks.Go;
import dev.bestir.bench.peer.Tasks.Until;
import dev.bestir.fact.Key;
import java.util.function.Predicate;

/** The creatures' goals as a gdx-ai tree, with only the branches that the species needs. */
final class Behaviour {
  static final double RUNNING = 1.6;
  private static final double STROLLING = 0.6;
  private static final double DASH = 12;
  private static final double NEAR = 1.5;

  private Behaviour() {}

  static BehaviorTree<Beast> of(Beast beast) {
    Species species = beast.species;
    Task<Beast> root = new DynamicGuardSelector<>();
    if (species.fleesAt > 0) {
      root.addChild(when(Behaviour::isThreatened, new Go(Behaviour::dash)));
    }
    if (!species.blows.isEmpty()) {
      root.addChild(when(Behaviour::wantsToFight, new Until(Behaviour::fight)));
    }
    if (species.grazes) {
      Go toPasture = new Go(b -> b.zone.legs.go(b, b.pastureX, b.pastureZ, 1, 0));
      root.addChild(when(b -> b.knowsPasture, both(toPasture, new Until(Behaviour::eat))));
    }
    root.addChild(when(b -> b.sleepy, both(new Go(Behaviour::home), new Until(Behaviour::sleep))));
    root.addChild(when(b -> b.strayed, new Go(Behaviour::home)));
    if (beast.curious) {
      Go toNoise = new Go(b -> b.zone.legs.go(b, b.noiseX, b.noiseZ, 1, NEAR));
      root.addChild(
          when(b -> b.zone.now < b.noiseUntil, both(toNoise, new Until(Behaviour::lookRound))));
    }
    Task<Beast> wander =
        both(new Until(b -> b.restlessness >= b.species.restlessAt), new Go(Behaviour::stroll));
    wander.addChild(new Check(Behaviour::settle));
    root.addChild(wander);
    return new BehaviorTree<>(root, beast);
  }

  private static Task<Beast> when(Predicate<Beast> guard, Task<Beast> task) {
    task.setGuard(new Check(guard));
    return task;
  }

  private static Task<Beast> both(Task<Beast> first, Task<Beast> second) {
    Task<Beast> sequence = new Sequence<>();
    sequence.addChild(first);
    sequence.addChild(second);
    return sequence;
  }

  private static boolean isThreatened(Beast beast) {
    return beast.target != Key.NONE
        && beast.isAfraid()
        && beast.distanceTo(beast.targetX, beast.targetZ) <= beast.species.sight + 3;
  }

  private static boolean dash(Beast beast) {
    double away = Math.atan2(beast.z - beast.targetZ, beast.x - beast.targetX);
    for (int i = 0; i < 9; i++) {
      double angle = away + (i % 2 == 0 ? i : -i - 1) * Math.PI / 14;
      double x = beast.x + DASH * Math.cos(angle);
      double z = beast.z + DASH * Math.sin(angle);
      if (beast.zone.legs.isStraight(beast, x, z)) {
        return beast.zone.legs.go(beast, x, z, RUNNING, 0);
      }
    }
    return false;
  }

  private static boolean wantsToFight(Beast beast) {
    return beast.target != Key.NONE
        && !beast.isAfraid()
        && (beast.provoked || (beast.species.hunts && beast.zone.now >= beast.satedUntil));
  }

  private static boolean fight(Beast beast) {
    PeerZone zone = beast.zone;
    int next = 0;
    for (int i = 1; i < beast.blowReadyAt.length; i++) {
      boolean sooner = beast.blowReadyAt[next] > Math.max(zone.now, beast.blowReadyAt[i]);
      next = sooner ? i : next;
    }
    Species.Blow blow = beast.species.blows.get(next);
    if (beast.distanceTo(beast.targetX, beast.targetZ) > blow.range()) {
      zone.legs.go(beast, beast.targetX, beast.targetZ, RUNNING, blow.range() / 2);
    } else if (zone.now >= beast.blowReadyAt[next] && zone.strike(beast, blow)) {
      beast.blowReadyAt[next] = zone.now + blow.cooldownMillis();
    }
    return beast.target == Key.NONE;
  }

  private static boolean eat(Beast beast) {
    if (!hasSpent(beast, 10_000)) {
      return false;
    }
    beast.hunger -= 50;
    beast.knowsPasture = false;
    beast.zone.ate(beast);
    return true;
  }

  private static boolean home(Beast beast) {
    return beast.zone.legs.go(beast, beast.homeX, beast.homeZ, 1, NEAR);
  }

  private static boolean sleep(Beast beast) {
    if (!beast.asleep) {
      beast.asleep = true;
      beast.zone.fellAsleep();
    }
    return false;
  }

  private static boolean lookRound(Beast beast) {
    boolean done = hasSpent(beast, 3_000);
    beast.noiseUntil = done ? 0 : beast.noiseUntil;
    return done;
  }

  private static boolean hasSpent(Beast beast, long millis) {
    if (beast.busyUntil == 0) {
      beast.busyUntil = beast.zone.now + millis;
    }
    return beast.zone.now >= beast.busyUntil;
  }

  private static boolean stroll(Beast beast) {
    PeerZone zone = beast.zone;
    for (int i = 0; i < 8; i++) {
      double angle = zone.random.nextDouble(2 * Math.PI);
      double distance = beast.species.wanderRadius * Math.sqrt(zone.random.nextDouble());
      double x = beast.homeX + distance * Math.cos(angle);
      double z = beast.homeZ + distance * Math.sin(angle);
      if (i < 4 ? zone.legs.isStraight(beast, x, z) : zone.legs.canStand(x, z)) {
        return zone.legs.go(beast, x, z, STROLLING, 0);
      }
    }
    return false;
  }

  private static boolean settle(Beast beast) {
    beast.restlessness = 0;
    return true;
  }
}
