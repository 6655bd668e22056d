package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Rank;
import dev.bestir.domain.Trait;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.List;

/** Noticing danger, running from it, calling for help, and the watch that answers. */
final class Danger {
  /** What the village was last called to help against. A new one wakes everybody. */
  private static final EntityKey ALARM =
      Key.ofEntity("alarm").sharedBy(Townsfolk.VILLAGE).expiresAfter(ofSeconds(20)).urgent();

  /** Where that was. It stays in people's minds, and makes the sites around it dearer. */
  private static final PlaceKey DANGER_AT =
      Key.ofPlace("danger_at").sharedBy(Townsfolk.VILLAGE).expiresAfter(ofSeconds(60));

  /** The villager's own threat, or else that of a call within earshot. */
  private static final EntityKey INTRUDER = Key.ofEntity("intruder");

  private static final Field<List<String>> FEARED =
      Field.ofList("feared_factions", Field.ofText("faction")).orElse(List.of());
  private static final Noticing.Filter IS_FEARED =
      (agent, entity) ->
          entity != agent.entity()
              && Fighting.belongsTo(agent, entity, FEARED)
              && Fighting.isAlive(agent, entity);

  /** Under this health a guard stops fighting, and a hunter runs from prey that hits back. */
  private static final double HURT = 50;

  private static final double EARSHOT = 60;
  private static final double UNSAFE_RADIUS = 14;
  private static final double UNSAFE_COST = 200;
  private static final double RUNNING = 1.8;

  private Danger() {}

  static void declare(Vocabulary words) {
    EntityKey threat = Townsfolk.THREAT;
    words.fields(FEARED, Fighting.ATTACK, Fighting.RANGE);
    words.beliefs(ALARM, DANGER_AT);
    words
        .sense("lookout", Danger::sense)
        .writes(threat, INTRUDER, Hunting.PREY, Hunting.PREY_IN_SIGHT);
    Tree call = Trees.run("call for help", Danger::callForHelp);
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
                        Walk.awayFrom(threat, 10).atPace(RUNNING).tree(),
                        Trees.waitFor(ofSeconds(1))))));
    words
        .goal("Defend")
        .rank(Rank.EMERGENCY)
        .priority(70)
        .availableWhen(INTRUDER.isKnown(), WorldDomain.HEALTH.atLeast(HURT))
        .runs(
            Trees.sequence(
                call,
                Trees.run("learn where", agent -> Noticing.reveal(agent, agent.get(INTRUDER))),
                Trees.timeout(ofSeconds(45), Fighting.toTheDeath(INTRUDER, RUNNING)),
                Trees.run("look round", Context::wake)));
    Trades.working(words, "KeepWatch")
        .posture(Townsfolk.WORKING)
        .runs(
            Trees.sequence(
                Walk.to(agent -> Visits.anyPlace(agent, Sites.Kind.POST))
                    .within(2)
                    .atPace(0.75)
                    .tree(),
                Routine.busyFor(ofSeconds(20))));
  }

  /** Returns what the fear of recent danger adds to the cost of going to a place. */
  static double costAt(Context agent, long place) {
    return Places.distance(place, agent.get(DANGER_AT)) < UNSAFE_RADIUS
        ? UNSAFE_COST * Trait.FEAR.of(agent)
        : 0;
  }

  private static void sense(Context agent) {
    long threat = agent.get(WorldDomain.ATTACKER);
    if (!Fighting.isAlive(agent, threat)
        || (Hunting.isPrey(agent, threat) && agent.get(WorldDomain.HEALTH) >= HURT)) {
      boolean looks = !agent.is(Townsfolk.ASLEEP) && !agent.field(FEARED).isEmpty();
      threat = looks ? Noticing.notice(agent, IS_FEARED) : Key.NONE;
    }
    if (threat != Key.NONE || !Fighting.isAlive(agent, agent.get(Townsfolk.THREAT))) {
      agent.set(Townsfolk.THREAT, threat);
    }
    long intruder = agent.get(Townsfolk.THREAT);
    long alarm = agent.get(ALARM);
    if (intruder == Key.NONE
        && Fighting.isAlive(agent, alarm)
        && Places.distance(agent.get(WorldDomain.PLACE), agent.get(DANGER_AT)) <= EARSHOT) {
      intruder = alarm;
    }
    agent.set(INTRUDER, intruder);
    Hunting.sense(agent);
  }

  private static void callForHelp(Context agent) {
    long threat = agent.get(Townsfolk.THREAT);
    long place = threat == Key.NONE ? Key.NONE : Noticing.lastSensed(agent, threat);
    if (place != Key.NONE) {
      agent.set(ALARM, threat);
      agent.set(DANGER_AT, place);
    }
  }
}
