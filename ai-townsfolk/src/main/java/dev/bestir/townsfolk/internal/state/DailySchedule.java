package dev.bestir.townsfolk.internal.state;

import dev.bestir.domain.Triggers;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Context;
import java.util.List;

/**
 * What a profile says under {@code schedule}, and the facts that follow from it. Each part is a
 * window of hours, since the host's calendar may jump past any one instant.
 */
public record DailySchedule(HourWindow sleep, HourWindow work, List<Double> meals, double spread) {
  public static final BoolKey BEDTIME =
      Key.ofBool("bedtime").worded("its bedtime has come", "its bedtime has not come");
  public static final BoolKey MEALTIME =
      Key.ofBool("mealtime").worded("a mealtime has come", "no meal is due");

  private static final double MEAL_HOURS = 2;

  private static final Field<Double> FROM =
      Field.ofReal("from", 0, 24).describedAs("The hour at which it starts.");
  private static final Field<Double> TO =
      Field.ofReal("to", 0, 24)
          .describedAs("The hour at which it ends, which may be after midnight.");
  private static final Field<HourWindow> SLEEP = hours("sleep").describedAs("The sleeping hours.");
  private static final Field<HourWindow> WORK =
      hours("work")
          .orElse(new HourWindow(0, 0))
          .describedAs("The working hours. Without them it doesn't work.");
  private static final Field<List<Double>> MEALS =
      Field.ofList("meals", Field.ofReal("hour", 0, 24))
          .describedAs("The hours at which mealtimes begin. Each lasts 2 hours.");
  private static final Field<Double> SPREAD =
      Field.ofReal("spread_hours", 0, 12)
          .orElse(0.75)
          .describedAs("Each villager's schedule is delayed by up to this many hours.");

  public static final Field<DailySchedule> FIELD =
      Field.ofRecord(
              "schedule",
              values ->
                  new DailySchedule(
                      values.get(SLEEP), values.get(WORK), values.get(MEALS), values.get(SPREAD)),
              SLEEP,
              WORK,
              MEALS,
              SPREAD)
          .describedAs("When a villager sleeps, works and eats.");

  /** It may span midnight, and is empty if its ends are equal. */
  record HourWindow(double from, double to) {
    boolean contains(double hour) {
      return from <= to ? hour >= from && hour < to : hour >= from || hour < to;
    }
  }

  /** Writes the facts that follow from the hour. */
  public static void sense(Context agent) {
    DailySchedule schedule = agent.field(FIELD);
    double hour = schedule.hourOf(agent);
    boolean busy = BusyTimer.isBusy(agent);
    agent.set(BEDTIME, schedule.sleep().contains(hour));
    agent.set(MEALTIME, schedule.isMealtime(hour));
    agent.set(BusyTimer.BUSY, busy);
    agent.set(
        Townsfolk.WORKING_HOURS,
        schedule.work().contains(hour) || (busy && agent.is(Townsfolk.WORKING_HOURS)));
  }

  /** Names the hours at which those facts change. */
  public static void triggers(Context agent, Triggers triggers) {
    DailySchedule schedule = agent.field(FIELD);
    schedule.nameHour(agent, schedule.sleep.from, triggers);
    schedule.nameHour(agent, schedule.sleep.to, triggers);
    schedule.nameHour(agent, schedule.work.from, triggers);
    schedule.nameHour(agent, schedule.work.to, triggers);
    for (int i = 0; i < schedule.meals.size(); i++) {
      schedule.nameHour(agent, schedule.meals.get(i), triggers);
      schedule.nameHour(agent, (schedule.meals.get(i) + MEAL_HOURS) % 24, triggers);
    }
  }

  /**
   * Each named hour rouses the whole zone, so all name the same one, and poll through the spread.
   */
  private void nameHour(Context agent, double hour, Triggers triggers) {
    double end = (hour + spread) % 24;
    triggers.hour(hour);
    triggers.hour(end);
    if (agent.isBetweenHours(hour, end)) {
      triggers.poll();
    }
  }

  /** Returns the hour less a lateness hashed from the id, so that not all get up at once. */
  private double hourOf(Context agent) {
    double lateness = (double) ((agent.entity() * 0x9E37_79B9_7F4A_7C15L) >>> 54) / 1024;
    return wrapped(agent.hour() - lateness * spread);
  }

  private boolean isMealtime(double hour) {
    for (int i = 0; i < meals.size(); i++) {
      if (wrapped(hour - meals.get(i)) < MEAL_HOURS) {
        return true;
      }
    }
    return false;
  }

  private static double wrapped(double hour) {
    return hour < 0 ? hour + 24 : hour;
  }

  private static Field<HourWindow> hours(String name) {
    return Field.ofRecord(
        name, values -> new HourWindow(values.get(FROM), values.get(TO)), FROM, TO);
  }
}
