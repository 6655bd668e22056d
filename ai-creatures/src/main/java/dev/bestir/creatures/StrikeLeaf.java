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
 * The leaf for one blow: it waits for an attack to be ready, makes it, and sees what came of it. It
 * succeeds when the fight should go on, and fails when it is over; {@link #takeKill} then tells a
 * kill from a failure.
 */
final class StrikeLeaf implements Leaf {
  /** From when a blow is made until its result is known. */
  static final Cell.OfBool IN_PROGRESS = Cell.ofBool("striking").perAgent();

  static final Cell.OfBool KILLED = Cell.ofBool("killed").perAgent();

  private static final Cell.OfBool LANDED = Cell.ofBool("landed");

  /** A host may apply the damage a tick or two after it says that the attack is over. */
  private static final long FOLLOW_THROUGH_MILLIS = 250;

  private static final long MAX_DOZE_MILLIS = 1_000;

  private final Attack attack =
      Attack.on(Creatures.TARGET, StrikeLeaf::beginAttack, AttackSpec::nextRange);

  static void forgetBlow(Context agent) {
    IN_PROGRESS.set(agent, false);
    KILLED.set(agent, false);
  }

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
    if (!IN_PROGRESS.get(agent)) {
      if (target == Key.NONE || isDead(agent, target)) {
        return agent.fail(Reason.TARGET_GONE);
      }
      AttackSpec spec = AttackSpec.next(agent);
      if (!Attack.reaches(agent, target, spec.range(agent))) {
        return Status.SUCCESS;
      }
      agent.keepAlive();
      if (!spec.cooldown().isReady(agent)) {
        agent.engage(target);
        // Only at FULL can a player see whether it keeps up with its target between blows.
        return agent.detail() == Detail.FULL
            ? Status.RUNNING
            : agent.dozeUntil(
                Math.min(spec.cooldown().readyAt(agent), agent.now() + MAX_DOZE_MILLIS));
      }
      IN_PROGRESS.set(agent, true);
    }
    Status status = attack.tick(agent);
    if (status != Status.SUCCESS) {
      IN_PROGRESS.set(agent, status == Status.RUNNING);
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
    IN_PROGRESS.set(agent, false);
    attack.cancel(agent);
  }

  @Override
  public List<Cell> cells() {
    return Stream.concat(attack.cells().stream(), Stream.of(LANDED)).toList();
  }

  /** Names the attack that is being made, and starts its cooldown. */
  private static String beginAttack(Context agent) {
    AttackSpec spec = AttackSpec.next(agent);
    spec.cooldown().start(agent, spec.cooldownMillis());
    return spec.id();
  }

  private static boolean isDead(Context agent, long entity) {
    return agent.service(Combat.SERVICE).health(entity) <= 0;
  }

  private static Status end(Context agent, boolean killed) {
    IN_PROGRESS.set(agent, false);
    KILLED.set(agent, killed);
    return killed ? Status.FAILURE : Status.SUCCESS;
  }
}
