package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.domain.NamedData;
import dev.bestir.townsfolk.town.Towns;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what can't work in town files whose entries are each sound. */
public final class TownChecks {
  private static final int MOST_GOODS = 1_000;

  private TownChecks() {}

  public static void check(NamedData.Loaded loaded) {
    List<NamedData.Entry<GoodSpec>> goods = loaded.all(GoodSpec.DATA);
    if (goods.size() > MOST_GOODS) {
      loaded.refuse(GoodSpec.DATA, goods.get(MOST_GOODS).id(), "there may be at most 1,000 goods");
      return;
    }
    TownData data = new TownData(loaded::all);
    checkGoods(loaded, data);
    Set<TownData.Recipe> offered = recipesAt(data.places.stream());
    for (TownData.TradeType trade : data.trades) {
      withoutWorkplace(trade, offered)
          .forEach(
              recipe ->
                  loaded.refuse(
                      TradeSpec.DATA,
                      trade.id(),
                      "it has no workplace for '"
                          + recipe
                          + "': no entry under 'places' offers that"));
    }
    checkHours(loaded, data, offered);
    checkCycles(loaded, data);
    SupplyChecks supply = new SupplyChecks(data, data.places);
    for (TownData.TradeType trade : data.trades) {
      supply
          .faults(trade)
          .forEach(
              fault ->
                  loaded.refuse(
                      TradeSpec.DATA,
                      trade.id(),
                      "it " + fault + ": no entry under 'places' has that in its 'stock'"));
    }
    for (NamedData.Entry<TownSpec> town : loaded.all(TownSpec.DATA)) {
      checkLayout(loaded, data, town, offered);
      checkStores(loaded, data, town, supply);
    }
    new MoneyLoops(data)
        .find((recipe, cause) -> loaded.refuse(RecipeSpec.DATA, recipe.id(), cause));
  }

  public static void checkProfiles(NamedData.Loaded loaded, BiConsumer<String, String> check) {
    for (NamedData.Entry<TownSpec> town : loaded.all(TownSpec.DATA)) {
      try {
        check.accept(town.name(), town.value().profile());
      } catch (IllegalArgumentException refusal) {
        loaded.refuse(TownSpec.DATA, town.id(), String.valueOf(refusal.getMessage()));
      }
    }
  }

  private static void checkGoods(NamedData.Loaded loaded, TownData data) {
    BitSet made = new BitSet();
    data.trades.forEach(
        trade ->
            trade
                .recipes()
                .forEach(recipe -> recipe.makes().forEach(product -> made.set(product.good()))));
    for (TownData.GoodType good : data.goods.subList(1, data.goods.size())) {
      if (good.name().equalsIgnoreCase(Towns.COINS)) {
        loaded.refuse(GoodSpec.DATA, good.id(), "coins are built in, and need no entry");
      } else if (!made.get(good.index())) {
        loaded.refuse(GoodSpec.DATA, good.id(), "nobody makes it: no trade has a recipe that does");
      }
    }
  }

  private static void checkHours(
      NamedData.Loaded loaded, TownData data, Set<TownData.Recipe> offered) {
    for (TownData.TradeType trade : data.trades) {
      Set<TownData.Recipe> open =
          recipesAt(
              data.places.stream().filter(place -> trade.spec().worksWithin(place.spec().hours())));
      for (TownData.Recipe recipe : trade.recipes()) {
        if (offered.contains(recipe) && !open.contains(recipe)) {
          loaded.refuse(
              TradeSpec.DATA,
              trade.id(),
              "it would never do '%s': no place that offers that has 'hours' within its 'work'"
                  .formatted(recipe.name()));
        }
      }
    }
  }

  /** A cycle that nobody works at all may be scenery. */
  private static void checkCycles(NamedData.Loaded loaded, TownData data) {
    Set<TownData.Recipe> done =
        data.trades.stream().flatMap(trade -> trade.recipes().stream()).collect(Collectors.toSet());
    for (TownData.PlaceType place : data.places) {
      if (place.isCycle() && place.recipes().stream().anyMatch(done::contains)) {
        place.recipes().stream()
            .distinct()
            .filter(recipe -> !done.contains(recipe))
            .forEach(
                recipe ->
                    loaded.refuse(
                        PlaceSpec.DATA,
                        place.id(),
                        "its cycle would stop at '%s': no trade does that"
                            .formatted(recipe.name())));
      }
    }
  }

  /** Leaves out the faults that a trade has in any town, which are reported at the trade. */
  private static void checkStores(
      NamedData.Loaded loaded,
      TownData data,
      NamedData.Entry<TownSpec> town,
      SupplyChecks anywhere) {
    TownSpec spec = town.value();
    List<TownData.TradeType> trades =
        data.trades.stream()
            .filter(trade -> spec.people().getOrDefault(trade.id(), 0) > 0)
            .toList();
    if (spec.sites().isEmpty() || trades.isEmpty()) {
      return;
    }
    SupplyChecks here =
        new SupplyChecks(
            data, spec.sites().stream().map(SiteSpec::place).distinct().map(data::place).toList());
    if (!here.storesFood()) {
      loaded.refuse(
          TownSpec.DATA,
          town.id(),
          "its people have nothing to eat: none of its sites has a food in its 'stock'");
    }
    for (TownData.TradeType trade : trades) {
      if (anywhere.faults(trade).isEmpty()) {
        here.faults(trade)
            .forEach(
                fault ->
                    loaded.refuse(
                        TownSpec.DATA,
                        town.id(),
                        "its %s %s: none of its sites has that in its 'stock'"
                            .formatted(trade.name(), fault)));
      }
    }
  }

  /** A layout with no sites is one that the host fills. */
  private static void checkLayout(
      NamedData.Loaded loaded,
      TownData data,
      NamedData.Entry<TownSpec> town,
      Set<TownData.Recipe> anywhere) {
    List<SiteSpec> sites = town.value().sites();
    Set<TownData.Recipe> here = recipesAt(sites.stream().map(site -> data.place(site.place())));
    town.value()
        .people()
        .forEach(
            (id, workers) -> {
              TownData.TradeType trade = data.trade(id);
              if (workers > 0 && !sites.isEmpty() && anywhere.containsAll(trade.recipes())) {
                withoutWorkplace(trade, here)
                    .forEach(
                        recipe ->
                            loaded.refuse(
                                TownSpec.DATA,
                                town.id(),
                                "its %s has no workplace for '%s': none of its sites offers that"
                                    .formatted(trade.name(), recipe)));
              }
            });
  }

  private static Set<TownData.Recipe> recipesAt(Stream<TownData.PlaceType> places) {
    return places.flatMap(place -> place.recipes().stream()).collect(Collectors.toSet());
  }

  private static Stream<String> withoutWorkplace(
      TownData.TradeType trade, Set<TownData.Recipe> offered) {
    return trade.recipes().stream()
        .filter(recipe -> !offered.contains(recipe))
        .map(TownData.Recipe::name);
  }
}
