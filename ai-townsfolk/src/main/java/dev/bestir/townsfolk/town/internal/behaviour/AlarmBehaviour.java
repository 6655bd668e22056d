package dev.bestir.townsfolk.town.internal.behaviour;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Fighter;
import dev.bestir.domain.Backoff;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.WeaponCombat;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.ResidentLocation;
import dev.bestir.townsfolk.town.internal.state.SiteChooser;
import dev.bestir.townsfolk.town.internal.state.SiteState;
import dev.bestir.townsfolk.town.internal.state.TownState;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Danger and noise: residents run and shelter at home, and guards step in. */
public final class AlarmBehaviour {
  /** Whom a guard would fight. */
  private static final EntityKey INTRUDER =
      Key.ofEntity("intruder").worded("there is an intruder", "there is no intruder");

  /** Whether a threat is close, or between it and its home. */
  private static final BoolKey EXPOSED =
      Key.ofBool("exposed")
          .worded("a danger is close, or between it and its home", "no danger is close");

  /** Whether it, or one of its household, has been in danger lately. */
  private static final BoolKey ALARMED =
      Key.ofBool("alarmed").worded("its household has been in danger", "its household is safe");

  /** When the attacker of the last blow that was reported expires. A new time is a new blow. */
  private static final Cell.OfLong REPORTED_HIT = Cell.ofTime("reported_hit").perAgent();

  private static final Cooldown ALARM = Cooldown.of("town:alarm");
  private static final Cooldown CALLED = Cooldown.of("town:called");
  private static final long ALARM_MILLIS = 20_000;
  private static final long CALL_MILLIS = 2_500;
  private static final long FRIGHT_MILLIS = 250;

  private static final Field<List<String>> FEARED =
      Field.ofList("fears", Field.ofText("faction"))
          .orElse(List.of())
          .describedAs("The factions that it runs from, or as a guard fights.");

  static final double CLOSE = 5;
  private static final double EARSHOT = 60;
  private static final double LOW_HEALTH = 50;
  private static final double RUNNING_PACE = 1.8;

  private static final Fighter FIGHTER =
      Fighter.of(agent -> WeaponCombat.WEAPONS)
          .withEnemies(
              (agent, entity) ->
                  Noticing.ENEMY.test(agent, entity)
                      && WeaponCombat.belongsTo(agent, entity, FEARED))
          .withLeash(80)
          .withPace(RUNNING_PACE);

  private AlarmBehaviour() {}

  public static void declare(Vocabulary words) {
    words.cells(REPORTED_HIT);
    Habituation.declare(words);
    words.fields(FEARED, WeaponCombat.ATTACK, WeaponCombat.RANGE);
    Fighter.declareSense(words, "watch", AlarmBehaviour::sense)
        .writes(Townsfolk.THREAT, INTRUDER, EXPOSED, ALARMED)
        .triggers(AlarmBehaviour::triggers);
    NeedRates.endureStarving(words);

    Tree alarm = Trees.run("raise the alarm", AlarmBehaviour::raiseAlarm);
    ResidentSense.goal(words, "StepIn", 80)
        .rank(Rank.EMERGENCY)
        .availableWhen(INTRUDER.isKnown())
        .backoff(Backoff.of(ofMillis(500), ofSeconds(2)))
        .posture(CombatDomain.FIGHTING)
        .runs(Trees.sequence(alarm, Trees.run("leave", AlarmBehaviour::leave), FIGHTER.fight()));
    ResidentSense.goal(words, "RunAway", 60)
        .rank(Rank.EMERGENCY)
        .availableWhen(EXPOSED.isTrue(), Townsfolk.THREAT.isKnown())
        .posture(CombatDomain.FLEEING)
        .runs(
            Trees.sequence(
                alarm,
                Trees.run("leave", AlarmBehaviour::leave),
                Trees.selector(
                    Trees.leaf("run", FIGHTER.dashFrom(Townsfolk.THREAT, 10)),
                    Trees.waitFor(ofSeconds(1)))));
    // It is no emergency, so that a wolf which only lingers starves nobody.
    ResidentSense.goal(words, "TakeShelter", 76)
        .availableWhen(ALARMED.isTrue())
        .runs(
            Trees.sequence(
                alarm,
                Trees.succeed(
                    ResidentGuard.around(
                        Trees.sequence(
                            Trees.test(
                                "has a home",
                                agent ->
                                    BedBehaviour.aimHome(agent, ResidentSense.resident(agent))),
                            TravelLeaf.toSpot(RUNNING_PACE)))),
                Trees.waitFor(ofSeconds(5))));
    ResidentSense.goal(words, "HeedNoise", 66)
        .availableWhen(WorldDomain.NOISE.isKnown(), Townsfolk.ASLEEP.isFalse())
        .restsFor(ofSeconds(20))
        .runs(
            Trees.sequence(
                Trees.succeed(
                    ResidentGuard.around(
                        Trees.sequence(
                            Trees.test("is a guard", AlarmBehaviour::aimAtNoise),
                            TravelLeaf.toSpot(1)))),
                Walk.face(agent -> agent.get(WorldDomain.NOISE)),
                Trees.waitFor(ofSeconds(2))));
  }

