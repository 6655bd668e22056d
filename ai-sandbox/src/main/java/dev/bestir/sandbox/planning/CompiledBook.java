package dev.bestir.sandbox.planning;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Board;
import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Operator;
import dev.bestir.plan.Task;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A whole recipe book as one task, for any number of orders. Each item has a key for how many there
 * are and a key for how many are wanted, so an order is only facts.
 */
public final class CompiledBook {
  private record Item(IntKey held, IntKey wanted) {}

  private final Map<String, Item> items = new LinkedHashMap<>();
  private final List<String> names;
  private final Task task;
  private final Grounding withoutGathering;

  /** Compiles the book for these orders, which may want goods that no recipe mentions. */
  public CompiledBook(RecipeBook book, Collection<CraftingTask> orders) {
    List<Operator> operators = book.recipes().stream().map(this::operator).toList();
    orders.forEach(order -> order.wanted().keySet().forEach(this::item));
    List<Condition> goal = items.values().stream().map(i -> i.held.atLeast(i.wanted)).toList();
    names = operators.stream().map(Operator::name).toList();
    task = Task.of(operators, goal);
    withoutGathering = withoutGathering(book);
  }

  /** Returns the search for one of the orders. An operator's index is its recipe's. */
  public PlanRequest request(CraftingTask order) {
    Board start = Board.create();
    order
        .stock()
        .forEach(
            (name, count) -> {
              Item item = items.get(name);
              if (item != null) {
                start.set(item.held, count);
              }
            });
    order
        .wanted()
        .forEach((name, count) -> start.set(requireNonNull(items.get(name)).wanted, count));
    return new PlanRequest(
        task, start, order.gathering() ? Grounding.NONE : withoutGathering, names);
  }

  private Operator operator(RecipeBook.Recipe recipe) {
    Operator.Builder operator = Operator.builder(recipe.name()).cost(recipe.cost());
    Map<String, Integer> changes = new LinkedHashMap<>(recipe.makes());
    recipe
        .needs()
        .forEach(
            (name, count) -> {
              operator.requires(item(name).held.atLeast(count));
              changes.merge(name, -count, Integer::sum);
            });
    changes.forEach((name, change) -> operator.effect(item(name).held.plus(change)));
    return operator.build();
  }

  private Item item(String name) {
    return items.computeIfAbsent(
        name, unseen -> new Item(counter(name), counter("wanted_" + name)));
  }

  private static IntKey counter(String name) {
    return Key.ofInt(TaskFile.keyName(name)).initially(0);
  }

  private static Grounding withoutGathering(RecipeBook book) {
    return new Grounding() {
      @Override
      public void offer(int operator, Candidates out) {}

      @Override
      public boolean allows(int operator, long entity, long value) {
        return !book.recipes().get(operator).gathers();
      }
    };
  }
}
