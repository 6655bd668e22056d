package dev.bestir.testkit;

import dev.bestir.testkit.DecisionDifference.Choice;
import dev.bestir.testkit.MeasureChange.Measure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongFunction;

/** Words a comparison's report so that it fits on one screen. */
final class ComparisonText {
  private static final int MOST_ROWS = 6;
  private static final int FEWEST_ROWS = 3;

  private final ComparisonReport report;
  private final boolean everyRow;
  private final List<String> lines = new ArrayList<>();

  ComparisonText(ComparisonReport report, boolean everyRow) {
    this.report = report;
    this.everyRow = everyRow;
  }

  String write(LongFunction<String> clock) {
    DecisionDifference first = report.firstDifference();
    if (report.isIdentical()) {
      lines.add("No difference: every decision and every measure is the same.");
    } else if (first == null) {
      lines.add("No decision differs.");
    } else {
      String archetype =
          (first.before().archetype().isEmpty() ? first.after() : first.before()).archetype();
      lines.add(
          "First difference: agent %s (%s), at %s, with seed %s"
              .formatted(first.entity(), archetype, clock.apply(first.time()), first.seed()));
      choice("before", first.before(), first.after(), archetype);
      choice("after", first.after(), first.before(), archetype);
    }
    if (everyRow || !report.isIdentical()) {
      tables();
    }
    return String.join("\n", lines);
  }

  private void choice(String side, Choice choice, Choice other, String archetype) {
    String as = choice.archetype().equals(archetype) ? "" : "as " + choice.archetype() + ", ";
    String deed =
        choice.archetype().isEmpty() ? "it is dead, or was never there" : as + deed(choice, other);
    lines.add("  %-8s%s%s".formatted(side + ":", deed, because(choice)));
    if (!choice.whyNot().isEmpty()) {
      lines.add("          not " + other.goal() + ": " + choice.whyNot());
    }
  }

  private static String because(Choice choice) {
    if (choice.reason().isEmpty()) {
      return "";
    }
    boolean chosenNow = choice.isNew() && choice.action().isEmpty();
    return (chosenNow || choice.goal().isEmpty() ? ", because " : ", chosen because ")
        + choice.reason();
  }

  private static String deed(Choice choice, Choice other) {
    if (choice.goal().isEmpty()) {
      return "has no goal";
    }
    boolean aboutStep = choice.goal().equals(other.goal()) && !choice.action().isEmpty();
    String what = aboutStep ? choice.action() + ", for " + choice.goal() : choice.goal();
    return (!choice.isNew() ? "goes on with " : aboutStep ? "starts " : "chooses ") + what;
  }

  private void tables() {
    Map<String, List<MeasureChange>> tables = new LinkedHashMap<>();
    tables.put("Time by goal, %", of(Measure.TIME));
    tables.put("Deaths", of(Measure.DEATHS));
    if (!of(Measure.GOODS).isEmpty()) {
      tables.put("Goods made", of(Measure.GOODS));
    }
    if (everyRow || of(Measure.GOODS).isEmpty()) {
      tables.put("Steps completed", of(Measure.STEPS));
    }
    int width =
        tables.values().stream()
            .flatMap(changes -> shown(changes).stream())
            .mapToInt(moved -> label(moved).length() + 2)
            .reduce(16, Math::max);
    String row = "%-" + width + "s %8s %8s %8s %7s  %s";
    lines.add("");
    lines.add(row.formatted("", "before", "after", "change", "noise", "").stripTrailing());
    tables.forEach((title, changes) -> table(row, title, changes));
    lines.add("");
    lines.add(
        report.seeds() == 1
            ? "One seed can't tell a change from noise."
            : "Means of %s seeds. A * marks a change beyond their noise, with 99%% confidence."
                .formatted(report.seeds()));
  }

  private void table(String row, String title, List<MeasureChange> changes) {
    List<MeasureChange> shown = shown(changes);
    lines.add(title + (changes.isEmpty() ? ": none" : shown.isEmpty() ? ": unchanged" : ""));
    for (MeasureChange moved : shown) {
      String mark = moved.change() == 0 || report.seeds() == 1 ? "" : "within noise";
      lines.add(
          row.formatted(
                  "  " + label(moved),
                  number("%,.1f", moved.before()),
                  number("%,.1f", moved.after()),
                  number("%+,.1f", moved.change()),
                  report.seeds() == 1 ? "?" : number("%,.1f", moved.noise()),
                  moved.isBeyondNoise() ? "*" : mark)
              .stripTrailing());
    }
    List<MeasureChange> rest =
        changes.stream().filter(moved -> moved.change() != 0 && !shown.contains(moved)).toList();
    long real = rest.stream().filter(MeasureChange::isBeyondNoise).count();
    if (!rest.isEmpty()) {
      String verdict = real == 0 ? ", within noise" : ", " + real + " of them beyond noise";
      lines.add("  and " + rest.size() + " more" + (report.seeds() == 1 ? "" : verdict));
    }
  }

  /** Returns the largest changes beyond noise, and if those are few, the largest within it. */
  private List<MeasureChange> shown(List<MeasureChange> changes) {
    if (everyRow) {
      return changes;
    }
    long real = changes.stream().filter(MeasureChange::isBeyondNoise).count();
    return changes.stream()
        .filter(moved -> moved.change() != 0)
        .sorted(
            Comparator.comparing((MeasureChange moved) -> !moved.isBeyondNoise())
                .thenComparingDouble(moved -> -Math.abs(moved.change())))
        .limit(Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, real)))
        .toList();
  }

  private List<MeasureChange> of(Measure measure) {
    return report.changes().stream().filter(moved -> moved.measure() == measure).toList();
  }

  private static String label(MeasureChange moved) {
    return (moved.archetype() + " " + moved.name()).strip();
  }

  private static String number(String format, double value) {
    return String.format(Locale.ROOT, format, value);
  }
}
