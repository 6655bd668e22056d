package dev.bestir.townsfolk.town.internal.data;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a way to buy goods, craft others from them and sell those for more, at the usual prices
 * less a friend's discount. It lowers the cost of getting each good until nothing changes, as
 * Bellman and Ford's algorithm does. Recipes that need nothing, or that make their site rest, are
 * limited by labour or land, and don't count.
 */
final class MoneyLoops {
  private static final int MOST_ROUNDS = 1_000;
  private static final double TOLERANCE = 1e-6;

  private final TownData data;
  private final double[] cost;
  private final double[] sellsFor;
  private final TownData.@Nullable Recipe[] madeBy;

  MoneyLoops(TownData data) {
    this.data = data;
    cost = new double[data.goods.size()];
    sellsFor = new double[cost.length];
    madeBy = new TownData.Recipe[cost.length];
    for (TownData.GoodType good : data.goods) {
      boolean traded =
          data.places.stream()
              .anyMatch(
                  place -> place.spec().keeper() != 0 && place.stock().get(good.index()) != null);
      cost[good.index()] =
          traded
              ? good.spec().price() * (1 - PriceCurve.DISCOUNT_FOR_A_FRIEND)
              : Double.POSITIVE_INFINITY;
      sellsFor[good.index()] = traded ? good.spec().price() * PriceCurve.BUYING_SHARE : 0;
    }
  }

  /** Reports the last recipe of one such loop, if there is any. */
  void find(BiConsumer<TownData.Recipe, String> report) {
    Set<TownData.Recipe> inCycles =
        data.places.stream()
            .filter(TownData.PlaceType::isCycle)
            .flatMap(place -> place.recipes().stream())
            .collect(Collectors.toSet());
    List<TownData.Recipe> crafts =
        data.recipes.stream()
            .filter(recipe -> recipe.spec().restHours() == 0 && !inCycles.contains(recipe))
            .filter(
                recipe -> recipe.needs().stream().anyMatch(need -> net(recipe, need.good()) < 0))
            .toList();
    boolean changed = true;
    for (int round = 0; changed && round < MOST_ROUNDS; round++) {
      changed = false;
      for (TownData.Recipe recipe : crafts) {
        double outlay = total(recipe, recipe.needs(), -1, cost);
        double takings = total(recipe, recipe.makes(), 1, sellsFor);
        if (takings > outlay + TOLERANCE) {
          report.accept(recipe, describe(recipe, outlay, takings));
          return;
        }
        changed |= lowerCosts(recipe, outlay - takings);
      }
    }
  }

  /** A product costs the recipe's loss, and what it could itself have been sold for. */
  private boolean lowerCosts(TownData.Recipe recipe, double loss) {
    boolean changed = false;
    for (TownData.Amount product : recipe.makes()) {
      int good = product.good();
      double each = net(recipe, good) > 0 ? loss / net(recipe, good) + sellsFor[good] : cost[good];
      if (each < cost[good] - TOLERANCE) {
        cost[good] = each;
        madeBy[good] = recipe;
        changed = true;
      }
    }
    return changed;
  }

  private static double total(
      TownData.Recipe recipe, List<TownData.Amount> amounts, int sign, double[] prices) {
    return amounts.stream()
        .filter(amount -> sign * net(recipe, amount.good()) > 0)
        .mapToDouble(amount -> sign * net(recipe, amount.good()) * prices[amount.good()])
        .sum();
  }

  /** A tool is both needed and made, and comes to nothing. */
  private static int net(TownData.Recipe recipe, int good) {
    return count(recipe.makes(), good) - count(recipe.needs(), good);
  }

  private static int count(List<TownData.Amount> amounts, int good) {
    return amounts.stream()
        .filter(amount -> amount.good() == good)
        .mapToInt(TownData.Amount::count)
        .sum();
  }

  private String describe(TownData.Recipe last, double outlay, double takings) {
    Set<String> chain = new LinkedHashSet<>();
    addChain(last, chain, new HashSet<>());
    return String.format(
        Locale.ROOT,
        "buying, crafting and selling makes money from nothing: by %s, goods that cost a friend %.1f coins become %s that a shop buys for %.1f",
        String.join(" then ", chain),
        outlay,
        last.makes().stream()
            .map(product -> data.goods.get(product.good()).name())
            .collect(Collectors.joining(" and ")),
        takings);
  }

  private void addChain(TownData.@Nullable Recipe recipe, Set<String> chain, Set<String> seen) {
    if (recipe != null && seen.add(recipe.name())) {
      recipe.needs().forEach(need -> addChain(madeBy[need.good()], chain, seen));
      chain.add(recipe.name());
    }
  }
}
