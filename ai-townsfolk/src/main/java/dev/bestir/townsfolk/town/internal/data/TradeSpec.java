package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;
import java.util.List;

/** An entry under {@code trades}. */
public record TradeSpec(
    List<Long> recipes, HourRange work, HourRange sleep, List<Double> meals, boolean guards) {
  private static final Field<List<Long>> RECIPES =
      Field.ofList("recipes", RecipeSpec.DATA.reference("recipe")).orElse(List.of());
  private static final Field<HourRange> WORK = HourRange.field("work", new HourRange(7, 17));
  private static final Field<HourRange> SLEEP = HourRange.field("sleep", new HourRange(22, 6));
  private static final Field<List<Double>> MEALS =
      Field.ofList("meals", Field.ofReal("hour", 0, 24)).orElse(List.of(6.0, 12.0, 18.0));
  private static final Field<Boolean> GUARDS = Field.ofBool("guards").orElse(false);

  public static final NamedData<TradeSpec> DATA =
      NamedData.of(Field.ofRecord("trades", TradeSpec::read, RECIPES, WORK, SLEEP, MEALS, GUARDS));

  /** The trade of one whose own a reload has taken away. */
  static final TradeSpec NONE =
      new TradeSpec(
          List.of(), HourRange.NEVER, new HourRange(22, 6), List.of(6.0, 12.0, 18.0), false);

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
