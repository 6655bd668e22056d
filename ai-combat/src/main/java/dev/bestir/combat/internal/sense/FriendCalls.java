package dev.bestir.combat.internal.sense;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;

/**
 * Brings friends into a fight: the pack, and allies within earshot. One who came for a friend never
 * calls for help itself, so a fight spreads by one call and one pack at most.
 */
public final class FriendCalls {
  /** The member who speaks for a pack in its fight, so that the rest needn't. */
  static final EntityKey CALLER = Key.ofEntity("calling_for_help").sharedBy(CombatDomain.PACK);

  private static final long PAUSE_MILLIS = 2_500;

  private static final Cooldown QUIET = Cooldown.of("combat:noise");

  /** A noise is remembered for longer than this. */
  private static final long NOISE_MILLIS = 15_000;

  private static final double AT_THE_PLACE = 2;

  /** A hit this recent tells the agent more of where its foe is than a friend's word does. */
  private static final long FRESH_MILLIS = 5_000;

  private FriendCalls() {}

  /** Tells an agent of a friend's foe. Returns whether that brought it into the fight. */
  public static boolean tell(Context agent, long foe, long place) {
    if (foe == agent.entity()
        || place == Key.NONE
        || !CombatPorts.of(agent).isAlive(foe)
        || FightState.stage(agent) == FightState.Stage.EVADING
        || CombatPorts.isFriend(agent, foe)) {
      return false;
    }
    int known = ThreatTable.find(agent, foe);
    boolean news = known < 0 || !ThreatTable.isProvoking(agent, known);
    int row = ThreatTable.enter(agent, foe);
    ThreatTable.provoke(agent, row, 0);
    if (known < 0
        || (ThreatTable.standing(agent, row) != ThreatTable.Standing.OPEN
            && !TargetSelector.isInSight(agent, row)
            && !ThreatTable.isRecent(agent, row, ThreatTable.HIT_AT, FRESH_MILLIS)
            && Places.distance(place, agent.get(WorldDomain.PLACE)) > AT_THE_PLACE)) {
      WorldDomain.SIGHTINGS.remember(agent, foe, place);
      ThreatTable.locate(agent, row, place);
    }
    return news && !agent.is(CombatDomain.ON_TRAIL);
  }

  /** Takes up a pack mate's foe that is new to the agent, and returns whether there was one. */
  static boolean askPack(Context agent) {
    for (int i = 0; i < agent.memberCount(CombatDomain.PACK); i++) {
      Context mate = CombatPorts.fighter(agent, agent.member(CombatDomain.PACK, i));
      if (mate != null
          && FightState.is(mate, FightState.PURSUING)
          && mate.is(CombatDomain.ON_TRAIL)
          && Places.distance(agent.get(WorldDomain.PLACE), mate.get(WorldDomain.PLACE))
              <= agent.field(CombatFields.LINK_RADIUS)) {
        long foe = mate.get(CombatDomain.TARGET);
        if (ThreatTable.find(agent, foe) < 0) {
          tell(agent, foe, mate.get(CombatDomain.TARGET_PLACE));
          if (ThreatTable.find(agent, foe) >= 0) {
            return true;
          }
        }
      }
    }
    return false;
  }

  static void callAgain(Context agent) {
    FightState.set(agent, FightState.ANSWERING, true);
    FightState.set(agent, FightState.CALLS_AT, Key.NONE);
  }

  static void call(Context agent, FightStyle style, long target) {
    int row = ThreatTable.find(agent, target);
    if (row < 0
        || agent.now() < FightState.get(agent, FightState.CALLS_AT)
        || FightState.stage(agent) == FightState.Stage.EVADING) {
      return;
    }
    long place = ThreatTable.place(agent, row);
    boolean firstHand = ThreatTable.ROWS.get(agent, row, ThreatTable.FIRST_HAND);
    boolean speaks = FightState.is(agent, FightState.PURSUING) && firstHand && speaksForPack(agent);
    // Where foes are kept for the whole fight, one voice is enough to keep the pack in it.
    boolean pulls =
        (FightState.is(agent, FightState.NEWS)
                && !(style.holdsPost && FightState.is(agent, FightState.PURSUING)))
            || FightState.is(agent, FightState.ANSWERING)
            || (style.holdsPost
                && firstHand
                && (speaks || !FightState.is(agent, FightState.CALL_SPENT)));
    if (place == Key.NONE || !(pulls || FightState.is(agent, FightState.PURSUING))) {
      return;
    }
    FightState.set(agent, FightState.CALLS_AT, agent.now() + PAUSE_MILLIS);
    FightState.set(agent, FightState.NEWS, false);
    FightState.set(agent, FightState.ANSWERING, false);
    if (pulls) {
      pullPack(agent, target, place);
      callForHelp(agent, target, place);
    }
    // Only those near a player could be seen to hear it.
    if (speaks
        && agent.is(CombatDomain.IN_REACH)
        && agent.detail() == Detail.FULL
        && QUIET.isReady(agent)) {
      QUIET.start(agent, NOISE_MILLIS);
      double carries = agent.field(CombatFields.NOISE_RADIUS);
      if (carries > 0) {
        Noticing.noise(agent, agent.get(WorldDomain.PLACE), carries);
      }
    }
  }

  private static boolean speaksForPack(Context agent) {
    long caller = agent.get(CALLER);
    Context other = CombatPorts.fighter(agent, caller);
    if (other != null
        && FightState.is(other, FightState.PURSUING)
        && CombatPorts.arePackMates(agent, caller)) {
      return caller == agent.entity();
    }
    agent.set(CALLER, agent.entity());
    return true;
  }

  private static void pullPack(Context agent, long foe, long place) {
    CombatPorts field = CombatPorts.of(agent);
    double radius = agent.field(CombatFields.LINK_RADIUS);
    for (int i = 0; i < agent.memberCount(CombatDomain.PACK); i++) {
      long member = agent.member(CombatDomain.PACK, i);
      Context mate = member == agent.entity() ? null : CombatPorts.fighter(agent, member);
      if (mate != null
          && Places.distance(agent.get(WorldDomain.PLACE), field.placeOf(member)) <= radius
          && bring(mate, foe, place)) {
        CombatPorts.listener(agent).friendJoined(agent.entity(), member);
      }
    }
  }

  private static void callForHelp(Context agent, long foe, long place) {
    double radius = agent.field(CombatFields.HELP_RADIUS);
    boolean spent = FightState.is(agent, FightState.CALL_SPENT);
    FightState.set(agent, FightState.CALL_SPENT, true);
    CombatPorts field = CombatPorts.of(agent);
    int near = spent || radius == 0 ? 0 : field.gather(agent.get(WorldDomain.PLACE), radius);
    for (int i = 0; i < near; i++) {
      long entity = field.gathered(i);
      Context ally = entity == agent.entity() ? null : CombatPorts.fighter(agent, entity);
      if (ally != null && field.areAllies(entity, agent.entity()) && bring(ally, foe, place)) {
        FightState.set(ally, FightState.ANSWERING, true);
        CombatPorts.listener(agent).friendJoined(agent.entity(), entity);
      }
    }
  }

  private static boolean bring(Context friend, long foe, long place) {
    boolean joined = tell(friend, foe, place);
    if (joined) {
      FightState.set(friend, FightState.CALL_SPENT, true);
      friend.wake();
    }
    return joined;
  }
}
