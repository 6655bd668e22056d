package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Planner.Outcome;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds out why a search has no plan. Usually the relaxation shows it. Where it doesn't, a blind
 * search shows which conditions never hold and which moves are never made.
 */
public final class NoPlanDiagnosis {
  private final CompiledTask task;
  private final RawFacts facts;
  private final ForwardSearch search = new ForwardSearch();
  private final BitSet made = new BitSet();

  private NoPlanDiagnosis(CompiledTask task, RawFacts facts) {
    this.task = task;
    this.facts = facts;
  }

  public static List<String> whyNoPlan(CompiledTask task, RawFacts facts, Grounding grounding) {
    return new NoPlanDiagnosis(task, facts).explain(grounding);
  }

  private List<String> explain(Grounding grounding) {
    Outcome outcome = search.run(task, facts, grounding, Planner.DEFAULT_LIMIT);
    if (outcome == Outcome.FOUND) {
      return List.of();
    }
    if (outcome == Outcome.LIMIT) {
      return List.of(
          "A search of %s steps found no cheapest plan for %s, and no proof that there is none."
              .formatted(Planner.DEFAULT_LIMIT, goal()));
    }
    if (!task.goal.allHoldIn(search.relaxation.reached)) {
      return obstacles(search.relaxation.reached);
    }
    search.survey(made);
    boolean complete = search.run(task, facts, grounding, Planner.DEFAULT_LIMIT) == Outcome.NO_PLAN;
    List<String> found =
        complete ? obstacles(search.nodes.union(task.layout.atomWords)) : List.of();
    return found.isEmpty()
        ? List.of(
            "No order of actions meets %s at once: one step undoes what another needs."
                .formatted(goal()))
        : found;
  }

  private List<String> obstacles(long[] reached) {
    return new ObstacleReport(
            task, reached, this::whyMoveFails, key -> key + " is " + key.format(facts.raw(key)))
        .sentences();
  }

  private String whyMoveFails(int number) {
    RelaxedReachability opening = search.relaxation;
    CompiledOperator move = task.moves[number];
    if (!Bits.get(opening.allowed, number)) {
      return "is not allowed now";
    }
    if (!Bits.get(opening.usable, number)) {
      int rejection = opening.arguments.rejection[number];
      return switch (rejection) {
        case GroundedCandidates.NONE_OFFERED -> "has no candidates";
        case GroundedCandidates.NOT_ALLOWED -> "has no candidate that is allowed now";
        default -> "has no candidate for which '" + move.filters[rejection].check + "'";
      };
    }
    if (made.get(move.index)) {
      return "can be done, but never gets there";
    }
    String conditions = quoted(move.operator.conditions().stream());
    if (move.operator.extraCost() == null) {
      return "never has " + conditions + " at once";
    }
    return "has an infinite cost" + (conditions.isEmpty() ? "" : " whenever " + conditions);
  }

  private String goal() {
    return quoted(Arrays.stream(task.goal.atoms).mapToObj(atom -> task.atoms[atom].check));
  }

  private static String quoted(Stream<ConditionDef> checks) {
    return checks.map(check -> "'" + check + "'").collect(Collectors.joining(" and "));
  }
}
