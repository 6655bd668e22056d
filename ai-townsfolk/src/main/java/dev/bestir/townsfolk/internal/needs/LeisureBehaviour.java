package dev.bestir.townsfolk.internal.needs;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Trait;
import dev.bestir.domain.Vocabulary;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.state.BusyTimer;
import dev.bestir.townsfolk.internal.state.DailySchedule;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Trees;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;

/** Pastimes, one for each personality trait, and loitering when there is nothing else to do. */
public final class LeisureBehaviour {
  /** Until this time the villager counts as loitering, and so may be invited to a talk. */
  private static final Cell.OfLong IDLE_UNTIL = Cell.ofTime("idle_until").perAgent();

  private static final double BORED_THRESHOLD = 55;

  /** What a pastime costs one who has none of its trait: as much as a walk of 300 cells. */
  private static final double TRAIT_MISMATCH_COST = 150;

  private static final long IDLE_MILLIS = 30_000;

  private LeisureBehaviour() {}

  public static void declare(Vocabulary words) {
    words.cells(IDLE_UNTIL);
    words
        .goal("Relax")
        .priority(30)
        .startsWhen(Townsfolk.FUN.below(BORED_THRESHOLD).worded("it is bored", "it is not bored"))
        .wants(Townsfolk.FUN.atLeast(95));
    declarePastime(words, "admireView", Sites.Kind.LOOKOUT, Trait.CURIOSITY);
    declarePastime(words, "fish", Sites.Kind.POND, Trait.CAUTION);
    declarePastime(words, "playDice", Sites.Kind.TAVERN, Trait.SOCIABILITY);
    declarePastime(words, "pray", Sites.Kind.SHRINE, Trait.FEAR);
    declarePastime(words, "spar", Sites.Kind.YARD, Trait.AGGRESSION);

    Walk stroll =
        Walk.to(agent -> Spots.random(agent, loiterPlace(agent), 6)).within(1).atPace(0.7);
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
  public static boolean isFreeToTalk(Context agent) {
    boolean wantsToEat =
        agent.get(Townsfolk.HUNGER)
            >= (agent.is(DailySchedule.MEALTIME)
                ? EatBehaviour.MEALTIME_HUNGER
                : NeedRates.URGENT_HUNGER);
    return (agent.now() < IDLE_UNTIL.get(agent) || !agent.is(Townsfolk.WORKING_HOURS))
        && !wantsToEat
        && !BusyTimer.isBusy(agent)
        && !agent.is(DailySchedule.BEDTIME)
        && !agent.is(Townsfolk.ASLEEP)
        && !agent.knows(Townsfolk.THREAT);
  }

  /** Workers wait for work where they are; after dark people keep near home. */
  private static long loiterPlace(Context agent) {
    if (agent.is(Townsfolk.WORKING_HOURS)) {
      return WorldDomain.here(agent);
    }
    return agent.isBetweenHours(7, 20.5)
        ? VillageSites.anyPlace(agent, Sites.Kind.SQUARE)
        : agent.get(WorldDomain.HOME);
  }

  private static void declarePastime(Vocabulary words, String name, Sites.Kind kind, Trait trait) {
    SiteActions.singleVisit(
            words, name, kind, (agent, site) -> TRAIT_MISMATCH_COST * (1 - trait.of(agent)))
        .instantEffect(Townsfolk.FUN.set(100))
        .posture(Townsfolk.RELAXING)
        .runs(
            Trees.sequence(
                Walk.to(SiteActions.SITE_PLACE).within(4).tree(),
                Trees.succeed(Walk.toRing(SiteActions.SITE_PLACE, 2).tree()),
                Walk.face(agent -> agent.get(SiteActions.SITE_PLACE)),
                BusyTimer.busyFor(ofSeconds(35))));
  }
}
