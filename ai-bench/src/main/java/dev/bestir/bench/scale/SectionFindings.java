package dev.bestir.bench.scale;

import dev.bestir.engine.Stats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one section found, as it is kept between runs.
 *
 * @param rows its rows of the table of targets
 * @param details the Markdown below its heading, a line at a time
 */
record SectionFindings(List<SectionFindings.Row> rows, List<String> details) {
  /** A target, and how it came out. {@code met} is null if it wasn't measured. */
  record Row(String measure, String measured, String target, @Nullable Boolean met) {
    String verdict() {
      return met == null ? "" : met ? "met" : "**missed**";
    }
  }

  SectionFindings() {
    this(new ArrayList<>(), new ArrayList<>());
  }

  void judge(String measure, String measured, String target, boolean met) {
    rows.add(new Row(measure, measured, target, met));
  }

  void judgeSpeed(String measure, double ratio, double target) {
    judge(measure, text("%s× as fast", ratio), text("at least %s×", target), ratio >= target);
  }

  void skip(String measure, String target) {
    rows.add(new Row(measure, "not measured", target, null));
  }

  /** Adds a table of where each run's time went. */
  void phases(Map<String, TrialFigures> runs) {
    List<String> phases = Arrays.stream(Stats.Phase.values()).map(Enum::name).toList();
    table(Stream.concat(Stream.of("ms a tick, by phase"), phases.stream()).toArray(String[]::new));
    runs.forEach(
        (name, run) ->
            row(Stream.concat(Stream.of(name), phases.stream().map(run::get)).toArray()));
  }

  /** Starts a table among the details. */
  void table(String... headings) {
    details.add("");
    row((Object[]) headings);
    details.add("|" + "---|".repeat(headings.length));
  }

  void row(Object... cells) {
    details.add(line(cells));
  }

  void plot(String description, String file) {
    details.add("");
    details.add("![" + description + "](" + PerformancePage.FOLDER + "/" + file + ")");
  }

  static String line(Object... cells) {
    return Arrays.stream(cells)
        .map(SectionFindings::show)
        .collect(Collectors.joining(" | ", "| ", " |"));
  }

  /** Puts each value in the place of a %s, numbers to about three figures. */
  static String text(String pattern, Object... values) {
    return String.format(
        Locale.ROOT, pattern, Arrays.stream(values).map(SectionFindings::show).toArray());
  }

  private static String show(Object value) {
    if (!(value instanceof Number number)) {
      return value.toString();
    }
    double size = Math.abs(number.doubleValue());
    int decimals = size >= 100 || size == Math.rint(size) ? 0 : size >= 10 ? 1 : size >= 1 ? 2 : 3;
    return String.format(Locale.ROOT, "%,." + decimals + "f", number.doubleValue());
  }
}
