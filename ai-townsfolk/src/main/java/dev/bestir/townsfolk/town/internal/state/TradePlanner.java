package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.fact.Board;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Operator;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Task;
import dev.bestir.townsfolk.town.internal.data.TownData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Plans over one trade's recipes, with a counter for each good that they use or make. */
final class TradePlanner implements Grounding {
  private static final int SEARCH_LIMIT = 1_000;

  private record Counter(int good, IntKey held, IntKey wanted) {}

  /** The goods that the trade makes. */
  final int[] products;

  private final List<TownData.Recipe> recipes;
  private final List<Counter> counters = new ArrayList<>();
  private final Task task;
  private final Board facts = Board.create();

  /** A bit for each of the trade's recipes that the present search may use. */
  private int allowed;

  TradePlanner(TownData.TradeType trade) {
    recipes = trade.recipes();
    products =
        recipes.stream()
            .flatMap(recipe -> recipe.makes().stream())
            .mapToInt(TownData.Amount::good)
            .distinct()
            .toArray();
    List<Operator> operators = recipes.stream().map(this::operator).toList();
    task =
        Task.of(
            operators,
            IntStream.of(products)
                .mapToObj(this::counter)
                .map(counter -> counter.held.atLeast(counter.wanted))
                .toList());
  }

  /** Returns the position in the trade of the first recipe on the way to more of a good, or -1. */
  int firstStep(Planner planner, JobBoard jobs, PersonState worker, int good, int usable) {
    for (int i = 0; i < counters.size(); i++) {
      Counter counter = counters.get(i);
      int held =
          Math.min(StockLedger.MOST, worker.count(counter.good) + jobs.spare(counter.good, false));
      facts.set(counter.held, held);
      facts.set(counter.wanted, counter.good == good ? held + 1 : 0);
    }
    allowed = usable;
    return planner.searchForGoodPlan(task, facts, this, SEARCH_LIMIT) == Planner.Outcome.FOUND
        ? planner.operator(0)
        : -1;
  }

  @Override
  public void offer(int operator, Candidates out) {}

  @Override
  public boolean allows(int operator, long entity, long value) {
    return (allowed >> operator & 1) != 0;
  }

  private Operator operator(TownData.Recipe recipe) {
    Operator.Builder operator =
        Operator.builder("recipe" + recipe.index()).cost(recipe.spec().seconds());
    Map<Integer, Integer> changes = new LinkedHashMap<>();
    for (TownData.Amount need : recipe.needs()) {
      operator.requires(counter(need.good()).held.atLeast(need.count()));
      changes.put(need.good(), -need.count());
    }
    recipe.makes().forEach(product -> changes.merge(product.good(), product.count(), Integer::sum));
    changes.values().removeIf(change -> change == 0);
    changes.forEach((good, change) -> operator.effect(counter(good).held.plus(change)));
    return operator.build();
  }

  private Counter counter(int good) {
    for (Counter counter : counters) {
      if (counter.good == good) {
        return counter;
      }
    }
    counters.add(
        new Counter(
            good, Key.ofInt("held" + good).initially(0), Key.ofInt("wanted" + good).initially(0)));
    return counters.get(counters.size() - 1);
  }
}