  private static void sense(Context agent) {
    TownZone towns = TownZone.during(agent);
    PersonState person = towns.residentOf(agent);
    boolean guards =
        person != null
            && person.tradeType().spec().guards()
            && agent.knows(WorldDomain.HEALTH)
            && agent.get(WorldDomain.HEALTH) >= LOW_HEALTH;
    long attacker = agent.get(WorldDomain.ATTACKER);
    if (attacker != Key.NONE && agent.expiresAt(WorldDomain.ATTACKER) != REPORTED_HIT.get(agent)) {
      REPORTED_HIT.set(agent, agent.expiresAt(WorldDomain.ATTACKER));
      towns.witnessAssault(attacker, person);
    }
    FIGHTER.sense(agent, alertness(agent, person), !guards);
    long threat = Fighter.danger(agent, FRIGHT_MILLIS, Noticing.ANYONE);
    if (threat != Key.NONE
        && !guards
        && person != null
        && !Habituation.frightens(agent, person.residence(), threat)) {
      threat = Key.NONE;
    }
    if (threat != Key.NONE || !WeaponCombat.isAlive(agent, agent.get(Townsfolk.THREAT))) {
      agent.set(Townsfolk.THREAT, threat);
    }
    if (threat != Key.NONE && !guards) {
      Habituation.addAlarm(agent, agent.now() + ALARM_MILLIS - ALARM.readyAt(agent));
      ALARM.start(agent, ALARM_MILLIS);
    }
    agent.set(INTRUDER, guards && person != null ? intruder(agent, person) : Key.NONE);
    agent.set(ALARMED, !guards && !ALARM.isReady(agent));
    agent.set(
        EXPOSED,
        !guards && person != null && agent.knows(Townsfolk.THREAT) && isExposed(agent, person));
  }

  private static long intruder(Context agent, PersonState guard) {
    long foe = agent.is(CombatDomain.ON_TRAIL) ? agent.get(CombatDomain.TARGET) : Key.NONE;
    return foe != Key.NONE && Habituation.keepsAfter(agent, guard.residence(), foe)
        ? foe
        : Key.NONE;
  }

  private static void triggers(Context agent, Triggers triggers) {
    FIGHTER.triggers(agent, Fighter.Alertness.AWAKE, triggers);
    if (alertness(agent, TownZone.during(agent).residentOf(agent)) == Fighter.Alertness.WATCHFUL) {
      Noticing.watch(agent, Noticing.ENEMY, triggers);
    }
    if (agent.knows(Townsfolk.THREAT)) {
      triggers.poll();
    }
    triggers.cooldown(ALARM);
  }

  private static Fighter.Alertness alertness(Context agent, @Nullable PersonState person) {
    if (person == null
        || agent.is(Townsfolk.ASLEEP)
        || ResidentLocation.isUnloaded(agent, person)) {
      return Fighter.Alertness.ASLEEP;
    }
    return agent.field(FEARED).isEmpty() ? Fighter.Alertness.AWAKE : Fighter.Alertness.WATCHFUL;
  }

  private static boolean isExposed(Context agent, PersonState person) {
    long here = agent.get(WorldDomain.PLACE);
    long threat = Noticing.lastSensed(agent, agent.get(Townsfolk.THREAT));
    SiteState home = person.home();
    return Places.distance(here, threat) < CLOSE
        || home == null
        || Places.distance(threat, home.place()) < Places.distance(here, home.place());
  }

  /** Guards within earshot come, and the household goes home. */
  private static void raiseAlarm(Context agent) {
    long threat = agent.get(Townsfolk.THREAT);
    long place = threat == Key.NONE ? Key.NONE : Noticing.lastSensed(agent, threat);
    PersonState caller = TownZone.during(agent).residentOf(agent);
    if (caller == null || place == Key.NONE || !CALLED.isReady(agent)) {
      return;
    }
    CALLED.start(agent, CALL_MILLIS);
    agent.set(SiteChooser.DANGER_AT, place);
    TownState town = caller.residence();
    for (int i = 0; i < town.residentCount(); i++) {
      PersonState person = town.resident(i);
      boolean guard = person.tradeType().spec().guards();
      boolean kin = person.home() != null && Objects.equals(person.home(), caller.home());
      Context other = (guard || kin) && !person.equals(caller) ? person.livingAgent() : null;
      if (other == null
          || ResidentLocation.isUnloaded(other, person)
          || Places.distance(WorldDomain.here(other), place) > EARSHOT) {
        continue;
      }
      if (guard) {
        Fighter.assist(other, threat, place);
        other.wake();
      } else if (!other.is(Townsfolk.ASLEEP)) {
        ALARM.start(other, ALARM_MILLIS);
        other.wake();
      }
    }
  }

  private static void leave(Context agent) {
    PersonState person = TownZone.during(agent).residentOf(agent);
    if (person != null) {
      person.setOutFor(null);
    }
  }

  private static boolean aimAtNoise(Context agent) {
    PersonState person = ResidentSense.resident(agent);
    boolean goes = person.tradeType().spec().guards() && agent.is(ResidentSense.WORKING_HOURS);
    if (goes) {
      TravelLeaf.aim(agent, person, null, agent.get(WorldDomain.NOISE));
    }
    return goes;
  }
}
