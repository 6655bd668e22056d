package dev.bestir.engine.internal.explain;

import dev.bestir.domain.Rank;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.internal.model.Personality;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays an explanation out for people. */
final class ExplanationText {
  private final StringBuilder text = new StringBuilder();
  private final long now;

  private ExplanationText(long now) {
    this.now = now;
  }

  static String of(Explanation of) {
    ExplanationText page = new ExplanationText(of.now());
    page.line(
        0,
        "%s #%d at %s, %s, %s detail"
            .formatted(
                of.archetype(),
                of.entity(),
                seconds(of.now()),
                label(of.state()),
                label(of.detail())));
    page.line(0, (of.goal().isEmpty() ? "No goal" : of.goal()) + ", because " + of.reason() + ".");
    if (!of.order().isEmpty()) {
      page.line(0, "Order: " + of.order());
    }
    page.section("Goals", of.goals(), page::goal);
    page.section("Plan", runs(of.plan()), page::run);
    page.section(
        "Running", of.tree().stream().filter(Explanation.TreeNode::running).toList(), page::node);
    page.section("Last failure", Stream.ofNullable(of.lastFailure()).toList(), page::event);
    page.section("Set aside", of.setAside(), page::event);
    page.section("Claims", of.claims(), claim -> page.line(1, claim));
    page.section("Recent steps", of.history(), page::event);
    of.notes()
        .forEach(note -> page.section(note.title(), note.lines(), text -> page.line(1, text)));
    page.section("Facts", of.facts(), page::fact);
    page.section(
        "Cells",
        of.cells().entrySet().stream()
            .filter(cell -> !cell.getKey().startsWith(Personality.FIELD_PREFIX))
            .toList(),
        cell -> page.line(1, cell.getKey() + " = " + cell.getValue()));
    return page.text.toString();
  }

  private void goal(Explanation.Goal goal) {
    String factors =
        goal.factors().stream()
            .map(
                factor ->
                    factor.input().isEmpty()
                        ? "+ " + Raw.format(factor.value()) + " " + factor.name()
                        : "x %s (%s %s)"
                            .formatted(Raw.format(factor.value()), factor.name(), factor.input()))
            .collect(Collectors.joining(" "))
            .replaceFirst("^x ", " = ");
    String rank = goal.rank() == Rank.ORDINARY ? "" : label(goal.rank()) + ", ";
    String until = goal.until() == Key.NONE ? "" : ", tried again " + when(goal.until());
    line(
        1,
        "%s: %s%s; %sscore %s%s"
            .formatted(
                goal.name(),
                label(goal.verdict()),
                until,
                rank,
                Raw.format(goal.score()),
                factors));
    if (goal.verdict() != Explanation.Verdict.RUNNING && !goal.why().contains(goal.summary())) {
      line(2, goal.summary());
    }
    goal.why().forEach(why -> line(2, why));
  }

  private static List<List<Explanation.Step>> runs(List<Explanation.Step> plan) {
    List<List<Explanation.Step>> runs = new ArrayList<>();
    for (int first = 0; first < plan.size(); first += plan.get(first).repeats()) {
      runs.add(plan.subList(first, first + plan.get(first).repeats()));
    }
    return runs;
  }

  private void run(List<Explanation.Step> steps) {
    Explanation.Step step = steps.get(0);
    line(
        1,
        step.action()
            + (step.arguments().isEmpty() ? "" : "(" + step.arguments() + ")")
            + (steps.size() == 1 ? "" : " x " + steps.size())
            + ", cost "
            + Raw.format(steps.stream().mapToDouble(Explanation.Step::cost).sum()));
    step.because().forEach(condition -> line(2, "needs " + condition));
    step.alternatives().forEach(other -> line(2, "or: " + other));
  }

  private void node(Explanation.TreeNode node) {
    String started = node.startedAt() == Key.NONE ? "" : ", started " + when(node.startedAt());
    line(
        node.depth() + 1,
        node.label()
            + started
            + (node.wakesAt() == Key.NONE ? "" : ", wakes " + when(node.wakesAt())));
  }

  private void event(Explanation.Event event) {
    String note = event.note().isEmpty() ? "" : " (" + event.note() + ")";
    String time =
        event.time() == Key.NONE
            ? "waiting for a change"
            : (event.time() > now ? "back " : "") + when(event.time());
    line(1, event.action() + ": " + event.reason() + note + ", " + time);
  }

  private void fact(Explanation.Fact fact) {
    String scope = fact.scope().equals("agent") ? "" : ", " + fact.scope();
    line(
        1,
        "%s = %s (%s%s%s)"
            .formatted(
                fact.key(),
                fact.value(),
                fact.writer(),
                scope,
                fact.expiresAt() == Key.NONE ? "" : ", expires " + when(fact.expiresAt())));
  }

  private <T> void section(String title, List<T> items, Consumer<T> print) {
    if (!items.isEmpty()) {
      line(0, title + ":");
      items.forEach(print);
    }
  }

  /** Control characters are replaced, so that no name or message can forge a line. */
  private void line(int depth, String content) {
    text.append("  ".repeat(depth)).append(content.replaceAll("\\p{Cntrl}", " ")).append('\n');
  }

  private String when(long time) {
    return time > now ? "in " + seconds(time - now) : seconds(now - time) + " ago";
  }

  private static String seconds(long millis) {
    return Raw.format((double) millis / 1000) + " s";
  }

  private static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
