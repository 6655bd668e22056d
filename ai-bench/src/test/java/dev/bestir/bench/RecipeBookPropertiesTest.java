package dev.bestir.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.plan.Planner;
import dev.bestir.sandbox.planning.CompiledBook;
import dev.bestir.sandbox.planning.CraftingTask;
import dev.bestir.sandbox.planning.PlanRequest;
import dev.bestir.sandbox.planning.RecipeBook;
import dev.bestir.sandbox.planning.RecipeBook.Recipe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ojalgo.optimisation.Optimisation;

/** Holds the planner against ojAlgo, on seeded recipe books that are too large for Dijkstra. */
class RecipeBookPropertiesTest {
  private static final int BOOKS = Integer.getInteger("bestir.books", 12);
  private static final int ORDERS = 4;
  private static final int RAW = 10;
  private static final int ITEMS = 45;

  private final Planner planner = new Planner();

  @Test
  void findsWhatTheIntegerSolverFinds() {
    int longPlans = 0;
    int hopeless = 0;
    for (int seed = 0; seed < BOOKS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      RecipeBook book = book(random);
      List<CraftingTask> orders =
          IntStream.range(0, ORDERS).mapToObj(i -> order(random, i)).toList();
      CompiledBook compiled = new CompiledBook(book, orders);
      for (CraftingTask order : orders) {
        String name = "seed " + seed + ", order " + order.name();
        PlanRequest request = compiled.request(order);
        Planner.Outcome outcome =
            planner.search(
                request.task(), request.start(), request.grounding(), Planner.DEFAULT_LIMIT);
        if (outcome == Planner.Outcome.FOUND && mostUses() > OjAlgoOrder.MOST_OF_A_RECIPE) {
          replay(name, book, order);
          continue;
        }
        Optimisation.Result peer = new OjAlgoOrder(book, order, 1, 60_000).solve();

        if (peer.getState() == Optimisation.State.INFEASIBLE) {
          assertThat(outcome).as(name).isEqualTo(Planner.Outcome.NO_PLAN);
          hopeless++;
        } else {
          assertThat(outcome).as(name).isEqualTo(Planner.Outcome.FOUND);
          assertThat(replay(name, book, order))
              .as(name)
              .isEqualTo((double) Math.round(peer.getValue()));
          longPlans += planner.length() >= 20 ? 1 : 0;
        }
      }
    }
    assertThat(longPlans).isGreaterThan(BOOKS);
    assertThat(hopeless).isGreaterThan(BOOKS / 4);
  }

  private long mostUses() {
    return IntStream.range(0, planner.length())
        .mapToObj(planner::operator)
        .collect(Collectors.groupingBy(operator -> operator, Collectors.counting()))
        .values()
        .stream()
        .max(Long::compare)
        .orElse(0L);
  }

  /** Each item is made of earlier ones, and some pack into blocks and back. */
  private static RecipeBook book(SplittableRandom random) {
    List<Recipe> recipes = new ArrayList<>();
    for (int item = 0; item < ITEMS; item++) {
      String name = "item" + item;
      if (item < RAW) {
        recipes.add(new Recipe("gather_" + name, random.nextInt(2, 6), Map.of(), Map.of(name, 1)));
      } else if (random.nextInt(8) == 0) {
        Map<String, Integer> loose = Map.of("item" + random.nextInt(item), 4);
        recipes.add(new Recipe("pack_" + name, 1, loose, Map.of(name, 1)));
        recipes.add(new Recipe("unpack_" + name, 1, Map.of(name, 1), loose));
      } else {
        for (int way = random.nextInt(1, 3); way > 0; way--) {
          Map<String, Integer> needs = goods(random, random.nextInt(1, 4), 0, item, 4);
          Map<String, Integer> makes = Map.of(name, random.nextInt(1, 5));
          recipes.add(new Recipe(name + "_" + way, random.nextInt(1, 4), needs, makes));
        }
      }
    }
    return new RecipeBook(recipes);
  }

  private static CraftingTask order(SplittableRandom random, int number) {
    boolean gathering = number % 2 == 0;
    return new CraftingTask(
        String.valueOf(number),
        gathering,
        goods(random, gathering ? 5 : 40, 0, ITEMS * 2 / 3, gathering ? 6 : 30),
        goods(random, random.nextInt(1, 3), ITEMS * 2 / 3, ITEMS, 8),
        OptionalDouble.empty());
  }

  private static Map<String, Integer> goods(
      SplittableRandom random, int kinds, int first, int end, int most) {
    Map<String, Integer> goods = new TreeMap<>();
    for (int i = 0; i < kinds; i++) {
      goods.put("item" + random.nextInt(first, end), random.nextInt(1, most + 1));
    }
    return goods;
  }

  /** Follows the plan by the book, and returns its cost. */
  private double replay(String name, RecipeBook book, CraftingTask order) {
    Map<String, Integer> held = new HashMap<>(order.stock());
    double cost = 0;
    for (int i = 0; i < planner.length(); i++) {
      Recipe recipe = book.recipes().get(planner.operator(i));
      assertThat(order.gathering() || !recipe.gathers()).as(name).isTrue();
      take(name, held, recipe.needs());
      recipe.makes().forEach((item, count) -> held.merge(item, count, Integer::sum));
      cost += recipe.cost();
    }
    take(name, held, order.wanted());
    return cost;
  }

  private static void take(String name, Map<String, Integer> held, Map<String, Integer> goods) {
    goods.forEach(
        (item, count) ->
            assertThat(held.merge(item, -count, Integer::sum)).as(name).isNotNegative());
  }
}
