package dev.bestir.townsfolk.town.internal.data;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the recipes that a trade would never do, for want of a store. Goods pass between trades
 * only through stores, and only a store's shortage calls for a good.
 */
final class SupplyChecks {
  private final TownData data;
  private final BitSet stored = new BitSet();

  SupplyChecks(TownData data, List<TownData.PlaceType> places) {
    this.data = data;
    for (TownData.GoodType good : data.goods) {
      stored.set(
          good.index(), places.stream().anyMatch(place -> place.stock().get(good.index()) != null));
    }
  }

  boolean storesFood() {
    return stored.stream().anyMatch(good -> data.goods.get(good).spec().food());
  }

  /** Returns a cause for each such recipe, which ends with the good that has no store. */
  List<String> faults(TownData.TradeType trade) {
    Set<TownData.Recipe> calledFor = calledFor(trade);
    BitSet atHand = (BitSet) stored.clone();
    for (TownData.Recipe recipe : calledFor) {
      // A tool is both needed and made, and has to come from somewhere else first.
      recipe.makes().stream()
          .filter(
              product -> recipe.needs().stream().noneMatch(need -> need.good() == product.good()))
          .forEach(product -> atHand.set(product.good()));
    }
    List<String> faults = new ArrayList<>();
    for (TownData.Recipe recipe : trade.recipes()) {
      if (!recipe.makes().isEmpty() && !calledFor.contains(recipe)) {
        faults.add(
            "would never do '%s', which makes '%s'"
                .formatted(recipe.name(), name(recipe.makes().get(0))));
      }
      recipe.needs().stream()
          .filter(need -> !atHand.get(need.good()))
          .forEach(
              need ->
                  faults.add(
                      "can't do '%s', which needs '%s'".formatted(recipe.name(), name(need))));
    }
    return faults;
  }

  /** Returns the trade's recipes that lead to a stored good, at once or through its pack. */
  private Set<TownData.Recipe> calledFor(TownData.TradeType trade) {
    Set<TownData.Recipe> calledFor = new HashSet<>();
    BitSet wanted = (BitSet) stored.clone();
    for (int round = 0; round < trade.recipes().size(); round++) {
      for (TownData.Recipe recipe : trade.recipes()) {
        if (recipe.makes().stream().anyMatch(product -> wanted.get(product.good()))
            && calledFor.add(recipe)) {
          recipe.needs().forEach(need -> wanted.set(need.good()));
        }
      }
    }
    return calledFor;
  }

  private String name(TownData.Amount amount) {
    return data.goods.get(amount.good()).name();
  }
}
