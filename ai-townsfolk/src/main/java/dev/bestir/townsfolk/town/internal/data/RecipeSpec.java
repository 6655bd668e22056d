package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;
import java.util.Map;

/** An entry under {@code recipes}. */
public record RecipeSpec(
    double seconds,
    Map<Long, Integer> needs,
    Map<Long, Integer> makes,
    double restHours,
    double burnsHours,
    double urgency) {
  private static final Field<Double> SECONDS =
      Field.ofReal("seconds", 1, 86_400).describedAs("The game time that it takes.");
  private static final Field<Map<Long, Integer>> NEEDS =
      GoodSpec.DATA
          .keyed("needs", Field.ofInt("amount", 1, 10_000))
          .describedAs("The amount of each good that it uses.");
  private static final Field<Map<Long, Integer>> MAKES =
      GoodSpec.DATA
          .keyed("makes", Field.ofInt("amount", 1, 10_000))
          .describedAs(
              "The amount of each good that it gives. A recipe that makes nothing is a chore.");
  private static final Field<Double> REST_HOURS =
      Field.ofReal("rest_hours", 0, 10_000)
          .orElse(0.0)
          .describedAs("How long the site offers no work afterwards.");
  private static final Field<Double> BURNS_HOURS =
      Field.ofReal("burns_hours", 0, 10_000)
          .orElse(0.0)
          .describedAs("How long it keeps the site's fire lit.");
  private static final Field<Double> URGENCY =
      Field.ofReal("urgency", 0.01, 1)
          .orElse(0.3)
          .describedAs("A chore ranks with a shortage of this share of a store's target.");

  public static final NamedData<RecipeSpec> DATA =
      NamedData.of(
          Field.ofRecord(
                  "recipes",
                  RecipeSpec::read,
                  SECONDS,
                  NEEDS,
                  MAKES,
                  REST_HOURS,
                  BURNS_HOURS,
                  URGENCY)
              .describedAs("The work that is done in a town."));

  private static RecipeSpec read(Field.Values values) {
    return new RecipeSpec(
        values.get(SECONDS),
        values.get(NEEDS),
        values.get(MAKES),
        values.get(REST_HOURS),
        values.get(BURNS_HOURS),
        values.get(URGENCY));
  }
}
