package dev.bestir.combat.internal.action;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.UnseenConduct;
import dev.bestir.combat.internal.ability.AbilitySpec;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.sense.HarmSense;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import dev.bestir.tree.Status;
import dev.bestir.world.Attack;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Spots;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.movement.Pets;
import dev.bestir.world.route.Move;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Settles a fight among BACKGROUND agents in one visit. The two packs trade blows on a timeline of
 * their own, without senses, plans or walks. Each blow is the host's own attack, so the host still
 * decides who dies. Whatever the timeline doesn't cover leaves the fight to the full rules.
 */
public final class UnseenFight {
  public static final Service<UnseenFight> SERVICE = Service.of(UnseenFight.class);

  private static final Reason BEATEN_OFF = Reason.of("beaten off");

  private static final int MOST_COMBATANTS = 32;
  private static final int MOST_WEAPONS = 8;
  private static final long ROUND_MILLIS = 250;
  private static final long LONGEST_MILLIS = 60_000;
  private static final double STRANGER = -1;

  /**
   * Settling takes no time, so one whose fight outlasted the timeline goes on by the full rules.
   */
  private static final Cooldown UNDECIDED = Cooldown.of("bestir_combat:undecided");

  private static final long UNDECIDED_MILLIS = 30 * 60_000;

  /**
   * The time lost in turning to another foe, chases included. This and the next are fitted to
   * watched fights.
   */
  private static final long TURNING_MILLIS = 2_000;

  /** The longest that one who flees, and is cornered, stays within reach of slower foes. */
  private static final long PARTING_MILLIS = 20_000;

  private static final double FLIGHT_DISTANCE = 12;

  private static final class Combatant {
    /** The health that each of the others has taken from it, or {@link #STRANGER}. */
    final double[] threat = new double[MOST_COMBATANTS];

    final long[] weaponReadyAt = new long[MOST_WEAPONS];
    Context agent;
    long pack;
    long place;
    double health;
    UnseenConduct.Response response = UnseenConduct.Response.ENDURES;
    int foe;
    long actsAt;
    long escapesAt;

    Combatant(Context placeholder) {
      agent = placeholder;
    }
  }

  private final Combatant[] combatants = new Combatant[MOST_COMBATANTS];
  private final Pose pose = new Pose();
  private int count;

  public UnseenFight(Context zone) {
    Arrays.setAll(combatants, i -> new Combatant(zone));
  }

  /**
   * Takes an agent to its target or, if it is there, settles the fight. Returns null if this fight
   * is for the full rules.
   */
  static @Nullable Status tryToSettle(Context agent, FightStyle style, boolean onlyClosing) {
    UnseenConduct conduct = style.conduct;
    if (conduct == null
        || agent.detail() != Detail.BACKGROUND
        || agent.is(CombatDomain.PROVOKED)
        || !UNDECIDED.isReady(agent)
        || !agent.has(Combat.SERVICE)
        || !agent.service(Combat.SERVICE).attacksAtOnce()) {
      return null;
    }
    UnseenFight fight = agent.service(SERVICE);
    if (!fight.gather(agent, style, conduct)) {
      return null;
    }
    return onlyClosing ? fight.closeIn(agent, style) : fight.settle(agent, style, conduct);
  }

  private boolean gather(Context agent, FightStyle style, UnseenConduct conduct) {
    Context target = CombatPorts.fighter(agent, agent.get(CombatDomain.TARGET));
    count = 0;
    return target != null
        && enter(agent, style, conduct)
        && enter(target, style, conduct)
        && isSureToMeet(combatants[0], combatants[1])
        && enterPack(combatants[0], style, conduct)
        && enterPack(combatants[1], style, conduct);
  }

  /** Whether a foe who would outrun the attacker is ever struck depends on what it sees coming. */
  private static boolean isSureToMeet(Combatant attacker, Combatant target) {
    return canCatch(attacker, target, 0)
        && Spots.canGoStraight(attacker.agent, attacker.place, target.place)
        && Spots.canGoStraight(target.agent, target.place, attacker.place);
  }

