package dev.bestir.combat.internal.sense;

import static dev.bestir.combat.internal.state.ThreatTable.ROWS;

import dev.bestir.combat.Control;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.combat.internal.state.ThreatTable.Standing;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.world.Hits;
import dev.bestir.world.Noticing;
import dev.bestir.world.WorldDomain;
import org.jspecify.annotations.Nullable;

/** Turns hits, healing and lost health into threat, or into harm that has no one to answer. */
public final class HarmSense {
  /** A host may post a hit this much before or after it takes the health. */
  private static final long SKEW_MILLIS = 300;

  private static final long HARM_MILLIS = 2_500;

  /** It runs for longer from an archer, whose next shot it can expect. */
  private static final long UNDER_FIRE_MILLIS = 4_000;

  /** What a hit is worth whose health hasn't been seen to go. */
  private static final double LEAST_HIT = 0.1;

  private static final int STRAY_BLOWS = 2;
  private static final double HEALING_RADIUS = 48;
  private static final Cooldown AWAITING_POST = Cooldown.of("combat:unexplained");

  private static final Cooldown SETTLED = Cooldown.of("combat:settled");
  private static final long SETTLED_MILLIS = 1_000;

  private HarmSense() {}

  /** Has the agent overlook the hits that the host is about to post, whose fight is over. */
  public static void expectSettledBlows(Context agent) {
    SETTLED.start(agent, SETTLED_MILLIS);
  }

  static boolean areSettled(Context agent) {
    return agent.detail() == Detail.BACKGROUND && !SETTLED.isReady(agent);
  }

  /** Takes the hit that the host has posted, if any, and the health that has gone. */
  static void feel(Context agent, long attacker, double lost) {
    double unexplained = FightState.get(agent, FightState.UNEXPLAINED) / 100.0;
    if (attacker == Key.NONE && lost + unexplained == 0) {
      return;
    }
    double threat = FightState.is(agent, FightState.REPORTED) ? 0 : lost + unexplained;
    FightState.set(agent, FightState.UNEXPLAINED, 0);
    int latest = attacker == Key.NONE ? latestHit(agent) : -1;
    if (attacker != Key.NONE) {
      hit(
          agent,
          attacker,
          FightState.is(agent, FightState.REPORTED) ? 0 : Math.max(LEAST_HIT, threat));
    } else if (latest >= 0) {
      ThreatTable.add(agent, latest, threat);
    } else if (unexplained > 0 && AWAITING_POST.isReady(agent)) {
      harm(agent);
    } else {
      if (unexplained == 0) {
        AWAITING_POST.start(agent, SKEW_MILLIS);
      }
      int hundredths = (int) Math.min(10_000, Math.ceil((lost + unexplained) * 100));
      FightState.set(agent, FightState.UNEXPLAINED, hundredths);
      FightState.unsettle(agent);
      agent.wakeAt(AWAITING_POST.readyAt(agent));
    }
  }

  /** Takes a hit that the host reports with its amount. */
  public static void reported(Context agent, long attacker, double threat) {
    FightState.open(agent);
    FightState.set(agent, FightState.REPORTED, true);
    int row = hit(agent, attacker, threat);
    // A steady fight needs no extra turn for a hit that can't change its target.
    if (row < 0 || !FightState.STEADY.get(agent)) {
      agent.wake();
      agent.reconsider();
    }
  }

  /** Makes a foe of one who pulls or controls the agent, and returns whether it did. */
  public static boolean provoke(Context agent, long foe) {
    CombatPorts field = CombatPorts.of(agent);
    if (foe == agent.entity()
        || !field.isAlive(foe)
        || CombatPorts.isFriend(agent, foe)
        || field.areAllies(agent.entity(), foe)) {
      return false;
    }
    int row = ThreatTable.enter(agent, foe);
    ThreatTable.provoke(agent, row, 0);
    Noticing.reveal(agent, foe);
    noteFirstHand(agent, row, field.placeOf(foe));
    FightState.unsettle(agent);
    agent.wake();
    return true;
  }

  public static void healed(Context zone, long patient, long healer, double amount) {
    CombatPorts field = CombatPorts.of(zone);
    int near = field.isAlive(healer) ? field.gather(field.placeOf(patient), HEALING_RADIUS) : 0;
    int angered = 0;
    for (int i = 0; i < near; i++) {
      angered += angeredBy(zone, field.gathered(i), patient, healer) == null ? 0 : 1;
    }
    for (int i = 0; i < near; i++) {
      Context agent = angeredBy(zone, field.gathered(i), patient, healer);
      if (agent != null) {
        int row = ThreatTable.enter(agent, healer);
        ThreatTable.provoke(agent, row, amount * agent.field(CombatFields.HEALING_SHARE) / angered);
        if (Hits.reveal(agent, healer)) {
          ThreatTable.locate(agent, row, field.placeOf(healer));
        }
      }
    }
  }

