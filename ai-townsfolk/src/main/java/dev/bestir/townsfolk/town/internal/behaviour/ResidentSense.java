package dev.bestir.townsfolk.town.internal.behaviour;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Trait;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.townsfolk.town.internal.data.HourRange;
import dev.bestir.townsfolk.town.internal.data.TradeSpec;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.SiteState;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;

/** The sense for all that needs no sight: the schedule, the needs, the pack and the job. */
public final class ResidentSense {
  static final BoolKey SETTLED =
      Key.ofBool("settled").worded("", "it is not a resident of any town");
  static final BoolKey BEDTIME =
      Key.ofBool("bedtime").worded("its bedtime has come", "its bedtime has not come");
  static final BoolKey MEALTIME =
      Key.ofBool("mealtime").worded("a mealtime has come", "no meal is due");
  static final BoolKey WORKING_HOURS =
      Key.ofBool("working_hours").worded("it is on duty", "it is off duty");

  public static final Cell.OfLong IDENTITY = Cell.ofLong("identity").perAgent();

  private static final double MEAL_HOURS = 2;

  private static final double FIRESIDE_TEMPERATURE = 22;

  private ResidentSense() {}

  public static void declare(Vocabulary words) {
    words.cells(IDENTITY);
    TravelLeaf.declare(words);
    Vocabulary.SenseBuilder sense =
        words
            .sense("day", ResidentSense::sense)
            .writes(SETTLED, BEDTIME, MEALTIME, WORKING_HOURS, NeedRates.TEMPERATURE)
            .writes(MealBehaviour.HAS_MEAL, BedBehaviour.EXHAUSTED)
            .writes(JobBehaviour.HAS_JOB, JobBehaviour.TO_FETCH, JobBehaviour.TO_DELIVER)
            .triggers(ResidentSense::triggers);
    NeedLevel.ALL.forEach(need -> sense.writes(need.level()));
  }

  /** Returns the resident whom an agent plays, for a goal that is available only to one. */
  static PersonState resident(Context agent) {
    return requireNonNull(TownZone.during(agent).residentOf(agent), "not a resident of any town");
  }

  static GoalBuilder goal(Vocabulary words, String name, double priority) {
    return words.goal(name).priority(priority).availableWhen(SETTLED.isTrue());
  }

  private static void sense(Context agent) {
    TownZone towns = TownZone.during(agent);
    PersonState person = towns.residentOf(agent);
    agent.set(SETTLED, person != null);
    if (person == null) {
      return;
    }
    if (IDENTITY.get(agent) != ~person.identity()) {
      IDENTITY.set(agent, ~person.identity());
      Trait.setIdentity(agent, person.identity());
    }
    towns.whereabouts.sense(agent, person);
    TradeSpec trade = person.tradeType().spec();
    double hour = hourOf(agent, person);
    agent.set(BEDTIME, trade.sleep().contains(hour));
    agent.set(WORKING_HOURS, !person.tradeType().isIdle() && trade.work().contains(hour));
    boolean mealtime = false;
    for (int i = 0; i < trade.meals().size(); i++) {
      mealtime |= HourRange.wrapped(hour - trade.meals().get(i)) < MEAL_HOURS;
    }
    agent.set(MEALTIME, mealtime);
    SiteState site = person.site();
    double outdoors = person.residence().temperatureOutdoors();
    double felt =
        site != null && site.isLit() ? Math.max(outdoors, FIRESIDE_TEMPERATURE) : outdoors;
    agent.set(NeedRates.TEMPERATURE, towns.parts.host().temperature(person, felt));
    for (int i = 0; i < NeedLevel.ALL.size(); i++) {
      NeedLevel.ALL.get(i).sense(agent);
    }
    MealBehaviour.sense(agent);
    BedBehaviour.sense(agent);
    JobBehaviour.sense(agent, person);
  }

  /** It looks once an hour in any case, for the temperature. */
  private static void triggers(Context agent, Triggers triggers) {
    PersonState person = TownZone.during(agent).residentOf(agent);
    if (person == null) {
      return;
    }
    TradeSpec trade = person.tradeType().spec();
    double hour = hourOf(agent, person);
    double hours =
        Math.min(1, Math.min(trade.sleep().hoursToChange(hour), trade.work().hoursToChange(hour)));
    for (int i = 0; i < trade.meals().size(); i++) {
      double until = HourRange.wrapped(trade.meals().get(i) - hour);
      hours = Math.min(hours, Math.min(until, HourRange.wrapped(until + MEAL_HOURS)));
    }
    triggers.at(agent.now() + Math.max(1, person.residence().millis(hours) - 1));
    triggers.drifting(NeedRates.TEMPERATURE);
    for (int i = 0; i < NeedLevel.ALL.size(); i++) {
      NeedLevel.ALL.get(i).triggers(agent, triggers);
    }
    BedBehaviour.triggers(agent, triggers);
    JobBehaviour.triggers(agent, person, triggers);
  }

  private static double hourOf(Context agent, PersonState person) {
    double lateness = (double) ((person.identity() * 0x9E37_79B9_7F4A_7C15L) >>> 54) / 1024;
    return HourRange.wrapped(agent.hour() - lateness * TradeSpec.SPREAD_HOURS);
  }
}
