package dev.bestir.bench;

import dev.bestir.sandbox.planning.CraftingTask;
import dev.bestir.sandbox.planning.RecipeBook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ojalgo.optimisation.Expression;
import org.ojalgo.optimisation.ExpressionsBasedModel;
import org.ojalgo.optimisation.Optimisation;
import org.ojalgo.optimisation.Variable;
import org.ojalgo.optimisation.integer.IntegerStrategy;

/**
 * An order as an integer program for ojAlgo: a count for each recipe, and a balance for each item.
 * It is given only the recipes that can lead to what is wanted, and needn't put its counts in
 * order. Solving changes the model, so each is for one use.
 */
final class OjAlgoOrder {
  /** Without a bound it can dive round a cycle of recipes until its stack overflows. */
  static final int MOST_OF_A_RECIPE = 200;

  private final ExpressionsBasedModel model = new ExpressionsBasedModel();

  OjAlgoOrder(RecipeBook book, CraftingTask order, int threads, long mostMillis) {
    model.options.time_abort = mostMillis;
    model.options.integer(IntegerStrategy.newConfigurable().withParallelism(() -> threads));
    List<String> items = new ArrayList<>(order.wanted().keySet());
    Set<RecipeBook.Recipe> recipes = new LinkedHashSet<>();
    for (int i = 0; i < items.size(); i++) {
      for (RecipeBook.Recipe recipe : book.recipes()) {
        if (recipe.makes().containsKey(items.get(i))
            && (order.gathering() || !recipe.gathers())
            && recipes.add(recipe)) {
          recipe.needs().keySet().stream()
              .filter(item -> !items.contains(item))
              .forEach(items::add);
        }
      }
    }
    Map<String, Expression> balances = new HashMap<>();
    for (String item : items) {
      int least = order.wanted().getOrDefault(item, 0) - order.stock().getOrDefault(item, 0);
      balances.put(item, model.addExpression(item).lower(least));
    }
    for (RecipeBook.Recipe recipe : recipes) {
      Variable count =
          model
              .addVariable(recipe.name())
              .integer()
              .lower(0)
              .upper(MOST_OF_A_RECIPE)
              .weight(recipe.cost());
      balances.forEach(
          (item, balance) -> {
            int gain = recipe.makes().getOrDefault(item, 0) - recipe.needs().getOrDefault(item, 0);
            if (gain != 0) {
              balance.set(count, gain);
            }
          });
    }
  }

  Optimisation.Result solve() {
    return model.minimise();
  }
}
