package dev.bestir.townsfolk.internal.needs;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.WeaponCombat;
import dev.bestir.townsfolk.internal.state.BusyTimer;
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
  /** The villager's own threat, or else that of a call within earshot. */
  private static final EntityKey INTRUDER = Key.ofEntity("intruder");

  private static final Field<List<String>> FEARED =
      Field.ofList("feared_factions", Field.ofText("faction")).orElse(List.of());
  private static final Noticing.Filter IS_FEARED =
      (agent, entity) ->
          entity != agent.entity()
              && WeaponCombat.belongsTo(agent, entity, FEARED)
              && WeaponCombat.isAlive(agent, entity);

  /** Under this health a guard stops fighting, and a hunter runs from prey that hits back. */
  private static final double LOW_HEALTH = 50;

  private static final double EARSHOT = 60;
  private static final double RUNNING_PACE = 1.8;

  private DangerBehaviour() {}

  public static void declare(Vocabulary words) {
    EntityKey threat = Townsfolk.THREAT;
    words.fields(FEARED, WeaponCombat.ATTACK, WeaponCombat.RANGE);
    words.beliefs(VillageAlarm.ALARM, VillageAlarm.DANGER_AT);
    words
        .sense("lookout", DangerBehaviour::sense)
        .writes(threat, INTRUDER, HuntBehaviour.PREY, HuntBehaviour.PREY_IN_SIGHT);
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
                        Walk.awayFrom(threat, 10).atPace(RUNNING_PACE).tree(),
                        Trees.waitFor(ofSeconds(1))))));
    words
        .goal("Defend")
        .rank(Rank.EMERGENCY)
        .priority(70)
        .availableWhen(INTRUDER.isKnown(), WorldDomain.HEALTH.atLeast(LOW_HEALTH))
        .runs(
            Trees.sequence(
                call,
                Trees.run("learn where", agent -> Noticing.reveal(agent, agent.get(INTRUDER))),
                Trees.timeout(ofSeconds(45), WeaponCombat.fightToTheDeath(INTRUDER, RUNNING_PACE)),
                Trees.run("look round", Context::wake)));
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
    long threat = agent.get(WorldDomain.ATTACKER);
    if (!WeaponCombat.isAlive(agent, threat)
        || (HuntBehaviour.isPrey(agent, threat) && agent.get(WorldDomain.HEALTH) >= LOW_HEALTH)) {
      boolean looks = !agent.is(Townsfolk.ASLEEP) && !agent.field(FEARED).isEmpty();
      threat = looks ? Noticing.notice(agent, IS_FEARED) : Key.NONE;
    }
    if (threat != Key.NONE || !WeaponCombat.isAlive(agent, agent.get(Townsfolk.THREAT))) {
      agent.set(Townsfolk.THREAT, threat);
    }
    long intruder = agent.get(Townsfolk.THREAT);
    long alarm = agent.get(VillageAlarm.ALARM);
    if (intruder == Key.NONE
        && WeaponCombat.isAlive(agent, alarm)
        && Places.distance(agent.get(WorldDomain.PLACE), agent.get(VillageAlarm.DANGER_AT))
            <= EARSHOT) {
      intruder = alarm;
    }
    agent.set(INTRUDER, intruder);
    HuntBehaviour.sense(agent);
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
