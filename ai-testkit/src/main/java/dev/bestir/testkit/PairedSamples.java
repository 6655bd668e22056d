package dev.bestir.testkit;

import dev.bestir.testkit.RunTally.Subject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Both sides' measures for each seed, and Student's paired t-test over them. */
final class PairedSamples {
  /**
   * The two-sided 99% points of t, from 1 degree of freedom up. A report has dozens of measures, so
   * at 95% most reports would call some noise a change.
   */
  private static final double[] T = {
    63.657, 9.925, 5.841, 4.604, 4.032, 3.707, 3.499, 3.355, 3.250, 3.169
  };

  private final List<Map<Subject, Double>> before = new ArrayList<>();
  private final List<Map<Subject, Double>> after = new ArrayList<>();

  void add(Map<Subject, Double> first, Map<Subject, Double> second) {
    before.add(first);
    after.add(second);
  }

  List<MeasureChange> changes() {
    Set<Subject> subjects = new TreeSet<>(Subject.ORDER);
    before.forEach(run -> subjects.addAll(run.keySet()));
    after.forEach(run -> subjects.addAll(run.keySet()));
    return subjects.stream().map(this::moved).toList();
  }

  private MeasureChange moved(Subject subject) {
    double[] first = values(before, subject);
    double[] second = values(after, subject);
    int seeds = first.length;
    double from = Arrays.stream(first).sum() / seeds;
    double to = Arrays.stream(second).sum() / seeds;
    double squares = 0;
    for (int i = 0; i < seeds; i++) {
      squares += Math.pow(second[i] - first[i] - (to - from), 2);
    }
    double noise =
        seeds == 1
            ? Double.POSITIVE_INFINITY
            : critical(seeds - 1) * Math.sqrt(squares / (seeds - 1) / seeds);
    return new Means(subject.measure(), subject.archetype(), subject.name(), from, to, noise);
  }

  private static double[] values(List<Map<Subject, Double>> runs, Subject subject) {
    return runs.stream().mapToDouble(run -> run.getOrDefault(subject, 0.0)).toArray();
  }

  /** Past the table, the Cornish-Fisher expansion is within 0.02. */
  private static double critical(int freedom) {
    return freedom <= T.length ? T[freedom - 1] : 2.576 + (4.917 + 8.835 / freedom) / freedom;
  }

  record Means(
      Measure measure, String archetype, String name, double before, double after, double noise)
      implements MeasureChange {}
}
