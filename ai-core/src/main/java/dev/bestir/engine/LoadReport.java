package dev.bestir.engine;

import dev.bestir.engine.internal.snapshot.LoadReportBuilder;
import java.util.List;

/**
 * What a load or an import couldn't keep, because the domains or profiles have changed since.
 * Immutable.
 */
public sealed interface LoadReport permits LoadReportBuilder.Report {
  /** Returns how many agents were restored. */
  int agents();

  /** Returns the entities of those that lost their plan, and will think on the next tick. */
  List<Long> replanned();

  /** Returns each kind of loss, in one line; the first 100 kinds. */
  List<String> changes();

  /** Returns whether everything was kept. */
  default boolean isExact() {
    return replanned().isEmpty() && changes().isEmpty();
  }
}
