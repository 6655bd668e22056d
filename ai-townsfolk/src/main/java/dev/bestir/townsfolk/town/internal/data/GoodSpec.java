package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;

/** An entry under {@code goods}. */
public record GoodSpec(double price, boolean food, double distaste, double spoilsInDays) {
  private static final Field<Double> PRICE =
      Field.ofReal("price", 1, 100_000).describedAs("The usual price, in coins.");
  private static final Field<Boolean> FOOD =
      Field.ofBool("food").orElse(false).describedAs("Whether one of it is a meal.");
  private static final Field<Double> DISTASTE =
      Field.ofReal("distaste", 0, 10_000)
          .orElse(0.0)
          .describedAs("How many seconds a resident would walk to eat something else.");
  private static final Field<Double> SPOILS_IN_DAYS =
      Field.ofReal("spoils_in_days", 0, 100_000)
          .orElse(0.0)
          .describedAs("A store loses one part in this many each day. 0 never spoils.");

  public static final NamedData<GoodSpec> DATA =
      NamedData.of(
          Field.ofRecord("goods", GoodSpec::read, PRICE, FOOD, DISTASTE, SPOILS_IN_DAYS)
              .describedAs("What a town makes, stores and sells."));

  static final GoodSpec COINS = new GoodSpec(1, false, 0, 0);

  private static GoodSpec read(Field.Values values) {
    return new GoodSpec(
        values.get(PRICE), values.get(FOOD), values.get(DISTASTE), values.get(SPOILS_IN_DAYS));
  }
}
