package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Trait;
import dev.bestir.domain.Vocabulary;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Trees;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;

/** Pastimes, one for each side of a personality, and loitering when there is nothing else. */
final class Leisure {
  /** Until when it is loitering or at a pastime, and so may be asked for a talk. */
  private static final Cell.OfLong IDLE_UNTIL = Cell.ofTime("idle_until").perAgent();

  private static final double BORED = 55;

  /** What a pastime costs one who has none of its trait: as much as a walk of 300 cells. */
  private static final double DISTASTE = 150;

  private static final long IDLE_MILLIS = 30_000;

  private Leisure() {}

  static void declare(Vocabulary words) {
    words.cells(IDLE_UNTIL);
    words
        .goal("Relax")
        .priority(30)
        .startsWhen(Townsfolk.FUN.below(BORED))
        .wants(Townsfolk.FUN.atLeast(95));
    pastime(words, "admireView", Sites.Kind.LOOKOUT, Trait.CURIOSITY);
    pastime(words, "fish", Sites.Kind.POND, Trait.CAUTION);
    pastime(words, "playDice", Sites.Kind.TAVERN, Trait.SOCIABILITY);
    pastime(words, "pray", Sites.Kind.SHRINE, Trait.FEAR);
    pastime(words, "spar", Sites.Kind.YARD, Trait.AGGRESSION);

    Walk stroll = Walk.to(agent -> Spots.random(agent, haunt(agent), 6)).within(1).atPace(0.7);
    words
        .goal("Loiter")
        .priority(5)
        .runs(
            Trees.sequence(
                Trees.run(
                    "take it easy", agent -> IDLE_UNTIL.set(agent, agent.now() + IDLE_MILLIS)),
                Trees.succeed(stroll.tree()),
                Trees.waitBetween(ofSeconds(10), ofSeconds(25))));
  }

  /** Returns whether a villager has nothing more pressing than a talk. */
  static boolean isAtEase(Context agent) {
    boolean wantsToEat =
        agent.get(Townsfolk.HUNGER)
            >= (agent.is(Routine.MEALTIME) ? Meals.PECKISH : Needs.FAMISHED);
    return (agent.now() < IDLE_UNTIL.get(agent) || !agent.is(Townsfolk.WORKING_HOURS))
        && !wantsToEat
        && !Routine.isBusy(agent)
        && !agent.is(Routine.BEDTIME)
        && !agent.is(Townsfolk.ASLEEP)
        && !agent.knows(Townsfolk.THREAT);
  }

  /** Workers wait for work where they are; after dark people keep near home. */
  private static long haunt(Context agent) {
    if (agent.is(Townsfolk.WORKING_HOURS)) {
      return WorldDomain.here(agent);
    }
    return agent.isBetweenHours(7, 20.5)
        ? Visits.anyPlace(agent, Sites.Kind.SQUARE)
        : agent.get(WorldDomain.HOME);
  }

  private static void pastime(Vocabulary words, String name, Sites.Kind kind, Trait trait) {
    Visits.outing(words, name, kind, (agent, site) -> DISTASTE * (1 - trait.of(agent)))
        .instantEffect(Townsfolk.FUN.set(100))
        .posture(Townsfolk.RELAXING)
        .runs(
            Trees.sequence(
                Walk.to(Visits.AT).within(4).tree(),
                Trees.succeed(Walk.toRing(Visits.AT, 2).tree()),
                Walk.face(agent -> agent.get(Visits.AT)),
                Routine.busyFor(ofSeconds(35))));
  }
}
