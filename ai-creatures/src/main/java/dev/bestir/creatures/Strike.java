package dev.bestir.creatures;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.world.Attack;
import dev.bestir.world.Combat;
import java.util.List;
import java.util.stream.Stream;

/**
 * One blow: it waits for an attack to be ready, makes it, and sees what came of it. It succeeds
 * when the fight should go on, and fails when it is over; {@link #takeKill} then tells a kill from
 * a failure.
 */
final class Strike implements Leaf {
  /** From when a blow is made until its result is known. */
  static final Cell.OfBool UNDER_WAY = Cell.ofBool("striking").perAgent();

  static final Cell.OfBool KILLED = Cell.ofBool("killed").perAgent();

  private static final Cell.OfBool LANDED = Cell.ofBool("landed");

  /** A host may apply the damage a tick or two after it says that the attack is over. */
  private static final long FOLLOW_THROUGH_MILLIS = 250;

  private static final long LONGEST_DOZE_MILLIS = 1_000;

  private final Attack attack = Attack.on(Creatures.TARGET, Strike::spend, Weapon::nextRange);

  static boolean takeKill(Context agent) {
    boolean killed = KILLED.get(agent);
    KILLED.set(agent, false);
    return killed;
  }

  @Override
  public Status tick(Context agent) {
    long target = agent.get(Creatures.TARGET);
    if (LANDED.get(agent)) {
      // A target that vanished after it outlived the blow was taken away, not killed.
      return end(agent, target != Key.NONE && isDead(agent, target));
    }
    if (!UNDER_WAY.get(agent)) {
      if (target == Key.NONE || isDead(agent, target)) {
        return agent.fail(Reason.TARGET_GONE);
      }
      Weapon weapon = Weapon.next(agent);
      if (!Attack.reaches(agent, target, weapon.range(agent))) {
        return Status.SUCCESS;
      }
      agent.keepAlive();
      if (!weapon.cooldown().isReady(agent)) {
        agent.engage(target);
        // Only a watched creature is seen to keep up with its target between blows.
        return agent.detail() == Detail.FULL
            ? Status.RUNNING
            : agent.dozeUntil(
                Math.min(weapon.cooldown().readyAt(agent), agent.now() + LONGEST_DOZE_MILLIS));
      }
      UNDER_WAY.set(agent, true);
    }
    Status status = attack.tick(agent);
    if (status != Status.SUCCESS) {
      UNDER_WAY.set(agent, status == Status.RUNNING);
      return status;
    }
    if (target == Key.NONE || isDead(agent, target)) {
      return end(agent, true);
    }
    LANDED.set(agent, true);
    return agent.sleepUntil(agent.now() + FOLLOW_THROUGH_MILLIS);
  }

  @Override
  public void cancel(Context agent) {
    UNDER_WAY.set(agent, false);
    attack.cancel(agent);
  }

  @Override
  public List<Cell> cells() {
    return Stream.concat(attack.cells().stream(), Stream.of(LANDED)).toList();
  }

  /** Names the attack that is being made, and starts its cooldown. */
  private static String spend(Context agent) {
    Weapon weapon = Weapon.next(agent);
    weapon.cooldown().start(agent, weapon.cooldownMillis());
    return weapon.id();
  }

  private static boolean isDead(Context agent, long entity) {
    return agent.service(Combat.SERVICE).health(entity) <= 0;
  }

  private static Status end(Context agent, boolean killed) {
    UNDER_WAY.set(agent, false);
    KILLED.set(agent, killed);
    return killed ? Status.FAILURE : Status.SUCCESS;
  }
}
