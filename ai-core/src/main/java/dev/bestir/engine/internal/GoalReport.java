package dev.bestir.engine.internal;

import dev.bestir.domain.Rank;
import dev.bestir.domain.Trait;
import dev.bestir.domain.internal.Consideration;
import dev.bestir.engine.Explanation;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.Raw;
import dev.bestir.plan.Planner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The standing of each of an agent's goals, for its explanation. */
final class GoalReport {
  private final Mind mind;
  private final @Nullable Goal running;
  private final @Nullable Goal ordered;

  /** Whether a stronger goal is running, or about to. */
  private boolean outscored;

  GoalReport(Mind mind) {
    this.mind = mind;
    this.running = mind.goal();
    this.ordered = mind.realm().orders.goal(mind);
  }

  List<Explanation.Goal> all() {
    List<Explanation.Goal> reports = new ArrayList<>();
    Arrays.stream(mind.archetype.goals)
        .filter(goal -> !goal.definition.byOrderOnly || goal == running || goal == ordered)
        .sorted(Comparator.comparingDouble(goal -> -strength(goal)))
        .forEachOrdered(goal -> reports.add(goal == running ? 0 : reports.size(), report(goal)));
    return List.copyOf(reports);
  }

  private double strength(Goal goal) {
    if (goal == ordered) {
      return mind.realm().orders.isFirm(mind) ? Double.MAX_VALUE : Scores.ORDERED;
    }
    try {
      return Scores.strength(mind, goal, goal == running);
    } catch (RuntimeException e) {
      return 0;
    }
  }

  private Explanation.Goal report(Goal goal) {
    Rank rank = goal == ordered ? Rank.ORDER : goal.definition.rank;
    int row = Shelf.row(mind, goal.symbol);
    long until =
        row >= 0 && mind.ownTime() < Shelf.unchangedUntil(mind, row)
            ? Shelf.unchangedUntil(mind, row)
            : Key.NONE;
    try {
      List<String> why = new ArrayList<>();
      Explanation.Verdict verdict =
          verdict(goal, until == Key.NONE ? null : Shelf.why(mind, row), why);
      double score = Scores.score(mind, goal) + (goal == running ? Scores.RUNNING_BONUS : 0);
      boolean shelved = verdict.compareTo(Explanation.Verdict.SET_ASIDE) >= 0;
      return new Explained.Goal(
          goal.name,
          rank,
          score,
          factors(goal),
          verdict,
          shelved ? until : Key.NONE,
          List.copyOf(why));
    } catch (RuntimeException e) {
      return new Explained.Goal(
          goal.name,
          rank,
          0,
          List.of(),
          Explanation.Verdict.SET_ASIDE,
          until,
          List.of("its code throws " + e));
    }
  }

  private Explanation.Verdict verdict(Goal goal, Shelf.@Nullable Why shelved, List<String> why) {
    if (goal == running && mind.hasPlan()) {
      outscored = true;
      return Explanation.Verdict.RUNNING;
    }
    if (goal != ordered && Scores.isOff(mind, goal)) {
      return Explanation.Verdict.SWITCHED_OFF;
    }
    if (goal.isMet(mind)) {
      goal.definition.wants.forEach(check -> why.add(PlanReport.withFacts(mind, check)));
      return Explanation.Verdict.ALREADY_TRUE;
    }
    Check unmet = goal == ordered ? null : Scores.unmet(mind, goal, goal == running);
    if (unmet != null) {
      why.add("needs " + PlanReport.withFacts(mind, unmet));
      return Explanation.Verdict.UNAVAILABLE;
    }
    if (shelved == Shelf.Why.NO_PLAN && goal.task != null) {
      why.addAll(new Planner().whyNoPlan(goal.task, mind, new Options(mind.realm()).of(mind)));
      why.addAll(new PlanReport(mind).ruledOut(goal));
      return Explanation.Verdict.NO_PLAN;
    }
    if (shelved == Shelf.Why.SEARCH_LIMIT) {
      why.add("the search stopped after " + mind.realm().tuning.searchLimit() + " steps");
      return Explanation.Verdict.SEARCH_LIMIT;
    }
    if (shelved == Shelf.Why.FAULT || shelved == Shelf.Why.RESTING) {
      why.add(shelved == Shelf.Why.FAULT ? "its code threw" : "resting since it last ran");
      return Explanation.Verdict.SET_ASIDE;
    }
    if (outscored || strength(goal) == 0) {
      return Explanation.Verdict.OUTSCORED;
    }
    outscored = true;
    if (MindSlots.AWAITS_BUDGET.isSet(mind.words)) {
      why.add("waiting for the search budget");
    }
    return Explanation.Verdict.NEXT;
  }

  private List<Explanation.Factor> factors(Goal goal) {
    List<Explanation.Factor> factors = new ArrayList<>();
    double priority = Scores.priority(mind, goal);
    factors.add(new Explained.Factor("priority", Raw.format(priority), priority / 100));
    for (Consideration consideration : goal.considerations) {
      String input =
          consideration.isKnown(mind) ? Raw.format(consideration.input(mind)) : "unknown";
      factors.add(new Explained.Factor(consideration.name, input, consideration.factor(mind)));
    }
    Trait trait = goal.definition.trait;
    if (trait != null) {
      factors.add(
          new Explained.Factor(
              trait.name().toLowerCase(Locale.ROOT),
              Raw.format(mind.trait(trait)),
              Scores.weight(mind, goal)));
    }
    if (goal == running) {
      factors.add(new Explained.Factor("running", "", Scores.RUNNING_BONUS));
    }
    return List.copyOf(factors);
  }
}
