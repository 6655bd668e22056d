package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;
import java.util.List;

/** An entry under {@code trades}. */
public record TradeSpec(
    List<Long> recipes, HourRange work, HourRange sleep, List<Double> meals, boolean guards) {
  /** Each resident's schedule runs late by up to this much, so that not all move at once. */
  public static final double SPREAD_HOURS = 0.75;

  private static final Field<List<Long>> RECIPES =
      Field.ofList("recipes", RecipeSpec.DATA.reference("recipe"))
          .orElse(List.of())
          .describedAs("The names of the recipes that it does.");
  private static final Field<HourRange> WORK =
      HourRange.field("work", new HourRange(7, 17))
          .describedAs("Its working hours. Without them it works from 7 to 17.");
  private static final Field<HourRange> SLEEP =
      HourRange.field("sleep", new HourRange(22, 6))
          .describedAs("Its sleeping hours. Without them it sleeps from 22 to 6.");
  private static final Field<List<Double>> MEALS =
      Field.ofList("meals", Field.ofReal("hour", 0, 24))
          .orElse(List.of(6.0, 12.0, 18.0))
          .describedAs("The hours at which mealtimes begin. Each lasts 2 hours.");
  private static final Field<Boolean> GUARDS =
      Field.ofBool("guards").orElse(false).describedAs("Whether it fights intruders, at any hour.");

  public static final NamedData<TradeSpec> DATA =
      NamedData.of(
          Field.ofRecord("trades", TradeSpec::read, RECIPES, WORK, SLEEP, MEALS, GUARDS)
              .describedAs("The jobs that residents hold."));

  /** The trade of one whose own a reload has taken away. */
  static final TradeSpec NONE =
      new TradeSpec(
          List.of(), HourRange.NEVER, new HourRange(22, 6), List.of(6.0, 12.0, 18.0), false);

  /** Returns whether any of its workers, however late, is ever on duty within these hours. */
  boolean worksWithin(HourRange hours) {
    return work.length() > 0
        && hours.length() > 0
        && (HourRange.wrapped(hours.from() - work.from()) < work.length() + SPREAD_HOURS
            || HourRange.wrapped(work.from() - hours.from()) < hours.length());
  }

  private static TradeSpec read(Field.Values values) {
    if (values.get(RECIPES).size() > Integer.SIZE) {
      throw new IllegalArgumentException("a trade has at most 32 recipes");
    }
    return new TradeSpec(
        values.get(RECIPES),
        values.get(WORK),
        values.get(SLEEP),
        values.get(MEALS),
        values.get(GUARDS));
  }
}
