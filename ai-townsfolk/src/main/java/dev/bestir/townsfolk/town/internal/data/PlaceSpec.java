package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.domain.Trait;
import dev.bestir.fact.Field;
import java.util.List;
import java.util.Map;

/** An entry under {@code places}: what a kind of site offers. */
public record PlaceSpec(
    List<Long> recipes,
    List<Long> cycle,
    List<ResidentNeed> meets,
    double seconds,
    List<Trait> suits,
    int slots,
    int residents,
    HourRange hours,
    Map<Long, StockSpec> stock,
    long keeper,
    int coins,
    int indoors) {
  private static final Field<List<Long>> RECIPES =
      Field.ofList("recipes", RecipeSpec.DATA.reference("recipe"))
          .orElse(List.of())
          .describedAs("The recipes that are done there, in any order.");
  private static final Field<List<Long>> CYCLE =
      Field.ofList("cycle", RecipeSpec.DATA.reference("recipe"))
          .orElse(List.of())
          .describedAs("The recipes that are done there, one after another.");
  private static final Field<List<ResidentNeed>> MEETS =
      Field.ofList("meets", Field.ofEnum("need", ResidentNeed.class))
          .orElse(List.of())
          .describedAs("The needs that a visit meets.");
  private static final Field<Double> SECONDS =
      Field.ofReal("seconds", 1, 86_400).orElse(30.0).describedAs("The length of a visit.");
  private static final Field<List<Trait>> SUITS =
      Field.ofList("suits", Field.ofEnum("trait", Trait.class))
          .orElse(List.of())
          .describedAs("The traits of those who like it.");
  private static final Field<Integer> SLOTS =
      Field.ofInt("slots", 1, 64)
          .orElse(1)
          .describedAs("How many may visit at once, and how many may work.");
  private static final Field<Integer> RESIDENTS =
      Field.ofInt("residents", 0, 64)
          .orElse(0)
          .describedAs("The size of the household that lives there.");
  private static final Field<HourRange> HOURS =
      HourRange.field("hours", HourRange.ALWAYS)
          .describedAs(
              "When it takes visitors, workers and customers. Without them it is always open.");
  private static final Field<Map<Long, StockSpec>> STOCK =
      GoodSpec.DATA
          .keyed("stock", StockSpec.FIELD)
          .describedAs("The goods that it stores, by name.");
  private static final Field<Long> KEEPER =
      TradeSpec.DATA.reference("keeper").describedAs("The name of a trade, which makes it a shop.");
  private static final Field<Integer> COINS =
      Field.ofInt("coins", 0, 100_000_000)
          .orElse(0)
          .describedAs("The coins that a shop starts with.");
  private static final Field<Integer> INDOORS =
      Field.ofInt("indoors", 0, 32).orElse(0).describedAs("How far its roof reaches, in cells.");

  public static final NamedData<PlaceSpec> DATA =
      NamedData.of(
          Field.ofRecord(
                  "places",
                  PlaceSpec::read,
                  RECIPES,
                  CYCLE,
                  MEETS,
                  SECONDS,
                  SUITS,
                  SLOTS,
                  RESIDENTS,
                  HOURS,
                  STOCK,
                  KEEPER,
                  COINS,
                  INDOORS)
              .describedAs("The kinds of place that a town's sites can be."));

  /** The kind of a site whose own a reload has taken away. */
  static final PlaceSpec NONE =
      new PlaceSpec(
          List.of(), List.of(), List.of(), 1, List.of(), 1, 0, HourRange.NEVER, Map.of(), 0, 0, 0);

  private static PlaceSpec read(Field.Values values) {
    if (!values.get(RECIPES).isEmpty() && !values.get(CYCLE).isEmpty()) {
      throw new IllegalArgumentException("give 'recipes' or 'cycle', not both");
    }
    if (values.get(KEEPER) != 0 && values.get(STOCK).isEmpty()) {
      throw new IllegalArgumentException("a shop needs 'stock' to trade in");
    }
    return new PlaceSpec(
        values.get(RECIPES),
        values.get(CYCLE),
        values.get(MEETS),
        values.get(SECONDS),
        values.get(SUITS),
        values.get(SLOTS),
        values.get(RESIDENTS),
        values.get(HOURS),
        values.get(STOCK),
        values.get(KEEPER),
        values.get(COINS),
        values.get(INDOORS));
  }
}