  static boolean isHarmed(Context agent) {
    long at = FightState.get(agent, FightState.HARMED_AT);
    long millis =
        FightState.stage(agent) == FightState.Stage.EVADING ? UNDER_FIRE_MILLIS : HARM_MILLIS;
    if (at == Key.NONE || at + millis <= agent.now()) {
      return false;
    }
    agent.wakeAt(at + millis);
    return true;
  }

  private static @Nullable Context angeredBy(Context zone, long entity, long patient, long healer) {
    Context agent = CombatPorts.fighter(zone, entity);
    return agent != null
            && entity != healer
            && FightState.stage(agent) == FightState.Stage.FIGHTING
            && ThreatTable.find(agent, patient) >= 0
            && !CombatPorts.isFriend(agent, healer)
            && !CombatPorts.of(zone).areAllies(entity, healer)
        ? agent
        : null;
  }

  /** Returns the attacker's row, or -1 if the hit gives the agent nobody to fight. */
  private static int hit(Context agent, long attacker, double threat) {
    CombatPorts field = CombatPorts.of(agent);
    if (attacker == agent.entity() || !field.isAlive(attacker)) {
      harm(agent);
      return -1;
    }
    int row = ThreatTable.enter(agent, attacker);
    boolean sameBlow = ThreatTable.isRecent(agent, row, ThreatTable.HIT_AT, SKEW_MILLIS);
    if (sameBlow
        && threat == 0
        && ThreatTable.place(agent, row) != Key.NONE
        && ThreatTable.isProvoking(agent, row)) {
      return row;
    }
    ROWS.set(agent, row, ThreatTable.HIT_AT, agent.now());
    if (forgives(agent, row, attacker, sameBlow)) {
      ThreatTable.setStanding(agent, row, Standing.FORGIVEN);
      return -1;
    }
    ThreatTable.setStanding(agent, row, Standing.OPEN);
    ThreatTable.provoke(agent, row, threat);
    if (Hits.reveal(agent, attacker) || Noticing.track(agent, attacker)) {
      noteFirstHand(agent, row, field.placeOf(attacker));
    } else {
      WorldDomain.SIGHTINGS.forget(agent, attacker);
      ThreatTable.locate(agent, row, Key.NONE);
      harm(agent);
    }
    return row;
  }

  /**
   * A pack mate or an owner is always forgiven. Another ally is until it has made a habit of it.
   */
  private static boolean forgives(Context agent, int row, long attacker, boolean sameBlow) {
    if (CombatPorts.isFriend(agent, attacker)) {
      return true;
    }
    if (!CombatPorts.of(agent).areAllies(agent.entity(), attacker)) {
      return false;
    }
    // A host that both posts and reports a blow tells of it twice.
    boolean told = sameBlow && FightState.is(agent, FightState.REPORTED);
    int blows = ROWS.get(agent, row, ThreatTable.STRAY_BLOWS) + (told ? 0 : 1);
    ROWS.set(agent, row, ThreatTable.STRAY_BLOWS, Math.min(blows, STRAY_BLOWS + 1));
    return blows <= STRAY_BLOWS;
  }

  private static void noteFirstHand(Context agent, int row, long place) {
    ThreatTable.locate(agent, row, place);
    ROWS.set(agent, row, ThreatTable.FIRST_HAND, true);
    FightState.set(agent, FightState.NEWS, true);
  }

  /** It runs from where the harm began, and so keeps its direction while that goes on. */
  private static void harm(Context agent) {
    FightState.unsettle(agent);
    boolean begins = FightState.get(agent, FightState.HARMED_AT) <= agent.now() - UNDER_FIRE_MILLIS;
    if (begins && !ControlEffects.isUnder(agent, Control.FEAR)) {
      FightState.set(agent, FightState.HARM_PLACE, WorldDomain.here(agent));
    }
    FightState.set(agent, FightState.HARMED_AT, agent.now());
    agent.engage(agent.entity());
  }

  /** Returns the row of a hit that can explain health lost since the last look, or -1. */
  private static int latestHit(Context agent) {
    int latest = -1;
    long at = agent.now() - agent.elapsedMillis() - SKEW_MILLIS;
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      if (ROWS.get(agent, row, ThreatTable.HIT_AT) >= at) {
        latest = row;
        at = ROWS.get(agent, row, ThreatTable.HIT_AT);
      }
    }
    return latest;
  }
}
