package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Key;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;

/** The slow and obvious reference: every state of a {@link RandomDomain}, cheapest first. */
final class Dijkstra {
  /** A state, and the cost of getting there. */
  @SuppressWarnings("ArrayRecordComponent")
  record Visit(int[] state, double cost) {}

  private Dijkstra() {}

  static OptionalDouble cheapest(RandomDomain domain, int[] start) {
    return cheapest(domain.rules, domain.plainGoal, start);
  }

  static OptionalDouble cheapest(
      List<RandomDomain.Rule> rules, List<Predicate<int[]>> goal, int[] start) {
    Queue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
    Set<IntBuffer> closed = new HashSet<>();
    List<RandomDomain.Rule> allowed = rules.stream().filter(RandomDomain.Rule::allowed).toList();
    open.add(new Visit(start, 0));
    while (!open.isEmpty()) {
      Visit visit = open.remove();
      if (meets(goal, visit.state)) {
        return OptionalDouble.of(visit.cost);
      }
      if (closed.add(IntBuffer.wrap(visit.state))) {
        for (RandomDomain.Rule rule : allowed) {
          for (int argument : rule.candidates().keySet()) {
            step(visit, rule, argument).ifPresent(open::add);
          }
        }
      }
    }
    return OptionalDouble.empty();
  }

  static boolean meets(List<Predicate<int[]>> goal, int[] state) {
    return goal.stream().allMatch(wanted -> wanted.test(state));
  }

  /** Checks the planner's plan and each of its costs against the rules, and returns its end. */
  static int[] replay(String name, Planner planner, List<RandomDomain.Rule> rules, int[] start) {
    Visit at = new Visit(start, 0);
    for (int i = 0; i < planner.length(); i++) {
      int argument = planner.value(i) == Key.NONE ? 0 : (int) planner.value(i);
      Optional<Visit> next = step(at, rules.get(planner.operator(i)), argument);
      assertThat(next).as(name).isPresent();
      assertThat(planner.cost(i)).as(name).isEqualTo(next.get().cost() - at.cost());
      at = next.get();
    }
    assertThat(at.cost()).as(name).isEqualTo(planner.cost());
    return at.state();
  }

  static Optional<Visit> step(Visit from, RandomDomain.Rule rule, int argument) {
    int[] before = from.state.clone();
    before[RandomDomain.PARAMETER] = argument;
    if (!rule.allowed() || !rule.conditions().stream().allMatch(test -> test.test(before))) {
      return Optional.empty();
    }
    int[] after = from.state.clone();
    rule.effects().forEach((key, effect) -> after[key] = effect.applyAsInt(before));
    double cost = rule.cost().applyAsDouble(before) + rule.candidates().get(argument);
    return Optional.of(new Visit(after, from.cost + cost * rule.factor()));
  }
}