  private boolean enterPack(Combatant caller, FightStyle style, UnseenConduct conduct) {
    Context agent = caller.agent;
    CombatPorts field = CombatPorts.of(agent);
    double radius = agent.field(CombatFields.LINK_RADIUS);
    for (int i = 0; i < agent.memberCount(CombatDomain.PACK); i++) {
      long member = agent.member(CombatDomain.PACK, i);
      if (member != agent.entity()
          && Places.distance(combatants[1].place, field.placeOf(member)) <= radius) {
        Context mate = CombatPorts.fighter(agent, member);
        if (mate != null && canJoin(mate) && !enter(mate, style, conduct)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean canJoin(Context mate) {
    long fight = combatants[1].place;
    return Spots.canGoStraight(mate, WorldDomain.here(mate), fight)
        || Spots.routeLength(mate, fight, 1) != Double.POSITIVE_INFINITY;
  }

  /** Adds an agent to the fight, or returns false if it needs the full rules. */
  private boolean enter(Context agent, FightStyle style, UnseenConduct conduct) {
    CombatPorts field = CombatPorts.of(agent);
    double health = field.health(agent.entity());
    UnseenConduct.Response response = conduct.response(agent, health);
    if (count == MOST_COMBATANTS
        || response == UnseenConduct.Response.FULL_RULES
        || (count > 0 && FightState.is(agent, FightState.PURSUING))
        || !isPlain(agent, style)) {
      return false;
    }
    Combatant combatant = combatants[count++];
    combatant.agent = agent;
    combatant.pack = agent.group(CombatDomain.PACK);
    combatant.place = field.placeOf(agent.entity());
    combatant.health = health;
    combatant.response = response;
    combatant.foe = -1;
    combatant.actsAt = 0;
    combatant.escapesAt = 0;
    Arrays.fill(combatant.threat, STRANGER);
    List<AbilitySpec> weapons = style.abilities(agent);
    for (int i = 0; i < weapons.size(); i++) {
      combatant.weaponReadyAt[i] = weapons.get(i).readyAt(agent) - agent.now();
    }
    return combatant.place != Key.NONE;
  }

  private static boolean isPlain(Context agent, FightStyle style) {
    return agent.reviewDetail() == Detail.BACKGROUND
        && !agent.hasOrder()
        && agent.field(AbilitySpec.ALL).isEmpty()
        && agent.field(CombatFields.PHASES).isEmpty()
        && agent.field(CombatFields.HELP_RADIUS) == 0
        && agent.field(CombatFields.KEEP_DISTANCE) == 0
        && style.abilities(agent).size() <= MOST_WEAPONS
        && WorldDomain.speedFactor(agent) > 0
        && Pets.owner(agent) == Key.NONE
        && !FightState.is(agent, FightState.CONTROLLED);
  }

  private @Nullable Status closeIn(Context agent, FightStyle style) {
    long from = combatants[0].place;
    long to = combatants[1].place;
    double share = Math.min(1, style.reach(agent) / 2 / Places.distance(from, to));
    long beside =
        Spots.beside(
            agent,
            to,
            (Places.x(from) - Places.x(to)) * share,
            (Places.z(from) - Places.z(to)) * share);
    if (beside == Key.NONE) {
      return null;
    }
    moveTo(agent, beside);
    return Attack.reaches(agent, combatants[1].agent.entity(), style.reach(agent))
        ? Status.SUCCESS
        : null;
  }

  private @Nullable Status settle(Context agent, FightStyle style, UnseenConduct conduct) {
    Combatant attacker = combatants[0];
    if (!Attack.reaches(agent, combatants[1].agent.entity(), style.reach(agent))) {
      return null;
    }
    attacker.response = UnseenConduct.Response.FIGHTS;
    attacker.threat[1] = 0;
    attacker.foe = 1;
    boolean goesOn = true;
    long now = 0;
    for (; goesOn && now < LONGEST_MILLIS; now += ROUND_MILLIS) {
      goesOn = false;
      for (int i = 0; i < count; i++) {
        goesOn |= act(i, now, style, conduct);
      }
    }
    if (goesOn) {
      UNDECIDED.start(agent, UNDECIDED_MILLIS);
    }
    for (int i = 0; i < count; i++) {
      keepCooldowns(combatants[i], style, now);
      runOff(combatants[i]);
    }
    ThreatTable.ROWS.clear(agent);
    FightState.setStage(agent, FightState.Stage.CALM, Key.NONE);
    if (combatants[1].health > 0) {
      return agent.fail(BEATEN_OFF);
    }
    agent.set(CombatDomain.TARGET_DEAD, true);
    return Status.SUCCESS;
  }

  /** Plays one combatant's round, and returns whether it still has a foe. */
  private boolean act(int index, long now, FightStyle style, UnseenConduct conduct) {
    Combatant self = combatants[index];
    if (self.health <= 0 || self.response != UnseenConduct.Response.FIGHTS) {
      return false;
    }
    int foe = chooseFoe(self, now);
    if (foe >= 0 && foe != self.foe) {
      double cells = Places.distance(self.place, combatants[foe].place);
      long walk = (long) (1000 * cells / (speed(self) * style.pace));
      self.actsAt = Math.max(self.actsAt, now + (self.foe < 0 ? 0 : TURNING_MILLIS)) + walk;
      self.place = combatants[foe].place;
    }
    self.foe = foe;
    if (foe >= 0 && now >= self.actsAt) {
      strike(index, now, style, conduct);
    }
    return foe >= 0;
  }

  private int chooseFoe(Combatant self, long now) {
    int best = self.foe >= 0 && canCatch(self, combatants[self.foe], now) ? self.foe : -1;
    double margin = 1 + self.agent.field(CombatFields.MARGIN_IN_REACH);
    double most = best < 0 ? STRANGER : self.threat[best] * margin;
    for (int i = 0; i < count; i++) {
      if (self.threat[i] > most && canCatch(self, combatants[i], now)) {
        best = i;
        most = self.threat[i];
      }
    }
    return best;
  }

  private static boolean canCatch(Combatant self, Combatant foe, long now) {
    return foe.health > 0
        && (foe.response != UnseenConduct.Response.FLEES
            || now < foe.escapesAt
            || speed(self) > speed(foe));
  }

  private void strike(int index, long now, FightStyle style, UnseenConduct conduct) {
    Combatant self = combatants[index];
    List<AbilitySpec> weapons = style.abilities(self.agent);
    int best = -1;
    for (int i = 0; i < weapons.size(); i++) {
      if (self.weaponReadyAt[i] <= now
          && (best < 0 || weapons.get(i).rank() < weapons.get(best).rank())) {
        best = i;
      }
    }
    if (best < 0) {
      return;
    }
    self.weaponReadyAt[best] = now + weapons.get(best).timing().cooldownMillis();
    Combatant victim = combatants[self.foe];
    Combat combat = self.agent.service(Combat.SERVICE);
    HarmSense.expectSettledBlows(victim.agent);
    combat.attack(self.agent.entity(), victim.agent.entity(), weapons.get(best).id(self.agent));
    double health = combat.health(victim.agent.entity());
    victim.threat[index] = Math.max(0, victim.threat[index]) + Math.max(0, victim.health - health);
    victim.health = health;
    if (health <= 0) {
      conduct.killed(self.agent);
      return;
    }
    if (victim.response != UnseenConduct.Response.FLEES) {
      UnseenConduct.Response response = conduct.response(victim.agent, health);
      // The first attacker fights for a goal of its own, which being hit doesn't end.
      if (self.foe != 0 || response != UnseenConduct.Response.ENDURES) {
        victim.response = response;
      }
      if (victim.response == UnseenConduct.Response.FLEES) {
        long delay =
            hasOpenGround(victim, self) ? 0 : (long) (PARTING_MILLIS * victim.agent.random());
        victim.escapesAt = now + 1 + delay;
      }
    }
    for (int i = 0; i < count && victim.pack != Key.NONE; i++) {
      if (combatants[i].pack == victim.pack) {
        combatants[i].threat[index] = Math.max(0, combatants[i].threat[index]);
      }
    }
  }

  /** Returns whether one who flees can run straight on for two dashes, and so is not cornered. */
  private static boolean hasOpenGround(Combatant self, Combatant foe) {
    long from = WorldDomain.here(self.agent);
    long threat = CombatPorts.of(self.agent).placeOf(foe.agent.entity());
    double scale = 2 * FLIGHT_DISTANCE / Math.max(0.1, Places.distance(from, threat));
    long to =
        Spots.beside(
            self.agent,
            from,
            (Places.x(from) - Places.x(threat)) * scale,
            (Places.z(from) - Places.z(threat)) * scale);
    return to != Key.NONE && Spots.canGoStraight(self.agent, from, to);
  }

  /** Starts what is left, at the timeline's end, of each cooldown that began on it. */
  private static void keepCooldowns(Combatant self, FightStyle style, long end) {
    List<AbilitySpec> weapons = style.abilities(self.agent);
    for (int i = 0; self.health > 0 && i < weapons.size(); i++) {
      long left = self.weaponReadyAt[i] - end;
      if (left > weapons.get(i).readyAt(self.agent) - self.agent.now()) {
        weapons.get(i).timing().cooldown().start(self.agent, left);
      }
    }
  }

  /** Leaves one who has fled from blows at a distance from the fight. */
  private void runOff(Combatant self) {
    if (self.health > 0 && self.response == UnseenConduct.Response.FLEES && self.escapesAt > 0) {
      long from = WorldDomain.here(self.agent);
      long to = Spots.awayFrom(self.agent, combatants[1].place, FLIGHT_DISTANCE);
      if (to != Key.NONE && Spots.canGoStraight(self.agent, from, to)) {
        moveTo(self.agent, to);
      }
    }
  }

  private void moveTo(Context agent, long place) {
    Bodies bodies = agent.service(Bodies.SERVICE);
    if (bodies.locate(agent.entity(), pose)) {
      pose.set(Places.x(place), Places.y(place), Places.z(place), pose.facingX(), pose.facingZ());
      bodies.move(agent.entity(), pose, Move.TELEPORT);
    }
  }

  private static double speed(Combatant combatant) {
    return WorldDomain.speed(combatant.agent) * WorldDomain.speedFactor(combatant.agent);
  }
}
