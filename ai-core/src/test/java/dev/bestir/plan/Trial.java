package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Board;
import dev.bestir.fact.Condition;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Planner.Outcome;
import dev.bestir.plan.internal.SearchFingerprint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A domain under construction, with its facts, its grounding and a planner. */
final class Trial implements Grounding {
  final Planner planner = new Planner();
  final Board facts = Board.create();
  final List<Operator> operators = new ArrayList<>();
  final Map<String, Consumer<Candidates>> offers = new HashMap<>();

  /** Names of operators, and arguments, that are not allowed. */
  final Set<Object> refused = new HashSet<>();

  void add(Operator.Builder operator) {
    operators.add(operator.build());
  }

  Task task(Condition... goal) {
    return Task.of(operators, List.of(goal));
  }

  Outcome search(Condition... goal) {
    return planner.search(task(goal), facts, this, Planner.DEFAULT_LIMIT);
  }

  List<String> plan(Condition... goal) {
    assertThat(search(goal)).isEqualTo(Outcome.FOUND);
    return IntStream.range(0, planner.length()).mapToObj(i -> name(planner.operator(i))).toList();
  }

  List<String> why(Condition... goal) {
    return planner.whyNoPlan(task(goal), facts, this);
  }

  long fingerprint(Condition... goal) {
    return SearchFingerprint.of(planner, task(goal), RawFacts.of(facts), this);
  }

  @Override
  public void offer(int operator, Candidates out) {
    offers.getOrDefault(name(operator), none -> {}).accept(out);
  }

  @Override
  public boolean allows(int operator, long entity, long value) {
    return Stream.of(name(operator), entity, value).noneMatch(refused::contains);
  }

  private String name(int operator) {
    return operators.get(operator).name();
  }
}
