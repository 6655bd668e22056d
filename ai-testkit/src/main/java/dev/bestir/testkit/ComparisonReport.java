package dev.bestir.testkit;

import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What a {@link ProfileComparison} found. {@code toString} gives it as text. Immutable. */
public sealed interface ComparisonReport permits ComparisonResult {
  /** Returns how many seeds each side played. */
  int seeds();

  /** Returns the difference from the first seed in which any decision differs, or null. */
  @Nullable DecisionDifference firstDifference();

  /** Returns every measure that isn't always 0, by measure, archetype and name. */
  List<MeasureChange> changes();

  /** Returns whether every decision and every measure was the same on both sides. */
  default boolean isIdentical() {
    return firstDifference() == null
        && changes().stream().allMatch(measure -> measure.change() == 0);
  }

  /**
   * Returns it as text for people. Later releases may word it otherwise.
   *
   * @param clock words a game time, which is in milliseconds
   * @param everyRow whether to list every measure, and not just the largest changes
   */
  default String describe(LongFunction<String> clock, boolean everyRow) {
    return new ComparisonText(this, everyRow).write(clock);
  }
}
