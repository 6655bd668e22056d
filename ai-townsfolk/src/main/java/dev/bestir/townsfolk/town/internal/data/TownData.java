package dev.bestir.townsfolk.town.internal.data;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.NamedData;
import dev.bestir.domain.Vocabulary;
import dev.bestir.townsfolk.town.Towns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of one load, compiled: they refer to each other directly, and are numbered. */
public final class TownData {
  public static final int COINS = 0;

  /** Gives the entries of one load. */
  public interface Source {
    <T> List<NamedData.Entry<T>> all(NamedData<T> kind);
  }

  /** A good. */
  public record GoodType(int index, long id, String name, GoodSpec spec) {}

  /** So much of the good with this index. */
  public record Amount(int good, int count) {}

  /** A recipe. One that makes nothing is a chore. */
  public record Recipe(
      int index, long id, String name, RecipeSpec spec, List<Amount> needs, List<Amount> makes) {}

  /** A trade. One with no recipes, who doesn't guard, is idle. */
  public record TradeType(int index, long id, String name, TradeSpec spec, List<Recipe> recipes) {
    public boolean isIdle() {
      return recipes.isEmpty() && !spec.guards();
    }
  }

  /**
   * A kind of site.
   *
   * @param recipes in a cycle, in their order
   * @param stock by the index of the good
   */
  public record PlaceType(
      long id,
      String name,
      PlaceSpec spec,
      List<Recipe> recipes,
      List<@Nullable StockSpec> stock,
      double burnsHours) {
    public boolean isCycle() {
      return !spec.cycle().isEmpty();
    }
  }

  public final List<GoodType> goods = new ArrayList<>();
  public final List<Recipe> recipes = new ArrayList<>();
  public final List<TradeType> trades = new ArrayList<>();
  public final List<PlaceType> places = new ArrayList<>();

  /** A hash of the entries, which is the same in any process. */
  public final int fingerprint;

  private final Map<Long, GoodType> goodsById = new HashMap<>();
  private final Map<Long, Recipe> recipesById = new HashMap<>();
  private final Map<Long, TradeType> tradesById = new HashMap<>();
  private final Map<Long, PlaceType> placesById = new HashMap<>();
  private final TradeType noTrade = new TradeType(-1, 0, "", TradeSpec.NONE, List.of());
  private final PlaceType noPlace;

  public TownData(Source source) {
    goods.add(new GoodType(COINS, 0, Towns.COINS, GoodSpec.COINS));
    source
        .all(GoodSpec.DATA)
        .forEach(
            good -> goods.add(new GoodType(goods.size(), good.id(), good.name(), good.value())));
    goods.forEach(good -> goodsById.put(good.id, good));
    for (NamedData.Entry<RecipeSpec> entry : source.all(RecipeSpec.DATA)) {
      RecipeSpec spec = entry.value();
      recipes.add(
          new Recipe(
              recipes.size(),
              entry.id(),
              entry.name(),
              spec,
              amounts(spec.needs()),
              amounts(spec.makes())));
    }
    recipes.forEach(recipe -> recipesById.put(recipe.id, recipe));
    for (NamedData.Entry<TradeSpec> entry : source.all(TradeSpec.DATA)) {
      trades.add(
          new TradeType(
              trades.size(),
              entry.id(),
              entry.name(),
              entry.value(),
              recipes(entry.value().recipes().stream().distinct().toList())));
    }
    trades.forEach(trade -> tradesById.put(trade.id, trade));
    source
        .all(PlaceSpec.DATA)
        .forEach(entry -> places.add(compile(entry.id(), entry.name(), entry.value())));
    places.forEach(place -> placesById.put(place.id, place));
    noPlace = compile(0, "", PlaceSpec.NONE);
    // By their text, since an enum's own hash differs between processes.
    fingerprint =
        Stream.<NamedData<?>>of(
                GoodSpec.DATA, RecipeSpec.DATA, PlaceSpec.DATA, TradeSpec.DATA, TownSpec.DATA)
            .map(kind -> source.all(kind).toString())
            .toList()
            .hashCode();
  }

  public static void declare(Vocabulary words) {
    words.data(
        GoodSpec.DATA,
        RecipeSpec.DATA,
        PlaceSpec.DATA,
        TradeSpec.DATA,
        DeedSpec.DATA,
        TownSpec.DATA);
  }

  public @Nullable GoodType good(long id) {
    return goodsById.get(id);
  }

  public @Nullable Recipe recipe(long id) {
    return recipesById.get(id);
  }

  /** Returns an idle trade with no name for an id that is no entry's. */
  public TradeType trade(long id) {
    return tradesById.getOrDefault(id, noTrade);
  }

  /** Returns a kind that offers nothing for an id that is no entry's. */
  public PlaceType place(long id) {
    return placesById.getOrDefault(id, noPlace);
  }

  private PlaceType compile(long id, String name, PlaceSpec spec) {
    List<Recipe> offered = recipes(spec.cycle().isEmpty() ? spec.recipes() : spec.cycle());
    List<@Nullable StockSpec> stock = new ArrayList<>();
    goods.forEach(good -> stock.add(spec.stock().get(good.id)));
    double burns = offered.stream().mapToDouble(recipe -> recipe.spec.burnsHours()).max().orElse(0);
    return new PlaceType(id, name, spec, offered, stock, burns);
  }

  private List<Recipe> recipes(List<Long> ids) {
    return ids.stream().map(id -> requireNonNull(recipe(id))).toList();
  }

  private List<Amount> amounts(Map<Long, Integer> counts) {
    return counts.entrySet().stream()
        .map(each -> new Amount(requireNonNull(good(each.getKey())).index, each.getValue()))
        .toList();
  }
}
