package dev.bestir.combat;

import dev.bestir.combat.internal.sense.HarmSense;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Inbox;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import org.jspecify.annotations.Nullable;

/**
 * What a host tells its fighters, and asks of them. Call it on the engine's thread, between ticks
 * or from a port; from another thread, {@linkplain Inbox#post post} the call. Nothing here
 * allocates. A call about an entity with no fighting agent does nothing.
 *
 * <p>Amounts are in the host's own unit. One that is negative or not finite throws
 * IllegalArgumentException, as does a negative time.
 */
public final class Fights {
  private final Context zone;

  private Fights(Context zone) {
    this.zone = zone;
  }

  /** Returns the way to an engine's fighters. It holds no state of its own. */
  public static Fights of(Engine engine) {
    return of(engine.context());
  }

  /** As {@link #of(Engine)}, for a domain that has only the zone's context. */
  public static Fights of(Context zone) {
    return new Fights(zone);
  }

  /**
   * Reports a hit, and the threat that it is worth. From the first such report until the fight
   * ends, the victim no longer estimates threat from its health.
   */
  public void reportHit(long victim, long attacker, double threat) {
    checked(threat);
    Context agent = fighter(victim);
    if (agent != null) {
      HarmSense.reported(agent, attacker, threat);
    }
  }

  /** Reports healing. The healer's threat is shared among those who fight the patient nearby. */
  public void reportHeal(long patient, long healer, double amount) {
    checked(amount);
    if (zone.has(CombatPorts.SERVICE)) {
      HarmSense.healed(zone, patient, healer, amount);
    }
  }

  /** Starts a fight with a foe, wherever that is, as a script or a trap does. */
  public void pull(long entity, long foe) {
    Context agent = fighter(entity);
    if (agent != null) {
      HarmSense.provoke(agent, foe);
    }
  }

  /** Multiplies a foe's threat. With 0 the agent forgets the foe until it next senses it. */
  public void scaleThreat(long entity, long foe, double factor) {
    checked(factor);
    Context agent = fighter(entity);
    if (agent != null) {
      ThreatTable.scale(agent, foe, factor);
      agent.wake();
    }
  }

  /**
   * Puts an agent under a control, and returns whether it took hold. A taunt also gives its source
   * the top threat. An interrupt locks the broken ability for this long, and a slow halves speed.
   *
   * @param source who did it, or {@link Key#NONE}
   */
  public boolean control(long entity, Control control, long source, long millis) {
    return apply(entity, control, source, millis, 0.5);
  }

  /**
   * As {@link #control}, for a slow to a share of its speed. The strongest slow holds.
   *
   * @throws IllegalArgumentException unless the share is from 0.01 to 1
   */
  public boolean slow(long entity, double share, long source, long millis) {
    if (!(share >= 0.01 && share <= 1)) {
      throw new IllegalArgumentException("A slow leaves 0.01 to 1 of the speed, not " + share);
    }
    return apply(entity, Control.SLOW, source, millis, share);
  }

  /** Returns whether an agent is under a control. */
  public boolean isUnder(long entity, Control control) {
    Context agent = fighter(entity);
    return agent != null && ControlEffects.isUnder(agent, control);
  }

  /** Returns a foe's threat, which is 0 for one that isn't in the agent's table. */
  public double threat(long entity, long foe) {
    Context agent = fighter(entity);
    int row = agent == null ? -1 : ThreatTable.find(agent, foe);
    return agent == null || row < 0 ? 0 : ThreatTable.amount(agent, row) * ThreatTable.decay(agent);
  }

  /** Returns whether an agent has left its fight and is not yet back. */
  public boolean isEvading(long entity) {
    Context agent = fighter(entity);
    return agent != null && FightState.stage(agent) == FightState.Stage.EVADING;
  }

  /** Returns whether an agent is in a cast or a channel. */
  public boolean isCasting(long entity) {
    Context agent = fighter(entity);
    return agent != null && FightState.isCasting(agent);
  }

  private boolean apply(long entity, Control control, long source, long millis, double share) {
    checked((double) millis);
    Context agent = fighter(entity);
    if (agent == null) {
      return false;
    }
    boolean counts = HarmSense.provoke(agent, source);
    return (counts || control != Control.TAUNT)
        && ControlEffects.apply(agent, control, source, millis, share);
  }

  private @Nullable Context fighter(long entity) {
    return CombatPorts.fighter(zone, entity);
  }

  private static void checked(double amount) {
    if (!(amount >= 0 && Double.isFinite(amount))) {
      throw new IllegalArgumentException(
          "An amount or a time must be finite and not negative, not " + amount);
    }
  }
}
