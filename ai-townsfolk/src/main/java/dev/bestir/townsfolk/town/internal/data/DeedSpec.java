package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;

/** An entry under {@code deeds}. */
public record DeedSpec(double opinion, String wording, double halfLifeDays) {
  private static final Field<Double> OPINION = Field.ofReal("opinion", -1, 1);
  private static final Field<String> WORDING = Field.ofText("wording");
  private static final Field<Double> HALF_LIFE_DAYS =
      Field.ofReal("half_life_days", 0.01, 100_000).orElse(10.0);

  public static final NamedData<DeedSpec> DATA =
      NamedData.of(Field.ofRecord("deeds", DeedSpec::read, OPINION, WORDING, HALF_LIFE_DAYS));

  private static DeedSpec read(Field.Values values) {
    return new DeedSpec(values.get(OPINION), values.get(WORDING), values.get(HALF_LIFE_DAYS));
  }
}
