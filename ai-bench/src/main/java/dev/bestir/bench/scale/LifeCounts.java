package dev.bestir.bench.scale;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a zone's creatures did, summed over several runs. */
final class LifeCounts {
  static final String MEALS = "meals";
  static final String SLEEPS = "sleeps";
  static final String PREY = "prey killed";
  static final String WALKED = "cells walked";
  static final String HUNTERS = "hunters killed";

  static final List<String> NAMES = List.of(MEALS, SLEEPS, PREY, WALKED, HUNTERS);
  private static final double CLOSE = 0.05;
  private static final double ROUGH = 0.15;

  private final double[] counts = new double[NAMES.size()];

  /**
   * Adds a run, from its reports at two times. Deaths count from its start, since most are in the
   * opening hunt. The rest count from the first report, by when the slowest tier is under way.
   */
  LifeCounts add(TrialFigures early, TrialFigures late) {
    for (int i = 0; i < counts.length; i++) {
      String name = NAMES.get(i);
      counts[i] +=
          late.get(name) - (name.equals(PREY) || name.equals(HUNTERS) ? 0 : early.get(name));
    }
    return this;
  }

  double over(LifeCounts reference, String name) {
    return counts[NAMES.indexOf(name)] / reference.counts[NAMES.indexOf(name)];
  }

  /** Adds a row that compares these with the counts of as many creatures for as long. */
  void judge(SectionFindings findings, String measure, LifeCounts reference) {
    findings.judge(
        measure,
        NAMES.stream()
            .map(
                name ->
                    String.format(
                        Locale.ROOT, "%s %+.1f%%", name, 100 * (over(reference, name) - 1)))
            .collect(Collectors.joining(", ")),
        "the first three within 5%, the others within 15%",
        NAMES.stream()
            .allMatch(
                name ->
                    Math.abs(over(reference, name) - 1)
                        <= (name.equals(WALKED) || name.equals(HUNTERS) ? ROUGH : CLOSE)));
  }

  static void describe(SectionFindings findings, String heading, Map<String, LifeCounts> zones) {
    findings.table(Stream.concat(Stream.of(heading), NAMES.stream()).toArray(String[]::new));
    zones.forEach(
        (zone, life) ->
            findings.row(
                Stream.concat(Stream.of(zone), Arrays.stream(life.counts).mapToObj(Math::round))
                    .toArray()));
  }
}
