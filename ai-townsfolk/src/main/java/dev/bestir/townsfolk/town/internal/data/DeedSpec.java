package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;

/** An entry under {@code deeds}. */
public record DeedSpec(double opinion, String wording, double halfLifeDays) {
  private static final Field<Double> OPINION =
      Field.ofReal("opinion", -1, 1).describedAs("What a witness thinks of the doer for it.");
  private static final Field<String> WORDING =
      Field.ofText("wording")
          .describedAs("What follows the doer's name in a rumour. {site} is the site's name.");
  private static final Field<Double> HALF_LIFE_DAYS =
      Field.ofReal("half_life_days", 0.01, 100_000)
          .orElse(10.0)
          .describedAs("The days in which its effect on opinion halves.");

  public static final NamedData<DeedSpec> DATA =
      NamedData.of(
          Field.ofRecord("deeds", DeedSpec::read, OPINION, WORDING, HALF_LIFE_DAYS)
              .describedAs("What residents witness and gossip about."));

  private static DeedSpec read(Field.Values values) {
    return new DeedSpec(values.get(OPINION), values.get(WORDING), values.get(HALF_LIFE_DAYS));
  }
}
