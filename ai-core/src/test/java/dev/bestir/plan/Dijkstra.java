package dev.bestir.plan;

import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** The slow and obvious reference: every state of a {@link RandomDomain}, cheapest first. */
final class Dijkstra {
  /** A state, and the cost of getting there. */
  @SuppressWarnings("ArrayRecordComponent")
  record Visit(int[] state, double cost) {}

  private Dijkstra() {}

  static OptionalDouble cheapest(RandomDomain domain, int[] start) {
    Queue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
    Set<IntBuffer> closed = new HashSet<>();
    List<RandomDomain.Rule> allowed =
        domain.rules.stream().filter(RandomDomain.Rule::allowed).toList();
    open.add(new Visit(start, 0));
    while (!open.isEmpty()) {
      Visit visit = open.remove();
      if (meetsGoal(domain, visit.state)) {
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

  static boolean meetsGoal(RandomDomain domain, int[] state) {
    return domain.plainGoal.stream().allMatch(wanted -> wanted.test(state));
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
