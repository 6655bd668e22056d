package dev.bestir.bench;

import dev.bestir.plan.Planner;
import dev.bestir.sandbox.planning.CompiledBook;
import dev.bestir.sandbox.planning.CraftingTask;
import dev.bestir.sandbox.planning.PlanRequest;
import dev.bestir.sandbox.planning.RecipeBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Counts how many seeded orders from the recipe book get a cheapest plan at the default limit. */
public final class RandomOrders {

  private RandomOrders() {}

  public static void main(String[] args) {
    RecipeBook book = PlanningTasks.recipes();
    report(book, draw(book, 2_000, 1, 3, 8));
    report(book, draw(book, 300, 4, 10, 64));
  }

  private static List<CraftingTask> draw(
      RecipeBook book, int count, int fewest, int most, int largest) {
    List<String> items =
        book.recipes().stream()
            .filter(recipe -> !recipe.gathers())
            .flatMap(recipe -> recipe.makes().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    SplittableRandom random = new SplittableRandom(1);
    List<CraftingTask> orders = new ArrayList<>();
    while (orders.size() < count) {
      Map<String, Integer> wanted = new TreeMap<>();
      for (int kinds = random.nextInt(fewest, most + 1); wanted.size() < kinds; ) {
        wanted.put(items.get(random.nextInt(items.size())), random.nextInt(1, largest + 1));
      }
      orders.add(
          new CraftingTask(
              "order " + orders.size(), true, Map.of(), wanted, OptionalDouble.empty()));
    }
    return orders;
  }

  private static void report(RecipeBook book, List<CraftingTask> orders) {
    CompiledBook compiled = new CompiledBook(book, orders);
    Planner planner = new Planner();
    int settled = 0;
    for (CraftingTask order : orders) {
      PlanRequest request = compiled.request(order);
      if (planner.search(
              request.task(), request.start(), request.grounding(), Planner.DEFAULT_LIMIT)
          == Planner.Outcome.LIMIT) {
        Planner.Outcome outcome =
            planner.searchForGoodPlan(
                request.task(), request.start(), request.grounding(), Planner.DEFAULT_LIMIT);
        System.out.printf(
            "  %s: %s%n",
            order.wanted(),
            outcome == Planner.Outcome.FOUND ? "a good plan costs " + planner.cost() : outcome);
      } else {
        settled++;
      }
    }
    System.out.printf("%d of %d were settled at the default limit%n", settled, orders.size());
  }
}
