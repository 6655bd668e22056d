package dev.bestir.engine;

import dev.bestir.engine.internal.monitor.FaultReport;
import dev.bestir.fact.Key;

/**
 * An exception in a domain's or the host's code, or a step that froze. It is logged as well.
 * Immutable.
 */
public sealed interface Fault permits FaultReport {
  /** Returns the agent's entity, or {@link Key#NONE} for a fault outside any agent. */
  long entity();

  /** Returns its archetype, or "". */
  String archetype();

  /** Returns its goal, or "". */
  String goal();

  /** Returns its step's action, or "". */
  String action();

  /** Returns what was running, such as "sense creatures:sight". */
  String where();

  /** Returns what was thrown. */
  Throwable cause();

  /** Returns how many faults like it were left out since the last report. */
  long repeats();
}
