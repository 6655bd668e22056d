package dev.bestir.engine;

import java.util.List;

/**
 * What a load or an import couldn't keep, because the domains or profiles have changed since.
 *
 * @param agents how many agents were restored
 * @param replanned the entities of those that lost their plan, and will think on the next tick
 * @param changes each kind of loss, in one line; the first 100 kinds
 */
public record LoadReport(int agents, List<Long> replanned, List<String> changes) {
  /** Copies the lists. */
  public LoadReport {
    replanned = List.copyOf(replanned);
    changes = List.copyOf(changes);
  }

  /** Returns whether everything was kept. */
  public boolean isExact() {
    return replanned.isEmpty() && changes.isEmpty();
  }
}
