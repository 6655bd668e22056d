package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.Field;
import java.util.List;
import java.util.Map;

/** An entry under {@code towns}. */
public record TownSpec(
    String profile,
    double hourSeconds,
    double coldest,
    double warmest,
    double guardsStepInAt,
    Map<Long, Integer> people,
    List<String> names,
    List<SiteSpec> sites) {
  private static final Field<String> PROFILE =
      Field.ofText("profile")
          .orElse("resident")
          .describedAs("The archetype that the host spawns for a resident.");
  private static final Field<Double> HOUR_SECONDS =
      Field.ofReal("hour_seconds", 1, 3600)
          .orElse(50.0)
          .describedAs(
              "The seconds of game time in one hour. Set the profile's needs.hour_seconds to the same.");
  private static final Field<Double> COLDEST =
      Field.ofReal("coldest", -100, 100)
          .orElse(2.0)
          .describedAs("The temperature at 3:00, in degrees Celsius.");
  private static final Field<Double> WARMEST =
      Field.ofReal("warmest", -100, 100)
          .orElse(18.0)
          .describedAs("The temperature at 15:00, in degrees Celsius.");
  private static final Field<Double> GUARDS_STEP_IN_AT =
      Field.ofReal("guards_step_in_at", -1, -0.01)
          .orElse(-0.3)
          .describedAs("The opinion at which a guard attacks.");
  private static final Field<Map<Long, Integer>> PEOPLE =
      TradeSpec.DATA
          .keyed("people", Field.ofInt("workers", 0, 10_000))
          .describedAs("The number of posts for each trade.");
  private static final Field<List<String>> NAMES =
      Field.ofList("names", Field.ofText("name"))
          .orElse(List.of())
          .describedAs("The names that newcomers are given in turn.");
  private static final Field<List<SiteSpec>> SITES =
      Field.ofList("sites", SiteSpec.FIELD)
          .orElse(List.of())
          .describedAs("Where the town's places are.");

  public static final NamedData<TownSpec> DATA =
      NamedData.of(
          Field.ofRecord(
                  "towns",
                  TownSpec::read,
                  PROFILE,
                  HOUR_SECONDS,
                  COLDEST,
                  WARMEST,
                  GUARDS_STEP_IN_AT,
                  PEOPLE,
                  NAMES,
                  SITES)
              .describedAs("The people and sites of each town."));

  /** The settings of a town whose entry a reload has taken away. */
  public static final TownSpec NONE =
      new TownSpec("resident", 50, 2, 18, -0.3, Map.of(), List.of(), List.of());

  private static TownSpec read(Field.Values values) {
    if (values.get(SITES).stream().mapToLong(SiteSpec::count).sum() > 10_000) {
      throw new IllegalArgumentException("a town has at most 10,000 sites");
    }
    if (values.get(PEOPLE).values().stream().mapToLong(count -> count).sum() > 10_000) {
      throw new IllegalArgumentException("a town has at most 10,000 people");
    }
    if (values.get(NAMES).stream().anyMatch(name -> name.length() > 100)) {
      throw new IllegalArgumentException("a name has at most 100 characters");
    }
    return new TownSpec(
        values.get(PROFILE),
        values.get(HOUR_SECONDS),
        values.get(COLDEST),
        values.get(WARMEST),
        values.get(GUARDS_STEP_IN_AT),
        values.get(PEOPLE),
        values.get(NAMES),
        values.get(SITES));
  }
}
