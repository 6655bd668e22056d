package dev.bestir.combat.internal.action;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Control;
import dev.bestir.combat.internal.ability.AbilitySpec;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.FightState.Intent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.world.Attack;
import dev.bestir.world.Combat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries out an intent to use an ability, and succeeds at once for any other. Cooldowns start and
 * the cost is paid when the ability first takes effect, so a cast that is cut short costs nothing.
 */
final class CastLeaf implements Leaf {
  /** A host may apply the damage a tick or two after it says that the attack is over. */
  private static final long FOLLOW_THROUGH_MILLIS = 250;

  private static final long LONGEST_OUTCOME_MILLIS = 10_000;

  /** Time for another ability, against a player who dodges the same cast again and again. */
  private static final long AFTER_A_MISS_MILLIS = 1_000;

  private final FightStyle style;

  CastLeaf(FightStyle style) {
    this.style = style;
  }

  @Override
  public Status tick(Context agent) {
    Intent intent = FightState.intent(agent);
    AbilitySpec ability = ability(agent);
    if (ability == null || (ability.spell() && intent == Intent.WIND_UP && isSilenced(agent))) {
      return stop(agent, Status.SUCCESS);
    }
    return switch (intent) {
      case USE -> begin(agent, ability);
      case WIND_UP -> windUp(agent, ability);
      case STRIKE -> awaitOutcome(agent, ability);
      case FOLLOW_THROUGH -> followThrough(agent, ability);
      case WAIT, CHASE, SEEK, GO, KITE, LINE_OF_FIRE, FLANK, BROKEN -> stop(agent, Status.SUCCESS);
    };
  }

  @Override
  public void cancel(Context agent) {
    stop(agent, Status.FAILURE);
  }

  private Status begin(Context agent, AbilitySpec ability) {
    AbilitySpec.Timing timing = ability.timing();
    long subject = FightState.get(agent, FightState.SUBJECT);
    FightState.setIntent(agent, Intent.WIND_UP);
    FightState.set(agent, FightState.PULSES, timing.pulses());
    FightState.set(agent, FightState.DUE, agent.now() + timing.castMillis() + timing.pulseMillis());
    if (timing.totalMillis() > 0) {
      FightState.set(agent, FightState.CASTING, true);
      FightState.set(agent, FightState.UNBREAKABLE, !ability.interruptible());
      face(agent, subject);
      CombatPorts.listener(agent)
          .castStarted(agent.entity(), subject, ability.id(agent), timing.totalMillis());
    }
    return tick(agent);
  }

  private Status windUp(Context agent, AbilitySpec ability) {
    long subject = FightState.get(agent, FightState.SUBJECT);
    long due = FightState.get(agent, FightState.DUE);
    if (!CombatPorts.of(agent).isAlive(subject)) {
      return stop(agent, Status.SUCCESS);
    }
    if (agent.now() < due) {
      return agent.dozeUntil(due);
    }
    // The wind-up is the players' warning: out of range or out of sight, it misses.
    if (ability.timing().totalMillis() > 0 && !ability.reaches(agent, subject)) {
      FightState.setIntent(agent, Intent.BROKEN);
      FightState.set(agent, FightState.DUE, agent.now() + AFTER_A_MISS_MILLIS);
      return stop(agent, Status.SUCCESS);
    }
    int pulses = FightState.get(agent, FightState.PULSES);
    if (pulses == ability.timing().pulses()) {
      ability.spend(agent);
    }
    FightState.set(agent, FightState.PULSES, pulses - 1);
    FightState.set(agent, FightState.CASTING, pulses > 1);
    FightState.setIntent(agent, Intent.STRIKE);
    if (subject != agent.entity()) {
      FightState.noteContact(agent, agent.now());
    }
    FightState.STRIKING.set(agent, subject == agent.get(CombatDomain.TARGET));
    face(agent, subject);
    agent.service(Combat.SERVICE).attack(agent.entity(), subject, ability.id(agent));
    return tick(agent);
  }

  private Status awaitOutcome(Context agent, AbilitySpec ability) {
    Reason outcome = agent.service(Combat.SERVICE).attackOutcome(agent.entity());
    if (outcome == null) {
      return agent.now() - FightState.get(agent, FightState.DUE) < LONGEST_OUTCOME_MILLIS
          ? Status.RUNNING
          : stop(agent, agent.fail(Reason.TIMED_OUT));
    }
    if (!outcome.equals(Reason.DONE)) {
      return stop(agent, agent.fail(outcome));
    }
    agent.reportProgress();
    if (!CombatPorts.of(agent).isAlive(FightState.get(agent, FightState.SUBJECT))) {
      return killed(agent);
    }
    FightState.setIntent(agent, Intent.FOLLOW_THROUGH);
    FightState.set(agent, FightState.DUE, agent.now());
    return followThrough(agent, ability);
  }

  private Status followThrough(Context agent, AbilitySpec ability) {
    long landed = FightState.get(agent, FightState.DUE);
    long subject = FightState.get(agent, FightState.SUBJECT);
    if (agent.now() < landed + FOLLOW_THROUGH_MILLIS) {
      return agent.sleepUntil(landed + FOLLOW_THROUGH_MILLIS);
    }
    // One that vanished after it outlived the blow was taken away, not killed.
    if (subject != Key.NONE && !CombatPorts.of(agent).isAlive(subject)) {
      return killed(agent);
    }
    if (FightState.get(agent, FightState.PULSES) == 0) {
      return stop(agent, Status.SUCCESS);
    }
    FightState.STRIKING.set(agent, false);
    FightState.setIntent(agent, Intent.WIND_UP);
    FightState.set(agent, FightState.DUE, landed + ability.timing().pulseMillis());
    return tick(agent);
  }

  private Status killed(Context agent) {
    if (FightState.STRIKING.get(agent)
        && FightState.get(agent, FightState.SUBJECT) == agent.get(CombatDomain.TARGET)) {
      agent.set(CombatDomain.TARGET_DEAD, true);
    }
    return stop(agent, Status.SUCCESS);
  }

  /** Ends the use, finished or not, and returns the status. */
  private Status stop(Context agent, Status status) {
    AbilitySpec ability = ability(agent);
    boolean cutShort = FightState.is(agent, FightState.CASTING);
    if (ability != null && FightState.intent(agent) == Intent.BROKEN) {
      long until = FightState.get(agent, FightState.DUE);
      if (until > ability.timing().cooldown().readyAt(agent)) {
        ability.timing().cooldown().start(agent, until - agent.now());
      }
    }
    FightState.STRIKING.set(agent, false);
    FightState.set(agent, FightState.CASTING, false);
    FightState.setIntent(agent, Intent.WAIT);
    if (cutShort && ability != null) {
      CombatPorts.listener(agent).castStopped(agent.entity(), ability.id(agent));
    }
    return status;
  }

  private static boolean isSilenced(Context agent) {
    return ControlEffects.isUnder(agent, Control.SILENCE)
        && !FightState.is(agent, FightState.UNBREAKABLE);
  }

  private static void face(Context agent, long subject) {
    if (subject != agent.entity()) {
      Attack.face(agent, CombatPorts.of(agent).placeOf(subject));
    }
  }

  /** Returns null if a reload has taken the ability away. */
  private @Nullable AbilitySpec ability(Context agent) {
    List<AbilitySpec> abilities = style.abilities(agent);
    int index = FightState.get(agent, FightState.ABILITY);
    return index < abilities.size() ? abilities.get(index) : null;
  }
}
