package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.fact.Field;

/** A part of each day. It may span midnight, and is empty if its ends are equal. */
public record HourRange(double from, double to) {
  static final HourRange NEVER = new HourRange(0, 0);
  static final HourRange ALWAYS = new HourRange(0, 24);

  private static final Field<Double> FROM =
      Field.ofReal("from", 0, 24).describedAs("The hour at which it starts.");
  private static final Field<Double> TO =
      Field.ofReal("to", 0, 24)
          .describedAs("The hour at which it ends, which may be after midnight.");

  static Field<HourRange> field(String name, HourRange usual) {
    return Field.ofRecord(name, values -> new HourRange(values.get(FROM), values.get(TO)), FROM, TO)
        .orElse(usual);
  }

  public boolean contains(double hour) {
    return from <= to ? hour >= from && hour < to : hour >= from || hour < to;
  }

  public double length() {
    return from <= to ? to - from : 24 - from + to;
  }

  /** Returns the hours until it next begins or ends. */
  public double hoursToChange(double hour) {
    return Math.min(wrapped(from - hour), wrapped(to - hour));
  }

  public static double wrapped(double hour) {
    return hour - 24 * Math.floor(hour / 24);
  }
}
