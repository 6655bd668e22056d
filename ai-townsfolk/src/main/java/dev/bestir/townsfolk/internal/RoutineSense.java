package dev.bestir.townsfolk.internal;

import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.townsfolk.Furniture;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.needs.SleepBehaviour;
import dev.bestir.townsfolk.internal.social.SocialBehaviour;
import dev.bestir.townsfolk.internal.state.BusyTimer;
import dev.bestir.townsfolk.internal.state.CarriedGoods;
import dev.bestir.townsfolk.internal.state.DailySchedule;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.townsfolk.internal.state.VillageFacts;
import dev.bestir.townsfolk.internal.work.TradeBehaviour;
import dev.bestir.townsfolk.internal.work.VillageSurvey;
import dev.bestir.tree.Context;
import java.util.Objects;

/**
 * The sense for the facts that need no sight: the hour, the carried goods, the bed, the meeting and
 * the village's stocks. It is one sense so that, whichever of its facts a step changes, all of them
 * are fresh when the next goal is chosen.
 */
public final class RoutineSense {

  /** How old a sleeper's temperature may get. */
  private static final long SLEEPER_LOOK_MILLIS = 15_000;

  private RoutineSense() {}

  public static void declare(Vocabulary words) {
    words.fields(DailySchedule.FIELD);
    words.cells(BusyTimer.BUSY_UNTIL, VillageFacts.OUTDATED);
    Vocabulary.SenseBuilder sense =
        words.sense("routine", RoutineSense::sense).triggers(RoutineSense::triggers);
    sense.writes(
        DailySchedule.BEDTIME,
        DailySchedule.MEALTIME,
        BusyTimer.BUSY,
        Townsfolk.WORKING_HOURS,
        NeedRates.TEMPERATURE,
        SleepBehaviour.EXHAUSTED,
        Townsfolk.MEETING,
        SocialBehaviour.PROMISED,
        CarriedGoods.HAS_FOOD,
        TradeBehaviour.FIELD_TO_WORK);
    CarriedGoods.CARRIED.forEach(sense::writes);
    VillageFacts.keys().forEach(sense::writes);
  }

  /** One that is awake depends on the village's stocks and on other people, and so polls. */
  private static void triggers(Context agent, Triggers triggers) {
    if (!agent.is(Townsfolk.ASLEEP)
        || agent.knows(Townsfolk.MEETING)
        || BusyTimer.isBusy(agent)
        || !isReported(agent)) {
      triggers.poll();
      return;
    }
    triggers.drifting(NeedRates.TEMPERATURE);
    triggers.at(agent.now() + SLEEPER_LOOK_MILLIS);
    DailySchedule.triggers(agent, triggers);
    SleepBehaviour.triggers(agent, triggers);
  }

  private static boolean isReported(Context agent) {
    Sites sites = agent.service(Sites.SERVICE);
    return sites.reportsChanges()
        && Objects.equals((Object) sites, agent.service(Inventories.SERVICE))
        && Objects.equals((Object) sites, agent.service(Furniture.SERVICE));
  }

  private static void sense(Context agent) {
    Sites sites = agent.service(Sites.SERVICE);
    long village = sites.village(agent.entity());
    if (village != agent.group(Townsfolk.VILLAGE)) {
      agent.join(Townsfolk.VILLAGE, village);
    }
    agent.set(NeedRates.TEMPERATURE, sites.temperature(agent.entity()));
    DailySchedule.sense(agent);
    SleepBehaviour.sense(agent);
    SocialBehaviour.sense(agent);
    CarriedGoods.sense(agent);
    VillageSurvey.refresh(agent);
    TradeBehaviour.sense(agent);
  }
}
