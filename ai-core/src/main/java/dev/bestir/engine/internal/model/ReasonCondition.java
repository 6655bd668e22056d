package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.GoalDef;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.ConditionWording;
import dev.bestir.fact.internal.Raw;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is given as the reason for taking up a goal: a condition that holds, or that doesn't. */
public record ReasonCondition(ConditionDef condition, boolean holds) {
  /** Returns what starts the goal, or else its first condition, or else what it wants and lacks. */
  static @Nullable ReasonCondition of(GoalDef goal) {
    return all(worthSaying(goal.starts), true)
        .or(() -> all(worthSaying(goal.available).limit(1), true))
        .or(
            () ->
                all(
                    goal.wants.stream().filter(want -> !goal.keptUp.containsAll(want.reads())),
                    false))
        .orElse(null);
  }

  /** Returns a hash of all that a recorded cause takes from the goal when it is put into words. */
  static long hash(GoalDef goal) {
    ReasonCondition grounds = of(goal);
    long hash = Raw.hash(goal.name);
    if (grounds != null) {
      hash = Raw.mix(hash + ConditionWording.hash(grounds.condition) + (grounds.holds ? 1 : 0));
    }
    for (ConditionDef check : goal.available) {
      hash = Raw.mix(hash + ConditionWording.hash(check));
    }
    return hash;
  }

  private static Stream<ConditionDef> worthSaying(List<ConditionDef> checks) {
    return checks.stream().filter(check -> !ConditionWording.goesWithoutSaying(check));
  }

  private static Optional<ReasonCondition> all(Stream<ConditionDef> checks, boolean holds) {
    return checks.reduce(ConditionDef.Both::new).map(joined -> new ReasonCondition(joined, holds));
  }
}
