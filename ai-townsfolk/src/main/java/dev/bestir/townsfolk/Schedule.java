package dev.bestir.townsfolk;

import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import java.util.List;

/** What a profile says under {@code schedule}. Each part is a window, since calendars jump. */
record Schedule(Hours sleep, Hours work, List<Double> meals, double spread) {
  private static final double MEAL_HOURS = 2;

  private static final Field<Double> FROM = Field.ofReal("from", 0, 24);
  private static final Field<Double> TO = Field.ofReal("to", 0, 24);
  private static final Field<Hours> SLEEP = hours("sleep");
  private static final Field<Hours> WORK = hours("work").orElse(new Hours(0, 0));
  private static final Field<List<Double>> MEALS =
      Field.ofList("meals", Field.ofReal("hour", 0, 24));
  private static final Field<Double> SPREAD = Field.ofReal("spread_hours", 0, 12).orElse(0.75);

  static final Field<Schedule> FIELD =
      Field.ofRecord(
          "schedule",
          values ->
              new Schedule(
                  values.get(SLEEP), values.get(WORK), values.get(MEALS), values.get(SPREAD)),
          SLEEP,
          WORK,
          MEALS,
          SPREAD);

  /** It may span midnight, and is empty if its ends are equal. */
  record Hours(double from, double to) {
    boolean hold(double hour) {
      return from <= to ? hour >= from && hour < to : hour >= from || hour < to;
    }
  }

  /** Returns the hour by the villager's own clock, which is slow so that not all rise as one. */
  double hourOf(Context agent) {
    double lateness = (double) ((agent.entity() * 0x9E37_79B9_7F4A_7C15L) >>> 54) / 1024;
    return wrapped(agent.hour() - lateness * spread);
  }

  boolean isMealtime(double hour) {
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

  private static Field<Hours> hours(String name) {
    return Field.ofRecord(name, values -> new Hours(values.get(FROM), values.get(TO)), FROM, TO);
  }
}
