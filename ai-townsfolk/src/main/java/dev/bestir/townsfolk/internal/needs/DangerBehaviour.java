package dev.bestir.townsfolk.internal.needs;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Fighter;
import dev.bestir.domain.Backoff;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.WeaponCombat;
import dev.bestir.townsfolk.internal.state.BusyTimer;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.townsfolk.internal.state.VillageAlarm;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.townsfolk.internal.work.HuntBehaviour;
import dev.bestir.townsfolk.internal.work.TradeBehaviour;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.List;

/** Noticing a threat, fleeing it and calling for help, and the guards who keep watch and defend. */
public final class DangerBehaviour {
  /** Whom a guard would fight. */
  private static final EntityKey INTRUDER =
      Key.ofEntity("intruder").worded("there is an intruder", "there is no intruder");

  private static final Field<List<String>> FEARED =
      Field.ofList("feared_factions", Field.ofText("faction"))
          .orElse(List.of())
          .describedAs("The factions that it flees from, or fights if it has the goal Defend.");
  private static final Noticing.Filter IS_FEARED =
      (agent, entity) ->
          entity != agent.entity()
              && WeaponCombat.belongsTo(agent, entity, FEARED)
              && WeaponCombat.isAlive(agent, entity);

  /** Under this health a guard stops fighting, and a hunter runs from prey that hits back. */
  private static final double LOW_HEALTH = 50;

  private static final double EARSHOT = 60;
  private static final double RUNNING_PACE = 1.8;
  private static final long FRIGHT_MILLIS = 250;

  /** It covers a call from the edge of earshot, and a chase from there. */
  private static final int LEASH = 80;

  private static final Fighter FIGHTER =
      Fighter.of(agent -> WeaponCombat.WEAPONS)
          .withEnemies(IS_FEARED)
          .withLeash(LEASH)
          .withPace(RUNNING_PACE);

  private static final Noticing.Filter FRIGHTENS =
      (agent, entity) ->
          !HuntBehaviour.isPrey(agent, entity) || agent.get(WorldDomain.HEALTH) < LOW_HEALTH;

  private DangerBehaviour() {}

  public static void declare(Vocabulary words) {
    EntityKey threat = Townsfolk.THREAT;
    words.fields(FEARED, WeaponCombat.ATTACK, WeaponCombat.RANGE);
    words.beliefs(VillageAlarm.ALARM, VillageAlarm.DANGER_AT);
    Fighter.declareSense(words, "lookout", DangerBehaviour::sense)
        .writes(threat, INTRUDER, HuntBehaviour.PREY, HuntBehaviour.PREY_IN_SIGHT)
        .triggers(DangerBehaviour::triggers);
    NeedRates.endureStarving(words);

    Tree call = Trees.run("call for help", DangerBehaviour::callForHelp);
    words
        .goal("Flee")
        .rank(Rank.EMERGENCY)
        .priority(60)
        .availableWhen(threat.isKnown())
        .runs(
            Trees.repeatForever(
                Trees.sequence(
                    call,
                    Trees.selector(
                        Trees.leaf("walk away", FIGHTER.dashFrom(threat, 10)),
                        Trees.waitFor(ofSeconds(1))))));
    words
        .goal("Defend")
        .rank(Rank.EMERGENCY)
        // It is above a running Flee, so that a guard answers as soon as it can.
        .priority(80)
        .availableWhen(INTRUDER.isKnown(), WorldDomain.HEALTH.atLeast(LOW_HEALTH))
        .backoff(Backoff.of(ofMillis(500), ofSeconds(2)))
        .runs(Trees.sequence(call, FIGHTER.fight()));
    TradeBehaviour.workGoal(words, "KeepWatch")
        .posture(Townsfolk.WORKING)
        .runs(
            Trees.sequence(
                Walk.to(agent -> VillageSites.anyPlace(agent, Sites.Kind.POST))
                    .within(2)
                    .atPace(0.75)
                    .tree(),
                BusyTimer.busyFor(ofSeconds(20))));
  }

  private static void sense(Context agent) {
    long alarm = agent.get(VillageAlarm.ALARM);
    if (alarm != Key.NONE
        && Places.distance(agent.get(WorldDomain.PLACE), agent.get(VillageAlarm.DANGER_AT))
            <= EARSHOT) {
      Fighter.assist(agent, alarm, agent.get(VillageAlarm.DANGER_AT));
    }
    FIGHTER.sense(
        agent,
        alertness(agent),
        agent.knows(WorldDomain.HEALTH) && agent.get(WorldDomain.HEALTH) < LOW_HEALTH);
    long threat = Fighter.danger(agent, FRIGHT_MILLIS, FRIGHTENS);
    if (threat != Key.NONE || !WeaponCombat.isAlive(agent, agent.get(Townsfolk.THREAT))) {
      agent.set(Townsfolk.THREAT, threat);
    }
    long target = agent.is(CombatDomain.ON_TRAIL) ? agent.get(CombatDomain.TARGET) : Key.NONE;
    agent.set(INTRUDER, target != Key.NONE && FRIGHTENS.test(agent, target) ? target : Key.NONE);
    HuntBehaviour.sense(agent);
  }

  private static void triggers(Context agent, Triggers triggers) {
    FIGHTER.triggers(agent, alertness(agent), triggers);
    if (agent.knows(VillageAlarm.ALARM)
        || agent.knows(Townsfolk.THREAT)
        || agent.is(Townsfolk.WORKING_HOURS)) {
      triggers.poll();
    }
  }

  private static Fighter.Alertness alertness(Context agent) {
    if (agent.is(Townsfolk.ASLEEP)) {
      return Fighter.Alertness.ASLEEP;
    }
    return agent.field(FEARED).isEmpty() ? Fighter.Alertness.AWAKE : Fighter.Alertness.WATCHFUL;
  }

  private static void callForHelp(Context agent) {
    long threat = agent.get(Townsfolk.THREAT);
    long place = threat == Key.NONE ? Key.NONE : Noticing.lastSensed(agent, threat);
    if (place != Key.NONE) {
      agent.set(VillageAlarm.ALARM, threat);
      agent.set(VillageAlarm.DANGER_AT, place);
    }
  }
}
