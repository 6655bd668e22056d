package dev.bestir.sandbox.planning;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.plan.Planner;
import dev.bestir.plan.Planner.Outcome;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * How a search ended, as text and as JSON.
 *
 * @param planner still holds the plan
 */
record PlanAnswer(PlanRequest request, Planner planner, Outcome outcome, int limit, boolean good) {

  static PlanAnswer search(PlanRequest request, Planner planner, int limit, boolean good) {
    Outcome outcome =
        good
            ? planner.searchForGoodPlan(request.task(), request.start(), request.grounding(), limit)
            : planner.search(request.task(), request.start(), request.grounding(), limit);
    return new PlanAnswer(request, planner, outcome, limit, good);
  }

  ObjectNode document() {
    ObjectNode document = JsonNodeFactory.instance.objectNode();
    document.put("outcome", outcome.name().toLowerCase(Locale.ROOT));
    document.put("cost", outcome == Outcome.FOUND ? plain(planner.cost()) : null);
    IntStream.range(0, planner.length())
        .mapToObj(this::name)
        .forEach(document.putArray("actions")::add);
    document.put("steps", planner.steps());
    if (good) {
      document.put("proved_cheapest", planner.isProvedCheapest());
    }
    if (outcome == Outcome.NO_PLAN) {
      why().forEach(document.putArray("why")::add);
    }
    return document;
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (int first = 0; first < planner.length(); first += planner.repeats(first)) {
      int repeats = planner.repeats(first);
      double cost = IntStream.range(first, first + repeats).mapToDouble(planner::cost).sum();
      lines.add(
          "%s. %s%s (%s)"
              .formatted(
                  lines.size() + 1, name(first), repeats > 1 ? " x " + repeats : "", plain(cost)));
    }
    lines.add(summary());
    lines.addAll(why());
    return lines;
  }

  String summary() {
    String steps = planner.steps() + (planner.steps() == 1 ? " search step" : " search steps");
    return switch (outcome) {
      case FOUND ->
          planner.isProvedCheapest()
              ? "The cheapest plan costs %s (%s).".formatted(plain(planner.cost()), steps)
              : "This plan costs %s, and isn't proved cheapest (%s)."
                  .formatted(plain(planner.cost()), steps);
      case NO_PLAN -> "There is no plan (" + steps + ").";
      case LIMIT ->
          planner.steps() == limit
              ? "Stopped at the limit of " + steps + ". A plan may exist: raise --limit."
              : "Stopped after "
                  + steps
                  + ", since the search or its plan would be too large. A plan may exist: raise --limit, or give java more with -Xmx.";
    };
  }

  /** Returns whether it has an answer, other than this cost; an infinite one stands for no plan. */
  boolean differsFrom(double cost) {
    return switch (outcome) {
      case FOUND -> Math.abs(planner.cost() - cost) > 1e-9 * planner.cost();
      case NO_PLAN -> Double.isFinite(cost);
      case LIMIT -> false;
    };
  }

  private List<String> why() {
    return outcome == Outcome.NO_PLAN && planner.steps() <= Planner.DEFAULT_LIMIT
        ? planner.whyNoPlan(request.task(), request.start(), request.grounding())
        : List.of();
  }

  private String name(int position) {
    return request.names().get(planner.operator(position));
  }

  /** Returns 28 rather than 28.0, and 100 rather than 1E+2. */
  private static BigDecimal plain(double number) {
    return new BigDecimal(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }
}
