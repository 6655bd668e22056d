package dev.bestir.testkit;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The report of a comparison that has been played. */
record ComparisonResult(
    int seeds, @Nullable DecisionDifference firstDifference, List<MeasureChange> changes)
    implements ComparisonReport {
  ComparisonResult {
    changes = List.copyOf(changes);
  }

  @Override
  public String toString() {
    return describe(millis -> String.format(Locale.ROOT, "%.2f s", (double) millis / 1000), false);
  }
}
