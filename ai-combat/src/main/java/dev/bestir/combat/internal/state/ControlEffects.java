package dev.bestir.combat.internal.state;

import dev.bestir.combat.Control;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.world.WorldDomain;
import java.util.List;

/**
 * Stuns, roots and the like. Each is a timer of the agent's, so it runs whatever the agent does.
 */
public final class ControlEffects {
  private static final List<Control> ALL = List.of(Control.values());
  private static final List<Cooldown> TIMERS =
      ALL.stream().map(control -> Cooldown.of("combat:under:" + control)).toList();

  /** Stuns and fears share an immunity, or two players could chain them for ever. */
  private static final Cooldown IMMUNE_TO_STUN = Cooldown.of("combat:immune:stun");

  private static final Cooldown IMMUNE_TO_ROOT = Cooldown.of("combat:immune:root");
  private static final Cooldown IMMUNE_TO_SILENCE = Cooldown.of("combat:immune:silence");

  private ControlEffects() {}

  public static boolean isUnder(Context agent, Control control) {
    return FightState.is(agent, FightState.CONTROLLED) && !timer(control).isReady(agent);
  }

  /** Returns when a control ends, which is now if the agent isn't under it. */
  public static long end(Context agent, Control control) {
    return FightState.is(agent, FightState.CONTROLLED)
        ? timer(control).readyAt(agent)
        : agent.now();
  }

  /** An unbreakable cast is finished first. */
  public static boolean isHelpless(Context agent) {
    return (isUnder(agent, Control.STUN) || isUnder(agent, Control.FEAR))
        && !(FightState.isCasting(agent) && FightState.is(agent, FightState.UNBREAKABLE));
  }

  /** The source of a taunt must be in the threat table. */
  public static boolean apply(
      Context agent, Control control, long source, long millis, double speedShare) {
    if (agent.field(CombatFields.IMMUNE).contains(control)
        || FightState.stage(agent) == FightState.Stage.EVADING) {
      return false;
    }
    if (control == Control.INTERRUPT) {
      return breakCast(agent, millis);
    }
    if (!startImmunity(agent, control, millis)) {
      return false;
    }
    FightState.open(agent);
    FightState.unsettle(agent);
    if (control == Control.SLOW && !takesSlow(agent, speedShare)) {
      return false;
    }
    if (!FightState.is(agent, FightState.CONTROLLED)) {
      FightState.set(agent, FightState.CONTROLLED, true);
      FightState.set(agent, FightState.SET_SPEED, Short.MAX_VALUE);
    }
    long left = control == Control.TAUNT ? 0 : timer(control).readyAt(agent) - agent.now();
    timer(control).start(agent, Math.max(millis, left));
    if (control == Control.TAUNT) {
      ThreatTable.taunt(agent, source);
    } else if (control == Control.FEAR) {
      FightState.set(agent, FightState.HARM_PLACE, CombatPorts.of(agent).placeOf(source));
    }
    if (control == Control.STUN || control == Control.FEAR) {
      breakCast(agent, 0);
    }
    update(agent);
    agent.wake();
    return true;
  }

  /** Sets the agent's speed by the controls that still hold, and wakes it when the next ends. */
  public static void update(Context agent) {
    if (!FightState.is(agent, FightState.CONTROLLED)) {
      return;
    }
    boolean held = isUnder(agent, Control.STUN) || isUnder(agent, Control.ROOT);
    double share =
        held
            ? 0
            : isUnder(agent, Control.SLOW)
                ? FightState.get(agent, FightState.SLOWED_TO) / 100.0
                : 1;
    int present = percent(WorldDomain.speedFactor(agent));
    if (present != FightState.get(agent, FightState.SET_SPEED)) {
      FightState.set(agent, FightState.USUAL_SPEED, present);
    }
    WorldDomain.setSpeedFactor(agent, share * FightState.get(agent, FightState.USUAL_SPEED) / 100);
    FightState.set(agent, FightState.SET_SPEED, percent(WorldDomain.speedFactor(agent)));
    if (held || isUnder(agent, Control.FEAR)) {
      // Time for which it can't chase isn't time for which it failed to.
      FightState.noteContact(agent, agent.now());
    }
    boolean any = false;
    for (int i = 0; i < TIMERS.size(); i++) {
      if (!TIMERS.get(i).isReady(agent)) {
        any = true;
        agent.wakeAt(TIMERS.get(i).readyAt(agent));
      }
    }
    FightState.set(agent, FightState.CONTROLLED, any);
  }

  /** Ends every control. */
  public static void clear(Context agent) {
    for (int i = 0; i < TIMERS.size(); i++) {
      TIMERS.get(i).clear(agent);
    }
    update(agent);
  }

  private static boolean takesSlow(Context agent, double share) {
    if (isUnder(agent, Control.SLOW)
        && percent(share) > FightState.get(agent, FightState.SLOWED_TO)) {
      return false;
    }
    if (percent(share) != FightState.get(agent, FightState.SLOWED_TO)) {
      timer(Control.SLOW).clear(agent);
      FightState.set(agent, FightState.SLOWED_TO, percent(share));
    }
    return true;
  }

  /** Returns false if the agent is still immune from the last control of this kind. */
  private static boolean startImmunity(Context agent, Control control, long millis) {
    long after = CombatFields.millis(agent, CombatFields.IMMUNITY);
    Cooldown immunity =
        switch (control) {
          case STUN, FEAR -> IMMUNE_TO_STUN;
          case ROOT -> IMMUNE_TO_ROOT;
          case SILENCE -> IMMUNE_TO_SILENCE;
          default -> null;
        };
    if (immunity == null || after == 0) {
      return true;
    }
    if (!immunity.isReady(agent)) {
      return false;
    }
    immunity.start(agent, Math.max(millis, millis + after));
    return true;
  }

  private static boolean breakCast(Context agent, long lockout) {
    if (!FightState.isCasting(agent) || FightState.is(agent, FightState.UNBREAKABLE)) {
      return false;
    }
    FightState.setIntent(agent, FightState.Intent.BROKEN);
    FightState.set(agent, FightState.DUE, agent.now() + Math.min(lockout, Integer.MAX_VALUE));
    agent.stir();
    return true;
  }

  private static Cooldown timer(Control control) {
    return TIMERS.get(control.ordinal());
  }

  private static int percent(double factor) {
    return (int) Math.round(factor * 100);
  }
}
