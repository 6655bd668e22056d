package dev.bestir.testkit;

import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link ProfileComparison} found. {@code toString} gives it as text.
 *
 * @param seeds how many seeds each side played
 * @param firstDifference from the first seed in which any decision differs, or null if none does
 * @param shifts every measure that isn't always 0, by measure, archetype and name
 */
public record ComparisonReport(
    int seeds, @Nullable Divergence firstDifference, List<Shift> shifts) {
  /** Copies the list. */
  public ComparisonReport {
    shifts = List.copyOf(shifts);
  }

  /** Returns whether every decision and every measure was the same on both sides. */
  public boolean isIdentical() {
    return firstDifference == null && shifts.stream().allMatch(shift -> shift.change() == 0);
  }

  /**
   * Returns it as text for people. Later releases may word it otherwise.
   *
   * @param clock words a game time, which is in milliseconds
   * @param everyRow whether to list every measure, and not just the largest changes
   */
  public String describe(LongFunction<String> clock, boolean everyRow) {
    return new ComparisonText(this, everyRow).write(clock);
  }

  @Override
  public String toString() {
    return describe(millis -> String.format(Locale.ROOT, "%.2f s", (double) millis / 1000), false);
  }
}
