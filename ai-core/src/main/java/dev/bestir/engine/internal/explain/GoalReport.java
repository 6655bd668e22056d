package dev.bestir.engine.internal.explain;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Rank;
import dev.bestir.domain.Trait;
import dev.bestir.domain.internal.Consideration;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.state.ActionWaits;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.GoalOverrides;
import dev.bestir.engine.internal.turn.AgentGrounding;
import dev.bestir.engine.internal.turn.GoalScoring;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ConditionDef;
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
  private final AgentState agent;
  private final AgentGrounding grounding;
  private final PlanReport plan;
  private final @Nullable CompiledGoal running;
  private final @Nullable CompiledGoal ordered;

  /** Whether a stronger goal is running, or about to. */
  private boolean outscored;

  GoalReport(AgentState agent, AgentGrounding grounding, PlanReport plan) {
    this.agent = agent;
    this.grounding = grounding;
    this.plan = plan;
    this.running = agent.goal();
    this.ordered = AgentOrders.goal(agent);
  }

  List<Explanation.Goal> all() {
    List<Explanation.Goal> reports = new ArrayList<>();
    Arrays.stream(agent.archetype.goals)
        .filter(this::isWorthListing)
        .sorted(Comparator.comparingDouble(goal -> -strength(goal)))
        .forEachOrdered(goal -> reports.add(goal == running ? 0 : reports.size(), report(goal)));
    return List.copyOf(reports);
  }

  /** A goal that is only ever ordered stays on after its search failed, to say why that was. */
  private boolean isWorthListing(CompiledGoal goal) {
    if (!goal.definition.byOrderOnly || goal == running || goal == ordered) {
      return true;
    }
    int row = GoalBackoff.row(agent, goal.symbol);
    return row >= 0
        && agent.ownTime() < GoalBackoff.unchangedUntil(agent, row)
        && GoalBackoff.cause(agent, row).isFailedSearch();
  }

  private double strength(CompiledGoal goal) {
    if (goal == ordered) {
      return AgentOrders.isUnbreakable(agent) ? Double.MAX_VALUE : GoalScoring.ORDERED;
    }
    try {
      return GoalScoring.strength(agent, goal, goal == running);
    } catch (Throwable e) {
      return 0;
    }
  }

  private Explanation.Goal report(CompiledGoal goal) {
    Rank rank = goal == ordered ? Rank.ORDER : goal.definition.rank;
    int row = GoalBackoff.row(agent, goal.symbol);
    long until =
        row >= 0 && agent.ownTime() < GoalBackoff.unchangedUntil(agent, row)
            ? GoalBackoff.unchangedUntil(agent, row)
            : Key.NONE;
    GoalBackoff.Cause cause = until == Key.NONE ? null : GoalBackoff.cause(agent, row);
    int blocking = blockingScript(goal);
    if (blocking >= 0) {
      until = Math.max(until, BackoffRows.expectedEnd(agent, blocking));
    }
    try {
      List<String> why = new ArrayList<>();
      Explanation.Verdict verdict = verdict(goal, cause, why);
      double score =
          GoalScoring.score(agent, goal) + (hasBonus(goal) ? CompiledGoal.RUNNING_BONUS : 0);
      boolean backingOff = verdict.compareTo(Explanation.Verdict.SET_ASIDE) >= 0;
      long held = ActionWaits.heldUntil(agent, goal, goal == ordered);
      if (backingOff && !outscored && held > agent.ownTime()) {
        outscored = true;
        // It goes on when its wait ends, whenever the next search would have been.
        until = blocking >= 0 ? until : Key.NONE;
        why.add(
            "the agent waits for it, for up to "
                + Raw.format((double) (held - agent.ownTime()) / 1000)
                + " s more");
      }
      return new ExplanationRecords.Goal(
          goal.name,
          rank,
          score,
          factors(goal),
          verdict,
          backingOff ? until : Key.NONE,
          List.copyOf(why),
          GoalSummary.of(agent, goal, verdict, why));
    } catch (Throwable e) {
      return new ExplanationRecords.Goal(
          goal.name,
          rank,
          0,
          List.of(),
          Explanation.Verdict.SET_ASIDE,
          until,
          List.of("its code throws " + e),
          "its code throws");
    }
  }

  private boolean hasBonus(CompiledGoal goal) {
    return GoalScoring.isUnderWay(agent, goal, goal == running);
  }

  /** Returns the back-off row that keeps the goal's own tree from running, or -1. */
  private int blockingScript(CompiledGoal goal) {
    return goal.script == null || goal == ordered
        ? -1
        : BackoffRows.blocking(agent, goal.script, Key.NONE, Key.NONE);
  }

  private Explanation.Verdict verdict(
      CompiledGoal goal, GoalBackoff.@Nullable Cause backoff, List<String> why) {
    if (goal == running && agent.hasPlan()) {
      outscored = true;
      why.addAll(plan.caveats());
      return Explanation.Verdict.RUNNING;
    }
    if (goal != ordered && GoalOverrides.isOff(agent, goal)) {
      return Explanation.Verdict.SWITCHED_OFF;
    }
    if (goal.isMet(agent)) {
      goal.definition.wants.forEach(check -> why.add(PlanReport.withFacts(agent, check)));
      return Explanation.Verdict.ALREADY_TRUE;
    }
    ConditionDef unmet = goal == ordered ? null : GoalScoring.unmet(agent, goal, goal == running);
    if (unmet != null) {
      why.add("needs " + PlanReport.withFacts(agent, unmet));
      return Explanation.Verdict.UNAVAILABLE;
    }
    int blocking = blockingScript(goal);
    if (blocking >= 0) {
      why.add("its tree " + BackoffText.of(agent, blocking, requireNonNull(goal.script)));
      return Explanation.Verdict.SET_ASIDE;
    }
    if (backoff == GoalBackoff.Cause.NO_PLAN && goal.task != null) {
      why.addAll(new Planner().whyNoPlan(goal.task, agent, grounding.of(agent)));
      why.addAll(plan.ruledOut(goal));
      return Explanation.Verdict.NO_PLAN;
    }
    if (backoff == GoalBackoff.Cause.SEARCH_LIMIT) {
      why.add("the search stopped after " + agent.zone().settings.searchLimit() + " steps");
      return Explanation.Verdict.SEARCH_LIMIT;
    }
    if (backoff == GoalBackoff.Cause.FAULT || backoff == GoalBackoff.Cause.RESTING) {
      why.add(backoff == GoalBackoff.Cause.FAULT ? "its code threw" : "resting since it last ran");
      return Explanation.Verdict.SET_ASIDE;
    }
    if (outscored || strength(goal) == 0) {
      return Explanation.Verdict.OUTSCORED;
    }
    outscored = true;
    if (AgentSlots.AWAITS_BUDGET.isSet(agent.record)) {
      why.add("waiting for the search budget");
    }
    return Explanation.Verdict.NEXT;
  }

  private List<Explanation.Factor> factors(CompiledGoal goal) {
    List<Explanation.Factor> factors = new ArrayList<>();
    double priority = GoalOverrides.priority(agent, goal);
    factors.add(new ExplanationRecords.Factor("priority", Raw.format(priority), priority / 100));
    for (Consideration consideration : goal.considerations) {
      String input =
          consideration.isKnown(agent) ? Raw.format(consideration.input(agent)) : "unknown";
      factors.add(
          new ExplanationRecords.Factor(consideration.name, input, consideration.factor(agent)));
    }
    Trait trait = goal.definition.trait;
    if (trait != null) {
      factors.add(
          new ExplanationRecords.Factor(
              trait.name().toLowerCase(Locale.ROOT),
              Raw.format(agent.trait(trait)),
              GoalScoring.weight(agent, goal)));
    }
    if (hasBonus(goal)) {
      factors.add(new ExplanationRecords.Factor("running", "", CompiledGoal.RUNNING_BONUS));
    }
    return List.copyOf(factors);
  }
}
