package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Planner.Outcome;
import dev.bestir.plan.internal.util.Bits;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds out why a search has no plan. Usually goods are short, or the relaxation shows it.
 * Otherwise a blind search shows which conditions never hold and which moves are never made.
 */
public final class NoPlanDiagnosis {
  private static final int MOST_LISTED = 8;

  private final CompiledTask task;
  private final RawFacts facts;
  private final PlanFinder search = new PlanFinder(PlanFinder.DEFAULT_BYTES);
  private final BitSet made = new BitSet();

  private NoPlanDiagnosis(CompiledTask task, RawFacts facts) {
    this.task = task;
    this.facts = facts;
  }

  public static List<String> whyNoPlan(CompiledTask task, RawFacts facts, Grounding grounding) {
    return new NoPlanDiagnosis(task, facts).explain(grounding);
  }

  private List<String> explain(Grounding grounding) {
    Outcome outcome = search.run(task, facts, grounding, Planner.DEFAULT_LIMIT, false);
    if (outcome == Outcome.FOUND) {
      return List.of();
    }
    if (outcome == Outcome.LIMIT) {
      return List.of(
          "A search of %s steps found no cheapest plan for %s, and no proof that there is none."
              .formatted(Planner.DEFAULT_LIMIT, goal()));
    }
    search.relaxation.read(task, facts);
    if (task.resources != null) {
      List<String> shortages =
          new ShortageReport(task, task.resources, search.relaxation, this::whyMoveFails)
              .sentences(facts, grounding);
      if (!shortages.isEmpty()) {
        return shortages.stream().limit(MOST_LISTED).toList();
      }
    }
    return task.goal.allHoldIn(search.relaxation.reached)
        ? survey()
        : obstacles(search.relaxation.reached);
  }

  private List<String> survey() {
    search.forward.survey(made);
    search.forward.steps = 1;
    boolean complete =
        search.forward.start(task) && search.forward.explore(task, Planner.DEFAULT_LIMIT);
    List<String> found =
        complete ? obstacles(search.forward.nodes.union(task.layout.atomWords)) : List.of();
    if (!found.isEmpty()) {
      return found;
    }
    String form =
        complete || task.resources == null
            ? "No order of actions meets %s at once: one step undoes what another needs."
            : "However often each action is done, the amounts don't add up to %s.";
    return List.of(form.formatted(goal()));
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
    // A goal for a whole recipe book has a condition for each item, and most of them hold.
    boolean brief = task.goal.atoms.length <= MOST_LISTED;
    return quoted(
        Arrays.stream(task.goal.atoms)
            .mapToObj(atom -> task.atoms[atom].check)
            .filter(check -> brief || !check.test(facts)));
  }

  private static String quoted(Stream<ConditionDef> checks) {
    return checks.map(check -> "'" + check + "'").collect(Collectors.joining(" and "));
  }
}
